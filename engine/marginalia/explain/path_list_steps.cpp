#include "marginalia/chain/best_paths.h"
#include "marginalia/explain/chain_walkthroughs.h"

namespace marginalia {
namespace {

using Operation = Expression::Operation;

/// Some paths with their weights, and the sum of those so far.
class PathListSteps : public std::enable_shared_from_this<PathListSteps> {
public:
    PathListSteps(SharedChainNotation notation, Phase phase, std::vector<Path> paths)
        : m_notation(std::move(notation))
        , m_phase(phase)
        , m_paths(std::make_move_iterator(paths.begin()), std::make_move_iterator(paths.end()))
    {
        for (const Shared<Path>& path : m_paths) {
            m_weights.push_back(m_notation->lattice().weight(*path));
            m_sums.push_back(m_weights.back() + (m_sums.empty() ? Real() : m_sums.back()));
        }
    }

    [[nodiscard]] int count() const { return static_cast<int>(m_paths.size()); }

    void row(StepBuilder& b) const
    {
        const int n = b.step.key.column;
        show(b, n);
        if (b.step.key.cell == 0) {
            b.say((isRanked() ? Message::tr("The path of rank %1.").arg(n + 1)
                              : Message::tr("Path %1 of %2.").arg(n + 1, count())),
                  m_weights[n].isZero() ? Message::tr("One of its pieces has weight 0, so it is impossible.")
                                        : Message::tr("Its weight is the product of its pieces."));
            b.write(symbolOf(n), {});
            b.calculate(m_notation->pathWeight(b, *m_paths[n]), m_weights[n]);
            return;
        }
        Expression weight = b.leaf({0, StepKey{m_phase, n, 0}, {}, symbolOf(n), m_weights[n]});
        if (isRanked()) {
            b.say(Message::tr("Its probability."), Message::tr("Its weight, as a share of the weight of all paths."));
            Expression share = operate(Operation::Quotient, std::move(weight), m_notation->totalLeaf(b));
            b.write(m_notation->tex("$P(#1 | $O)", m_notation->pathSymbol(*m_paths[n])), inSymbols(share));
            b.calculate(std::move(share), second(n));
            return;
        }
        b.say(Message::tr("Add it to the sum."), Message::tr("%1 of %2 paths are in it now.").arg(n + 1, count()));
        Expression sum =
            operate(Operation::Sum, n == 0 ? std::nullopt : std::optional(sumLeaf(b, n - 1)), std::move(weight));
        b.write(sumSymbol(n), inSymbols(sum));
        b.calculate(std::move(sum), m_sums[n]);
    }

    void total(StepBuilder& b) const
    {
        show(b, count() - 1).pathAt = {};
        Expression all = m_notation->totalLeaf(b);
        if (isRanked()) {
            b.say(Message::tr("What these %1 paths hold between them.").arg(count()),
                  count() < m_notation->question().bestPaths
                      ? Message::tr("There are no more with a weight above 0.")
                      : Message::tr("If this is small, then even the best path is only one guess among many."));
            Expression sum = b.largest(
                Operation::Sum, count(), [&](int n) { return m_weights[n]; },
                [&](int n, int rank) { return b.leaf({rank, StepKey{m_phase, n, 0}, {}, symbolOf(n), m_weights[n]}); });
            b.write(formula::phrase(Message::tr("share")), {});
            b.calculate(operate(Operation::Quotient, std::move(sum), std::move(all)),
                        m_sums.back() / m_notation->posteriors().alpha.total);
            return;
        }
        const Lattice& lattice = m_notation->lattice();
        b.say(Message::tr("The sum is the total that the forward pass finds."),
              Message::tr("That took %1 paths, and the forward pass takes %2 cells. With one more position it would be "
                          "%3 paths, but only %4 cells.")
                  .arg(count(), lattice.length() * lattice.states, count() * lattice.states,
                       (lattice.length() + 1) * lattice.states));
        b.write(m_notation->tex("\\sum_$q #1", m_notation->weightSymbol(m_notation->tex("$q"))), all.symbol);
        b.calculate(sumLeaf(b, count() - 1), m_notation->posteriors().alpha.total);
    }

private:
    [[nodiscard]] bool isRanked() const { return m_phase == Phase::RankedPaths; }
    /// The number beside the weight.
    [[nodiscard]] Real second(int n) const
    {
        return isRanked() ? m_weights[n] / m_notation->posteriors().alpha.total : m_sums[n];
    }
    [[nodiscard]] Formula symbolOf(int n) const
    {
        return m_notation->weightSymbol(m_notation->pathSymbol(*m_paths[n]));
    }
    [[nodiscard]] static Formula sumSymbol(int n)
    {
        return formula::tex("#1_#2", formula::phrase(Message::tr("sum")), formula::integer(n + 1));
    }
    Expression sumLeaf(StepBuilder& b, int n) const
    {
        return b.leaf({1, StepKey{m_phase, n, 1}, {}, sumSymbol(n), m_sums[n]});
    }

