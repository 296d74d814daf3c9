#include "marginalia/explain/chain_walkthroughs.h"
#include "marginalia/model/unrolling.h"

namespace marginalia {
namespace {

using formula::integer;
using Operation = Expression::Operation;

/// The Markov property of a CRF: given x and its neighbours, a label needs none of the others.
/// Each position has two cells: its probability given all other labels, and given only those two.
class NeighbourSteps {
public:
    NeighbourSteps(Model model, int sequence, SharedCrfNotation notation)
        : m_model(std::move(model))
        , m_sequence(sequence)
        , m_notation(std::move(notation))
        , m_lattice(m_notation->freeLattice())
        , m_path(m_lattice.weight(m_notation->chosenPath()).isZero() ? m_notation->viterbi().path()
                                                                     : m_notation->chosenPath())
    {
    }

    void label(StepBuilder& b) const
    {
        const int t = b.step.key.column;
        const bool isLocal = b.step.key.cell == 1;
        showGraph(b, t, isLocal);
        b.step.offers.push_back({Message::tr("Open as an undirected graph"), false,
                                 [model = m_model, sequence = m_sequence] { return Model(unroll(model, sequence)); }});
        Path changed = m_path;
        const auto weight = [&](int label) {
            changed[t] = label;
            return isLocal ? localWeight(t, label) : m_lattice.weight(changed);
        };
        const auto build = [&](int label, int rank) {
            const int term = label == m_path[t] ? 0 : rank + 1;
            if (isLocal)
                return localProduct(b, t, label, term);
            const Real value = weight(label);
            return b.leaf({term, {}, {}, m_notation->weightSymbol(m_notation->pathSymbol(changed)), value});
        };
        Real all;
        for (int label = 0; label < m_lattice.states; ++label)
            all += weight(label);
        b.detail.terms -= !isLocal && m_lattice.length() > 4 ? 1 : 0; // Each term spells out a whole labelling.
        Expression own = build(m_path[t], 0);
        Expression share =
            operate(Operation::Quotient, std::move(own), b.largest(Operation::Sum, m_lattice.states, weight, build));
        if (isLocal)
            b.say(Message::tr("Given only its neighbours, the answer is the same."),
                  Message::tr(
                      "Every factor that does not touch position %1 is the same above and below the line, and cancels.")
                      .arg(t + 1));
        else
            b.say(Message::tr("Label %1 at position %2, given the input and all the other labels.")
                      .arg(m_notation->stateName(m_path[t]), t + 1),
                  Message::tr("Weigh the whole labelling, against those that differ from it only here."));
        b.write(m_notation->tex("$P($q_#1 = #2 | $O#3)", integer(t + 1), m_notation->state(m_path[t]),
                                conditions(t, isLocal)),
                inSymbols(share));
        b.calculate(std::move(share), weight(m_path[t]) / all);
    }

private:
    [[nodiscard]] bool isLast(int t) const { return t + 1 == m_lattice.length(); }

    [[nodiscard]] Formula conditions(int t, bool isLocal) const
    {
        if (!isLocal)
            return m_notation->tex(", #1~$q", formula::phrase(Message::tr("all other")));
        return m_notation->tex(std::string(t > 0 ? ", $q_#1" : "") + (isLast(t) ? "" : ", $q_#2"), integer(t),
                               integer(t + 2));
    }

    [[nodiscard]] Real localWeight(int t, int label) const
    {
        return m_lattice.stepWeight(t, m_path[std::max(t - 1, 0)], label)
            * (isLast(t) ? m_lattice.stopWeight(label) : m_lattice.stepWeight(t + 1, label, m_path[t + 1]));
    }

    Expression localProduct(StepBuilder& b, int t, int label, int term) const
    {
        auto in = m_notation->edge(b, Pass::Sum, t, t == 0 ? std::nullopt : std::optional(m_path[t - 1]), label, term);
        return operate(Operation::Product, std::move(in),
                       isLast(t) ? m_notation->stop(b, label, term)
                                 : m_notation->edge(b, Pass::Sum, t + 1, label, m_path[t + 1], term));
    }

    /// The labels around position t, in a chain, each joined to the whole input.
    void showGraph(StepBuilder& b, int t, bool isLocal) const
    {
        constexpr int mostLabels = 7;
        constexpr double pitch = 130.0;
        const int count = std::min(m_lattice.length(), mostLabels);
        const int first = std::clamp(t - count / 2, 0, m_lattice.length() - count);
        const auto network = std::make_shared<Network>(Network{Direction::Undirected, {}, {}});
        GraphFocus& focus = b.step.focus.emplace<GraphFocus>(GraphFocus{network});
        const auto join = [&](int a, int c) {
            network->factors.push_back({{a, c}, Table::neutral(TableKind::Potential, 1, 1)});
        };
        for (int node = 0; node < count; ++node) {
            const int at = first + node;
            network->variables.push_back({m_notation->tex("$q").text + std::to_string(at + 1),
                                          {m_notation->stateName(m_path[at])},
                                          Point{node * pitch, 0},
                                          {},
                                          0});
            join(node, count);
            if (node > 0)
                join(node - 1, node);
            const bool isGiven = at != t && (!isLocal || std::abs(at - t) == 1);
            focus.states.push_back(isGiven || at == t ? std::optional(0) : std::nullopt);
            if (isGiven)
                b.link({5, {}, GraphNode{node}, {}, {}});
            else if (at != t)
                focus.faded.push_back(node);
        }
        network->variables.push_back(
            {m_notation->tex("$O").text, {"x"}, Point{(count - 1) * pitch / 2, 1.2 * pitch}, {}, 0});
        focus.states.emplace_back();
        b.link({5, {}, GraphNode{count}, {}, {}});
        b.step.subject = GraphNode{t - first};
    }

    Model m_model;
    int m_sequence;
    SharedCrfNotation m_notation;
    const Lattice& m_lattice;
    Path m_path;
};

} // namespace

Sections neighbourSteps(const Model& model, int sequence, const SharedCrfNotation& notation)
{
    return {makeSection(Phase::Neighbours, Message::tr("Each label"),
                        std::make_shared<const NeighbourSteps>(model, sequence, notation), &NeighbourSteps::label,
                        notation->lattice().length(), 2)};
}

} // namespace marginalia
