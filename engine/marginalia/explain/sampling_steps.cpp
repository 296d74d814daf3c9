#include "marginalia/explain/approximation_steps.h"
#include "marginalia/explain/network_walkthroughs.h"
#include "marginalia/network/questions.h"
#include "marginalia/network/sampling.h"

namespace marginalia {
namespace {

using formula::tex;

/// Counts at which to keep the tally: evenly on a logarithmic axis for the plot, and evenly
/// outright so that no sample is far from one.
std::vector<int> stopsFor(int samples, int variables)
{
    const int each = std::clamp(400'000 / variables, 20, 120);
    std::vector<int> stops{0};
    for (int i = 0; i <= each; ++i) {
        stops.push_back(static_cast<int>(std::lround(std::pow(samples, static_cast<double>(i) / each))));
        stops.push_back(static_cast<int>(std::int64_t{samples} * i / each));
    }
    return asSet(std::move(stops));
}

class SamplingSteps final : public ApproximationSteps {
public:
    SamplingSteps(NetworkNotation notation, SamplingMethod method, const Progress& progress)
        : ApproximationSteps(std::move(notation), progress)
        , m_plan(m_network, m_evidence, method, m_network.question.seed, progress)
        , m_stops(stopsFor(samples(), m_network.size()))
        , m_tallies(tallySamples(m_plan, m_stops, progress))
        , m_followed{followedVariable(m_network), 0}
    {
        m_followed.state = m_network.variables[m_followed.node].chosen;
        if (hasEstimates())
            m_estimates = std::make_shared<const Marginals>(m_tallies.back().estimates());
        makePlot();
    }

    [[nodiscard]] int samples() const { return m_network.question.samples; }
    [[nodiscard]] int draws() const { return static_cast<int>(m_plan.order.size()); }
    [[nodiscard]] bool hasEstimates() const { return m_tallies.back().useful > 0; }

    void method(StepBuilder& b) const
    {
        const bool isGibbs = m_plan.method == SamplingMethod::Gibbs;
        showStates(b, isGibbs ? m_plan.order : Scope(), m_plan.start);
        showPlot(b, 1);
        if (isGibbs) {
            b.say(Message::tr("Start anywhere, and redraw one variable at a time."),
                  Message::tr("Each is drawn given its Markov blanket, and each sweep gives a sample. In the long run "
                              "their shares are the beliefs, unless zeros in the tables wall some assignments off."));
        } else if (m_plan.method == SamplingMethod::Forward) {
            b.say(Message::tr("Draw whole assignments, and reject those that contradict the evidence."),
                  m_network.isDirected()
                      ? Message::tr("Parents go before their children, so each draw needs one row of one table.")
                      : Message::tr("An undirected graph has no order to go by. So its variables are eliminated "
                                    "first, and then drawn in reverse, from the tables τ that this made."));
        } else {
            b.say(Message::tr("Keep the evidence fixed, draw the rest, and weight each sample."),
                  m_network.isDirected()
                      ? Message::tr("The weight is how likely the evidence was, given what was drawn.")
                      : Message::tr(
                            "Each variable is drawn from a proposal q: the potentials that it completes. The weight "
                            "makes up for the ones that it could not see yet."));
        }
        b.write(m_notation.belief(followedEvent()), Sign::About,
                tex("\\frac{\\sum_n w_n [#1]}{\\sum_n w_n}", followedEvent()));
    }

    void sample(StepBuilder& b) const
    {
        const int number = b.step.key.column;
        const Tally& from = m_tallies[std::ranges::upper_bound(m_stops, number) - m_stops.begin() - 1];
        Replay replay{
            Sampler<Real>(m_plan), from.last, from.byState[m_followed.node][m_followed.state], from.total, {}};
        for (int earlier = from.samples; earlier < number; ++earlier)
            replay.count(replay.sampler.draw(earlier, replay.states), m_followed);
        for (const int variable : std::span(m_plan.order).first(b.step.key.cell))
            replay.factors.push_back(replay.sampler.visit(number, variable, replay.states));
        if (b.step.key.cell < draws())
            draw(b, replay);
        else
            count(b, replay);
        const bool showsAll = m_plan.method == SamplingMethod::Gibbs;
        GraphFocus& focus =
            showStates(b, std::span(m_plan.order).first(showsAll ? draws() : std::min(b.step.key.cell + 1, draws())),
                       replay.states);
        if (m_plan.method == SamplingMethod::Forward) {
            for (const int variable : m_evidence.observed()) {
                if (focus.states[variable] != m_evidence[variable])
                    focus.tags.push_back({variable, Message::tr("rejected"), 1});
            }
        }
        showPlot(b, number + 1);
    }

    void estimate(StepBuilder& b) const
    {
        const int variable = b.step.key.column;
        const int state = b.step.key.cell;
        const Tally& all = m_tallies.back();
        showEstimates(b);
        showPlot(b, samples());
        b.step.subject = BeliefBar{variable, state};
        b.say(Message::tr("The approximate belief that %1.").arg(describeState(m_network, variable, state)),
              Message::tr("Take the weight of the samples that have this state, over the weight of them all."));
        const Formula event = m_notation.event(variable, state);
        const StepKey lastCount{Phase::Samples, samples() - 1, draws()};
        b.write(tex("b(#1)", event), tex("\\frac{\\sum_n w_n [#1]}{\\sum_n w_n}", event));
        b.calculate(operate(Operation::Quotient, b.leaf({0, {}, {}, event, all.byState[variable][state]}),
                            b.leaf({{}, lastCount, {}, tex("\\sum_n w_n"), all.total})),
                    (*m_estimates)[variable][state]);
    }

    void accuracy(StepBuilder& b) const
    {
        const Tally& all = m_tallies.back();
        showPlot(b, samples());
        if (!hasEstimates()) {
            showGraph(b);
            b.say(Message::tr("There is no estimate."),
                  Message::tr("None of the %1 samples agrees with the evidence. Take more, or use another method.")
                      .arg(countText(samples())));
            b.write(tex("\\sum_n w_n"), tex("0"));
            return;
        }
        Message verdict = Message::tr("Successive samples are alike, so they are worth less than their number.");
        if (m_plan.method == SamplingMethod::Forward)
            verdict = Message::tr("%1 of %2 samples were kept.").arg(countText(all.useful), countText(samples()));
        else if (m_plan.method == SamplingMethod::Weighted)
            verdict = Message::tr("The %1 weighted samples are worth about %2 equal ones.")
                          .arg(countText(samples()), countText(std::round(all.effectiveSamples())));
        const auto hasZero = [](const Factor& factor) { return std::ranges::contains(factor.table.values(), 0.0); };
        if (m_plan.method == SamplingMethod::Gibbs && std::ranges::any_of(m_network.factors, hasZero))
            verdict = Message::tr(
                "Zeros in the tables can trap the chain. If the plot stays level, more samples will not help.");
        else if (m_plan.method == SamplingMethod::Weighted && all.effectiveSamples() < std::min(30.0, samples() / 10.0))
            verdict =
                Message::tr("A few samples carry nearly all the weight, so do not trust these. Try Gibbs sampling.");
        writeAccuracy(b, verdict);
    }

private:
    /// A run from a stop up to the step.
    struct Replay {
        Sampler<Real> sampler;
        Assignment states;
        Real hits; ///< The weight of the earlier samples in the followed state.
        Real total;
        std::vector<Real> factors; ///< Of this sample's weight, from each draw so far.

        void count(Real weight, BeliefBar followed)
        {
            hits += states[followed.node] == followed.state ? weight : Real();
            total += weight;
        }
    };

    [[nodiscard]] Formula followedEvent() const { return m_notation.event(m_followed.node, m_followed.state); }

    [[nodiscard]] Operands tablesOf(int variable) const
    {
        Operands operands;
        for (const int table : m_plan.tablesOf[variable]) {
            const int made = table - m_notation.tableCount();
            operands.push_back(made < 0 ? factorOperand(table)
                                        : tableOperand(
                                              m_plan.tables[table], tex("τ_#1", formula::integer(made + 1)), table,
                                              [](std::size_t) { return Source(); }));
        }
        return operands;
    }

    void draw(StepBuilder& b, Replay& replay) const
    {
        const int number = b.step.key.column;
        const int variable = m_plan.order[b.step.key.cell];
        const std::vector<Real> weights = replay.sampler.weigh(variable, replay.states);
        replay.sampler.visit(number, variable, replay.states);
        const int state = replay.states[variable];
        const Real sum = std::accumulate(weights.begin(), weights.end(), Real());
        const Operands tables = tablesOf(variable);
        const Message outcome = describeState(m_network, variable, state);
        b.step.subject = GraphNode{variable};
        for (const int table : m_plan.tablesOf[variable]) {
            for (const int other : m_plan.tables[table].scope)
                linkedNode(b, other, table < m_notation.tableCount() ? m_notation.termOf(table) : table);
        }
        Expression weight = productAt(b, tables, replay.states);
        if (sum.isZero() || (m_evidence[variable] && m_plan.method == SamplingMethod::Weighted)) {
            b.say(sum.isZero()
                      ? Message::tr("Sample %1: no state of %2 is possible here.").arg(number + 1, name(variable))
                      : Message::tr("Sample %1: %2 is observed.").arg(number + 1, outcome),
                  Message::tr("Nothing is drawn. The sample’s weight is multiplied by this instead."));
            b.write(formula::phrase(Message::tr("factor")), inSymbols(weight));
            b.calculate(std::move(weight), weights[state]);
            return;
        }
        const Real below = std::accumulate(weights.begin(), weights.begin() + state, Real()) / sum;
        b.say(Message::tr("Sample %1: draw %2.").arg(number + 1, outcome),
              Message::tr("Each state gets an interval as long as its probability. The random number %1 falls in "
                          "this one’s, from %2 to %3.")
                  .arg(formatNumber(m_plan.uniformFor(number, variable)), formatNumber(below),
                       formatNumber(below + weights[state] / sum)));
        if (m_network.isDirected() && m_plan.method != SamplingMethod::Gibbs) {
            b.write(weight.symbol, {});
            b.calculate(std::move(weight), weights[state]);
            return;
        }
        // What likelihood weighting draws from is not the model's own conditional.
        b.write(tex(m_plan.weighsEveryDraw ? "q(#1 | …)" : "P(#1 | …)", m_notation.event(variable, state)),
                Sign::Proportional, inSymbols(weight));
        b.calculate(operate(Operation::Quotient, std::move(weight),
                            reductionAt(b, Operation::Sum, {variable}, tables, replay.states, sum)),
                    weights[state] / sum);
    }

    void count(StepBuilder& b, const Replay& replay) const
    {
        const int number = b.step.key.column;
        std::vector<int> weighing = allNodes(draws());
        std::erase_if(weighing, [&](int i) { return replay.factors[i] == 1.0; });
        Expression product = b.leading(
            static_cast<int>(weighing.size()), [&](int i) { return replay.factors[weighing[i]]; },
            [&](int i) {
                const int variable = m_plan.order[weighing[i]];
                return b.leaf({i + 1, StepKey{Phase::Samples, number, weighing[i]}, GraphNode{variable},
                               symbol(variable), replay.factors[weighing[i]]});
            });
        const Real weight = evaluate(product);
        const bool isHit = replay.states[m_followed.node] == m_followed.state;
        const Message followed = describeState(m_network, m_followed.node, m_followed.state);
        if (!weight.isZero()) {
            b.say(Message::tr("Count sample %1.").arg(number + 1),
                  (isHit ? Message::tr("It has %1, so its weight goes on top and below.")
                         : Message::tr("It does not have %1, so its weight goes only below."))
                      .arg(followed));
        } else if (m_plan.method == SamplingMethod::Forward) {
            b.say(Message::tr("Sample %1 is rejected.").arg(number + 1),
                  Message::tr("It does not agree with the evidence, so its weight is 0."));
        } else {
            const int culprit =
                m_plan.order[std::ranges::find_if(replay.factors, &Real::isZero) - replay.factors.begin()];
            b.say(Message::tr("Sample %1 has weight 0.").arg(number + 1),
                  Message::tr("Given what was drawn, %1 brings a factor of 0.").arg(name(culprit)));
        }
        const Formula weightSymbol = tex("w_#1", formula::integer(number + 1));
        b.write(weightSymbol, inNumbers(product));
        if (weighing.size() > 1)
            b.write(constant(weight).numeral);
        if ((replay.total + weight).isZero())
            return;
        const Source before = number > 0 ? Source(StepKey{Phase::Samples, number - 1, draws()}) : Source();
        const auto plus = [&](Real sum, Real added) {
            return operate(Operation::Sum, b.leaf({{}, before, {}, formula::phrase(Message::tr("so far")), sum}),
                           b.leaf({0, {}, {}, weightSymbol, added}));
        };
        const Real added = isHit ? weight : Real();
        b.write(tex("b(#1)", followedEvent()), {});
        b.calculate(operate(Operation::Quotient, plus(replay.hits, added), plus(replay.total, weight)),
                    (replay.hits + added) / (replay.total + weight));
    }

    void makePlot()
    {
        std::vector<Point> points;
        for (const Tally& tally : m_tallies) {
            if (tally.useful == 0)
                continue;
            const double y = m_exact ? std::max(plotted(largestDifference(tally.estimates(), *m_exact)), 1e-6)
                                     : (tally.byState[m_followed.node][m_followed.state] / tally.total).nearest();
            points.push_back({static_cast<double>(tally.samples), y});
        }
        const double end = std::max(samples(), 10);
        m_plot.x = {formula::phrase(Message::tr("samples")), true, std::pair(1.0, end)};
        if (m_exact) {
            m_plot.y = {{}, true};
            m_plot.curves = {{std::move(points), Message::tr("largest error"), 0},
                             {std::vector<Point>{{1, 1}, {end, 1 / std::sqrt(end)}}, std::string("1/√n")}};
        } else {
            m_plot.y = {tex("b(#1)", followedEvent()), false, std::pair(0.0, 1.0)};
            m_plot.curves = {{std::move(points), {}, 0}};
        }
        m_plot.unfolds = true;
        m_plot.stepAt = [cell = draws()](double x) {
            return StepKey{Phase::Samples, static_cast<int>(std::lround(x)) - 1, cell};
        };
    }

    void showPlot(StepBuilder& b, int drawn) const
    {
        const std::vector<Point>& points = *m_plot.curves.front().points;
        b.step.plot = m_plot;
        if (!points.empty())
            b.step.plot->marker =
                *(std::ranges::upper_bound(points.begin() + 1, points.end(), drawn, {}, &Point::x) - 1);
    }

    SamplingPlan m_plan;
    std::vector<int> m_stops;
    std::vector<Tally> m_tallies;
    BeliefBar m_followed;
    Plot m_plot;
};

} // namespace

Sections samplingSteps(const NetworkNotation& notation, SamplingMethod method, const Progress& progress)
{
    using Steps = SamplingSteps;
    const auto steps = std::make_shared<const Steps>(notation, method, progress);
    Section estimates = makeSection(Phase::Estimates, Message::tr("Approximate beliefs"), steps, &Steps::estimate,
                                    steps->hasEstimates() ? steps->network().size() : 0);
    estimates.unevenCells = steps->network().cardinalities();
    return {
        makeSection(Phase::Method, Message::tr("The method"), steps, &Steps::method),
        makeSection(Phase::Samples, Message::tr("Draw the samples"), steps, &Steps::sample, steps->samples(),
                    steps->draws() + 1),
        estimates,
        makeSection(Phase::Accuracy, Message::tr("The error"), steps, &Steps::accuracy),
    };
}

} // namespace marginalia
