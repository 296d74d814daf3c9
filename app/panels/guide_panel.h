#pragma once

#include "document/player.h"
#include "panels/mistake_panel.h"

#include <QFrame>
#include <QLabel>
#include <QListWidget>

namespace marginalia::ui {

/// The left-hand panel: what the document is, the phases of the walkthrough, the sequences of
/// the input, and what to try.
class GuidePanel : public QFrame {
    Q_OBJECT

public:
    GuidePanel(Player& player, std::function<QStringList()> tips);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class SequenceList;

    void showAnswer();
    void showStep();
    void fitTips();

    Player& m_player;
    std::function<QStringList()> m_tips;
    QLabel* m_title;
    QLabel* m_description;
    QLabel* m_phasesCaption;
    QListWidget* m_phases;
    MistakePanel* m_mistakes;
    QLabel* m_sequencesCaption;
    QListView* m_sequences;
    SequenceList* m_sequenceList;
    QFrame* m_tipsCard;
    QLabel* m_tipsText;
};

} // namespace marginalia::ui
