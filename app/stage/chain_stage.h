#pragma once

#include "stage/stage.h"

#include "marginalia/model/unrolling.h"

namespace marginalia::ui {

/// The stage of any chain model. It shows the step's trellis, diagram or graph, and has the tools that they share.
class ChainStage : public Stage {
    Q_OBJECT

public:
    explicit ChainStage(Player& player);

    [[nodiscard]] QStringList tips() const override;
    /// Opens the model, unrolled over the present sequence, in a tab of its own.
    void showFactorGraph() override { openAs(Form::Network, true); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void openAs(Form form, bool asFactorGraph = false);
    /// A menu that sets one choice of the model's question.
    template <typename Choice>
    QAction* makeChoiceMenu(const QString& title, Choice ChainQuestion::* member, std::size_t choices);
    QAction* makeFormMenu();
};

} // namespace marginalia::ui
