#include "stage/heat_map_stage.h"

#include "theme/theme.h"
#include "theme/wording.h"

#include <QHelpEvent>
#include <QToolTip>

namespace marginalia::ui {

HeatMapStage::HeatMapStage(Player& player)
    : PlayerView(player)
{
    setAccessibleName(tr("Heat map"));
}

const HeatMapFocus* HeatMapStage::map() const
{
    return player().step() ? std::get_if<HeatMapFocus>(&player().step()->focus) : nullptr;
}

std::optional<HeatMapPainter> HeatMapStage::painterOfStep() const
{
    return map() ? std::optional(HeatMapPainter(*map(), size())) : std::nullopt;
}

std::optional<HeatMapPainter::Square> HeatMapStage::squareAt(QPointF point) const
{
    const std::optional<HeatMapPainter> painter = painterOfStep();
    return painter ? painter->squareAt(point) : std::nullopt;
}

QString HeatMapStage::describe(HeatMapPainter::Square square) const
{
    const auto [value, mark] = map()->cell(square.row, square.column);
    const QString text = map()->kind == HeatMapFocus::Kind::Counts ? tr("Gold %1, predicted %2: %3")
        : mark == HeatMapFocus::Mark::Absent    ? tr("%1 → %2 has no weight. It scores %3, and is allowed.")
        : mark == HeatMapFocus::Mark::Forbidden ? tr("%1 → %2 is forbidden. Its own number is %3.")
                                                : tr("%1 → %2: %3");
    return text.arg(fromUtf8((*map()->names)[square.row]), fromUtf8((*map()->names)[square.column]),
                    numberText(value, {6, 6}));
}

bool HeatMapStage::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return PlayerView::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto square = squareAt(help->pos());
    QToolTip::showText(help->globalPos(), square ? toToolTip(describe(*square)) : QString(), this);
    return true;
}

void HeatMapStage::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme().stage);
    painter.setOpacity(player().isDimmed() ? dimmedOpacity : 1.0);
    if (const auto mapPainter = painterOfStep())
        mapPainter->paint(painter);
}

void HeatMapStage::mouseMoveEvent(QMouseEvent* event)
{
    setCursor(squareAt(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void HeatMapStage::mousePressEvent(QMouseEvent* event)
{
    const auto square = squareAt(event->position());
    if (const StepKey key = square ? map()->stepAt(square->row, square->column) : StepKey();
        square && player().walkthrough()->has(key.phase))
        player().goToStep(key);
}

void HeatMapStage::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const auto square = squareAt(event->position());
        square && map()->numberAt && player().status() == Player::Status::Current)
        player().follow(map()->numberAt(square->row, square->column));
}

} // namespace marginalia::ui
