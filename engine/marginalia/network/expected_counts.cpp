#include "marginalia/network/expected_counts.h"

#include "marginalia/core/limits.h"
#include "marginalia/core/number_policy.h"
#include "marginalia/network/junction_tree.h"

#include <oneapi/tbb/blocked_range.h>
#include <oneapi/tbb/parallel_reduce.h>

namespace marginalia {
namespace {

Counts zerosLike(Counts counts)
{
    for (std::vector<double>& table : counts)
        std::ranges::fill(table, 0.0);
    return counts;
}

/// P(entry of a given table | what was seen) = entry × derivative / total.
template <class Number>
double posteriorOf(const Eliminator<Number>& done, std::size_t table, std::size_t entry)
{
    const Number share =
        done.tables[table].values[entry] * done.derivatives[table].values[entry] / done.tables.back().values.front();
    if constexpr (std::is_same_v<Number, double>)
        return share;
    else
        return share.nearest();
}

} // namespace

/// Sorts rows into what was seen, and gaps with their cases.
class CountEstimator::Grouper {
public:
    Grouper(CountEstimator& estimator, const Network& network, const Progress& progress)
        : m_estimator(estimator)
        , m_network(network)
        , m_progress(progress)
        , m_cardinalities(network.cardinalities())
        , m_graph(network.interactionGraph())
        , m_factorsOf(network.size())
    {
        for (int index = 0; const Factor& factor : network.factors) {
            estimator.m_seen.emplace_back(factor.table.size());
            for (const int variable : factor.scope)
                m_factorsOf[variable].push_back(index);
            ++index;
        }
    }

    void add(std::span<const int> states, int row)
    {
        m_filled.assign(states.begin(), states.end());
        std::ranges::replace(m_filled, Records::missing, 0);
        m_isOpen.resize(states.size());
        for (std::size_t variable = 0; variable < states.size(); ++variable)
            m_isOpen[variable] = states[variable] == Records::missing;
        for (std::size_t index = 0; const Factor& factor : m_network.factors) {
            if (std::ranges::none_of(factor.scope, [&](int variable) { return m_isOpen[variable]; }))
                ++m_estimator.m_seen[index][m_network.entryIndex(factor.scope, m_filled)];
            ++index;
        }
        for (int variable = 0; variable < m_network.size(); ++variable) {
            if (m_isOpen[variable])
                addCase(closeGroupOf(variable), row);
        }
    }

private:
    NodeSet closeGroupOf(int variable)
    {
        std::vector<int> group{variable};
        m_isOpen[variable] = false;
        for (std::size_t i = 0; i < group.size(); ++i) {
            for (const int neighbour : m_graph.neighbours(group[i])) {
                if (m_isOpen[neighbour])
                    group.push_back(neighbour);
                m_isOpen[neighbour] = false;
            }
        }
        return asSet(std::move(group));
    }

    void addCase(const NodeSet& hidden, int row)
    {
        const auto [known, isNewGap] = m_gapOf.try_emplace(hidden, m_estimator.m_gaps.size());
        if (isNewGap) {
            m_estimator.m_gaps.push_back(planGap(hidden));
            m_caseOf.emplace_back();
        }
        Gap& gap = m_estimator.m_gaps[known->second];
        std::vector<std::size_t> bases;
        bases.reserve(gap.factors.size());
        for (const int factor : gap.factors)
            bases.push_back(m_network.entryIndex(m_network.factors[factor].scope, m_filled));
        const auto [place, isNewCase] = m_caseOf[known->second].try_emplace(bases, gap.cases.size());
        if (isNewCase)
            gap.cases.push_back({std::move(bases), row, 0});
        ++gap.cases[place->second].rows;
    }

    [[nodiscard]] Gap planGap(const NodeSet& hidden) const
    {
        Gap gap;
        for (const int variable : hidden) {
            gap.cardinalities.push_back(m_cardinalities[variable]);
            gap.factors.append_range(m_factorsOf[variable]);
        }
        gap.factors = asSet(std::move(gap.factors));
        Graph graph(static_cast<int>(hidden.size()));
        std::vector<Scope> scopes;
        for (const int factor : gap.factors) {
            Scope scope = m_network.factors[factor].scope;
            std::erase_if(scope, [&](int variable) { return !std::ranges::binary_search(hidden, variable); });
            gap.offsets.push_back(offsetsOf(scope, m_network.factors[factor].scope, m_cardinalities));
            for (int& variable : scope)
                variable = static_cast<int>(std::ranges::lower_bound(hidden, variable) - hidden.begin());
            graph.connectAll(scope);
            scopes.push_back(std::move(scope));
        }
        const std::vector<Elimination> order = affordableOrder(graph, gap.cardinalities, {}, m_progress);
        if (const double entries = costOf(graph, gap.cardinalities, order).total; entries > limits::keptEntries)
            refuseAsTooWide(entries);
        gap.plan = planElimination(std::move(scopes), order, {});
        return gap;
    }

