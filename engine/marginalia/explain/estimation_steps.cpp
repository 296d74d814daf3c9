#include "marginalia/explain/process_steps.h"
#include "marginalia/explain/reestimation.h"

namespace marginalia {
namespace {

using formula::tex;

Offer offerOf(Message title, Model model)
{
    return {std::move(title), true, [model = Shared(std::move(model))] { return *model; }};
}

/// On the diagram of the fitted model.
class CountingSteps final : public ProcessSteps {
public:
    explicit CountingSteps(std::shared_ptr<const Reestimation> fit)
        : ProcessSteps(fit->after())
        , m_fit(std::move(fit))
    {
    }

    void number(StepBuilder& b) const
    {
        showDiagram(b).isOwn = false;
        m_fit->write(b);
        const TableCell cell = m_fit->cellOf(b.step.key);
        const Table& table = tableOf(m_model, cell.table);
        const int row = table.rowOf(cell.index);
        const auto column = static_cast<int>(cell.index % table.columns());
        if (cell.table > MarkovProcess::transitionTable)
            b.step.subject = DiagramState{row};
        else
            b.step.subject =
                DiagramMove{cell.table == MarkovProcess::startTable ? std::nullopt : std::optional(row), column};
        b.step.offers.push_back(offerOf(Message::tr("Use the counted numbers"), m_model));
    }

private:
    std::shared_ptr<const Reestimation> m_fit;
};

/// Each iteration is a column: the likelihood, the expected counts, and the new numbers.
class BaumWelchSteps {
public:
    BaumWelchSteps(const Model& model, int sequence, const Progress& progress)
        : m_sequence(sequence)
        , m_plot{{formula::phrase(Message::tr("iterations"))}, {tex("\\ln P(O)")}, {}}
    {
        const int iterations = sceneOf(model).question.iterations;
        requireTableFits((iterations + 1.0) * Reestimation::stepCount(model, true));
        std::vector<Point> curve;
        baumWelch(
            model, {iterations, 0.0},
            [&](const Model& reached, const UseCounts& counts) {
                curve.push_back({static_cast<double>(m_models.size()), counts.logLikelihood});
                m_models.push_back(reached);
                m_counts.push_back(counts);
            },
            progress);
        m_plot.curves.push_back({std::move(curve), {}, 0});
        m_plot.unfolds = true;
        m_plot.stepAt = [iterations](double x) {
            const auto n = static_cast<int>(std::lround(x));
            return n == iterations ? StepKey{Phase::Reestimated} : StepKey{Phase::Reestimation, n};
        };
        static_cast<void>(iterationAt(0));
    }

    void cell(StepBuilder& b) const
    {
        const bool isEnd = b.step.key.phase == Phase::Reestimated;
        const int n = isEnd ? static_cast<int>(m_models.size()) - 1 : b.step.key.column;
        const Iteration& iteration = iterationAt(n);
        iteration.trellis->showMarginals(b, false).position = 0;
        std::get<TrellisFocus>(b.step.focus).pinnable = 0;
        b.step.plot = m_plot;
        b.step.plot->marker = {static_cast<double>(n), m_counts[n].logLikelihood};
        const int taken = b.step.key.cell == 0 ? std::max(n, 1) : n + 1;
        b.step.offers.push_back(offerOf(Message::tr("Use the numbers after iteration %1").arg(taken), m_models[taken]));
        if (b.step.key.cell > 0)
            iteration.update->write(b);
        else
            likelihood(b, n, *iteration.trellis);
        if (b.step.key.cell == 0 && n > 0)
            iteration.update->showBeside(b, m_models.front());
    }

private:
    struct Iteration {
        int number = -1;
        std::shared_ptr<const Trellis> trellis;
        std::shared_ptr<const Reestimation> update;
    };

