#include "marginalia/model/blank_model.h"

#include "marginalia/model/contest.h"

namespace marginalia {
namespace {

Bench smallBench()
{
    const std::vector<Sentence> sentences{{{"the", "dog", "barks"}, {"det", "noun", "verb"}},
                                          {{"dogs", "chase", "the", "cat"}, {"noun", "verb", "det", "noun"}},
                                          {{"the", "chase", "ends"}, {"det", "noun", "verb"}}};
    return {sentences, sentences, Templates("U00:%x[0,0]\nU01:%x[-1,0]\nB\n")};
}

} // namespace

Model blankModel(ModelKind kind)
{
    const MarkovProcess hidden = uniformProcess({"state 1", "state 2"});
    switch (kind) {
    case ModelKind::Directed:
        return Network{Direction::Directed, {}, {}};
    case ModelKind::Undirected:
        return Network{Direction::Undirected, {}, {}};
    case ModelKind::MarkovChain:
        return MarkovChain{uniformProcess({"A", "B"}), std::vector<Path>{{0, 1, 1}}};
    case ModelKind::Hmm:
        return Hmm{hidden, {"a", "b"}, hidden.transition, std::vector<Hmm::Sequence>{{0, 1, 0}}};
    case ModelKind::GaussianHmm:
        return GaussianHmm{hidden,
                           {"x"},
                           Table(TableKind::Weights, 1, std::vector{0.0, 3.0}),
                           Table(TableKind::Weights, 1, std::vector{1.0, 1.0}),
                           std::vector<Measurements>{{1, {0.4, 2.6, 1.5}}}};
    case ModelKind::Crf:
        return FeatureCrf{{"1", "2"}, {}, {}, std::vector<Names>{{"x1", "x2", "x3"}}};
    case ModelKind::TrainedCrf:
        return Contest(smallBench()).crf();
    case ModelKind::MatrixCrf:
        return MatrixCrf{{"1", "2"}, std::vector(4, Table::neutral(TableKind::Potential, 2, 2))};
    case ModelKind::Bench:
        break;
    }
    return smallBench();
}

} // namespace marginalia
