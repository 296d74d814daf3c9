#pragma once

#include "document/selection.h"
#include "panels/belief_list.h"
#include "panels/factor_card.h"
#include "panels/name_chips.h"
#include "panels/parameter_panel.h"

#include "marginalia/explain/network_notation.h"

namespace marginalia::ui {

/// A network's question and tables, and the states of the selected node. A large network shows only the
/// tables of the selection and of the step, or while observing, a list of its beliefs.
class NetworkPanel : public ParameterPanel {
    Q_OBJECT

public:
    NetworkPanel(Player& player, Selection& selection);

protected:
    void revealTable(const Source& source) override;

private:
    struct Card {
        FactorCard* table = nullptr;
        FormulaLabel* product = nullptr; ///< Above the first factor of a potential that has several.
    };

    [[nodiscard]] const Network& network() const { return m_notation.network(); }
    [[nodiscard]] std::optional<int> selectedNode() const;
    [[nodiscard]] bool listsBeliefs() const;
    [[nodiscard]] std::vector<int> factorsToShow() const;
    [[nodiscard]] Formula productHeading(int clique) const;
    [[nodiscard]] NameCommands stateCommands();
    [[nodiscard]] QWidget* makeFormChooser();
    void readDocument();
    void showSelection();
    void showTables();
    void followStep();
    void revealTablesOf(const Step& step);
    void revealBeliefs(int node);
    void bindCard(std::size_t place, int factor, bool opensClique);

    Selection& m_selection;
    NetworkNotation m_notation;
    QWidget* m_nodeBox;
    FormulaLabel* m_nodeName;
    NameChips* m_states;
    QLabel* m_nodeHint;
    QToolButton* m_addFactor;
    QWidget* m_formChooser;
    PotentialForm m_form = PotentialForm::Table;
    QLabel* m_tablesHint;
    BeliefList* m_beliefs;
    std::vector<Card> m_cards;
    std::optional<Algorithm> m_mode;
    std::vector<int> m_shownFactors;
    std::optional<int> m_requestedFactor;
    StepKey m_followed;
};

} // namespace marginalia::ui
