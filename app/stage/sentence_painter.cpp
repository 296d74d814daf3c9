#include "stage/sentence_painter.h"

#include "stage/overview_painter.h"
#include "stage/trellis_painter.h"
#include "theme/painting.h"
#include "theme/theme.h"
#include "theme/wording.h"

#include <ranges>

namespace marginalia::ui {
namespace {

using Role = SentenceView::Role;

/// The other path has the colour of the terms that speak for it.
QPen routePen(Role role)
{
    if (role == Role::Gold)
        return {mix(theme().stage, theme().term(2), 0.45), 8.0, Qt::SolidLine, Qt::RoundCap};
    QPen pen(theme().term(role == Role::Predicted ? 0 : 1), 2.6, Qt::SolidLine, Qt::FlatCap);
    if (role == Role::Other)
        pen.setDashPattern({2.4, 1.6});
    return pen;
}

} // namespace

SentencePainter::SentencePainter(const TrellisLayout& layout, StepMarks marks)
    : m_layout(layout)
    , m_marks(marks)
    , m_trellis(std::get<TrellisFocus>(marks.step->focus))
    , m_view(m_trellis.sentence.value())
{
}

double SentencePainter::marginal(TrellisCell cell) const
{
    return m_trellis.number(cell).value.value_or(0.0).nearest();
}

void SentencePainter::paint(QPainter& painter) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintLegend(painter);
    if (!m_layout.overview.isEmpty())
        paintOverview(painter, m_layout, m_trellis);
    painter.setClipRect(m_layout.names);
    paintNames(painter);
    painter.setClipRect(m_layout.positions);
    paintTokens(painter);
    painter.setClipRect(m_layout.cells.adjusted(0, -2, 0, 2));
    paintCells(painter);
    for (const Role role : {Role::Gold, Role::Predicted, Role::Other}) {
        for (const SentenceView::Route& route : m_view.routes) {
            if (route.role == role)
                paintRoute(painter, route);
        }
    }
    paintStops(painter);
    painter.setClipping(false);
    paintScrollCues(painter, m_layout, m_layout.cells | m_layout.positions);
    if (const double most = m_layout.mostScroll().x(); most > 0.0 && m_layout.overview.isEmpty()) {
        const QRectF track(m_layout.cells.left(), m_layout.cells.bottom() + 2, m_layout.cells.width(), 3);
        const double shown = track.width() / (track.width() + most);
        painter.fillRect(track, theme().faint);
        painter.fillRect(QRectF(track.left() + m_layout.scroll.x() * shown, track.top(), track.width() * shown, 3),
                         mix(theme().muted, theme().stage, 0.4));
    }
    painter.restore();
}

void SentencePainter::paintTokens(QPainter& painter) const
{
    const auto gold = std::ranges::find(m_view.routes, Role::Gold, &SentenceView::Route::role);
    const auto [from, to] = m_view.span.value_or(std::pair(m_trellis.position, m_trellis.position));
    const auto columnOf = [&](int t) {
        return QRectF(m_layout.cell({t, 0}).left(), m_layout.positions.top() + 3, m_layout.cellSize.width(),
                      m_layout.positions.height() - 8);
    };
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().highlight);
    painter.drawRoundedRect(columnOf(from) | columnOf(to), 7, 7);
    const auto [first, end] = m_layout.visiblePositions();
    for (int t = first; t < end; ++t) {
        const std::string caption = m_trellis.caption(t);
        const QString text = caption.empty() ? toPlain(Message::name("x" + std::to_string(t + 1))) : fromUtf8(caption);
        QFont font = uiFont(16, t >= from && t <= to ? QFont::Bold : QFont::Normal);
        const double fit = (m_layout.cellSize.width() - 2) / std::max(1.0, textWidth(text, font));
        font.setPixelSize(std::clamp(static_cast<int>(16 * fit), 10, 16));
        const bool isWrong = gold != m_view.routes.end() && gold->labelAt(t) != predicted(t);
        paintText(painter, columnOf(t), text, font, isWrong ? theme().error : theme().ink);
    }
}

void SentencePainter::paintNames(QPainter& painter) const
{
    const auto* subject = m_marks.subject<TrellisCell>();
    const auto [top, bottom] = m_layout.visibleStates();
    for (int state = top; state < bottom; ++state) {
        const QRectF row = m_layout.cell({0, state});
        const double indent = m_layout.overview.isEmpty() ? 0.0 : 14.0;
        if (indent > 0.0)
            painter.fillRect(QRectF(m_layout.names.left(), row.center().y() - 4.5, 9, 9), overviewColour(state));
        const bool isAsked = subject && (state == subject->state || state == predicted(subject->position));
        paintText(painter,
                  {m_layout.names.left() + indent, row.top(), m_layout.names.width() - indent - 4, row.height()},
                  fromUtf8((*m_trellis.states)[state]),
                  uiFont(std::min(m_layout.fontSize(), 14), isAsked ? QFont::DemiBold : QFont::Normal),
                  isAsked ? theme().ink : theme().muted, Qt::AlignLeft);
    }
}

