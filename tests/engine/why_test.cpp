#include "support/checks.h"
#include "support/enumeration.h"
#include "support/files.h"
#include "support/random_models.h"
#include "support/step_checks.h"
#include "support/suite.h"
#include "support/walkthroughs.h"

#include "marginalia/chain/best_paths.h"
#include "marginalia/chain/forward_backward.h"
#include "marginalia/formats/document.h"
#include "marginalia/formats/observations.h"
#include "marginalia/inspect/attribute_use.h"
#include "marginalia/inspect/path_rank.h"
#include "marginalia/inspect/what_if.h"
#include "marginalia/model/chain_editing.h"

#include <QRegularExpression>
#include <numeric>

namespace marginalia::test {
namespace {

constexpr std::array labellingKinds{ModelKind::Hmm, ModelKind::GaussianHmm, ModelKind::Crf, ModelKind::TrainedCrf,
                                    ModelKind::MatrixCrf};

struct Case {
    Model model;
    Enumeration paths;
};

/// A random model with perhaps a pin. Every other one has labels with an order, which is enforced.
Case caseOf(unsigned seed)
{
    Case made{RandomModels(seed).marked(labellingKinds[seed % labellingKinds.size()]), {}};
    made.paths = enumerate(made.model);
    const Names ordered{"O", "B-a", "I-a", "S-b", "B-b", "E-b", "I-b"};
    auto& labels = const_cast<Names&>(chainStates(made.model));
    if (seed % 2 == 0 || labels.size() == 1 || labels.size() == 5 || labels.size() > ordered.size())
        return made;
    const Path gold = labelsOf(made.model, 0);
    std::copy_n(ordered.begin(), labels.size(), labels.begin());
    setLabels(made.model, 0, gold);
    sceneOf(made.model).question.enforcesOrder = true;
    static const QRegularExpression wellFormed("^(O|B-a(I-a)*|B-b(I-b)*E-b|S-b)*$");
    made.paths.total = made.paths.best = 0.0;
    for (auto& [path, weight] : made.paths.weights) {
        std::string text;
        for (const int label : path)
            text += labels[label];
        weight = wellFormed.match(QString::fromStdString(text)).hasMatch() ? weight : 0.0;
        made.paths.total += weight;
        made.paths.best = std::max(made.paths.best, weight);
    }
    return made;
}

double heaviestThrough(const Enumeration& paths, int t, int label)
{
    double best = 0.0;
    for (const auto& [path, weight] : paths.weights)
        best = std::max(best, path[t] == label ? weight : 0.0);
    return best;
}

double sumOf(const std::vector<ScoreTerm>& terms)
{
    return std::transform_reduce(terms.begin(), terms.end(), 0.0, std::plus(), std::mem_fn(&ScoreTerm::contribution));
}

/// The largest amount by which the terms miss the difference of two scores, over every label at every position.
double worstMissOf(const Model& model)
{
    double worst = 0.0;
    const LatticeMaker latticeOf = constrainedLatticeMaker(model);
    for (int sequence = 0; sequence < sequenceCount(model); ++sequence) {
        const Lattice lattice = latticeOf(sequence);
        const Viterbi viterbi(lattice);
        const Inspection inspection(model, sequence, lattice, viterbi);
        for (int cell = 0; cell < lattice.length() * lattice.states; ++cell) {
            if (const auto other = inspection.bestThrough(cell / lattice.states, cell % lattice.states)) {
                const double gap = lattice.score(viterbi.path()) - lattice.score(other->whole(viterbi.path()));
                worst = std::max(worst, std::abs(sumOf(inspection.terms(*other)) - gap));
            }
        }
    }
    return worst;
}

} // namespace

class WhyTest : public QObject {
    Q_OBJECT

private slots:
    void theBestPathThroughEachCellMatchesEnumeration()
    {
        int impossible = 0;
        for (unsigned seed = 0; seed < 400; ++seed) {
            const auto [model, paths] = caseOf(seed);
            if (paths.total == 0.0)
                continue;
            const Lattice lattice = constrainedLatticeMaker(model)(0);
            const Viterbi viterbi(lattice);
            const Inspection inspection(model, 0, lattice, viterbi);
            VERIFY_NEAR(forward(lattice).total.log(), std::log(paths.total), 1e-9);
            for (int cell = 0; cell < lattice.length() * lattice.states; ++cell) {
                const int t = cell / lattice.states;
                const int label = cell % lattice.states;
                const double heaviest = heaviestThrough(paths, t, label);
                const std::optional<Departure> other = inspection.bestThrough(t, label);
                QCOMPARE(other.has_value(), heaviest > 0.0);
                if (!other) {
                    VERIFY_CONTAINS(QString::fromStdString(inspection.obstacle(t, label).english()),
                                    QRegularExpression("pinned|forbids| 0\\.$"));
                    ++impossible;
                    continue;
                }
                const Path path = other->whole(viterbi.path());
                QCOMPARE(path[t], label);
                VERIFY_NEAR(std::log(paths.weights.at(path)), std::log(heaviest), 1e-9);
                VERIFY_NEAR(inspection.gap(*other), std::log(paths.best / heaviest), 1e-9);
                VERIFY_NEAR(sumOf(inspection.terms(*other)), std::log(paths.best / heaviest), 1e-9);
            }
        }
        QVERIFY(impossible > 100);
    }

