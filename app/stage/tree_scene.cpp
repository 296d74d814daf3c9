#include "stage/tree_scene.h"

#include "theme/painting.h"
#include "theme/theme.h"
#include "theme/wording.h"
#include "typeset/typesetter.h"

#include <QCoreApplication>

#include <ranges>

namespace marginalia::ui {
namespace {

constexpr double rowGap = 26.0;
constexpr double edgeRoom = 42.0; ///< On each side of a separator.
constexpr double smallestNameScale = 0.25;

QFont memberFont(bool isClique)
{
    return isClique ? uiFont(16, QFont::Medium) : uiFont(13);
}

double memberPitch(bool isClique)
{
    return isClique ? 20.0 : 16.0;
}

/// The nodes of a tree by distance from one of them, and the node that each hangs from.
struct Hanging {
    std::vector<int> order;
    std::vector<int> above;

    Hanging(const Graph& tree, int top)
        : order{top}
        , above(tree.size(), top)
    {
        for (std::size_t i = 0; i < order.size(); ++i) {
            for (const int next : tree.neighbours(order[i])) {
                if (next != above[order[i]]) {
                    above[next] = order[i];
                    order.push_back(next);
                }
            }
        }
    }
};

/// The middle of a longest path.
int middleOf(const Graph& tree)
{
    const Hanging fromEnd(tree, Hanging(tree, 0).order.back());
    std::vector<int> path{fromEnd.order.back()};
    while (path.back() != fromEnd.order.front())
        path.push_back(fromEnd.above[path.back()]);
    return path[path.size() / 2];
}

} // namespace

TreeScene::TreeScene(const Network& network, std::shared_ptr<const JunctionTree> tree)
    : m_tree(std::move(tree))
    , m_parents(m_tree->parents())
{
    for (const JunctionTree::Clique& clique : m_tree->cliques) {
        m_cliques.push_back(labelOf(network, clique.scope, true));
        m_separators.push_back(labelOf(network, clique.separator(), false));
    }
    m_separators.pop_back();
    layOut();
}

auto TreeScene::labelOf(const Network& network, std::span<const int> variables, bool isClique) -> Label
{
    constexpr int mostWords = 9;
    Label label;
    std::vector<Formula> letters;
    for (const int variable : asSet({variables.begin(), variables.end()})) {
        const std::string& name = network.variables[variable].shownName();
        label.words << toPlain(Message::name(name));
        if (splitSubscript(name).isLetter)
            letters.push_back(formula::name(name));
    }
    QSizeF size;
    if (letters.size() == variables.size() && letters.size() <= 6) {
        label.letters = typeset(letters.empty() ? formula::word("∅") : formula::commaList(letters), isClique ? 21 : 17);
        size = {label.letters->width, memberPitch(isClique) + 6};
    } else {
        if (label.words.size() > mostWords) {
            label.words.resize(mostWords - 1);
            label.words << QCoreApplication::translate("TreeScene", "%1 more").arg(variables.size() - mostWords + 1);
        }
        size = {0, memberPitch(isClique) * static_cast<double>(label.words.size())};
        for (const QString& word : label.words)
            size.setWidth(std::max(size.width(), std::min(textWidth(word, memberFont(isClique)), 220.0)));
    }
    label.box.setSize(size + (isClique ? QSizeF(36, 26) : QSizeF(14, 8)));
    return label;
}

void TreeScene::layOut()
{
    const int count = static_cast<int>(m_cliques.size());
    Graph edges(count);
    for (int child = 0; child + 1 < count; ++child)
        edges.connect(child, m_parents[child]);
    const Hanging hanging(edges, middleOf(edges));
    const int middle = hanging.order.front();
    const auto others = hanging.order | std::views::drop(1);
    const auto separatorAbove = [&](int node) -> QRectF& {
        return m_separators[std::min(node, hanging.above[node])].box;
    };

    std::vector<double> below(count); // The height of all that hangs from each clique.
    std::vector<double> height(count);
    for (const int node : others | std::views::reverse) {
        height[node] = std::max(below[node], m_cliques[node].box.height() + rowGap);
        below[hanging.above[node]] += height[node];
    }
    // Columns count from the middle, to the left below 0. Each branch goes to the side that has less.
    std::vector<int> column(count);
    std::array<double, 2> sides{};
    std::vector<int> branches = edges.neighbours(middle);
    std::ranges::stable_sort(branches, std::greater(), [&](int node) { return height[node]; });
    for (const int branch : branches) {
        column[branch] = sides[0] <= sides[1] ? -1 : 1;
        sides[column[branch] > 0 ? 1 : 0] += height[branch];
    }
    std::map<int, double> widths{{0, m_cliques[middle].box.width()}};
    std::map<int, double> gaps;
    for (const int node : others) {
        if (const int inner = column[hanging.above[node]]; inner != 0)
            column[node] = inner + (inner > 0 ? 1 : -1);
        widths[column[node]] = std::max(widths[column[node]], m_cliques[node].box.width());
        gaps[column[node]] = std::max(gaps[column[node]], separatorAbove(node).width() + 2 * edgeRoom);
    }

    std::vector<double> top(count);
    m_cliques[middle].box.moveCenter({});
    sides = {-sides[0] / 2, -sides[1] / 2};
    for (const int node : others) {
        const int above = hanging.above[node];
        const double outwards = column[node] > 0 ? 1 : -1;
        double& next = above == middle ? sides[column[node] > 0 ? 1 : 0] : top[above];
        const double y = std::exchange(next, next + height[node]) + height[node] / 2;
        const double start = m_cliques[above].box.center().x() + outwards * widths[column[above]] / 2;
        top[node] = y - below[node] / 2;
        separatorAbove(node).moveCenter({start + outwards * gaps[column[node]] / 2, y});
        m_cliques[node].box.moveCenter({start + outwards * (gaps[column[node]] + widths[column[node]] / 2), y});
    }
}

QRectF TreeScene::bounds() const
{
    QRectF all;
    for (const Label& clique : m_cliques)
        all |= clique.box;
    return all;
}

std::optional<QRectF> TreeScene::subjectOf(const StepMarks& marks) const
{
    if (const auto* message = marks.subject<TreeMessage>())
        return m_cliques[message->child].box | m_cliques[m_parents[message->child]].box;
    std::optional<QRectF> box;
    marks.forEach<TreeClique>(
        [&](const Link&, TreeClique place) { box = box.value_or(QRectF()) | m_cliques[place.clique].box; });
    return box;
}

Place TreeScene::placeAt(QPointF point) const
{
    for (int index = 0; index < std::ssize(m_cliques); ++index) {
        if (m_cliques[index].box.contains(point))
            return TreeClique{index};
        if (index < std::ssize(m_separators) && m_separators[index].box.contains(point))
            return TreeMessage{index};
    }
    return {};
}

std::array<Route, 2> TreeScene::routesOf(int child) const
{
    const QRectF& separator = m_separators[child].box;
    const auto from = [&](const QRectF& clique) {
        const bool isLeft = clique.center().x() < separator.center().x();
        const QPointF start(isLeft ? clique.right() : clique.left(),
                            std::clamp(separator.center().y(), clique.center().y() - clique.height() / 4,
                                       clique.center().y() + clique.height() / 4));
        const QPointF end(isLeft ? separator.left() : separator.right(), separator.center().y());
        return Route{{start, end}, QPointF(std::lerp(start.x(), end.x(), 0.3), end.y())};
    };
    return {from(m_cliques[child].box), from(m_cliques[m_parents[child]].box).reversed()};
}

void TreeScene::paintLabel(QPainter& painter, const Label& label, bool isClique, const QColor& ink)
{
    if (label.letters) {
        label.letters->paintCentred(painter, label.box.center(), ink);
        return;
    }
    const double pitch = memberPitch(isClique);
    QRectF line(label.box.left() + 4, label.box.center().y() - pitch * static_cast<double>(label.words.size()) / 2,
                label.box.width() - 8, pitch);
    for (const QString& word : label.words) {
        paintText(painter, line, word, memberFont(isClique), ink);
        line.translate(0, pitch);
    }
}

void TreeScene::paintEdge(QPainter& painter, int child, double scale, const TreeFocus& focus,
                          const StepMarks& marks) const
{
    const Theme& colours = theme();
    const std::array<Route, 2> routes = routesOf(child);
    const auto* subject = marks.subject<TreeMessage>();
    const bool isSubject = subject && subject->child == child;
    for (const Route& route : routes)
        paintRoute(painter, route,
                   isSubject ? QPen(colours.ink, 2.8)
                             : QPen(mix(colours.ink, colours.stage, 0.5), scale < smallestNameScale ? 0.0 : 1.8));
    if (scale < smallestNameScale)
        return;
    painter.setPen(isSubject ? QPen(colours.ink, 1.6) : QPen(colours.border, 1.2));
    painter.setBrush(isSubject ? colours.highlight : colours.cell);
    painter.drawRoundedRect(m_separators[child].box, 3, 3);
    paintLabel(painter, m_separators[child], false, isSubject ? colours.ink : colours.muted);

    // A message that has been sent waits at the clique that it was sent to.
    for (const bool isUpwards : {true, false}) {
        if (!focus.isSent({child, isUpwards}))
            continue;
        const bool isMoving = isSubject && subject->isUpwards == isUpwards;
        QColor colour =
            isMoving ? colours.term(isUpwards ? child : m_parents[child]) : mix(colours.muted, colours.stage, 0.35);
        double radius = isMoving ? 13 : 8;
        marks.forEach<TreeMessage>([&](const Link& link, TreeMessage read) {
            if (read.child == child && read.isUpwards == isUpwards) {
                colour = colours.term(link.term);
                radius = marks.isLit(link) ? 13 : 10;
            }
        });
        const double along = 1.6 * (isMoving && marks.step->key.cell == 0 ? marks.ease : 1.0);
        const Route& half = routes[(along > 1.0) == isUpwards ? 1 : 0];
        paintMessage(painter, isUpwards ? half : half.reversed(), along > 1.0 ? along - 1.0 : along, colour, radius);
    }
}

void TreeScene::paint(QPainter& painter, const QRectF& visible, double scale, const TreeFocus& focus,
                      const StepMarks& marks) const
{
    const Theme& colours = theme();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(marks.isDimmed ? dimmedOpacity : 1.0);
    for (int child = 0; child < std::ssize(m_separators); ++child) {
        if ((m_cliques[child].box | m_cliques[m_parents[child]].box).intersects(visible))
            paintEdge(painter, child, scale, focus, marks);
    }
    for (int index = 0; index < std::ssize(m_cliques); ++index) {
        const QRectF& box = m_cliques[index].box;
        if (!grown(box, 20).intersects(visible))
            continue;
        const QColor colour = colours.term(index);
        bool isRead = marks.litTerm == index;
        marks.forEach<TreeClique>([&](const Link&, TreeClique place) { isRead = isRead || place.clique == index; });
        painter.setPen(QPen(isRead ? colour : mix(colour, colours.stage, 0.45), isRead ? 3.0 : 1.4));
        painter.setBrush(mix(colours.card, colour, isRead ? 0.2 : 0.08));
        painter.drawRoundedRect(box, 22, 22);
        if (scale < smallestNameScale)
            continue;
        paintLabel(painter, m_cliques[index], true, colours.ink);
        const bool isRoot = index > 0 && index + 1 == std::ssize(m_cliques);
        const MathBox name = typeset(formula::tex(isRoot ? "C_#1~#2" : "C_#1", formula::integer(index + 1),
                                                  formula::phrase(Message::tr("root"))),
                                     16);
        const QRectF badge = boxAround(box.topLeft() + QPointF(10, 0), {name.width + 14, 24});
        paintCapsule(painter, badge, QPen(colours.stage, 1.5), colour);
        name.paintCentred(painter, badge.center(), colours.card);
    }
    painter.setOpacity(1.0);
}

} // namespace marginalia::ui
