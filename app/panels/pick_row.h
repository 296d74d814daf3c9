#pragma once

#include "document/question_commands.h"

#include <QToolButton>

namespace marginalia::ui {

/// One part of the question that is made of nodes: a button that makes clicks on the graph fill it,
/// what it holds now, which opens a list to choose from, and a button that empties it.
class PickRow : public QWidget {
    Q_OBJECT

public:
    PickRow(Player& player, Selection& selection, Pick pick);

    /// Also shows or hides the row, as the mode needs.
    void refresh();

protected:
    void resizeEvent(QResizeEvent*) override { showContents(); }

private:
    [[nodiscard]] const Network& network() const { return m_player.document().as<Network>(); }
    [[nodiscard]] const AlgorithmInfo& mode() const { return infoOf(m_player.algorithm()); }
    [[nodiscard]] bool isWanted() const;
    [[nodiscard]] QString title() const;
    /// Empty if it holds nothing.
    [[nodiscard]] Message contents() const;
    void showContents();
    void chooseFromList();
    void clear();

    Player& m_player;
    Selection& m_selection;
    QuestionCommands m_commands;
    Pick m_pick;
    QToolButton* m_arm;
    QToolButton* m_value;
    QToolButton* m_clear;
};

} // namespace marginalia::ui