void SentencePainter::paintCells(QPainter& painter) const
{
    const Theme& colours = theme();
    const double radius = std::min(6.0, m_layout.cellSize.height() / 5);
    const QFont font = uiFont(std::min(m_layout.fontSize(), 13));
    const auto [first, end] = m_layout.visiblePositions();
    const auto [top, bottom] = m_layout.visibleStates();
    for (int t = first; t < end; ++t) {
        for (int state = top; state < bottom; ++state) {
            const double share = marginal({t, state});
            const QRectF box = m_layout.cell({t, state});
            const QColor fill = mix(mix(colours.stage, colours.cell, 0.7), colours.heat, 0.55 * std::sqrt(share));
            if (m_layout.isCompact) {
                painter.fillRect(box, fill);
            } else {
                painter.setPen(Qt::NoPen);
                painter.setBrush(fill);
                painter.drawRoundedRect(box, radius, radius);
            }
            if (share >= 0.005)
                paintText(painter, box, QString::number(share, 'f', 2), font, colours.muted);
        }
    }
    if (const auto* subject = m_marks.subject<TrellisCell>()) {
        painter.setPen(QPen(withAlpha(colours.ink, m_marks.ease), 1.6));
        painter.setBrush(withAlpha(colours.highlight, 0.7 * m_marks.ease));
        painter.drawRoundedRect(m_layout.cell(*subject), radius, radius);
    }
}

/// The other path is drawn only where it leaves the predicted one.
void SentencePainter::paintRoute(QPainter& painter, const SentenceView::Route& route) const
{
    painter.setPen(routePen(route.role));
    const auto [first, end] = m_layout.visiblePositions();
    for (int t = std::max(first, 1); t < end; ++t) {
        const int from = route.labelAt(t - 1);
        const int to = route.labelAt(t);
        if (from >= 0 && to >= 0 && (route.role != Role::Other || from != predicted(t - 1) || to != predicted(t)))
            painter.drawLine(m_layout.cell({t - 1, from}).center(), m_layout.cell({t, to}).center());
    }
}

void SentencePainter::paintStops(QPainter& painter) const
{
    const QSizeF size(m_layout.isCompact ? 38 : 50, std::clamp(m_layout.cellSize.height() - 8, 15.0, 28.0));
    const QFont font = uiFont(std::min(m_layout.fontSize(), 13), QFont::DemiBold);
    const auto [first, end] = m_layout.visiblePositions();
    for (int t = first; t < end; ++t) {
        for (const SentenceView::Route& route : m_view.routes) {
            const int label = route.labelAt(t);
            if (label < 0 || (route.role != Role::Predicted && label == predicted(t)))
                continue;
            const QRectF box = boxAround(m_layout.cell({t, label}).center(), size);
            const QColor colour = route.role == Role::Gold ? theme().term(2) : routePen(route.role).color();
            if (route.role == Role::Gold)
                paintCapsule(painter, grown(box, 3.5), Qt::NoPen, routePen(route.role).color());
            paintCapsule(painter, box, QPen(colour, 1.7), theme().stage);
            paintText(painter, box, QString::number(marginal({t, label}), 'f', 2), font, colour);
        }
        if (const auto pin = m_trellis.pins.find(t); pin != m_trellis.pins.end())
            paintPin(painter, m_layout.cell({t, pin->second}).adjusted(0, 3, -5, 0));
    }
}

void SentencePainter::paintLegend(QPainter& painter) const
{
    QRectF line = m_layout.observations;
    line.setRight(painter.window().right());
    if (!m_view.warning.empty()) {
        line.setLeft(m_layout.names.left());
        paintText(painter, line, toPlain(m_view.warning), uiFont(13, QFont::DemiBold), theme().warning, Qt::AlignLeft);
        return;
    }
    for (const SentenceView::Route& route : m_view.routes) {
        const QString name = toPlain(route.name);
        painter.setPen(routePen(route.role));
        painter.drawLine(QLineF(line.left() + 3, line.center().y(), line.left() + 29, line.center().y()));
        line.setLeft(line.left() + 39);
        paintText(painter, line, name, uiFont(13), theme().ink, Qt::AlignLeft);
        line.setLeft(line.left() + textWidth(name, uiFont(13)) + 24);
    }
}

} // namespace marginalia::ui
