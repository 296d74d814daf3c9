#include "stage/stage.h"

#include "theme/painting.h"
#include "theme/theme.h"

namespace marginalia::ui {

PlayerView::PlayerView(Player& player)
    : m_player(player)
{
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(240, 140);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&player, &Player::stepChanged, this, qOverload<>(&QWidget::update));
    connect(&player, &Player::repaintNeeded, this, qOverload<>(&QWidget::update));
}

Stage::Stage(Player& player)
    : PlayerView(player)
{
    setObjectName("stage");
    setFocusPolicy(Qt::StrongFocus);
}

QColor Stage::background() const
{
    return theme().stage;
}

StepMarks PlayerView::marks() const
{
    return {m_player.step(), m_player.litTerm(), m_player.ease(), m_player.isDimmed()};
}

void PlayerView::veilIfDimmed(QPainter& painter) const
{
    if (!player().isDimmed())
        return;
    painter.resetTransform();
    painter.setClipping(false);
    painter.setOpacity(1.0 - dimmedOpacity);
    painter.fillRect(rect(), theme().stage);
}

void Stage::paintInvitation(QPainter& painter, const QString& headline, const QString& detail) const
{
    const QPointF centre = QRectF(rect()).center();
    paintText(painter, boxAround(centre - QPointF(0, 22), QSizeF(width() - 30, 28)), headline,
              uiFont(18, QFont::DemiBold), theme().ink);
    paintText(painter, boxAround(centre + QPointF(0, 8), QSizeF(width() - 30, 24)), detail, uiFont(14), theme().muted);
}

void PlayerView::leaveEvent(QEvent*)
{
    m_player.light({});
}

} // namespace marginalia::ui