    /// Only the iteration last asked for keeps its trellis.
    const Iteration& iterationAt(int n) const
    {
        if (m_last.number != n) {
            const auto trellis =
                std::make_shared<const Trellis>(ChainInput::of(m_models[n], m_sequence).unpinned(), Progress());
            m_last = {n, trellis,
                      std::make_shared<const Reestimation>(
                          m_models[n], m_models[std::min<std::size_t>(n + 1, m_models.size() - 1)], m_counts[n], 0.0,
                          m_sequence, trellis, StepKey{Phase::Reestimation, n, 1})};
        }
        return m_last;
    }

    void likelihood(StepBuilder& b, int n, const Trellis& trellis) const
    {
        const double gain = n == 0 ? 0.0 : m_counts[n].logLikelihood - m_counts[n - 1].logLikelihood;
        b.say(
            n == 0 ? Message::tr("The likelihood at the start.")
                   : Message::tr("The likelihood after iteration %1.").arg(n),
            n == 0
                ? Message::tr(
                      "Each iteration counts what the present numbers expect the states to have been, and then fits the numbers to those counts.")
                : gain < 1e-10
                ? Message::tr("It has stopped rising. Another start might reach a higher maximum.")
                : Message::tr("Its logarithm rose by %1. It climbs to a local maximum, which depends on the start.")
                      .arg(formatNumber(gain)));
        if (std::holds_alternative<GaussianHmm>(m_models[n]) && m_counts[n].logLikelihood > 0.0) {
            b.step.sentence = Message::list(
                {b.step.sentence, Message::tr("It is a density, so a narrow Gaussian can take it past 1.")}, " ");
        }
        const int sequences = sequenceCount(m_models[n]);
        const Real all = Real::exp(m_counts[n].logLikelihood);
        const Real own = trellis.posteriors().alpha.total;
        Expression ends = b.largest(
            Expression::Operation::Sum, trellis.lattice().states,
            [&](int j) {
                return trellis.posteriors().alpha.at(trellis.lattice().length() - 1, j)
                    * trellis.lattice().stopWeight(j);
            },
            [&](int j, int rank) {
                const int last = trellis.lattice().length() - 1;
                return b.leaf({rank,
                               {},
                               {},
                               tex("α_#1(#2)~β_#1(#2)", formula::integer(last + 1), trellis.state(j)),
                               trellis.posteriors().alpha.at(last, j) * trellis.lattice().stopWeight(j)});
            });
        b.write(trellis.total(), sequences == 1 ? inSymbols(ends) : Formula());
        b.calculate(sequences == 1 ? std::move(ends)
                                   : operate(Expression::Operation::Product, std::move(ends),
                                             b.folded(Expression::Operation::Product, all / own, sequences - 1)),
                    sequences == 1 ? own : all);
    }

    int m_sequence;
    std::vector<Model> m_models;
    std::vector<UseCounts> m_counts;
    Plot m_plot;
    mutable Iteration m_last;
};

} // namespace

Sections countingSteps(const Model& model, int sequence)
{
    const UseCounts counts = labelledCounts(model);
    const double prior = sceneOf(model).question.prior;
    const auto fit = std::make_shared<const Reestimation>(model, reestimated(model, counts, prior), counts, prior,
                                                          sequence, nullptr, StepKey{Phase::Counting});
    return {makeSection(Phase::Counting, Message::tr("Count and divide"), std::make_shared<const CountingSteps>(fit),
                        &CountingSteps::number, 1, Reestimation::stepCount(model, false))};
}

Sections baumWelchSteps(const Model& model, int sequence, const Progress& progress)
{
    const auto steps = std::make_shared<const BaumWelchSteps>(model, sequence, progress);
    return {makeSection(Phase::Reestimation, Message::tr("Expect, then re-estimate"), steps, &BaumWelchSteps::cell,
                        sceneOf(model).question.iterations, 1 + Reestimation::stepCount(model, true)),
            makeSection(Phase::Reestimated, Message::tr("The result"), steps, &BaumWelchSteps::cell)};
}

} // namespace marginalia