    void bestPathsRanksAndSpansMatchEnumeration()
    {
        for (unsigned seed = 0; seed < 300; ++seed) {
            const auto [model, paths] = caseOf(seed);
            if (paths.total == 0.0 || kindOf(model) == ModelKind::MatrixCrf)
                continue;
            std::vector<double> weights;
            weights.reserve(paths.weights.size());
            for (const auto& entry : paths.weights)
                weights.push_back(entry.second);
            std::ranges::sort(weights, std::greater());
            const Lattice lattice = constrainedLatticeMaker(model)(0);
            const Viterbi viterbi(lattice);
            for (std::size_t rank = 0; const ScoredPath& found : bestPaths(lattice, viterbi, 20))
                VERIFY_NEAR(std::log(paths.weights.at(found.path)), std::log(weights[rank++]), 1e-9);
            if (const double gold = paths.weights.at(labelsOf(model, 0)); gold > 0.0) {
                const auto better =
                    std::ranges::count_if(weights, [&](double weight) { return weight > gold * (1 + 1e-9); });
                QCOMPARE(rankOf(labelsOf(model, 0), lattice, viterbi).rank, better + 1);
            }
            const int first = lattice.length() / 3;
            std::vector<int> places(lattice.length() - first);
            std::ranges::iota(places, first);
            VERIFY_NEAR(stepOf(model, Algorithm::Why, {Phase::Spans, first, lattice.length() - first - 1})
                            .value.value()
                            .nearest(),
                        paths.joint(places, std::span(viterbi.path()).subspan(first)), 1e-9);
        }
    }

    void everyWalkthroughAddsUpUnderAnOrder()
    {
        for (unsigned seed = 1; seed < 160; seed += 2) {
            const auto [model, paths] = caseOf(seed);
            QVERIFY(parse(writeDocument(model)) == model);
            for (const Algorithm mode : paths.total > 0.0 ? modesFor(kindOf(model)) : std::vector<Algorithm>()) {
                if (mode == Algorithm::Templates)
                    continue;
                const Walkthrough walkthrough = makeWalkthrough(model, mode);
                for (StepIndex index = 0; index < walkthrough.size(); index += 1 + index / 100)
                    QCOMPARE(faultsOf(walkthrough.step(index), model), "");
            }
        }
    }

    void aRankPastAThousandIsSaidToBeSo()
    {
        Model model = example("chunker");
        typeSequence(model, 0, "the/O old/O dog/O is/O running/O in/O the/O garden/O ./B-NP");
        VERIFY_CONTAINS(textOf(stepOf(model, Algorithm::Why, {Phase::GoldPath})), "not among the best 1000");
    }