    CountEstimator& m_estimator;
    const Network& m_network;
    const Progress& m_progress;
    std::vector<int> m_cardinalities;
    Graph m_graph;
    std::vector<std::vector<int>> m_factorsOf;
    std::map<NodeSet, std::size_t> m_gapOf;
    std::vector<std::map<std::vector<std::size_t>, std::size_t>> m_caseOf;
    Assignment m_filled; ///< The row, with 0 for what is missing.
    std::vector<bool> m_isOpen; ///< Missing, and in no group yet.
};

CountEstimator::CountEstimator(const Network& network, const Records& records, const Progress& progress)
{
    Grouper grouper(*this, network, progress);
    for (int row = 0; row < records.rows; ++row) {
        progress.checkStop();
        grouper.add(records.row(row), row);
    }
}

template <class Number, class Wanted, class Take>
void CountEstimator::fillIn(const Gap& gap, std::span<const Factor> factors, const Progress& progress,
                            const Wanted& isWanted, const Take& take)
{
    Eliminator<Number> eliminator(gap.plan, gap.cardinalities, progress);
    for (const Case& rows : gap.cases) {
        if (!isWanted(rows))
            continue;
        for (int i = 0; i < std::ssize(gap.factors); ++i)
            eliminator.load(i, factors[gap.factors[i]].table, rows.bases[i], gap.offsets[i]);
        eliminator.forward(Reduction::Sum);
        if (eliminator.tables.back().values.front() == Number(0.0))
            continue; // It underflowed, and will be run again.
        eliminator.backward();
        take(rows, eliminator);
    }
}

auto CountEstimator::expect(std::span<const Factor> factors, const Progress& progress) const -> Expectation
{
    const auto sum = [](Expectation a, const Expectation& b) {
        for (std::size_t factor = 0; factor < b.counts.size(); ++factor)
            std::ranges::transform(a.counts[factor], b.counts[factor], a.counts[factor].begin(), std::plus());
        a.logScore += b.logScore;
        return a;
    };
    const Expectation nothing{zerosLike(m_seen)};
    const auto overGaps = [&](const tbb::blocked_range<std::size_t>& range, const Expectation& before) {
        return inSafeArithmetic([&]<class Number>(std::type_identity<Number>) {
            Expectation found = before;
            for (const Gap& gap : std::span(m_gaps).subspan(range.begin(), range.size())) {
                const auto take = [&](const Case& rows, const Eliminator<Number>& done) {
                    found.logScore += rows.rows * Real(done.tables.back().values.front()).log();
                    for (std::size_t i = 0; i < gap.factors.size(); ++i) {
                        double* counts = found.counts[gap.factors[i]].data() + rows.bases[i];
                        for (std::size_t j = 0; j < gap.offsets[i].size(); ++j)
                            counts[gap.offsets[i][j]] += rows.rows * posteriorOf(done, i, j);
                    }
                };
                fillIn<Number>(gap, factors, progress, [](const Case&) { return true; }, take);
            }
            return found;
        });
    };
    constexpr std::size_t parts = 16;
    Expectation seen{m_seen};
    for (std::size_t factor = 0; factor < m_seen.size(); ++factor) {
        for (std::size_t entry = 0; const double count : m_seen[factor]) {
            seen.logScore += count > 0.0 ? count * std::log(factors[factor].table[entry]) : 0.0;
            ++entry;
        }
    }
    const tbb::blocked_range<std::size_t> all(0, m_gaps.size(), m_gaps.size() / parts + 8);
    return sum(std::move(seen), tbb::parallel_deterministic_reduce(all, nothing, overGaps, sum));
}

auto CountEstimator::sharesOf(std::span<const Factor> factors, int factor, std::size_t entry) const
    -> std::vector<Share>
{
    std::vector<Share> shares;
    for (const Gap& gap : m_gaps) {
        const std::size_t i = std::ranges::find(gap.factors, factor) - gap.factors.begin();
        if (i == gap.factors.size())
            continue;
        const std::vector<std::size_t>& offsets = gap.offsets[i];
        const auto placeIn = [&](const Case& rows) {
            return static_cast<std::size_t>(std::ranges::find(offsets, entry - rows.bases[i]) - offsets.begin());
        };
        fillIn<Real>(
            gap, factors, {}, [&](const Case& rows) { return placeIn(rows) < offsets.size(); },
            [&](const Case& rows, const Eliminator<Real>& done) {
                shares.push_back({rows.firstRow, rows.rows, posteriorOf(done, i, placeIn(rows))});
            });
    }
    std::ranges::sort(shares, {}, &Share::firstRow);
    return shares;
}

} // namespace marginalia
