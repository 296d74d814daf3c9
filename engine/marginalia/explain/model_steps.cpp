#include "marginalia/chain/crf_features.h"
#include "marginalia/explain/inspection_walkthroughs.h"
#include "marginalia/explain/trellis.h"
#include "marginalia/inspect/weights.h"

#include <numeric>

namespace marginalia {
namespace {

using formula::phrase;
using formula::tex;
using Operation = Expression::Operation;

/// The transitions as a heat map, in which the step's label has its row and column marked.
HeatMapFocus transitionMap(const Model& model)
{
    const MarkovProcess* process = processOf(model);
    const Table table = tableOf(model, process ? MarkovProcess::transitionTable : crfTransitionTable);
    HeatMapFocus map;
    map.kind = process ? HeatMapFocus::Kind::Probabilities : HeatMapFocus::Kind::Weights;
    map.rowAxis = process ? Message::tr("from state") : Message::tr("from label");
    map.columnAxis = process ? Message::tr("to state") : Message::tr("to label");
    map.names = chainStates(model);
    const auto order = orderOf(sceneOf(model).question, *map.names);
    map.cell = [table, order, isHmm = process != nullptr](int from, int to) {
        const double value = table[table.index(from, to)];
        const bool isForbidden =
            (isHmm ? value == 0.0 : standsForForbidden(value)) || (order && !order->canFollow(from, to));
        return HeatMapFocus::Entry{value,
                                   isForbidden        ? HeatMapFocus::Mark::Forbidden
                                       : value == 0.0 ? HeatMapFocus::Mark::Absent
                                                      : HeatMapFocus::Mark::Plain};
    };
    for (const double value : table.values())
        map.largest = std::max(map.largest, standsForForbidden(value) ? 0.0 : std::abs(value));
    map.stepAt = [](int from, int) { return StepKey{Phase::EachLabel, from}; };
    map.numberAt = [table, id = process ? MarkovProcess::transitionTable : crfTransitionTable](int from, int to) {
        return TableCell{id, table.index(from, to)};
    };
    return map;
}

class TaggerSteps {
public:
    explicit TaggerSteps(const Model& model)
        : m_model(std::get<TrainedCrf>(model))
        , m_summary(m_model)
        , m_map(transitionMap(model))
    {
        std::vector<Point> bars;
        const double reach = m_summary.reach > 0.0 ? m_summary.reach : 1.0;
        for (int bin = 0; const std::size_t count : m_summary.histogram) {
            if (count > 0)
                bars.push_back({reach * ((2.0 * bin + 1) / WeightSummary::bins - 1), static_cast<double>(count)});
            ++bin;
        }
        const double top = std::max(10.0, 1.5 * static_cast<double>(std::ranges::max(m_summary.histogram)));
        m_histogram = {{phrase(Message::tr("weight")), false, std::pair(-reach, reach)},
                       {phrase(Message::tr("How many weights")), true, std::pair(0.6, top)},
                       {{std::move(bars), {}, 0, false, 2 * reach / WeightSummary::bins}}};
    }

    void summary(StepBuilder& b) const
    {
        b.step.focus = m_map;
        b.step.plot = m_histogram;
        b.say(
            Message::tr("A tagger with %1 labels and %2 attributes.")
                .arg(countText(m_model.labels.size()), countText(m_model.attributes->names.size())),
            m_model.attributes->weighsMoves(m_model.transitionWeights.columns())
                ? Message::tr(
                      "Its transitions also depend on the input, through B templates. The map shows only the part that does not.")
                : Message::tr(
                      "A transition that it has no weight for scores 0: it is allowed, and can win. Click a row "
                      "for what speaks for and against that label."));
        const auto count = [&](int table, Message name, std::size_t weights) {
            return b.leaf({table, WholeTable{table}, {}, phrase(std::move(name)), static_cast<double>(weights)});
        };
        Expression moves = count(crfTransitionTable, Message::tr("of transitions"), m_summary.transitionWeights);
        Expression sum = operate(Operation::Sum, std::move(moves),
                                 count(crfStateTable, Message::tr("of attributes"), m_summary.stateWeights));
        b.write(phrase(Message::tr("weights that are not 0")), inSymbols(sum));
        b.calculate(std::move(sum), static_cast<double>(m_summary.transitionWeights + m_summary.stateWeights));
    }

    void label(StepBuilder& b) const
    {
        const int label = b.step.key.column;
        const WeightSummary::Label& own = m_summary.labels[label];
        b.step.focus.emplace<HeatMapFocus>(m_map).row = label;
        b.step.plot = m_histogram;
        b.say(Message::tr("What speaks for and against %1.").arg(m_model.labels[label]),
              own.weights == 0 ? Message::tr("No attribute has a weight for it.")
                               : Message::tr("These are the strongest of its %1 weights, by turns for and against.")
                                     .arg(countText(own.weights)));
        b.write(phrase(Message::tr("weights that are not 0")),
                formula::integer(static_cast<std::int64_t>(own.weights)));
        for (std::size_t rank = 0; rank < WeightSummary::strongest; ++rank) {
            for (const std::vector<std::size_t>* side : {&own.inFavour, &own.against}) {
                if (rank >= side->size())
                    continue;
                const std::size_t w = (*side)[rank];
                b.step.bars.push_back({attributeName(m_model, w), slotName(m_model, w), m_model.stateWeights[w],
                                       TableCell{crfStateTable, w}});
                b.write(tex("w[#1]", formula::word(attributeName(m_model, w))),
                        formula::number(formatNumber(m_model.stateWeights[w])));
            }
        }
    }

private:
    TrainedCrf m_model;
    WeightSummary m_summary;
    HeatMapFocus m_map;
    Plot m_histogram;
};

class StateSteps {
public:
    explicit StateSteps(Model model)
        : m_model(std::move(model))
        , m_process(*processOf(m_model))
        , m_map(transitionMap(m_model))
    {
    }

