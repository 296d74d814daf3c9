#pragma once

#include <cstddef>

/// Sizes past which input is refused. docs/files.md lists them for users.
namespace marginalia::limits {

inline constexpr std::size_t fileBytes = std::size_t{1} << 30; ///< After gunzip.
inline constexpr std::size_t tableEntries = std::size_t{1} << 26; ///< In all of a model's tables.
inline constexpr std::size_t maximalCliques = 100'000;
inline constexpr std::size_t declaredStates = std::size_t{1} << 22; ///< In a file that only counts them.
inline constexpr std::size_t chainStates = 4'096;
inline constexpr std::size_t trellisCells = std::size_t{1} << 28; ///< Positions times states.
inline constexpr std::size_t analysedStates = 1'024; ///< Of a Markov chain whose long run is worked out.
inline constexpr std::size_t dimensions = 256; ///< Of a Gaussian.
inline constexpr double logDensity = 5e11; ///< That of a point a million standard deviations out.
inline constexpr int matrixPositions = 200; ///< Of a CRF that is given as matrices.
inline constexpr int listedPaths = 4'096;
inline constexpr int bestPaths = 1'000;
inline constexpr int nesting = 64; ///< Of JSON and XML.
inline constexpr double weight = 1e100; ///< Keeps every sum of weights times values finite.
inline constexpr double score = 1e6; ///< Of a CRF's label or edge. Beyond it, rounding would decide between paths.
inline constexpr double coordinate = 1e7;
inline constexpr double junctionTreeWork = 0x1p36; ///< Entries in all the cliques.
inline constexpr double junctionTreeMemory = 0x1p28; ///< Entries in all the messages.
inline constexpr double keptEntries = 0x1p25; ///< In the intermediate tables that an answer keeps.
inline constexpr double prior = 1e9;
inline constexpr int samples = 100'000'000;
inline constexpr int seed = 999'999'999;
inline constexpr double logPotential = 700; ///< Of an energy or a sum of weights, so that its exponential is a double.

} // namespace marginalia::limits
