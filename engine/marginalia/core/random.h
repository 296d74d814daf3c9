#pragma once

#include <cstdint>

namespace marginalia {

/// The n-th number of a seed's sequence, uniform in [0, 1). Any one can be had without those before
/// it, and they are the same on every platform. This is SplitMix64 (Steele, Lea and Flood, 2014).
[[nodiscard]] constexpr double uniformNumber(std::uint64_t seed, std::uint64_t n)
{
    const auto mixed = [](std::uint64_t bits) {
        bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
        return bits ^ (bits >> 31U);
    };
    return static_cast<double>(mixed(mixed(seed) + (n + 1) * 0x9E3779B97F4A7C15U) >> 11U) * 0x1p-53;
}

/// The index at which the running sum of the weights passes `target`, which is below their total.
/// It never picks a weight of 0, unless they all are.
template <class Weights, class Number>
[[nodiscard]] int indexAtRunningSum(const Weights& weights, Number target)
{
    int picked = 0;
    Number sum = 0.0;
    for (int index = 0; const Number weight : weights) {
        picked = weight > Number(0.0) && !(sum > target) ? index : picked;
        sum += weight;
        ++index;
    }
    return picked;
}

} // namespace marginalia
