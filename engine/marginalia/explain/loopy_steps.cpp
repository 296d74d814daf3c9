#include "marginalia/explain/approximation_steps.h"
#include "marginalia/explain/network_walkthroughs.h"
#include "marginalia/network/loopy_propagation.h"

namespace marginalia {
namespace {

using formula::tex;

class LoopySteps final : public ApproximationSteps {
public:
    LoopySteps(NetworkNotation notation, const Progress& progress)
        : ApproximationSteps(std::move(notation), progress)
        , m_run(m_network, m_evidence, progress)
        , m_channels(m_run.channels())
        , m_cellOf(m_channels.size())
    {
        m_estimates = std::make_shared<const Marginals>(m_run.beliefsAfter(m_run.sweeps()));
        for (int first = 0; first < std::ssize(m_channels); first = siblingsOf(first).second) {
            const int end = siblingsOf(first).second;
            // A factor of one variable has no use for what that variable says.
            for (int toVariable = end - first == 1 ? 1 : 0; toVariable < 2; ++toVariable) {
                for (int channel = first; channel < end; ++channel) {
                    m_cellOf[channel][toVariable] = cellsPerSweep();
                    for (int state = 0; state < m_network.cardinality(m_channels[channel].variable); ++state)
                        m_cells.push_back({channel, state, toVariable == 1});
                }
            }
        }
        std::vector<Point> errors;
        std::vector<Point> changes;
        for (int sweep = 1; sweep <= m_run.sweeps(); ++sweep) {
            changes.push_back({static_cast<double>(sweep), plotted(m_run.changes()[sweep - 1])});
            if (m_exact)
                errors.push_back({changes.back().x, plotted(largestDifference(m_run.beliefsAfter(sweep), *m_exact))});
        }
        m_plot = {
            {formula::phrase(Message::tr("sweep"))}, {{}, true}, {{std::move(changes), Message::tr("change"), 2}}};
        if (m_exact)
            m_plot.curves.insert(m_plot.curves.begin(), {std::move(errors), Message::tr("largest error"), 0});
        m_plot.unfolds = true;
        m_plot.stepAt = [](double x) { return StepKey{Phase::Sweeps, static_cast<int>(std::lround(x)) - 1}; };
    }

    [[nodiscard]] int sweeps() const { return m_cells.empty() ? 0 : m_run.sweeps(); }
    [[nodiscard]] int cellsPerSweep() const { return static_cast<int>(m_cells.size()); }

    void method(StepBuilder& b) const
    {
        showGraph(b).isFactorGraph = true;
        showPlot(b, 0);
        b.say(
            Message::tr("Pass messages on the factor graph until they settle."),
            m_run.hasLoops()
                ? Message::tr(
                      "This graph has loops, so news can come round and be counted again. The beliefs will be approximate.")
                : m_run.hasConverged()
                ? Message::tr("This graph has no loops, so the beliefs will come out exact.")
                : Message::tr("This graph has no loops, but it is too long for news to cross it in %1 sweeps.")
                      .arg(m_run.sweeps()));
        b.write(tex("ν_{x→f}(x)"), tex("\\prod_{g≠f} μ_{g→x}(x)"));
        b.write(tex("μ_{f→x}(x)"), Sign::Proportional, tex("\\sum_y f(x, y) \\prod_y ν_{y→f}(y)"));
    }