    void theZeroThatForbidsALabelIsNamed()
    {
        const Model model = parse(R"({"states": ["a", "b"], "symbols": ["x", "y"], "startprob_": [1, 0],
            "transmat_": [[0.5, 0.5], [0, 1]], "emissionprob_": [[0.5, 0.5], [0, 1]]})");
        const auto whyNot = [&](const char* symbols, int t, int state) {
            Model asked = model;
            typeSequence(asked, 0, symbols);
            return textOf(stepOf(asked, Algorithm::Why, {Phase::EachCell, t, state}));
        };
        VERIFY_CONTAINS(whyNot("y y", 0, 1), "The start in b has weight 0.");
        VERIFY_CONTAINS(whyNot("y x", 1, 1), "The emission of “x” from b has probability 0.");
        VERIFY_CONTAINS(whyNot("x y x", 1, 1), "the move b → a has weight 0.");
        const Model layer =
            parse(R"({"labels": ["O", "I"], "transitions": [[0, -1e4], [0, 0]], "start_transitions": [0, -1e9],
            "sequences": [{"tokens": ["a", "b"], "emissions": [[0, 0], [0, 0]]}]})");
        VERIFY_CONTAINS(textOf(stepOf(layer, Algorithm::Why, {Phase::EachCell, 1, 1})),
                        "at position 2, O → I scores -10000.");
    }

    void anAttributeSwitchesOffAndOnAgain()
    {
        const Model whole = example("chunker");
        const Step asked = stepOf(whole, Algorithm::Why, {Phase::EachToken, 1});
        const auto feature = std::ranges::find_if(asked.bars, [](const Bar& bar) { return bar.switchOff != nullptr; });
        Model without = whole;
        feature->switchOff(without);
        for (const Bar& bar : stepOf(without, Algorithm::Why, {Phase::EachToken, 1}).bars)
            QVERIFY(bar.name.english() != feature->name.english());
        auto saved = std::get<TrainedCrf>(parse(writeDocument(without)));
        switchAttribute(saved, saved.switchedOff.begin()->first, true);
        QVERIFY(Model(saved) == whole);
    }

    void unseenAttributesAreListed()
    {
        Model model = example("small-tagger");
        typeSequence(model, 0, "the zebra");
        const UnknownAttributes found = unknownAttributes(std::get<TrainedCrf>(model), 0);
        QVERIFY(std::ranges::count(found.unknown, "U00:zebra", &UnknownAttributes::Attribute::name) == 1);
        QVERIFY(!std::ranges::contains(found.unknown, "U00:the", &UnknownAttributes::Attribute::name));
        readObservations(model, "noun\tw\\:dog\tsuffix\\:og\n");
        VERIFY_CONTAINS(textOf(stepOf(model, Algorithm::Why, {Phase::Unseen})), "probably does not match the model");
    }

    void reorderingStatesLeavesTheModelTheSame()
    {
        for (unsigned seed = 0; seed < 40; ++seed) {
            const Model model = RandomModels(seed).marked(seed % 2 == 0 ? ModelKind::Hmm : ModelKind::GaussianHmm);
            const int last = processOf(model)->size() - 1;
            Model reordered = model;
            swapStates(reordered, 0, last);
            QCOMPARE(chainStates(reordered).front(), chainStates(model).back());
            VERIFY_NEAR(enumerate(reordered).weights.at(labelsOf(reordered, 0)),
                        enumerate(model).weights.at(labelsOf(model, 0)), 1e-12);
        }
    }

    void aStatesDwellTimeIsGeometric()
    {
        // Durbin's dice are kept with probabilities 0.95 and 0.9.
        VERIFY_ALL_NEAR(1e-9, stepValues(example("durbin-casino"), Algorithm::Weights, Phase::EachLabel), 20, 10);
        QCOMPARE(
            stepOf(example("durbin-casino"), Algorithm::Weights, {Phase::EachLabel, 1}).bars.front().name.english(),
            "6");
    }

    void termsSumToTheGapOnRealFiles()
    {
        if (!hasReferenceData())
            QSKIP(noReferenceData);
        for (const auto& [model, input] :
             {std::pair("crfsuite/chunking-weighted.crfsuite", "crfsuite/chunking-weighted.items"),
              std::pair("crfsuite/usaddress.crfsuite", "crfsuite/usaddress.items"),
              std::pair("crfpp/segmentation-bigram.model.txt.gz", "crfpp/segmentation.columns"),
              std::pair("hmm/left-right.json", "hmm/left-right.txt"),
              std::pair("hmm/geyser-full.json", "hmm/geyser.csv")})
            VERIFY_NEAR(worstMissOf(load(dataPath("sequences/") + '/' + model, dataPath("sequences/") + '/' + input)),
                        0.0, 1e-9);
    }
};

const bool isWhyTestRegistered = registerSuite<WhyTest>();

} // namespace marginalia::test

#include "why_test.moc"
