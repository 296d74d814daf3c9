#include "stage/diagram_layout.h"

#include "theme/painting.h"
#include "theme/theme.h"
#include "theme/wording.h"

#include <QCoreApplication>

namespace marginalia::ui {
namespace {

constexpr double halfTurn = std::numbers::pi;

QPointF towards(double angle, double distance)
{
    return QPointF(std::cos(angle), std::sin(angle)) * distance;
}

double angleOf(QPointF vector)
{
    return std::atan2(vector.y(), vector.x());
}

const Table& tableOfMove(const MarkovProcess& process, const DiagramMove& move)
{
    return move.from ? process.transition : process.start;
}

} // namespace

QFont DiagramLayout::labelFont()
{
    return uiFont(13, QFont::DemiBold);
}

QFont DiagramLayout::nameFont()
{
    return uiFont(15, QFont::DemiBold);
}

DiagramLayout::DiagramLayout(const Step& step)
{
    const auto& diagram = std::get<DiagramFocus>(step.focus);
    const MarkovProcess& process = *diagram.process;
    double radius = 32.0;
    for (const std::string& name : std::span(process.states).first(std::min(process.size(), 100)))
        radius = std::clamp(textWidth(fromUtf8(name), nameFont()) / 2 + 12, radius, 46.0);
    for (const Point position : process.layout()) {
        const bool isStop = std::ssize(m_states) == process.size();
        m_states.push_back(
            {{position.x, position.y},
             isStop ? 25.0 : radius,
             isStop ? QCoreApplication::translate("DiagramLayout", "stop") : fromUtf8(process.states[m_states.size()]),
             {},
             {}});
        m_bounds |= boxAround(m_states.back().centre, {2 * radius, 2 * radius});
    }
    m_takenAngles.resize(m_states.size());
    chooseMoves(step);
    // Loops and start arrows go where the arrows between states leave room.
    const auto order = [](const Arrow& arrow) {
        return !arrow.move.from ? 2 : arrow.move.from == arrow.move.to ? 1 : 0;
    };
    std::ranges::stable_sort(m_arrows, {}, order);
    const QRectF ofStates = m_bounds;
    for (Arrow& arrow : m_arrows)
        route(arrow);
    for (const Arrow& arrow : m_arrows)
        m_bounds |= arrow.path.boundingRect() | arrow.label;
    for (int index = 0; diagram.emissions && process.size() <= 12 && index < process.size(); ++index) {
        State& state = m_states[index];
        state.emissions = fromUtf8(diagram.emissions(index));
        if (state.emissions.isEmpty())
            continue;
        const QSizeF size = QFontMetricsF(uiFont(12)).size(0, state.emissions) + QSizeF(16, 8);
        const QPointF way = towards(
            takeFreeAngle(index, state.centre.y() < ofStates.center().y() - 1 ? -halfTurn / 2 : halfTurn / 2), 1.0);
        const double toEdge =
            1 / std::max(std::abs(way.x()) / (size.width() / 2), std::abs(way.y()) / (size.height() / 2));
        state.emissionBox = boxAround(state.centre + way * (state.radius + 22 + toEdge), size);
        m_bounds |= state.emissionBox;
    }
}

void DiagramLayout::chooseMoves(const Step& step)
{
    const MarkovProcess& process = *std::get<DiagramFocus>(step.focus).process;
    const auto add = [&](const DiagramMove& move) {
        const Table& table = tableOfMove(process, move);
        m_arrows.push_back({move, table[table.index(move.from.value_or(0), move.to)], {}, {}, {}});
    };
    constexpr int mostStatesWithArrows = 200;
    m_leavesArrowsOut = process.size() > mostStatesWithArrows;
    for (int from = 0; !m_leavesArrowsOut && from < process.size(); ++from) {
        for (int to = 0; to < process.transition.columns(); ++to) {
            if (process.move(from, to) > 0.0)
                add({from, to});
        }
        if (process.start[from] > 0.0)
            add({{}, from});
    }
    if (m_arrows.size() > mostArrows) {
        std::ranges::partial_sort(m_arrows, m_arrows.begin() + mostArrows / 2, std::greater(), &Arrow::probability);
        m_arrows.resize(mostArrows / 2);
        m_leavesArrowsOut = true;
    }
    const auto addIfNew = [&](const DiagramMove& move) {
        if (!arrowOf(move))
            add(move);
    };
    const StepMarks marks{&step};
    marks.forEach<DiagramMove>([&](const Link&, const DiagramMove& move) { addIfNew(move); });
    if (const auto* subject = marks.subject<DiagramMove>())
        addIfNew(*subject);
    for (Arrow& arrow : m_arrows) {
        const Table& table = tableOfMove(process, arrow.move);
        const Cell cell = table.cell(table.index(arrow.move.from.value_or(0), arrow.move.to));
        arrow.text =
            cell.typed.empty() || cell.typed.size() > 7 ? numberText(cell.value, {3, 4}) : fromUtf8(cell.typed);
        if (!arrow.move.from)
            arrow.text = QCoreApplication::translate("DiagramLayout", "start %1").arg(arrow.text);
    }
}

void DiagramLayout::route(Arrow& arrow)
{
    const int to = arrow.move.to;
    const State& end = m_states[to];
    const QSizeF labelSize(textWidth(arrow.text, labelFont()) + 12, 20);
    const double outwards = m_states.size() == 1 || std::abs(end.centre.y() - m_bounds.center().y()) < 1
        ? -halfTurn / 2
        : angleOf(end.centre - m_bounds.center());
    if (!arrow.move.from) {
        const double angle = takeFreeAngle(to, end.centre.x() <= m_bounds.center().x() + 1 ? halfTurn : 0.0);
        arrow.path.moveTo(end.centre + towards(angle, end.radius + 34));
        arrow.path.lineTo(end.centre + towards(angle, end.radius));
        arrow.label = boxAround(
            end.centre + towards(angle, end.radius + 42 + std::abs(std::cos(angle)) * (labelSize.width() / 2 - 8)),
            labelSize);
        return;
    }
    const int from = *arrow.move.from;
    if (from == to) {
        const double angle = takeFreeAngle(to, outwards);
        m_takenAngles[to].insert(m_takenAngles[to].end(), {angle - 0.4, angle + 0.4});
        arrow.path.moveTo(end.centre + towards(angle - 0.42, end.radius));
        arrow.path.cubicTo(end.centre + towards(angle - 0.58, end.radius + 78),
                           end.centre + towards(angle + 0.58, end.radius + 78),
                           end.centre + towards(angle + 0.42, end.radius));
    } else {
        // Each bends to its own left, so the two ways between a pair stay apart.
        const State& start = m_states[from];
        const QPointF along = end.centre - start.centre;
        const bool hasReturn = arrowOf({to, from}) != nullptr;
        const QPointF control = start.centre + along / 2
            + towards(angleOf(along) - halfTurn / 2,
                      hasReturn ? std::max(42.0, 0.17 * std::hypot(along.x(), along.y()))
                                : 0.1 * std::hypot(along.x(), along.y()));
        const double leaves = m_takenAngles[from].emplace_back(angleOf(control - start.centre));
        const double arrives = m_takenAngles[to].emplace_back(angleOf(control - end.centre));
        arrow.path.moveTo(start.centre + towards(leaves, start.radius));
        arrow.path.quadTo(control, end.centre + towards(arrives, end.radius));
    }
    for (const double part : {0.5, 0.36, 0.64, 0.25}) {
        arrow.label = boxAround(arrow.path.pointAtPercent(part), labelSize);
        if (std::ranges::none_of(
                m_arrows, [&](const Arrow& other) { return &other != &arrow && other.label.intersects(arrow.label); }))
            break;
    }
}

double DiagramLayout::takeFreeAngle(int state, double preferred)
{
    constexpr double enoughRoom = 0.85;
    const auto apart = [](double a, double b) { return std::abs(std::remainder(a - b, 2 * halfTurn)); };
    double best = preferred;
    double bestMerit = -1e9;
    for (int n = 0; n < 24; ++n) {
        const double angle = preferred + n * halfTurn / 12;
        double room = enoughRoom;
        for (const double taken : m_takenAngles[state])
            room = std::min(room, apart(angle, taken));
        if (const double merit = room - 0.02 * apart(angle, preferred); merit > bestMerit + 1e-9) {
            best = angle;
            bestMerit = merit;
        }
    }
    return m_takenAngles[state].emplace_back(best);
}

std::optional<int> DiagramLayout::stateAt(QPointF point, double margin) const
{
    const auto found = std::ranges::find_if(
        m_states, [&](const State& state) { return QLineF(state.centre, point).length() <= state.radius + margin; });
    return found == m_states.end() ? std::nullopt : std::optional(static_cast<int>(found - m_states.begin()));
}

const DiagramLayout::Arrow* DiagramLayout::arrowAt(QPointF point) const
{
    auto found = std::ranges::find_if(m_arrows, [&](const Arrow& arrow) { return arrow.label.contains(point); });
    if (found == m_arrows.end()) {
        const QPainterPathStroker stroker(QPen(Qt::black, 12));
        found = std::ranges::find_if(m_arrows, [&](const Arrow& arrow) {
            return grown(arrow.path.controlPointRect(), 6).contains(point)
                && stroker.createStroke(arrow.path).contains(point);
        });
    }
    return found == m_arrows.end() ? nullptr : &*found;
}

const DiagramLayout::Arrow* DiagramLayout::arrowOf(const DiagramMove& move) const
{
    const auto found = std::ranges::find(m_arrows, move, &Arrow::move);
    return found == m_arrows.end() ? nullptr : &*found;
}

} // namespace marginalia::ui
