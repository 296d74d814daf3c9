#pragma once

#include "marginalia/explain/algorithms.h"
#include "marginalia/practice/given_tables.h"
#include "marginalia/practice/problem.h"

/// Exercises with numbers that can be worked by hand. A kind and a seed give the same one everywhere.
namespace marginalia {

enum class ExerciseKind : std::uint8_t { Factorize, Cliques, Separation, Eliminate, Forward, Viterbi, CrfMarginal };
inline constexpr std::array exerciseNames{"factorize", "cliques", "d-separation", "eliminate",
                                          "forward",   "viterbi", "crf-marginal"};

[[nodiscard]] Message titleOf(ExerciseKind kind);

struct Exercise {
    Model model; ///< A network's graph is part of the question.
    Message prompt;
    std::vector<GivenTable> tables;
    Wanted wanted;
    Algorithm solution = Algorithm::Factorize; ///< The walkthrough of the model that works it out.
};

inline constexpr int mostExerciseSeed = 999'999;

[[nodiscard]] Exercise makeExercise(ExerciseKind kind, int seed);

/// Each variant has one exercise of each kind. Variant n, from 0, uses the seed + n.
struct Worksheet {
    std::vector<ExerciseKind> kinds;
    int variants = 1;
    int seed = 1;

    static constexpr int mostVariants = 500;

    [[nodiscard]] std::vector<Exercise> variant(int n) const;
    [[nodiscard]] Message titleOf(int n) const;
    /// Under the title of the answer key.
    [[nodiscard]] Message whereWorkingIs() const;
};

} // namespace marginalia
