#include "stage/diagram_painter.h"

#include "theme/painting.h"
#include "theme/theme.h"
#include "theme/wording.h"
#include "typeset/typesetter.h"

#include <QCoreApplication>

namespace marginalia::ui {

DiagramPainter::DiagramPainter(const DiagramLayout& layout, StepMarks marks)
    : m_layout(layout)
    , m_marks(marks)
    , m_diagram(std::get<DiagramFocus>(marks.step->focus))
{
}

const Link* DiagramPainter::linkOf(const DiagramMove& move) const
{
    const Link* found = nullptr;
    m_marks.forEach<DiagramMove>(
        [&](const Link& link, const DiagramMove& place) { found = place == move ? &link : found; });
    return found;
}

const Link* DiagramPainter::linkOf(int state) const
{
    const Link* found = nullptr;
    m_marks.forEach<DiagramState>(
        [&](const Link& link, DiagramState place) { found = place.state == state ? &link : found; });
    return found;
}

bool DiagramPainter::isSubject(const DiagramMove& move) const
{
    const auto* subject = m_marks.subject<DiagramMove>();
    return subject && *subject == move;
}

void DiagramPainter::paint(QPainter& painter) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const bool isMarked : {false, true}) {
        for (const DiagramLayout::Arrow& arrow : m_layout.arrows()) {
            if ((linkOf(arrow.move) || isSubject(arrow.move)) == isMarked)
                paintArrow(painter, arrow);
        }
    }
    for (int state = 0; state < std::ssize(m_layout.states()); ++state)
        paintState(painter, state);
    for (const DiagramLayout::Arrow& arrow : m_layout.arrows())
        paintLabel(painter, arrow);
    paintWalker(painter);
    painter.restore();
}

void DiagramPainter::paintArrow(QPainter& painter, const DiagramLayout::Arrow& arrow) const
{
    const Theme& colours = theme();
    const Link* link = linkOf(arrow.move);
    const QColor plain = mix(colours.muted, colours.stage, 0.25 + 0.3 * (1 - arrow.probability));
    const QColor colour = link  ? mix(plain, colours.term(link->term), m_marks.ease)
        : isSubject(arrow.move) ? colours.ink
                                : plain;
    const double width =
        1.1 + 2.0 * arrow.probability + (link ? 0.9 : 0.0) + (link && m_marks.isLit(*link) ? 1.8 : 0.0);
    const double head = 8 + 1.4 * width;
    const QPointF tip = arrow.path.pointAtPercent(1);
    const double length = arrow.path.length();
    const double neckAt = arrow.path.percentAtLength(std::max(0.0, length - head));
    const QPointF back = (arrow.path.pointAtPercent(neckAt) - tip);
    const QPointF across(-0.4 * back.y(), 0.4 * back.x());
    if (isSubject(arrow.move))
        painter.strokePath(arrow.path,
                           QPen(withAlpha(colours.highlight, m_marks.ease), 12, Qt::SolidLine, Qt::FlatCap));
    // One dash that stops inside the head, so that the line does not blunt its tip.
    QPen pen(colour, width, Qt::SolidLine, Qt::FlatCap);
    pen.setDashPattern(arrow.probability == 0.0 ? QList<qreal>{2, 2}
                                                : QList<qreal>{std::max(1.0, length - 0.7 * head) / width, 100});
    painter.strokePath(arrow.path, pen);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({tip, tip + back + across, tip + back - across}));
}

void DiagramPainter::paintLabel(QPainter& painter, const DiagramLayout::Arrow& arrow) const
{
    const Theme& colours = theme();
    const Link* link = linkOf(arrow.move);
    const QColor ink = link     ? colours.term(link->term)
        : isSubject(arrow.move) ? colours.ink
                                : mix(colours.ink, colours.muted, 0.6);
    paintCapsule(painter, arrow.label, link || isSubject(arrow.move) ? QPen(ink, 1.1) : QPen(Qt::NoPen),
                 isSubject(arrow.move) ? colours.highlight
                                       : mix(colours.stage, ink, link && m_marks.isLit(*link) ? 0.2 : 0.0));
    paintText(painter, arrow.label, arrow.text, DiagramLayout::labelFont(), ink);
}

