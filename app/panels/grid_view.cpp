#include "panels/grid_view.h"

#include "theme/theme.h"
#include "theme/wording.h"

#include <QHelpEvent>
#include <QScrollBar>
#include <QToolTip>

namespace marginalia::ui {
namespace {

constexpr int scrollBarExtent = 9;

QFont headingFont()
{
    return uiFont(12, QFont::Medium);
}

/// Measures the first few names; later ones are cut short if they are longer.
double widestName(const std::function<QString(int)>& name, int count)
{
    double widest = 0.0;
    for (int i = 0; name && i < std::min(count, 32); ++i)
        widest = std::max(widest, textWidth(name(i), headingFont()));
    return widest;
}

} // namespace

GridView::GridView()
{
    setFrameShape(QFrame::NoFrame);
    viewport()->setAutoFillBackground(false);
    viewport()->setMouseTracking(true);
    verticalScrollBar()->setPageStep(0);
    horizontalScrollBar()->setPageStep(0);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void GridView::setShape(Shape shape)
{
    m_shape = std::move(shape);
    arrange();
}

void GridView::setMostRows(int rows)
{
    m_mostRows = std::max(rows, 1);
    arrange();
}

void GridView::arrange()
{
    const int shownRows = std::min(m_shape.rows, m_mostRows);
    const int room = width() - (shownRows < m_shape.rows ? scrollBarExtent : 0);
    const double names = widestName(m_shape.rowName, m_shape.rows);
    m_nameWidth = m_shape.rowNamesFill ? room - 76 * m_shape.columns
                                       : std::min(names > 0 ? static_cast<int>(names) + 12 : 0,
                                                  std::max(room * 40 / 100, room - 62 * m_shape.columns));
    const int spare = std::max(room - m_nameWidth, 1);
    const int narrowest = std::clamp(static_cast<int>(widestName(m_shape.columnName, m_shape.columns)) + 8, 62,
                                     m_shape.rows == 1 && width() > 400 ? 230 : 80);
    // A few columns are squeezed a little rather than made to scroll.
    const int shownColumns =
        spare / m_shape.columns >= std::max(48, narrowest - 32) ? m_shape.columns : std::max(spare / narrowest, 1);
    m_columnPitch = std::min(spare / shownColumns, std::max(160, narrowest * 3 / 2));

    horizontalScrollBar()->setRange(0, m_shape.columns - shownColumns);
    horizontalScrollBar()->setPageStep(shownColumns);
    verticalScrollBar()->setRange(0, m_shape.rows - shownRows);
    verticalScrollBar()->setPageStep(shownRows);
    setFixedHeight(headerHeight() + shownRows * rowPitch + (shownColumns < m_shape.columns ? scrollBarExtent : 0));
    viewport()->update();
}

void GridView::reveal(GridCell cell)
{
    const auto bringIn = [](QScrollBar* bar, int index) {
        bar->setValue(std::min(std::max(bar->value(), index + 1 - bar->pageStep()), index));
    };
    bringIn(verticalScrollBar(), cell.row);
    bringIn(horizontalScrollBar(), cell.column);
}

GridCell GridView::firstShown() const
{
    return {verticalScrollBar()->value(), horizontalScrollBar()->value()};
}

GridCell GridView::endShown() const
{
    return {firstShown().row + verticalScrollBar()->pageStep(),
            firstShown().column + horizontalScrollBar()->pageStep()};
}

QRectF GridView::cellBox(GridCell cell) const
{
    const QPointF corner(m_nameWidth + static_cast<double>(cell.column - firstShown().column) * m_columnPitch,
                         headerHeight() + static_cast<double>(cell.row - firstShown().row) * rowPitch);
    return QRectF(corner, QSizeF(m_columnPitch, rowPitch)).adjusted(1, 1, -2, -2);
}

std::optional<GridCell> GridView::cellAt(QPointF point) const
{
    const QPoint inside = point.toPoint() - QPoint(m_nameWidth, headerHeight());
    const GridCell cell{firstShown().row + inside.y() / rowPitch, firstShown().column + inside.x() / m_columnPitch};
    const bool exists =
        inside.x() >= 0 && inside.y() >= 0 && cell.row < endShown().row && cell.column < endShown().column;
    return exists ? std::optional(cell) : std::nullopt;
}

std::optional<int> GridView::rowNameAt(QPointF point) const
{
    const auto cell = point.x() < m_nameWidth ? cellAt({m_nameWidth + 1.0, point.y()}) : std::nullopt;
    return cell ? std::optional(cell->row) : std::nullopt;
}

QString GridView::toolTipOf(GridCell cell) const
{
    QStringList parts{m_shape.rowName(cell.row), m_shape.columnName ? m_shape.columnName(cell.column) : QString()};
    parts.removeAll(QString());
    const std::optional<Real> value = lookOf(cell).value;
    return parts.join(" → ") + (value ? ": " + numberText(*value, {10, 10}) : "");
}

void GridView::paintRowName(QPainter& painter, int row) const
{
    const Theme& colours = theme();
    const QRectF box(0.0, cellBox({row, 0}).top(), m_nameWidth - 6.0, rowPitch - 3.0);
    const QString name = m_shape.rowName(row);
    if (!m_shape.rowNamesFill) {
        paintText(painter, box, name, headingFont(), colours.muted, Qt::AlignRight);
        return;
    }
    if (isRowSelected(row)) {
        painter.setPen(colours.border);
        painter.setBrush(colours.card);
        painter.drawRoundedRect(box.adjusted(0.5, 0, 0, 0), 6, 6);
    }
    const QRectF text = box.adjusted(6, 0, -2, 0);
    const QFont font = uiFont(13, QFont::Medium);
    paintText(painter, text, name, font, colours.term(lookOf({row, 0}).term), Qt::AlignLeft);
    paintText(painter, text.adjusted(textWidth(name, font) + 10, 0, 0, 0), rowDetail(row), uiFont(12), colours.muted,
              Qt::AlignLeft);
}

void GridView::paintEvent(QPaintEvent*)
{
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(opacity());
    const GridCell first = firstShown();
    const GridCell end = endShown();
    paintText(painter, QRectF(0, 0, m_nameWidth - 6, headerHeight()), m_shape.corner.trimmed(), headingFont(),
              theme().muted, Qt::AlignRight);
    for (int column = first.column; m_shape.columnName && column < end.column; ++column) {
        const QRectF cell = cellBox({first.row, column});
        paintText(painter, QRectF(cell.left(), 0, cell.width(), headerHeight()), m_shape.columnName(column),
                  headingFont(), theme().muted);
    }
    const CellStyle style{mix(theme().window, theme().heat, 0.1), {}, 4.0, m_columnPitch < 72 ? 13 : 14, QFont::Normal};
    for (int row = first.row; row < end.row; ++row) {
        paintRowName(painter, row);
        for (int column = first.column; column < end.column; ++column)
            paintCell(painter, cellBox({row, column}), lookOf({row, column}), style, ease());
    }
}

void GridView::resizeEvent(QResizeEvent*)
{
    arrange();
    revealWhatMatters();
}

bool GridView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QString text;
    if (const auto cell = cellAt(help->pos()))
        text = toolTipOf(*cell);
    else if (const auto row = rowNameAt(help->pos()))
        text = (m_shape.rowName(*row) + '\n' + rowDetail(*row)).trimmed();
    QToolTip::showText(help->globalPos(), text.isEmpty() ? text : toToolTip(text), this);
    return true;
}

} // namespace marginalia::ui