    void summary(StepBuilder& b) const
    {
        b.step.focus = m_map;
        const auto* hmm = std::get_if<Hmm>(&m_model);
        b.say(hmm ? Message::tr("An HMM with %1 states and %2 symbols.")
                        .arg(m_process.size(), countText(hmm->symbols.size()))
                  : Message::tr("An HMM with %1 states, which emit from Gaussians of dimension %2.")
                        .arg(m_process.size(), std::get<GaussianHmm>(m_model).dimensions.size()),
              Message::tr("A move of probability 0 is forbidden. Click a row for what that state emits, and how long "
                          "it lasts."));
        std::vector<Expression> sizes;
        double all = 0.0;
        for (int table = 0; table < tableCount(m_model); ++table) {
            const auto size = static_cast<double>(tableOf(m_model, table).size());
            sizes.push_back(b.leaf({table, WholeTable{table}, {}, {}, size}));
            all += size;
        }
        b.write(phrase(Message::tr("numbers in its tables")), {});
        b.calculate(combine(Operation::Sum, std::move(sizes)), all);
    }

    /// A stay is geometric, with mean 1 / (1 - a_jj).
    void state(StepBuilder& b) const
    {
        const int state = b.step.key.column;
        b.step.focus.emplace<HeatMapFocus>(m_map).row = state;
        addEmissions(b, state);
        const double stays = m_process.move(state, state);
        const Formula symbol = stateSymbol(m_process.states, state);
        const Message headline = Message::tr("What “%1” emits, and how long it lasts.").arg(m_process.states[state]);
        if (stays == 1.0) {
            b.say(headline, Message::tr("Once entered, it is never left."));
            b.write(phrase(Message::tr("dwell time")), formula::number("∞"));
            return;
        }
        b.say(
            headline,
            Message::tr("The chance of leaving is the same at each step. The mean stay is 1 divided by that chance."));
        Expression again =
            b.leaf(m_process.transition, m_map.numberAt(state, state), transitionSymbol(symbol, symbol), 0);
        Expression time =
            operate(Operation::Quotient, constant(1.0),
                    operate(Operation::Sum, constant(1.0), operate(Operation::Negation, std::move(again))));
        b.write(phrase(Message::tr("dwell time")), inSymbols(time));
        b.calculate(std::move(time), 1 / (1 - stays));
    }

private:
    void addEmissions(StepBuilder& b, int state) const
    {
        b.step.keepsWorking = true;
        if (const auto* hmm = std::get_if<Hmm>(&m_model)) {
            std::vector<std::size_t> cells(hmm->symbols.size());
            std::ranges::iota(cells, hmm->emission.index(state, 0));
            const auto shown =
                cells.begin() + std::min<std::ptrdiff_t>(std::ssize(cells), 2 * WeightSummary::strongest);
            std::ranges::partial_sort(cells, shown, {},
                                      [&](std::size_t cell) { return std::pair(-hmm->emission[cell], cell); });
            for (const std::size_t cell : std::span(cells.begin(), shown))
                b.step.bars.push_back(
                    {hmm->symbols[cell % cells.size()], {}, hmm->emission[cell], TableCell{Hmm::emissionTable, cell}});
            return;
        }
        const auto& hmm = std::get<GaussianHmm>(m_model);
        const Normal normal = hmm.normal(state);
        for (int d = 0; d < hmm.means.columns(); ++d) {
            b.step.bars.push_back(
                {hmm.dimensions[d],
                 Message::tr("%1 ± %2").arg(formatNumber(normal.mean[d]), formatNumber(std::sqrt(normal.at(d, d)))),
                 {},
                 TableCell{GaussianHmm::meanTable, hmm.means.index(state, d)}});
        }
    }

    Model m_model;
    const MarkovProcess& m_process;
    HeatMapFocus m_map;
};

} // namespace

Sections modelSteps(const Model& model)
{
    const auto count = static_cast<int>(chainStates(model).size());
    if (processOf(model)) {
        const auto steps = std::make_shared<const StateSteps>(model);
        return {makeSection(Phase::ModelSummary, Message::tr("Summary"), steps, &StateSteps::summary),
                makeSection(Phase::EachLabel, Message::tr("Each state"), steps, &StateSteps::state, count)};
    }
    const auto steps = std::make_shared<const TaggerSteps>(model);
    return {makeSection(Phase::ModelSummary, Message::tr("Summary"), steps, &TaggerSteps::summary),
            makeSection(Phase::EachLabel, Message::tr("Each label’s strongest"), steps, &TaggerSteps::label, count)};
}

} // namespace marginalia
