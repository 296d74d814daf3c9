#pragma once

#include "document/player.h"
#include "stage/step_marks.h"

#include <QWidget>

namespace marginalia::ui {

/// A widget that paints a player's step.
class PlayerView : public QWidget {
public:
    explicit PlayerView(Player& player);

protected:
    [[nodiscard]] Player& player() const { return m_player; }
    [[nodiscard]] StepMarks marks() const;
    /// Dims all that has been painted, if the answer is out of date. Painted translucent, edges would show through
    /// their labels.
    void veilIfDimmed(QPainter& painter) const;
    void leaveEvent(QEvent* event) override;

private:
    Player& m_player;
};

/// The picture in the middle of the window. Subclasses paint a player's step and take input.
class Stage : public PlayerView {
    Q_OBJECT

public:
    explicit Stage(Player& player);

    /// For the Edit and View menus.
    [[nodiscard]] const QList<QAction*>& editActions() const { return m_editActions; }
    [[nodiscard]] const QList<QAction*>& viewActions() const { return m_viewActions; }
    /// Those that also get a button under the stage. A separator parts the left ones from the right.
    [[nodiscard]] const QList<QAction*>& tools() const { return m_tools; }
    /// What can be done here in the present mode, a sentence each.
    [[nodiscard]] virtual QStringList tips() const = 0;
    [[nodiscard]] virtual QColor background() const;
    virtual void showFactorGraph() = 0;

    /// True on a tool that the present mode has no room for.
    static constexpr const char* offBarProperty = "isOffBar";

signals:
    void toolsChanged();

protected:
    /// Says what to do, in the middle of a stage that has nothing to show.
    void paintInvitation(QPainter& painter, const QString& headline, const QString& detail) const;

    QList<QAction*> m_editActions;
    QList<QAction*> m_viewActions;
    QList<QAction*> m_tools;
};

} // namespace marginalia::ui
