#include "marginalia/model/contest.h"

#include "marginalia/chain/crf_training.h"
#include "marginalia/chain/viterbi.h"
#include "marginalia/model/estimation.h"

namespace marginalia {
namespace {

void giveSentences(TrainedCrf& crf, const std::vector<Sentence>& sentences)
{
    std::vector<TrainedCrf::Sequence> sequences;
    for (const Sentence& sentence : sentences) {
        TrainedCrf::Sequence& items = sequences.emplace_back();
        for (std::size_t t = 0; t < sentence.size(); ++t)
            items.push_back({sentence.labels.empty() ? "" : sentence.labels[t], {}, {}, {sentence.words[t]}});
    }
    applyTemplates(crf, sequences);
    crf.sequences = std::move(sequences);
}

/// Its labels are in the order of the HMM's, since both take them as first seen.
TrainedCrf trainedRival(const Bench& bench, const Progress& progress)
{
    TrainedCrf crf = untrainedCrf(*bench.templates);
    giveSentences(crf, *bench.training);
    crf = trainCrf(crf, {bench.scene.question.c1, bench.scene.question.c2, FeatureSet::Dense}, progress).model;
    progress.checkStop();
    giveSentences(crf, *bench.sequences);
    return crf;
}

} // namespace

std::string nameOf(Rival rival)
{
    return std::array{"HMM", "MEMM", "CRF"}[static_cast<int>(rival)];
}

Contest::Contest(const Bench& bench, const Progress& progress)
    : m_test(bench.sequences)
{
    if (bench.training->empty())
        throw Error(Message::tr("There are no sentences to train on yet."));
    const Hmm data = hmmOver(*bench.training);
    m_memm.emplace(data, Bench::prior);
    m_hmm = std::get<Hmm>(reestimated(data, labelledCounts(data), Bench::prior));
    m_hmm.scene.question = bench.scene.question;
    takeTest(*m_test);
    m_crf = bench.crfCopiesHmm ? Model(asCrf(m_hmm)) : Model(trainedRival(bench, progress));
    m_hmmLattices = latticeMaker(m_hmm);
    m_crfLattices = latticeMaker(m_crf);
    for (const Rival rival : rivals)
        m_results[static_cast<int>(rival)] = mark(rival, progress);
}

void Contest::takeTest(const std::vector<Sentence>& test)
{
    const NameIndex symbols(m_hmm.symbols);
    const NameIndex states(m_hmm.states);
    std::vector<Hmm::Sequence> sequences;
    std::vector<Marks> marks;
    for (const Sentence& sentence : test) {
        Hmm::Sequence& sequence = sequences.emplace_back();
        for (const std::string& word : sentence.words)
            sequence.push_back(symbols.findExactly(word).value_or(Hmm::missing));
        Path& path = marks.emplace_back().path;
        for (const std::string& label : sentence.labels) {
            if (!states.findExactly(label)) {
                throw Error(Message::tr("Test sentence %1 has the label “%2”, which no training sentence has. %3")
                                .arg(marks.size(), excerpt(label), states.hint(label)));
            }
            path.push_back(*states.findExactly(label));
        }
        m_markedSentences += path.empty() ? 0 : 1;
        m_markedLabels += static_cast<int>(path.size());
    }
    m_hmm.sequences = std::move(sequences);
    m_hmm.scene.setAllMarks(std::move(marks));
}

Lattice Contest::latticeOf(Rival rival, int sentence) const
{
    Lattice lattice = rival == Rival::Memm ? m_memm->latticeOf((*m_hmm.sequences)[sentence])
                                           : (rival == Rival::Hmm ? m_hmmLattices : m_crfLattices)(sentence);
    lattice.caption = [test = m_test, sentence](int t) { return (*test)[sentence].words[t]; };
    return lattice;
}

Contest::Result Contest::mark(Rival rival, const Progress& progress) const
{
    Result result;
    for (int sentence = 0; sentence < std::ssize(*m_test); ++sentence) {
        progress.checkStop();
        const Lattice lattice = latticeOf(rival, sentence);
        const Path& found = result.paths.emplace_back(Viterbi(lattice).path());
        const Path& truth = m_hmm.scene.marksOf(sentence).path;
        const int before = result.wrongLabels;
        for (std::size_t t = 0; t < truth.size(); ++t)
            result.wrongLabels += found[t] == truth[t] ? 0 : 1;
        result.wrongSentences += result.wrongLabels > before ? 1 : 0;
    }
    return result;
}

} // namespace marginalia
