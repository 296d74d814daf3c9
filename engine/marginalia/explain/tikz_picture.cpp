#include "marginalia/explain/tikz_picture.h"

#include "marginalia/core/overloaded.h"

#include <format>

namespace marginalia {
namespace {

constexpr int mostDrawn = 400;

void requireDrawable(std::size_t nodes)
{
    if (nodes > mostDrawn)
        throw Error(Message::tr("The picture has %1 nodes, and at most %2 are written as TikZ.").arg(nodes, mostDrawn));
}

/// The stage's positions are in pixels, with y downwards. TeX's lengths end at about five metres.
class TikzPlaces {
public:
    explicit TikzPlaces(std::vector<Point> points)
        : m_points(std::move(points))
    {
        for (const Point point : m_points)
            m_pixels =
                std::max({m_pixels, std::abs(point.x - m_points[0].x) / 100, std::abs(point.y - m_points[0].y) / 100});
    }

    [[nodiscard]] std::string operator[](std::size_t n) const
    {
        return std::format("({:.2f}, {:.2f})", (m_points[n].x - m_points[0].x) / m_pixels,
                           (m_points[0].y - m_points[n].y) / m_pixels);
    }

private:
    std::vector<Point> m_points;
    double m_pixels = 60.0; ///< To a centimetre.
};

std::string inMaths(const Formula& formula, const Translator& translate)
{
    return '$' + toLatex(formula, translate) + '$';
}

std::string tikzGraph(const GraphFocus& focus)
{
    const Network& network = *focus.network;
    requireDrawable(network.variables.size());
    std::vector<Point> points;
    for (const Variable& variable : network.variables) {
        const auto n = static_cast<int>(points.size());
        const auto [row, column] = std::div(n, 6);
        points.push_back(variable.position.value_or(Point{130.0 * column, 130.0 * row}));
    }
    const TikzPlaces places(points);
    std::string text;
    for (int n = 0; const Variable& variable : network.variables) {
        text += std::format("  \\node[draw, rounded corners=4.5mm, minimum size=9mm{}{}] (n{}) at {} {{{}}};\n",
                            variable.observed ? ", fill=black!18" : "", holds(focus.faded, n) ? ", opacity=0.35" : "",
                            n, places[n], inMaths(formula::name(variable.name), {}));
        ++n;
    }
    for (const Edge edge : network.edges())
        text += std::format("  \\draw[{}] (n{}) -- (n{});\n", network.isDirected() && !focus.dropsArrows ? "->" : "-",
                            edge.from, edge.to);
    for (const Edge edge : focus.addedEdges)
        text += std::format("  \\draw[dashed] (n{}) -- (n{});\n", edge.from, edge.to);
    return text;
}

std::string tikzTrellis(const TrellisFocus& trellis, const Translator& translate)
{
    const int count = std::min(trellis.length, 6);
    const int first = std::clamp(trellis.position - count / 2, 0, trellis.length - count);
    const auto states = static_cast<int>(trellis.states->size());
    requireDrawable(static_cast<std::size_t>(count) * states);
    const auto xOf = [&](int t) { return 2.6 * (t - first); };
    const auto onPath = [&](int t) {
        return trellis.sentence ? trellis.sentence->routes.front().labelAt(t)
            : trellis.pathAt    ? trellis.pathAt(t).value_or(-1)
                                : -1;
    };
    std::string text = std::format("  \\node[left] at (-1.2, 0.9) {{{}}};\n", inMaths(trellis.quantity, translate));
    for (int state = 0; state < states; ++state)
        text += std::format("  \\node[left] at (-1.2, {:.1f}) {{{}}};\n", -1.1 * state,
                            latexEscaped((*trellis.states)[state]));
    for (int t = first; t < first + count; ++t) {
        text +=
            std::format("  \\node at ({:.1f}, 0.9) {{${} = {}$}};\n", xOf(t), toLatex(trellis.positionLetter), t + 1);
        text += std::format("  \\node at ({:.1f}, {:.1f}) {{{}}};\n", xOf(t), -1.1 * states,
                            latexEscaped(trellis.caption(t)));
        for (int state = 0; state < states; ++state) {
            const GridNumber number = trellis.number({t, state});
            const std::string shown = number.shown.empty() && number.value ? formatNumber(*number.value) : number.shown;
            text += std::format(
                "  \\node[draw, rounded corners, minimum width=17mm, minimum height=7mm{}] (c{}-{}) at ({:.1f}, {:.1f}) {{{}}};\n",
                onPath(t) == state ? ", fill=yellow!25" : "", t, state, xOf(t), -1.1 * state,
                shown.empty() ? "" : inMaths(formula::number(shown), {}));
            const int kept = t > first && trellis.backPointer ? trellis.backPointer({t, state}).value_or(-1) : -1;
            for (int from = 0; t > first && from < states; ++from) {
                const bool isPath = onPath(t - 1) == from && onPath(t) == state;
                if (isPath || kept == from || (states <= 5 && trellis.isPossible({t, from, state})))
                    text += std::format("  \\draw[{}] (c{}-{}.east) -- (c{}-{}.west);\n",
                                        isPath             ? "very thick"
                                            : kept == from ? "thin"
                                                           : "black!20",
                                        t - 1, from, t, state);
            }
        }
    }
    return text;
}

std::string tikzDiagram(const MarkovProcess& process, const Translator& translate)
{
    requireDrawable(process.transition.size() / 4);
    const TikzPlaces places(process.layout());
    std::string text;
    for (int state = 0; state < process.transition.columns(); ++state)
        text += std::format("  \\node[draw, circle, minimum size=12mm] (s{}) at {} {{{}}};\n", state, places[state],
                            latexEscaped(state < process.size() ? process.states[state]
                                                                : Message::tr("stop").render({translate, {}, {}})));
    for (int from = 0; from < process.size(); ++from) {
        for (int to = 0; to < process.transition.columns(); ++to) {
            if (process.move(from, to) > 0.0)
                text += std::format("  \\path[->] (s{}) edge[{}] node[auto] {{{}}} (s{});\n", from,
                                    from == to ? "loop above" : "bend left=15",
                                    inMaths(formula::number(formatNumber(process.move(from, to))), {}), to);
        }
    }
    return text;
}

} // namespace

std::string tikzPicture(const Step& step, const Translator& translate)
{
    return "\\begin{tikzpicture}[>=stealth]\n"
        + std::visit(Overloaded{
                         [](const GraphFocus& graph) { return tikzGraph(graph); },
                         [&](const TrellisFocus& trellis) { return tikzTrellis(trellis, translate); },
                         [&](const DiagramFocus& diagram) { return tikzDiagram(*diagram.process, translate); },
                         [](const HeatMapFocus&) -> std::string {
                             throw Error(Message::tr("This step shows no graph, trellis or diagram to write as TikZ."));
                         },
                     },
                     step.focus)
        + "\\end{tikzpicture}\n";
}

} // namespace marginalia
