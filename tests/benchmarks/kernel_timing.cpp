#include "benchmarks/timing.h"

#include "marginalia/chain/kernels.h"
#include "marginalia/core/aligned_numbers.h"
#include "marginalia/network/block_kernels.h"

#include <array>
#include <print>
#include <random>
#include <utility>

namespace marginalia::test {
namespace {

/// Each kernel on columns that stay in the cache.
class KernelBench {
public:
    explicit KernelBench(std::size_t states)
        : m_states(states)
        , m_width(kernels::paddedWidth(states))
        , m_matrix(m_width * m_width)
        , m_nodes(m_width * positions + kernels::slack)
        , m_columns(m_width * positions + kernels::slack)
        , m_carried(2 * m_width, 1.0)
    {
        std::minstd_rand random(1); // It must be repeatable.
        for (AlignedNumbers* numbers : {&m_matrix, &m_nodes})
            std::ranges::generate(*numbers, [&] { return std::uniform_real_distribution(0.0, 1.0)(random); });
        std::ranges::generate(m_rows, [&] { return static_cast<int>(random() % positions); });
    }

    void print()
    {
        const kernels::Run run{m_states,         positions,       1, m_matrix.data(), m_nodes.data(), m_rows.data(),
                               m_carried.data(), m_columns.data()};
        const std::vector<Real> ones(positions, 1.0);
        std::vector<Real> scales(positions);
        kernels::Scaling scaling{1.0, ones.data(), scales.data(), 1.0};
        long double offset = 0.0;
        std::vector<double> offsets(positions);
        std::vector<int> path(positions + 1);
        kernels::Run back = run;
        back.columns += (positions - 1) * m_width;
        AlignedNumbers sums(m_width * m_width, 0.0);
        std::vector<std::uint32_t> ends(positions + 1);
        std::ranges::generate(ends, [end = 0U]() mutable { return std::exchange(end, end + picksPerRow); });
        std::vector<std::uint32_t> picked(ends.back());
        std::ranges::generate(picked, [n = 0U]() mutable { return n++ * 7 % positions; });
        const kernels::Picks picks{m_states, positions, &ends[1], picked.data(), nullptr};

        std::print("| {} |", m_states);
        printTime([&] { kernels::sumProducts(run, scaling); });
        printTime([&] { kernels::maxSums(run, offset, offsets.data()); });
        printTime([&] { kernels::traceBack(back, 1e-12, &path[positions - 1]); });
        printTime([&] { kernels::addOuterProducts(m_states, positions, m_nodes.data(), m_nodes.data(), sums.data()); });
        printTime([&] {
            kernels::multiplyRows(
                {m_states, positions, m_nodes.data(), offsets.data(), m_nodes.data(), nullptr, m_columns.data()});
        });
        printTime(
            [&] { kernels::exponentiateRows(m_nodes.data(), positions, m_states, m_columns.data(), offsets.data()); });
        printTime([&] { kernels::gatherRows(picks, m_nodes.data(), m_columns.data()); });
        printTime([&] { kernels::scatterRows(picks, m_nodes.data(), m_columns.data()); });
        std::println("");
    }

private:
    static constexpr int positions = 64;
    static constexpr std::uint32_t picksPerRow = 16;

    template <class Work>
    static void printTime(const Work& work)
    {
        constexpr int calls = 200;
        const std::vector<double> times = sortedTimes(9, [&](int) {
            for (int call = 0; call < calls; ++call)
                work();
        });
        std::print(" {:.1f} |", times.front() * 1e6 / calls / positions);
    }

    std::size_t m_states;
    std::size_t m_width;
    AlignedNumbers m_matrix;
    AlignedNumbers m_nodes;
    AlignedNumbers m_columns;
    AlignedNumbers m_carried;
    std::array<int, positions> m_rows{};
};

void timeBlockKernels()
{
    constexpr std::size_t size = 256;
    constexpr int calls = 2000;
    std::vector<double> block(size, 1.0);
    std::vector<double> table(size, 1.0);
    std::vector<std::size_t> offsets(size);
    std::ranges::generate(offsets, [n = std::size_t{0}]() mutable { return n++ * 7 % size; });
    const auto print = [](const auto& work) {
        const double least = sortedTimes(9, [&](int) {
                                 for (int call = 0; call < calls; ++call)
                                     work();
                             }).front();
        std::print(" {:.2f} |", least * 1e6 / calls / size);
    };
    std::print(
        "\nNanoseconds an entry\n\n| Multiply | Multiply, scattered | Total | Add | Add, scattered |\n|--:|--:|--:|--:|--:|\n|");
    print([&] { multiplyBlockBy<double>(block, table.data(), nullptr); });
    print([&] { multiplyBlockBy<double>(block, table.data(), offsets.data()); });
    for (const BlockAccess access : {BlockAccess::Constant, BlockAccess::Contiguous, BlockAccess::Scattered})
        print([&] { reduceBlockInto<double>(block, table.data(), access, offsets.data(), Reduction::Sum); });
    std::println("");
}

} // namespace

void timeKernels()
{
    std::println(
        "\nNanoseconds a position\n\n| States | Sum of products | Maximum of sums | Trace back | Outer products | Marginals "
        "| Exponentials | Gather 16 rows | Scatter 16 rows |\n|--:|--:|--:|--:|--:|--:|--:|--:|--:|");
    for (const std::size_t states : {2, 4, 16, 24, 64, 256})
        KernelBench(states).print();
    timeBlockKernels();
}

} // namespace marginalia::test
