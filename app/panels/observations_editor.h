#pragma once

#include "document/player.h"
#include "theme/controls.h"

namespace marginalia::ui {

/// The sequence on the trellis, as a line of text to retype.
class ObservationsEditor : public QWidget {
    Q_OBJECT

public:
    explicit ObservationsEditor(Player& player);

signals:
    void fileRequested();
    /// Enter was pressed on observations that were taken, so the keyboard can go back to stepping.
    void accepted();

private:
    void showSequence();
    void commit();
    void showRefusal(const std::optional<Message>& refusal);
    void reviewRefusal();
    void addSequence();

    Player& m_player;
    QLineEdit* m_field;
    QLabel* m_refusal;
    QToolButton* m_add;
    QString m_shown; ///< The document's own text, which typing may have left behind.
};

} // namespace marginalia::ui
