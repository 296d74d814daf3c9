#include "panels/bar_list.h"

#include "theme/controls.h"
#include "theme/painting.h"
#include "theme/theme.h"
#include "theme/wording.h"

#include <QHelpEvent>
#include <QScrollBar>
#include <QToolTip>

namespace marginalia::ui {

BarList::BarList(QWidget* parent)
    : QAbstractScrollArea(parent)
{
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus); // After a click, the arrow keys should still step.
    viewport()->setAutoFillBackground(false);
    viewport()->setMouseTracking(true);
    viewport()->setCursor(Qt::PointingHandCursor);
}

void BarList::setRows(Rows rows)
{
    // An edit sorts the rows again, and the mark follows its own.
    const std::optional<Row> marked = std::exchange(m_marked, {});
    m_rows = std::move(rows);
    for (int row = 0; marked && m_current && row < std::min(m_rows.count, 200); ++row) {
        if (const Row other = m_rows.at(row); other.name == marked->name && other.detail == marked->detail) {
            m_current = row;
            m_marked = other;
        }
    }
    if (m_current >= m_rows.count)
        m_current.reset();
    arrange();
}

void BarList::rewind()
{
    m_current.reset();
    verticalScrollBar()->setValue(0);
}

void BarList::arrange()
{
    const int shown = std::max(1, height() / rowPitch);
    verticalScrollBar()->setRange(0, std::max(0, m_rows.count - shown));
    verticalScrollBar()->setPageStep(shown);
    viewport()->update();
}

QRectF BarList::rowBox(int row) const
{
    return {0.0, static_cast<double>(row - verticalScrollBar()->value()) * rowPitch, width() - 11.0, rowPitch};
}

QRectF BarList::switchBox(int row) const
{
    const QRectF box = rowBox(row);
    return {box.right() - 72, box.top() + 2, 70, box.height() - 4};
}

std::optional<int> BarList::rowAt(QPointF point) const
{
    const int row = verticalScrollBar()->value() + static_cast<int>(point.y()) / rowPitch;
    return row >= 0 && row < m_rows.count ? std::optional(row) : std::nullopt;
}

void BarList::paintBar(QPainter& painter, const QRectF& zone, double value) const
{
    constexpr double numberWidth = 58.0;
    const QColor colour = theme().term(value < 0.0 ? 1 : 0);
    const QString number = (m_rows.areSigned && value > 0.0 ? "+" : "") + numberText(value, {3, 3});
    const QFont font = uiFont(13, isWide() ? QFont::DemiBold : QFont::Normal);
    // With room, the bars go both ways from a line, and each has its number at its tip.
    const bool isCentred = isWide() && m_rows.areSigned;
    const double zero = std::round(isCentred ? zone.center().x() : zone.left());
    const double share = m_rows.largest > 0.0 ? std::min(1.0, std::abs(value) / m_rows.largest) : 0.0;
    const double length = std::max(1.5, share * (zone.right() - zero - numberWidth));
    const bool goesLeft = isCentred && value < 0.0;
    const double thickness = isWide() ? 16 : 11;
    const QRectF bar(goesLeft ? zero - length : zero, zone.center().y() - thickness / 2, length, thickness);
    if (isCentred)
        painter.fillRect(QRectF(zero - 0.5, zone.top(), 1, zone.height()), theme().border);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(bar, 3, 3);
    const QRectF text(!isWide()      ? zone.right() - 80
                          : goesLeft ? bar.left() - 86
                                     : bar.right() + 6,
                      zone.top(), 80, zone.height());
    paintText(painter, text, number, font, isWide() ? colour : theme().ink,
              isWide() && !goesLeft ? Qt::AlignLeft : Qt::AlignRight);
}

void BarList::paintRow(QPainter& painter, int row) const
{
    const Theme& colours = theme();
    const Row content = m_rows.at(row);
    const QRectF box = rowBox(row);
    const bool isHovered = m_pointer && box.contains(*m_pointer);
    if (isHovered || m_current == row) {
        painter.setPen(m_current == row ? QPen(hasFocus() ? colours.accent() : colours.border) : QPen(Qt::NoPen));
        painter.setBrush(m_current == row ? colours.card : withAlpha(colours.heat, 0.12));
        painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    }
    const double end = !content.value ? box.right() : box.width() * (isWide() ? 0.55 : 0.66);
    const double detail = std::min(textWidth(content.detail, uiFont(12)) + 8, end * (content.value ? 0.4 : 0.6));
    paintText(painter, {6, box.top(), end - detail - 12, box.height()}, content.name, uiFont(isWide() ? 14 : 13),
              colours.ink, Qt::AlignLeft);
    paintText(painter, {end - detail - 6, box.top(), detail, box.height()}, content.detail, uiFont(12), colours.muted,
              Qt::AlignRight);
    if (content.value)
        paintBar(painter, {end, box.top(), box.right() - end - (isWide() ? 76 : 4), box.height()}, *content.value);
    if (content.canSwitchOff && isWide()) {
        const bool isUnder = m_pointer && switchBox(row).contains(*m_pointer);
        paintText(painter, switchBox(row), tr("Switch off"), uiFont(12),
                  isUnder ? colours.accent() : mix(colours.muted, colours.working, isHovered ? 0.0 : 0.2));
    }
}

void BarList::paintEvent(QPaintEvent*)
{
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 1.0 : dimmedOpacity);
    const int first = verticalScrollBar()->value();
    for (int row = first; row < std::min(m_rows.count, first + verticalScrollBar()->pageStep()); ++row)
        paintRow(painter, row);
}

void BarList::resizeEvent(QResizeEvent*)
{
    arrange();
}

void BarList::mouseMoveEvent(QMouseEvent* event)
{
    m_pointer = event->position();
    viewport()->update();
}

void BarList::mousePressEvent(QMouseEvent* event)
{
    const std::optional<int> row = rowAt(event->position());
    if (!row || event->button() != Qt::LeftButton)
        return;
    if (isWide() && m_rows.at(*row).canSwitchOff && switchBox(*row).contains(event->position())) {
        emit switchedOff(*row);
        return;
    }
    m_current = row;
    m_marked = m_rows.at(*row);
    viewport()->update();
    emit chosen(*row);
}

void BarList::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if ((key == Qt::Key_Down || key == Qt::Key_Up) && m_rows.count > 0) {
        const int row =
            m_current.emplace(std::clamp(m_current.value_or(-1) + (key == Qt::Key_Down ? 1 : -1), 0, m_rows.count - 1));
        m_marked = m_rows.at(row);
        QScrollBar* bar = verticalScrollBar();
        bar->setValue(std::clamp(bar->value(), row + 1 - bar->pageStep(), row));
        viewport()->update();
    } else if (m_current && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        emit chosen(*m_current);
    } else if (m_current && key == Qt::Key_Delete && m_rows.at(*m_current).canSwitchOff) {
        emit switchedOff(*m_current);
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

bool BarList::event(QEvent* event)
{
    if (event->type() == QEvent::FocusIn && !m_current && m_rows.count > 0)
        m_current = verticalScrollBar()->value();
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        viewport()->update();
    return claimsEditingKey(event) || QAbstractScrollArea::event(event);
}

bool BarList::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave) {
        m_pointer.reset();
        viewport()->update();
    }
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<int> row = rowAt(help->pos());
    const Row content = row ? m_rows.at(*row) : Row();
    QToolTip::showText(
        help->globalPos(),
        row ? toToolTip((content.name + "   " + content.detail + '\n' + content.toolTip).trimmed()) : QString(), this);
    return true;
}

} // namespace marginalia::ui
