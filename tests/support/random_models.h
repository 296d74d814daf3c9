#pragma once

#include "marginalia/model/model.h"

#include <random>

/// Small seeded models. About a fifth of their probabilities and potentials are zero.
namespace marginalia::test {

class RandomModels {
public:
    explicit RandomModels(unsigned seed)
        : m_random(seed)
    {
    }

    /// From 0 to count - 1.
    [[nodiscard]] int below(int count) { return static_cast<int>(m_random() % count); }
    /// Each variable has a chosen state, and some are observed.
    [[nodiscard]] Network network(Direction direction);
    /// The same, with soft evidence too, and a question.
    [[nodiscard]] Network questioned(Direction direction);
    /// Without evidence, zeros or variables of one state.
    [[nodiscard]] Network positive(Direction direction);
    /// With one sequence.
    [[nodiscard]] MarkovChain markovChain();
    [[nodiscard]] Hmm hmm();
    [[nodiscard]] GaussianHmm gaussianHmm();
    [[nodiscard]] MatrixCrf matrixCrf();
    [[nodiscard]] FeatureCrf featureCrf();
    [[nodiscard]] TrainedCrf trainedCrf();
    [[nodiscard]] Model ofKind(ModelKind kind);
    /// A chain model with labels and a question, and perhaps a pin.
    [[nodiscard]] Model marked(ModelKind kind);

private:
    [[nodiscard]] MarkovProcess process(bool mayStop);
    [[nodiscard]] double weight() { return (below(4001) - 2000) / 1000.0; }
    [[nodiscard]] Table table(TableKind kind, std::size_t rows, int columns);
    /// A chain with few states can be longer, and still be enumerated.
    [[nodiscard]] int lengthFor(int states) { return 1 + below(states > 3 ? 3 : 5); }

    std::mt19937 m_random;
    bool m_isPositive = false;
};

} // namespace marginalia::test
