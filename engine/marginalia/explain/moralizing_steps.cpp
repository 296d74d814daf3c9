#include "marginalia/explain/network_steps.h"
#include "marginalia/explain/network_walkthroughs.h"
#include "marginalia/graph/separation.h"
#include "marginalia/network/copying.h"

#include <set>

namespace marginalia {
namespace {

using formula::tex;

class MoralizingSteps final : public NetworkSteps {
public:
    explicit MoralizingSteps(NetworkNotation notation)
        : NetworkSteps(std::move(notation))
        , m_digraph(m_network.digraph())
        , m_outcome(std::make_shared<const Network>(moralized(m_network)))
    {
        std::set<Edge> married;
        for (const int child : m_notation.order()) {
            for (const int a : m_network.parents(child)) {
                for (const int c : m_network.parents(child)) {
                    if (a < c && !holds(m_network.parents(a), c) && !holds(m_network.parents(c), a)
                        && married.insert({a, c}).second) {
                        m_marriages.push_back({a, c});
                        m_children.push_back(child);
                    }
                }
            }
        }
    }

    [[nodiscard]] int marriageCount() const { return static_cast<int>(m_marriages.size()); }

    void marry(StepBuilder& b) const
    {
        const int index = b.step.key.column;
        const auto [first, second] = m_marriages[index];
        const int child = m_children[index];
        show(b, index + 1).newEdges = 1;
        b.step.subject = GraphNode{child};
        const NodeSet given = separatorOf(first, second);
        b.say(
            Message::tr("Join %1 and %2, the parents of %3.").arg(name(first), name(second), name(child)),
            Message::tr("The table of %1 mentions both, so they must share a clique. That loses an independence which "
                        "the arrows showed. The numbers still have it, but no undirected graph for them can say so.")
                .arg(name(child)));
        Formula lost = tex("#1 ⊥ #2", linkedNode(b, first, 0), linkedNode(b, second, 0));
        if (!given.empty())
            lost = tex("#1 | #2", std::move(lost),
                       formula::commaList(b.leading(static_cast<int>(given.size()),
                                                    [&](int i) { return linkedNode(b, given[i], 2); })));
        b.state(tex("#1 ~~ #2", formula::phrase(Message::tr("lost:")), std::move(lost)));
    }

    void dropArrows(StepBuilder& b) const
    {
        show(b, marriageCount()).dropsArrows = true;
        b.say(
            Message::tr("Drop the arrowheads."),
            m_marriages.empty()
                ? Message::tr(
                      "No node has parents that are not joined, so nothing is lost: both graphs show the same independences.")
                : Message::tr(
                      "This is the moral graph. Whatever it separates is independent in the directed graph too, but not the other way round."));
        const auto edges = b.leading(marriageCount(), [&](int i) {
            return tex("#1 – #2", symbol(m_marriages[i].from), symbol(m_marriages[i].to));
        });
        b.write(formula::phrase(Message::tr("new edges")), formula::fenced("{}", formula::commaList(edges)));
    }

    void factor(StepBuilder& b) const
    {
        const int rank = b.step.key.column;
        const int variable = m_notation.order()[rank];
        const NodeSet family = asSet(m_network.factors[variable].scope);
        show(b, marriageCount()).dropsArrows = true;
        b.step.subject = CliqueHull{family};
        b.say(
            Message::tr("The table of %1 becomes a potential.").arg(name(variable)),
            Message::tr(
                "Its variables are a clique now. The product of all these is the same distribution as before, and %1 is 1.")
                .arg(Message::name("Z")));
        const Formula potential = tex("φ_#1", formula::integer(rank + 1));
        b.link({rank, WholeTable{variable}, CliqueHull{family}, potential, {}});
        b.write(tableSymbol(potential, family),
                b.link({rank, WholeTable{variable}, {}, m_notation.factor(variable), {}}));
    }

private:
    GraphFocus& show(StepBuilder& b, int marriages) const
    {
        auto& focus = b.step.focus.emplace<GraphFocus>(GraphFocus{m_notation.sharedNetwork()});
        focus.addedEdges.assign(m_marriages.begin(), m_marriages.begin() + marriages);
        focus.outcome = m_outcome;
        return focus;
    }

    /// A node's parents separate it from any non-descendant. Those that are not needed are left out.
    [[nodiscard]] NodeSet separatorOf(int first, int second) const
    {
        const int later = m_notation.termOf(first) > m_notation.termOf(second) ? first : second;
        NodeSet given = asSet(m_digraph.parents(later));
        for (const int parent : m_digraph.parents(later)) {
            NodeSet fewer = given;
            std::erase(fewer, parent);
            if (!Separation(m_digraph, fewer).openPath(first, {&second, 1}))
                given = std::move(fewer);
        }
        return given;
    }

    Digraph m_digraph;
    std::shared_ptr<const Network> m_outcome;
    std::vector<Edge> m_marriages;
    std::vector<int> m_children; ///< For each marriage, the first child that calls for it.
};

} // namespace

Sections moralizingSteps(const NetworkNotation& notation, const Progress&)
{
    using Steps = MoralizingSteps;
    const auto steps = std::make_shared<const Steps>(notation);
    return {
        makeSection(Phase::Marriages, Message::tr("Join the parents"), steps, &Steps::marry, steps->marriageCount()),
        makeSection(Phase::MoralGraph, Message::tr("Drop the arrowheads"), steps, &Steps::dropArrows),
        makeSection(Phase::MoralFactors, Message::tr("Tables become potentials"), steps, &Steps::factor,
                    steps->network().size()),
    };
}

} // namespace marginalia