    TrellisFocus& show(StepBuilder& b, int n) const
    {
        TrellisFocus& trellis = m_notation->showMarginals(b);
        showPath(trellis, m_paths[n]);
        trellis.position = 0;
        if (isRanked() && n > 0) {
            const auto differs = std::ranges::mismatch(*m_paths[n], *m_paths[0]).in1;
            trellis.position = static_cast<int>(differs - m_paths[n]->begin());
        }
        const auto self = shared_from_this();
        Sheet& sheet =
            showGrid(b, formula::phrase(isRanked() ? Message::tr("The best paths") : Message::tr("Every path")),
                     {Message::tr("weight"), isRanked() ? Message::tr("share") : Message::tr("sum")}, count(), m_phase,
                     [self](int row, int column) { return column == 0 ? self->m_weights[row] : self->second(row); });
        sheet.rowName = [self](int row) { return self->nameOf(row); };
        return trellis;
    }

    [[nodiscard]] Message nameOf(int n) const
    {
        if (m_paths[n]->size() > 12)
            return {n + 1};
        std::vector<Message> names;
        for (const int state : *m_paths[n])
            names.emplace_back(m_notation->state(state).text);
        return Message::list(std::move(names), " ");
    }

    SharedChainNotation m_notation;
    Phase m_phase;
    std::vector<Shared<Path>> m_paths;
    std::vector<Real> m_weights;
    std::vector<Real> m_sums;
};

} // namespace

Sections allPathSteps(const SharedChainNotation& notation)
{
    const Lattice& lattice = notation->lattice();
    const double logCount = lattice.length() * std::log(lattice.states);
    if (logCount > std::log(limits::listedPaths + 0.5)) {
        throw Error(
            Message::tr("There are %1 paths, and at most %2 can be listed. That is why forward–backward exists. "
                        "Shorten the sequence, or ask for the best paths.")
                .arg(groupThousands(formatNumber(Real::exp(logCount))), limits::listedPaths));
    }
    std::vector<Path> paths(std::lround(std::exp(logCount)), Path(lattice.length()));
    for (int n = 0; n < std::ssize(paths); ++n) {
        for (int t = lattice.length() - 1, rest = n; rest > 0; --t, rest /= lattice.states)
            paths[n][t] = rest % lattice.states;
    }
    const auto steps = std::make_shared<const PathListSteps>(notation, Phase::EachPath, std::move(paths));
    return {makeSection(Phase::EachPath, Message::tr("Each path"), steps, &PathListSteps::row, steps->count(), 2),
            makeSection(Phase::PathSum, Message::tr("Their sum"), steps, &PathListSteps::total)};
}

Sections bestPathSteps(const SharedChainNotation& notation, const Progress& progress)
{
    std::vector<Path> paths;
    for (ScoredPath& found :
         bestPaths(notation->lattice(), notation->viterbi(), notation->question().bestPaths, progress))
        paths.push_back(std::move(found.path));
    const auto steps = std::make_shared<const PathListSteps>(notation, Phase::RankedPaths, std::move(paths));
    return {makeSection(Phase::RankedPaths, Message::tr("From the best down"), steps, &PathListSteps::row,
                        steps->count(), 2),
            makeSection(Phase::RankedShare, Message::tr("Their share"), steps, &PathListSteps::total)};
}

} // namespace marginalia