    void send(StepBuilder& b) const
    {
        const int sweep = b.step.key.column;
        const auto [index, state, toVariable] = m_cells[b.step.key.cell];
        const auto [factor, variable, first] = m_channels[index];
        const Assignment at = assignmentAt({&variable, 1}, state);
        showStates(b, {&variable, 1}, at).isFactorGraph = true;
        b.step.subject = FactorSquare{factor, variable, toVariable};
        showPlot(b, sweep);
        const Message about = describeState(m_network, variable, state);
        if (!toVariable) {
            b.say(Message::tr("Sweep %1: the message to a factor, for %2.").arg(sweep + 1, about),
                  Message::tr(
                      "The variable multiplies the latest messages from its other factors. With none, it sends 1."));
            const Operands heard = heardBy(variable, sweep, index);
            b.write(tableSymbol(messageName(index, false), {&variable, 1}, &at),
                    heard.empty() ? Formula() : productInSymbols(b, heard));
            b.calculate(productAt(b, heard, at), valueAt(heard, at));
            return;
        }
        b.say(
            Message::tr("Sweep %1: the message from a factor, for %2.").arg(sweep + 1, about),
            Message::tr(
                "The factor weighs its table by the messages from its other variables, sums those out, and scales the result to sum to 1."));
        Operands inputs{factorOperand(factor)};
        inputs.front().whole.place = FactorSquare{factor};
        Scope others;
        for (auto [other, end] = siblingsOf(index); other < end; ++other) {
            if (other != index) {
                inputs.push_back(toFactor(sweep, other));
                others.push_back(m_channels[other].variable);
            }
        }
        Scope all = others;
        all.push_back(variable);
        Assignment each = at;
        Real scale;
        for (int entry = 0, entries = entriesOf(all); entry < entries; ++entry) {
            m_network.setStatesAt(each, all, entry);
            scale += valueAt(inputs, each);
        }
        const Real value = m_run.message(sweep + 1, index, state);
        b.write(tableSymbol(messageName(index, true), {&variable, 1}, &at), Sign::Proportional,
                reductionInSymbols(b, Operation::Sum, others, inputs));
        b.calculate(operate(Operation::Quotient, reductionAt(b, Operation::Sum, others, inputs, at, value * scale),
                            constant(scale)),
                    value);
    }

    void estimate(StepBuilder& b) const
    {
        const int variable = b.step.key.column;
        const int state = b.step.key.cell;
        showEstimates(b);
        showPlot(b, m_run.sweeps());
        b.step.subject = BeliefBar{variable, state};
        const Real value = (*m_estimates)[variable][state];
        b.say(Message::tr("The approximate belief that %1.").arg(describeState(m_network, variable, state)),
              m_evidence[variable]
                  ? Message::tr("This variable is observed, so one state has all of the weight.")
                  : Message::tr("Multiply the last messages from all its factors, and take this state’s share."));
        const Formula belief = tex("b(#1)", m_notation.event(variable, state));
        if (m_evidence[variable]) {
            b.write(belief, {});
            b.calculate(constant(value), value);
            return;
        }
        const Operands heard = heardBy(variable, m_run.sweeps(), {});
        Real scale;
        for (int other = 0; other < m_network.cardinality(variable); ++other)
            scale += valueAt(heard, assignmentAt({&variable, 1}, other));
        b.write(belief, Sign::Proportional, productInSymbols(b, heard));
        b.calculate(
            operate(Operation::Quotient, productAt(b, heard, assignmentAt({&variable, 1}, state)), constant(scale)),
            value);
    }

    void accuracy(StepBuilder& b) const
    {
        writeAccuracy(b,
                      m_run.hasConverged() ? Message::tr("The messages settled in sweep %1.").arg(m_run.sweeps())
                                           : Message::tr("After %1 sweeps, the messages were still moving by %2.")
                                                 .arg(m_run.sweeps(), formatNumber(m_run.changes().back(), {2, 2})));
        showPlot(b, m_run.sweeps());
    }

private:
    struct MessageEntry {
        int channel;
        int state;
        bool toVariable;
    };

    /// The first channel of the same factor, and the one after its last.
    [[nodiscard]] std::pair<int, int> siblingsOf(int channel) const
    {
        int first = channel;
        int end = channel;
        while (first > 0 && m_channels[first - 1].factor == m_channels[channel].factor)
            --first;
        while (end < std::ssize(m_channels) && m_channels[end].factor == m_channels[channel].factor)
            ++end;
        return {first, end};
    }

