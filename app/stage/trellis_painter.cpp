#include "stage/trellis_painter.h"

#include "stage/overview_painter.h"
#include "theme/painting.h"
#include "theme/theme.h"
#include "theme/wording.h"
#include "typeset/typesetter.h"

#include <QCoreApplication>

namespace marginalia::ui {
namespace {

/// With more states, drawing every edge would only make a grey fog.
constexpr int mostStatesWithAllEdges = 8;

QFont observationFont()
{
    return uiFont(13, QFont::DemiBold);
}

} // namespace

void paintPin(QPainter& painter, const QRectF& cell)
{
    const QPointF head = cell.topRight() + QPointF(-1, 2);
    painter.setPen(QPen(theme().ink, 1.8, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(head, head + QPointF(-8, 8));
    painter.setPen(QPen(theme().stage, 1.2));
    painter.setBrush(theme().error);
    painter.drawEllipse(head, 5.5, 5.5);
}

void paintScrollCues(QPainter& painter, const TrellisLayout& layout, const QRectF& window)
{
    const auto fade = [&](double from, double to) {
        QLinearGradient gradient(from, 0, to, 0);
        gradient.setColorAt(0, theme().stage);
        gradient.setColorAt(1, withAlpha(theme().stage, 0.0));
        painter.fillRect(
            QRectF(QPointF(std::min(from, to), window.top() - 2), QPointF(std::max(from, to), window.bottom())),
            gradient);
    };
    const QPointF most = layout.mostScroll();
    if (layout.scroll.x() > 0.5)
        fade(window.left(), window.left() + 28);
    if (layout.scroll.x() < most.x() - 0.5)
        fade(window.right(), window.right() - 28);
    if (most.y() > 0.0) {
        const double shown = layout.cells.height() / (layout.cells.height() + most.y());
        const QRectF thumb(layout.names.left() - 12, layout.cells.top() + layout.scroll.y() * shown, 4,
                           layout.cells.height() * shown);
        painter.fillRect(QRectF(thumb.left(), layout.cells.top(), 4, layout.cells.height()), theme().faint);
        painter.fillRect(thumb, mix(theme().muted, theme().stage, 0.4));
    }
}

TrellisPainter::TrellisPainter(const TrellisLayout& layout, StepMarks marks)
    : m_layout(layout)
    , m_marks(marks)
    , m_trellis(std::get<TrellisFocus>(marks.step->focus))
{
}

void TrellisPainter::paint(QPainter& painter) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintHeadings(painter);
    if (!m_layout.overview.isEmpty())
        paintOverview(painter, m_layout, m_trellis);
    paintTracks(painter);
    paintObservations(painter);
    painter.setClipRect(m_layout.cells.adjusted(0, -4, 0, 2));
    paintEdges(painter);
    paintCells(painter);
    painter.setClipping(false);
    paintScrollCues(painter, m_layout, m_layout.cells | m_layout.observations | m_layout.tracks);
    painter.setClipRect(chipArea());
    painter.setOpacity(m_marks.ease);
    for (const Chip& chip : chips()) {
        const QColor colour = theme().term(chip.link->term);
        paintCapsule(painter, chip.box, QPen(colour, 1.1),
                     mix(theme().stage, colour, m_marks.isLit(*chip.link) ? 0.2 : 0.0));
        paintText(painter, chip.box, chip.text, chipFont(), colour);
    }
    painter.restore();
}

void TrellisPainter::paintHeadings(QPainter& painter) const
{
    const Theme& colours = theme();
    const double size = m_layout.isCompact ? 16 : 19;
    const double headingY = m_layout.positions.center().y();
    const MathBox quantity = typeset(m_trellis.quantity, size);
    quantity.paint(painter, {m_layout.names.left(), headingY + 0.3 * size}, colours.ink);

    const double headingsStart = m_layout.names.left() + quantity.width + 6;
    const auto [first, end] = m_layout.visiblePositions();
    for (int t = first; t < end; ++t) {
        const double centre = m_layout.cell({t, 0}).center().x();
        const auto fits = [&](const MathBox& box) {
            return centre - box.width / 2 >= std::max(headingsStart, m_layout.cells.left());
        };
        MathBox heading = typeset(formula::tex("#1 = #2", m_trellis.positionLetter, formula::integer(t + 1)), size);
        if (!fits(heading))
            heading = typeset(formula::integer(t + 1), size);
        if (fits(heading))
            heading.paint(painter, {centre - heading.width / 2, headingY + 0.3 * size},
                          t == m_trellis.position ? colours.ink : colours.muted);
    }

    const int fontSize = std::min(m_layout.fontSize(), 14);
    const auto* subject = m_marks.subject<TrellisCell>();
    painter.setClipRect(m_layout.names);
    const auto [top, bottom] = m_layout.visibleStates();
    for (int state = top; state < bottom; ++state) {
        QColor colour = subject && subject->state == state ? colours.ink : colours.muted;
        // Rows are close together when compact, so their names take the colours too.
        m_marks.forEach<TrellisCell>([&](const Link& link, TrellisCell cell) {
            colour =
                m_layout.isCompact && cell.state == state && colour != colours.ink ? colours.term(link.term) : colour;
        });
        const QRectF row = m_layout.cell({0, state});
        const double indent = m_layout.overview.isEmpty() ? 0.0 : 14.0;
        if (indent > 0.0)
            painter.fillRect(QRectF(m_layout.names.left(), row.center().y() - 4.5, 9, 9), overviewColour(state));
        paintText(painter, {m_layout.names.left() + indent, row.top(), m_layout.names.width() - indent, row.height()},
                  fromUtf8((*m_trellis.states)[state]), uiFont(fontSize), colour, Qt::AlignLeft);
    }
    painter.setClipping(false);
    paintText(painter, {m_layout.names.bottomLeft(), QSizeF(m_layout.names.width(), m_layout.observations.height())},
              QCoreApplication::translate("TrellisPainter", "observed"), uiFont(fontSize), colours.muted,
              Qt::AlignLeft);
}

QRectF TrellisPainter::observationBox(int position) const
{
    const double height = m_layout.isCompact ? 22 : m_layout.observations.height() - 14;
    const double width = std::clamp(textWidth(fromUtf8(m_trellis.caption(position)), observationFont()) + 18, height,
                                    m_layout.pitch.width() - 8);
    return boxAround({m_layout.cell({position, 0}).center().x(), m_layout.observations.center().y()}, {width, height});
}

void TrellisPainter::paintObservations(QPainter& painter) const
{
    const Theme& colours = theme();
    painter.setClipRect(m_layout.observations);
    const auto [first, end] = m_layout.visiblePositions();
    for (int t = first; t < end; ++t) {
        const Link* link = nullptr;
        m_marks.forEach<Observation>(
            [&](const Link& found, Observation place) { link = place.position == t ? &found : link; });
        const QColor ink = colours.term(link ? link->term : std::nullopt);
        const QRectF box = observationBox(t);
        paintCapsule(painter, box, link ? QPen(ink, 2.2) : QPen(mix(colours.muted, colours.stage, 0.6)),
                     mix(mix(colours.cell, colours.heat, 0.12), ink, link && m_marks.isLit(*link) ? 0.2 : 0.0));
        const std::string caption = m_trellis.caption(t);
        if (caption.empty() || (splitSubscript(caption).isLetter && caption.size() > 1))
            typeset(formula::name(caption.empty() ? m_trellis.observedLetter + std::to_string(t + 1) : caption),
                    m_layout.isCompact ? 16 : 20)
                .paintCentred(painter, box.center(), ink);
        else
            paintText(painter, box.adjusted(4, 0, -4, 0), fromUtf8(caption), observationFont(), ink);
    }
}

void TrellisPainter::paintTracks(QPainter& painter) const
{
    const auto [first, end] = m_layout.visiblePositions();
    double top = m_layout.tracks.top();
    for (const Track& track : m_trellis.tracks) {
        painter.setClipping(false);
        paintText(painter, {m_layout.names.left(), top, m_layout.names.width() + 20, TrellisLayout::trackHeight},
                  toPlain(track.name), uiFont(12), theme().muted, Qt::AlignLeft);
        painter.setClipRect(m_layout.tracks);
        for (int t = first; t < end; ++t) {
            const int state = (*track.path)[t];
            const bool differs = state != (*m_trellis.tracks.front().path)[t];
            const QRectF box(m_layout.cell({t, 0}).left(), top + 1, m_layout.cellSize.width(),
                             TrellisLayout::trackHeight - 2);
            if (differs)
                paintCapsule(painter, box, QPen(theme().error), mix(theme().stage, theme().error, 0.1));
            paintText(painter, box, fromUtf8((*m_trellis.states)[state]), uiFont(12, QFont::DemiBold),
                      differs ? theme().error : theme().ink);
        }
        top += TrellisLayout::trackHeight;
    }
}

void TrellisPainter::paintEdges(QPainter& painter) const
{
    const Theme& colours = theme();
    const auto [first, end] = m_layout.visiblePositions();
    const auto [top, bottom] = m_layout.visibleStates();
    std::vector<QLineF> all;
    std::vector<QLineF> kept;
    std::vector<QLineF> path;
    for (int t = std::max(first, 1); t < end; ++t) {
        const bool isBesideStep = t == m_trellis.position || t == m_trellis.position + 1;
        const bool showsAllEdges =
            m_layout.states <= (isBesideStep ? mostStatesWithAllEdges : mostStatesWithAllEdges / 2 + 1);
        for (int to = top; to < bottom; ++to) {
            for (int from = 0; from < m_layout.states && showsAllEdges; ++from) {
                if (m_trellis.isPossible({t, from, to}))
                    all.push_back(m_layout.edge({t, from, to}));
            }
            if (const auto from = m_trellis.backPointer ? m_trellis.backPointer({t, to}) : std::nullopt)
                kept.push_back(m_layout.edge({t, *from, to}));
        }
        const auto from = m_trellis.pathAt ? m_trellis.pathAt(t - 1) : std::nullopt;
        if (const auto to = from ? m_trellis.pathAt(t) : std::nullopt; from && to)
            path.push_back(m_layout.edge({t, *from, *to}));
    }
    const auto draw = [&](const std::vector<QLineF>& lines, const QColor& colour, double width) {
        painter.setPen(QPen(colour, width, Qt::SolidLine, width > 2 ? Qt::RoundCap : Qt::FlatCap));
        for (const QLineF& line : lines)
            painter.drawLine(line);
    };
    const bool isCrowded = m_layout.states > mostStatesWithAllEdges;
    draw(all, colours.faint, 1.0);
    draw(kept, mix(colours.ink, colours.stage, isCrowded || !path.empty() ? 0.68 : 0.3), isCrowded ? 1.0 : 1.8);
    draw(path, colours.ink, m_layout.isCompact ? 3.0 : 4.5);

    if (const auto* subject = m_marks.subject<TrellisEdge>()) {
        draw({m_layout.edge(*subject)}, withAlpha(colours.highlight, m_marks.ease), 12);
        draw({m_layout.edge(*subject)}, colours.ink, 2.5);
    }
    m_marks.forEach<TrellisEdge>([&](const Link& link, TrellisEdge edge) {
        const bool wins = m_trellis.backPointer && m_trellis.backPointer({edge.position, edge.to}) == edge.from;
        const double width = (wins ? 5.5 : 2.4) * (m_layout.isCompact ? 0.7 : 1.0) + (m_marks.isLit(link) ? 2 : 0);
        draw({m_layout.edge(edge)}, withAlpha(colours.term(link.term), m_marks.ease), width);
    });
}

const Link* TrellisPainter::linkOf(TrellisCell cell) const
{
    const Link* found = nullptr;
    m_marks.forEach<TrellisCell>([&](const Link& link, TrellisCell place) { found = place == cell ? &link : found; });
    return found;
}

void TrellisPainter::paintCells(QPainter& painter) const
{
    const Theme& colours = theme();
    CellStyle style{colours.cell, mix(colours.muted, colours.stage, 0.62),
                    std::min(10.0, m_layout.cellSize.height() / 4), m_layout.fontSize(),
                    m_layout.isCompact ? QFont::Normal : QFont::DemiBold};
    if (m_layout.isCompact)
        style.outline.reset();
    const auto* subject = m_marks.subject<TrellisCell>();
    const auto [first, end] = m_layout.visiblePositions();
    const auto [top, bottom] = m_layout.visibleStates();
    for (int t = first; t < end; ++t) {
        if (m_layout.cell({t, 0}).left() > m_layout.cells.right())
            break;
        const std::optional<int> onPath = m_trellis.pathAt ? m_trellis.pathAt(t) : std::nullopt;
        for (int state = top; state < bottom; ++state) {
            CellLook look;
            const GridNumber number = m_trellis.number({t, state});
            look.value = number.value;
            look.shown = withMinus(number.shown);
            look.isBeyondDoubles = look.value && !look.value->toDouble();
            look.heat = look.value && m_trellis.holdsProbabilities ? look.value->nearest() : 0.0;
            const Link* link = linkOf({t, state});
            const bool isSubject = subject && *subject == TrellisCell{t, state};
            if (!look.value) {
                look.state = isSubject ? CellLook::State::Subject : CellLook::State::Unknown;
                look.shown = isSubject ? "?" : "";
            } else if (isSubject || onPath == state) {
                look.state = CellLook::State::Subject;
            } else if (link) {
                look.term = link->term;
                look.isLit = m_marks.isLit(*link);
            }
            paintCell(painter, m_layout.cell({t, state}), look, style, isSubject || look.term ? m_marks.ease : 1.0);
        }
        if (const auto pin = m_trellis.pins.find(t); pin != m_trellis.pins.end())
            paintPin(painter, m_layout.cell({t, pin->second}));
    }
}

/// Short names leave room for a number beside the first column.
QRectF TrellisPainter::chipArea() const
{
    return m_layout.cells.adjusted(m_layout.names.width() <= TrellisLayout::narrowestNames ? -22 : 0, -2, 0, 2);
}

QFont TrellisPainter::chipFont() const
{
    return uiFont(m_layout.isCompact ? 11 : 12, QFont::DemiBold);
}

std::vector<TrellisPainter::Chip> TrellisPainter::chips() const
{
    std::vector<Chip> chips;
    const auto chipOf = [&](const Link& link, bool showsOperator) {
        QString text = link.shown.empty() ? numberText(link.value.value_or(0.0), {3, 4}) : withMinus(link.shown);
        if (showsOperator && !text.startsWith("−"))
            text.prepend(m_trellis.addsScores ? "+" : "×");
        return Chip{
            &link,
            {0.0, 0.0, textWidth(text, chipFont()) + (m_layout.isCompact ? 9 : 15), m_layout.isCompact ? 16.0 : 23.0},
            text};
    };
    const auto* subject = m_marks.subject<TrellisCell>();
    m_marks.forEach<TrellisEdge>([&](const Link& link, TrellisEdge edge) {
        Chip chip = chipOf(link, !edge.isTotalled);
        // The edges fan out from the cell being written, so the far end has more room.
        const QLineF line = m_layout.edge(edge);
        const double least = std::min(0.5, (chip.box.width() / 2 + 2) / line.dx());
        const bool leaves = subject && subject->position < edge.position;
        for (const double along : {0.45, 0.33, 0.2, 0.6}) {
            const double part = std::max(along, least);
            chip.box.moveCenter(line.pointAt(leaves ? 1 - part : part));
            if (std::ranges::none_of(chips, [&](const Chip& other) { return other.box.intersects(chip.box); }))
                break;
        }
        chips.push_back(chip);
    });
    m_marks.forEach<CellSide>([&](const Link& link, CellSide side) {
        Chip chip = chipOf(link, !side.isBefore && std::holds_alternative<TableCell>(link.source));
        const QRectF cell = m_layout.cell(side.cell);
        const double shift = (cell.width() + chip.box.width()) / 2 + 4;
        chip.box.moveCenter(cell.center() + QPointF(side.isBefore ? -shift : shift, 0.0));
        if (chipArea().contains(cell) && (chip.box.left() < chipArea().left() || chip.box.right() > chipArea().right()))
            chip.box.translate(side.isBefore ? 2 * shift : -2 * shift, 0.0);
        if (std::ranges::any_of(chips, [&](const Chip& other) { return other.box.intersects(chip.box); }))
            chip.box.moveCenter({cell.center().x(), cell.bottom() + 0.25 * chip.box.height()});
        chips.push_back(chip);
    });
    return chips;
}

const Link* TrellisPainter::linkAt(QPointF point) const
{
    for (const Chip& chip : chips()) {
        if (chip.box.contains(point))
            return chip.link;
    }
    if (const auto cell = m_layout.cellAt(point))
        return linkOf(*cell);
    const Link* found = nullptr;
    double nearest = 7.0;
    m_marks.forEach<TrellisEdge>([&](const Link& link, TrellisEdge edge) {
        if (const double distance = distanceToSegment(point, m_layout.edge(edge)); distance < nearest) {
            nearest = distance;
            found = &link;
        }
    });
    m_marks.forEach<Observation>([&](const Link& link, Observation place) {
        found = observationBox(place.position).contains(point) ? &link : found;
    });
    return found;
}

} // namespace marginalia::ui
