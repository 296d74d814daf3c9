#pragma once

#include <algorithm>
#include <chrono>
#include <vector>

namespace marginalia::test {

/// The milliseconds that each of so many calls of work(i) takes, in ascending order.
template <class Work>
std::vector<double> sortedTimes(int calls, const Work& work)
{
    std::vector<double> times;
    for (int i = 0; i < calls; ++i) {
        const auto start = std::chrono::steady_clock::now();
        static_cast<void>(work(i));
        times.push_back(std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }
    std::ranges::sort(times);
    return times;
}

/// Each prints Markdown tables. Cases that need the reference data are left out without it.
void timeEngine();
void timeKernels();
void timeGrowth();
void timeWindow();
void timeInspection();

} // namespace marginalia::test