    [[nodiscard]] Formula messageName(int channel, bool toVariable) const
    {
        return tex(toVariable ? "μ_{#1→#2}" : "ν_{#2→#1}", m_notation.squareName(m_channels[channel].factor),
                   symbol(m_channels[channel].variable));
    }

    [[nodiscard]] Operand messageOperand(int channel, bool toVariable, std::optional<int> sweep,
                                         const std::function<Real(const Assignment&)>& value) const
    {
        const auto [factor, variable, first] = m_channels[channel];
        const auto source = [=, this](int state) {
            return sweep ? Source(StepKey{Phase::Sweeps, *sweep, m_cellOf[channel][toVariable ? 1 : 0] + state})
                         : Source();
        };
        const int term = toVariable ? m_notation.termOf(factor)
                                    : m_notation.termOf(factor) + 1 + channel - siblingsOf(channel).first;
        const Formula name = messageName(channel, toVariable);
        const auto entry = [=, this, scope = Scope{variable}](StepBuilder& b, const Assignment& at) {
            return b.leaf({term, source(at[scope.front()]), {}, tableSymbol(name, scope, &at), value(at)});
        };
        return {{term, source(0), FactorSquare{factor, variable, toVariable}, tableSymbol(name, {&variable, 1}), {}},
                value,
                entry};
    }

    /// The latest μ on each of the variable's channels but one, when that one's turn comes in the sweep.
    [[nodiscard]] Operands heardBy(int variable, int sweep, std::optional<int> except) const
    {
        Operands heard;
        for (const int channel : m_run.channelsOf(variable)) {
            if (channel == except)
                continue;
            const int done = except && channel < *except ? sweep + 1 : sweep;
            heard.push_back(
                messageOperand(channel, true, done > 0 ? std::optional(done - 1) : std::nullopt,
                               [=, this](const Assignment& at) { return m_run.message(done, channel, at[variable]); }));
        }
        return heard;
    }

    [[nodiscard]] Operand toFactor(int sweep, int channel) const
    {
        const int variable = m_channels[channel].variable;
        const Operands heard = heardBy(variable, sweep, channel);
        std::vector<Real> product(m_network.cardinality(variable));
        for (std::size_t state = 0; state < product.size(); ++state)
            product[state] = valueAt(heard, assignmentAt({&variable, 1}, state));
        return messageOperand(channel, false, sweep,
                              [product, variable](const Assignment& at) { return product[at[variable]]; });
    }

    void showPlot(StepBuilder& b, int sweepsDone) const
    {
        b.step.plot = m_plot;
        b.step.plot->marker = (*m_plot.curves.front().points)[std::min(sweepsDone, m_run.sweeps() - 1)];
    }

    LoopyPropagation m_run;
    const std::vector<LoopyPropagation::Channel>& m_channels;
    std::vector<MessageEntry> m_cells; ///< Of one sweep.
    std::vector<std::array<int, 2>> m_cellOf; ///< For each channel, where its ν and its μ start.
    Plot m_plot;
};

} // namespace

Sections loopySteps(const NetworkNotation& notation, const Progress& progress)
{
    const auto steps = std::make_shared<const LoopySteps>(notation, progress);
    Section estimates = makeSection(Phase::Estimates, Message::tr("Approximate beliefs"), steps, &LoopySteps::estimate,
                                    steps->network().size());
    estimates.unevenCells = steps->network().cardinalities();
    return {
        makeSection(Phase::Method, Message::tr("The method"), steps, &LoopySteps::method),
        makeSection(Phase::Sweeps, Message::tr("Pass the messages"), steps, &LoopySteps::send, steps->sweeps(),
                    steps->cellsPerSweep()),
        estimates,
        makeSection(Phase::Accuracy, Message::tr("The error"), steps, &LoopySteps::accuracy),
    };
}

} // namespace marginalia
