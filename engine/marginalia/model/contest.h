#pragma once

#include "marginalia/chain/memm.h"
#include "marginalia/core/progress.h"
#include "marginalia/model/model.h"

namespace marginalia {

enum class Rival : std::uint8_t { Hmm, Memm, Crf };
inline constexpr std::array rivals{Rival::Hmm, Rival::Memm, Rival::Crf};
/// "HMM", "MEMM" or "CRF", which no language translates.
[[nodiscard]] std::string nameOf(Rival rival);

/// A bench's three models, trained, and how each does on the test sentences.
class Contest {
public:
    struct Result {
        std::vector<Path> paths = {}; ///< The best for each sentence.
        int wrongSentences = 0;
        int wrongLabels = 0;
    };

    /// Throws Error if there is nothing to train on, or the test has a label that the training lacks.
    explicit Contest(const Bench& bench, const Progress& progress = {});

    /// Its sequences are the test's, with their labels. A word that it has not seen is missing.
    [[nodiscard]] const Hmm& hmm() const { return m_hmm; }
    [[nodiscard]] const Memm& memm() const { return *m_memm; }
    /// Its sequences are the test's too.
    [[nodiscard]] const Model& crf() const { return m_crf; }
    [[nodiscard]] Lattice latticeOf(Rival rival, int sentence) const;

    [[nodiscard]] const Result& resultOf(Rival rival) const { return m_results[static_cast<int>(rival)]; }
    /// How many sentences of the test have labels, and how many labels that is.
    [[nodiscard]] int markedSentences() const { return m_markedSentences; }
    [[nodiscard]] int markedLabels() const { return m_markedLabels; }

private:
    void takeTest(const std::vector<Sentence>& test);
    [[nodiscard]] Result mark(Rival rival, const Progress& progress) const;

    Shared<std::vector<Sentence>> m_test;
    Hmm m_hmm;
    std::optional<Memm> m_memm;
    Model m_crf;
    LatticeMaker m_hmmLattices;
    LatticeMaker m_crfLattices;
    std::array<Result, 3> m_results;
    int m_markedSentences = 0;
    int m_markedLabels = 0;
};

} // namespace marginalia
