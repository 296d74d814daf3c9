#pragma once

#include "panels/name_chips.h"
#include "panels/parameter_panel.h"

/// The parameter panels of the chain models.
namespace marginalia::ui {

class TextBlock;

/// What they share: the question, and the observations under it.
class ChainPanel : public ParameterPanel {
    Q_OBJECT

public:
    explicit ChainPanel(Player& player);

protected:
    /// Adds the names of the states or labels, kept up to date.
    void addStateNames(const QString& caption);
    /// These add text that is kept up to date too.
    void addTemplates();
    void addAllSequences(const QString& caption);
    /// A button in a table's heading that is checked while `isOn` holds.
    void addSwitch(TableCard* card, QToolButton* button, const std::function<bool()>& isOn,
                   const std::function<void(Model&, bool)>& set);
    /// Calls `read` now, and whenever the document changes.
    void keepReading(const std::function<void()>& read);
};

[[nodiscard]] ParameterPanel* makeChainPanel(Player& player);

/// For a Markov chain or either kind of HMM.
[[nodiscard]] ParameterPanel* makeProcessPanel(Player& player);
[[nodiscard]] ParameterPanel* makeFeatureCrfPanel(Player& player);
[[nodiscard]] ParameterPanel* makeTrainedCrfPanel(Player& player);
[[nodiscard]] ParameterPanel* makeMatrixCrfPanel(Player& player);
[[nodiscard]] ParameterPanel* makeBenchPanel(Player& player);

} // namespace marginalia::ui
