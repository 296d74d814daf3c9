#include "marginalia/explain/order_steps.h"

#include "marginalia/explain/network_steps.h"

namespace marginalia {
namespace {

using formula::tex;

class OrderSteps : public NetworkSteps {
public:
    OrderSteps(NetworkNotation notation, const EliminationProblem& problem, std::span<const Elimination> inUse,
               const Progress& progress)
        : NetworkSteps(std::move(notation))
        , m_graph(problem.graph)
        , m_barren(problem.barren)
    {
        const Question& question = m_network.question;
        const bool isPicked =
            std::ranges::any_of(question.order, [&](int variable) { return !holds(problem.kept, variable); });
        add(isPicked ? Message::tr("Yours") : heuristicTitle(question.heuristic), inUse);
        constexpr double hopeless = 1e15;
        for (const Heuristic heuristic :
             {Heuristic::MinFill, Heuristic::MinWeight, Heuristic::MinDegree, Heuristic::AsListed}) {
            if (!isPicked && heuristic == question.heuristic)
                continue;
            if (const auto order =
                    triangulate(m_graph, m_network.cardinalities(), {heuristic, {}, problem.kept}, hopeless, progress))
                add(heuristicTitle(heuristic), *order);
        }
    }

    [[nodiscard]] int count() const
    {
        return m_candidates.front().order.empty() ? 0 : static_cast<int>(m_candidates.size());
    }

    void order(StepBuilder& b) const
    {
        const int index = b.step.key.column;
        const Candidate& candidate = m_candidates[index];
        const OrderCost& cost = candidate.cost;
        GraphFocus& focus = showGraph(b);
        focus.faded = m_barren;
        showInteractions(focus, m_graph, cost.fillIn, cost.fillIn.size());
        for (int rank = 0; const int variable : candidate.order)
            focus.tags.push_back({variable, ++rank});
        const Message listed = names(candidate.order);
        b.say(index == 0 ? Message::tr("The order in use: %1.").arg(listed)
                         : Message::tr("The order “%1”: %2.").arg(candidate.title, listed),
              cost.fillIn.empty()
                  ? Message::tr(
                        "It adds no edges. Its cost is the number of entries in the tables that it multiplies out.")
                  : Message::tr("Its fill-in edges are in colour: %1 in all. Its cost is the number of entries in the "
                                "tables that it multiplies out.")
                        .arg(cost.fillIn.size()));
        b.detail.terms = std::max(b.detail.terms, 10);
        b.write(formula::phrase(Message::tr("entries")), {});
        b.calculate(b.largest(
                        Operation::Sum, static_cast<int>(cost.entries.size()),
                        [&](int i) { return Real(cost.entries[i]); },
                        [&](int i, int rank) {
                            return b.leaf(
                                {rank, {}, GraphNode{candidate.order[i]}, symbol(candidate.order[i]), cost.entries[i]});
                        }),
                    cost.total);

        Sheet& sheet =
            showSheet(b, formula::phrase(Message::tr("The cost of each order")), {}, [this](int row, int column) {
                const OrderCost& other = m_candidates[row].cost;
                return GridNumber{
                    std::array{static_cast<double>(other.fillIn.size()), other.largest, other.total}[column],
                    {Phase::Orders, row}};
            });
        sheet.rows = count();
        sheet.columns = 3;
        sheet.rowName = [this](int row) { return m_candidates[row].title; };
        sheet.columnName = [](int column) {
            return std::array{Message::tr("fill-in"), Message::tr("largest"), Message::tr("entries")}[column];
        };
        sheet.currentRow = index;
        sheet.currentColumn = 2;
    }

private:
    struct Candidate {
        Message title;
        std::vector<int> order;
        OrderCost cost;
    };

    void add(Message title, std::span<const Elimination> order)
    {
        m_candidates.push_back({std::move(title), {}, costOf(m_graph, m_network.cardinalities(), order)});
        std::ranges::transform(order, std::back_inserter(m_candidates.back().order), &Elimination::node);
    }

    Graph m_graph;
    NodeSet m_barren;
    std::vector<Candidate> m_candidates;
};

} // namespace

Message heuristicTitle(Heuristic heuristic)
{
    return std::array{
        Message::tr("Min-fill"),   Message::tr("Weighted min-fill"), Message::tr("Min-weight"),
        Message::tr("Min-degree"), Message::tr("As listed"),         Message::tr("Best found")}[static_cast<int>(
        heuristic)];
}

void showInteractions(GraphFocus& focus, const Graph& graph, std::span<const Edge> fillIn, std::size_t newEdges)
{
    const Network& network = *focus.network;
    focus.dropsArrows = true;
    if (network.isDirected()) {
        focus.addedEdges = graph.edges();
        std::erase_if(focus.addedEdges, [&](Edge edge) {
            return holds(network.parents(edge.to), edge.from) || holds(network.parents(edge.from), edge.to);
        });
    }
    focus.addedEdges.append_range(fillIn);
    focus.newEdges = newEdges;
}

Section orderSteps(NetworkNotation notation, const EliminationProblem& problem, std::span<const Elimination> inUse,
                   const Progress& progress)
{
    const auto steps = std::make_shared<const OrderSteps>(std::move(notation), problem, inUse, progress);
    return makeSection(Phase::Orders, Message::tr("Compare orders"), steps, &OrderSteps::order, steps->count());
}

} // namespace marginalia
