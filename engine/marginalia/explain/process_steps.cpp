#include "marginalia/explain/process_steps.h"

#include "marginalia/core/text.h"

#include <numeric>

namespace marginalia {

using formula::tex;

ProcessSteps::ProcessSteps(Model model)
    : m_model(std::move(model))
    , m_shared(*processOf(m_model))
    , m_process(*m_shared)
    , m_question(sceneOf(m_model).question)
{
}

DiagramFocus& ProcessSteps::showDiagram(StepBuilder& b) const
{
    DiagramFocus& diagram = b.step.focus.emplace<DiagramFocus>();
    diagram.process = m_shared;
    diagram.emissions = [self = shared_from_this()](int state) { return describeEmissions(self->m_model, state); };
    return diagram;
}

DiagramFocus& ProcessSteps::showDiagram(StepBuilder& b, Formula quantity, std::function<GridNumber(int)> number) const
{
    DiagramFocus& diagram = showDiagram(b);
    diagram.quantity = std::move(quantity);
    diagram.number = [self = shared_from_this(), number = std::move(number)](int state) { return number(state); };
    return diagram;
}

Message ProcessSteps::name(int state) const
{
    return state == m_process.size() ? Message::tr("stop") : Message(m_process.states[state]);
}

Message ProcessSteps::names(std::span<const int> states) const
{
    std::vector<Message> all;
    for (const int state : states)
        all.push_back(name(state));
    return Message::list(std::move(all));
}

Formula ProcessSteps::symbol(int state) const
{
    return state == m_process.size() ? formula::phrase(name(state)) : stateSymbol(m_process.states, state);
}

Formula ProcessSteps::moveSymbol(std::optional<int> from, int to) const
{
    if (from)
        return transitionSymbol(symbol(*from), symbol(to));
    // For a chain, π is the stationary distribution.
    return tex(std::holds_alternative<MarkovChain>(m_model) ? "p_1(#1)" : "π_#1", symbol(to));
}

double ProcessSteps::chanceOf(std::optional<int> from, int to) const
{
    return from ? m_process.move(*from, to) : m_process.start[to];
}

Expression ProcessSteps::move(StepBuilder& b, std::optional<int> from, int to, int term) const
{
    const Table& table = from ? m_process.transition : m_process.start;
    return b.leaf(
        table, {from ? MarkovProcess::transitionTable : MarkovProcess::startTable, table.index(from.value_or(0), to)},
        moveSymbol(from, to), term, DiagramMove{from, to});
}

Expression ProcessSteps::sumOver(StepBuilder& b, const std::function<bool(int)>& isTerm,
                                 const std::function<Real(int)>& valueOf,
                                 const std::function<Expression(int, int)>& build) const
{
    std::vector<int> states;
    for (int state = 0; state < m_process.transition.columns(); ++state) {
        if (isTerm(state))
            states.push_back(state);
    }
    return b.largest(
        Operation::Sum, static_cast<int>(states.size()), [&](int n) { return valueOf(states[n]); },
        [&](int n, int rank) { return build(states[n], rank); });
}

std::string describeEmissions(const Model& model, int state)
{
    constexpr int most = 3;
    std::string text;
    if (const auto* hmm = std::get_if<GaussianHmm>(&model)) {
        for (int d = 0; d < std::min(hmm->means.columns(), most); ++d)
            text += (d == 0 ? "" : "\n") + shortened(hmm->dimensions[d], 10) + " ≈ "
                + formatNumber(hmm->means[hmm->means.index(state, d)], {3, 4});
    } else if (const auto* symbolic = std::get_if<Hmm>(&model)) {
        const auto row =
            symbolic->emission.values().subspan(symbolic->emission.index(state, 0), symbolic->symbols.size());
        std::vector<int> order(row.size());
        std::ranges::iota(order, 0);
        if (order.size() > most)
            std::ranges::stable_sort(order, std::greater(), [&](int symbol) { return row[symbol]; });
        for (const int symbol : std::span(order).first(std::min<std::size_t>(order.size(), most)))
            text += (text.empty() ? "" : "\n") + shortened(symbolic->symbols[symbol], 10) + ": "
                + formatNumber(row[symbol], {2, 3});
        text += order.size() > most ? " …" : "";
    }
    return text;
}

} // namespace marginalia