void DiagramPainter::paintState(QPainter& painter, int index) const
{
    const Theme& colours = theme();
    const DiagramLayout::State& state = m_layout.states()[index];
    if (!state.emissions.isEmpty()) {
        painter.setPen(QPen(colours.muted, 1.0, Qt::DotLine));
        painter.drawLine(state.centre, state.emissionBox.center());
        painter.setPen(QPen(colours.border));
        painter.setBrush(mix(colours.cell, colours.heat, 0.12));
        painter.drawRoundedRect(state.emissionBox, 7, 7);
        painter.setFont(uiFont(12));
        painter.setPen(colours.ink);
        painter.drawText(state.emissionBox, Qt::AlignCenter, state.emissions);
    }
    const bool isStop = index == m_diagram.process->size();
    const bool hasNumber = m_diagram.number && !isStop;
    const std::optional<Real> value = hasNumber ? m_diagram.number(index).value : std::nullopt;
    const auto* subject = m_marks.subject<DiagramState>();
    const Link* link = linkOf(index);
    QColor fill =
        mix(colours.card, colours.heat, value && m_diagram.holdsProbabilities ? 0.55 * value->nearest() : 0.0);
    if (subject && subject->state == index)
        fill = mix(fill, colours.highlight, m_marks.ease);
    else if (link)
        fill = mix(fill, colours.term(link->term), m_marks.isLit(*link) ? 0.25 : 0.08);
    painter.setBrush(fill);
    painter.setPen(link ? QPen(colours.term(link->term), 2.6) : QPen(colours.ink, 1.7));
    painter.drawEllipse(state.centre, state.radius, state.radius);
    if (isStop)
        painter.drawEllipse(state.centre, state.radius - 4, state.radius - 4);
    const QSizeF line(2 * state.radius - 8, 20);
    paintText(painter, boxAround(state.centre - QPointF(0, hasNumber ? 9 : 0), line), state.name,
              isStop ? uiFont(13) : DiagramLayout::nameFont(), colours.ink);
    if (hasNumber)
        paintText(painter, boxAround(state.centre + QPointF(0, 10), line), value ? numberText(*value, {3, 4}) : "?",
                  uiFont(13), value ? colours.ink : colours.muted);
}

/// A dot that runs along the arrow just taken.
void DiagramPainter::paintWalker(QPainter& painter) const
{
    if (!m_diagram.tape || m_marks.ease >= 1.0)
        return;
    m_marks.forEach<DiagramMove>([&](const Link&, const DiagramMove& move) {
        painter.setPen(QPen(theme().ink, 1.8));
        painter.setBrush(theme().highlight);
        painter.drawEllipse(m_layout.arrowOf(move)->path.pointAtPercent(m_marks.ease), 8, 8);
    });
}

void DiagramPainter::paintMargins(QPainter& painter, const QRectF& view) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_diagram.number) {
        const QString caption = QCoreApplication::translate("DiagramPainter", "in each state:");
        paintText(painter, {20, 6, 200, 22}, caption, uiFont(13), theme().muted, Qt::AlignLeft);
        typeset(m_diagram.quantity, 17).paint(painter, {26 + textWidth(caption, uiFont(13)), 22}, theme().ink);
    }
    if (m_layout.leavesArrowsOut())
        paintText(painter, {20, 26, view.width() - 40, 18},
                  QCoreApplication::translate("DiagramPainter", "The less likely moves are not drawn."), uiFont(12),
                  theme().muted, Qt::AlignLeft);
    if (m_diagram.tape)
        paintTape(painter, {20, view.bottom() - tapeHeight, view.width() - 40, tapeHeight});
}

void DiagramPainter::paintTape(QPainter& painter, const QRectF& box) const
{
    const Theme& colours = theme();
    const DiagramFocus::Tape& tape = *m_diagram.tape;
    const QFont font = uiFont(12, QFont::DemiBold);
    double pitch = 30.0;
    for (const DiagramLayout::State& state :
         std::span(m_layout.states()).first(std::min<std::size_t>(m_layout.states().size(), 50)))
        pitch = std::clamp(textWidth(state.name, font) + 16, pitch, 84.0);
    if (tape.observation)
        pitch = std::clamp(textWidth(fromUtf8(tape.observation(0)), uiFont(12)) + 14, pitch, 110.0);
    const int room = std::max(1, static_cast<int>(box.width() / pitch));
    const int end = tape.showsFuture ? static_cast<int>(tape.path->size()) : tape.position + 1;
    const int first = std::clamp(tape.position - room / 2, 0, std::max(0, end - room));
    const double left = tape.showsFuture ? box.center().x() - std::min(room, end) * pitch / 2 : box.left();
    painter.fillRect(box.adjusted(-20, 0, 20, 0), colours.stage);
    for (int t = first; t < std::min(end, first + room); ++t) {
        const QRectF cell(left + (t - first) * pitch, box.top() + (tape.observation ? 6 : 18), pitch - 4, 24);
        paintCapsule(painter, cell, QPen(t == tape.position ? colours.ink : colours.border, 1.2),
                     t == tape.position      ? colours.highlight
                         : t < tape.position ? colours.cell
                                             : colours.stage);
        paintText(painter, cell.adjusted(3, 0, -3, 0), m_layout.states()[(*tape.path)[t]].name, font,
                  t <= tape.position ? colours.ink : colours.muted);
        if (tape.observation)
            paintText(painter, cell.translated(0, 24), fromUtf8(tape.observation(t)), uiFont(12), colours.ink);
    }
}

} // namespace marginalia::ui
