#include "stage/plot_view.h"

#include "theme/painting.h"
#include "theme/theme.h"
#include "typeset/plot_painter.h"

#include <QMouseEvent>

namespace marginalia::ui {

PlotView::PlotView(Player& player, QWidget* parent)
    : QWidget(parent)
    , m_player(player)
{
    setObjectName("plot");
    setAccessibleName(tr("Plot"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    const auto refresh = [this] {
        setVisible(plot() != nullptr);
        setCursor(plot() && plot()->stepAt ? Qt::SizeHorCursor : Qt::ArrowCursor);
        update();
    };
    connect(&player, &Player::stepChanged, this, refresh);
    refresh();
}

const Plot* PlotView::plot() const
{
    const Step* step = m_player.step();
    return step && step->plot ? &*step->plot : nullptr;
}

QRectF PlotView::plotBox() const
{
    return boxAround(QRectF(rect()).center(), QSizeF(width() - 16, std::min(height(), width())));
}

void PlotView::paintEvent(QPaintEvent*)
{
    if (!plot())
        return;
    QPainter painter(this);
    painter.setOpacity(m_player.isDimmed() ? dimmedOpacity : 1.0);
    PlotPainter(*plot(), plotBox()).paint(painter);
}

void PlotView::mousePressEvent(QMouseEvent* event)
{
    if (plot() && plot()->stepAt)
        m_player.goToStep(plot()->stepAt(PlotPainter(*plot(), plotBox()).xAt(event->position())));
}

} // namespace marginalia::ui
