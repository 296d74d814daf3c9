#include "support/checks.h"
#include "support/enumeration.h"
#include "support/files.h"
#include "support/random_models.h"
#include "support/suite.h"
#include "support/walkthroughs.h"

#include "marginalia/formats/observations.h"
#include "marginalia/model/chain_editing.h"
#include "marginalia/model/decoding.h"
#include "marginalia/model/unrolling.h"
#include "marginalia/network/inference.h"

#include <set>

namespace marginalia::test {
namespace {

constexpr std::array latticeKinds{ModelKind::Hmm, ModelKind::GaussianHmm, ModelKind::Crf, ModelKind::TrainedCrf,
                                  ModelKind::MatrixCrf};

QString workingIn(const char* id, Notation notation, NumberForm numbers, StepKey key)
{
    Model model = example(id);
    sceneOf(model).question = {notation, numbers};
    return QString::fromStdString(workingAsText(stepOf(model, modeWith(key.phase, kindOf(model)), key)));
}

} // namespace

class TrellisTest : public QObject {
    Q_OBJECT

private slots:
    void theBestPathsAreThoseOfEnumeration()
    {
        for (unsigned seed = 0; seed < 300; ++seed) {
            const Model model = RandomModels(seed).marked(latticeKinds[seed % 5]);
            const Enumeration all = enumerate(model);
            std::vector<double> weights;
            weights.reserve(all.weights.size());
            for (const auto& entry : all.weights)
                weights.push_back(entry.second);
            std::erase(weights, 0.0);
            if (weights.empty())
                continue;
            std::ranges::sort(weights, std::greater());
            const int count = seed % 2 == 0 ? 7 : 1000;
            const std::vector<ScoredPath> found = decode(model, {.bestPaths = count}).front().bestPaths;
            QCOMPARE(found.size(), std::min<std::size_t>(count, weights.size()));
            std::set<Path> distinct;
            for (const ScoredPath& path : found) {
                const double expected = std::log(weights[distinct.size()]);
                VERIFY_NEAR(std::log(all.weights.at(path.path)), expected, 1e-10);
                VERIFY_NEAR(path.score, expected - (processOf(model) ? 0.0 : std::log(all.total)), 1e-10);
                QVERIFY(distinct.insert(path.path).second);
            }
        }
    }

    void aLatticeAndItsOtherFormsHaveTheSameMarginals()
    {
        for (unsigned seed = 0; seed < 300; ++seed) {
            const Model model = RandomModels(seed).marked(latticeKinds[seed % 5]);
            if (enumerate(model).total == 0.0)
                continue;
            const Decoding expected = decode(model, {.marginals = true}).front();
            const Network network = unroll(model, 0);
            const Beliefs beliefs = inferBeliefs(network, network.evidence());
            if (kindOf(model) != ModelKind::GaussianHmm) // Its densities are only in proportion.
                VERIFY_NEAR(beliefs.partition.log(), expected.logPartition.value(), 1e-10);
            const auto states = static_cast<int>(chainStates(model).size());
            for (int cell = 0; cell < std::ssize(expected.marginals); ++cell) {
                const int variable =
                    NetworkNames(network).variable((processOf(model) ? "Q" : "Y") + std::to_string(cell / states + 1));
                VERIFY_NEAR(beliefs.marginals[variable][cell % states].nearest(), expected.marginals[cell], 1e-10);
            }
            for (const Form form : {Form::Matrices, kindOf(model) == ModelKind::Hmm ? Form::Crf : Form::Matrices}) {
                const Decoding other = decode(inForm(model, form, 0), {.marginals = true}).front();
                VERIFY_NEAR(other.logPartition.value(), expected.logPartition.value(), 1e-10);
                for (std::size_t cell = 0; cell < other.marginals.size(); ++cell)
                    VERIFY_NEAR(other.marginals[cell], expected.marginals[cell], 1e-10);
            }
        }
    }

    void aLabelNeedsOnlyItsNeighbours()
    {
        for (unsigned seed = 0; seed < 60; ++seed) {
            Model model = RandomModels(seed).marked(seed % 2 == 0 ? ModelKind::Crf : ModelKind::TrainedCrf);
            const Path labels = labelsOf(model, 0);
            const std::vector<double> shown = stepValues(model, Algorithm::Neighbours, Phase::Neighbours);
            for (int t = 0; t < std::ssize(labels); ++t) {
                Pins others;
                for (int at = 0; at < std::ssize(labels); ++at)
                    others[at] = labels[at];
                others.erase(t);
                sceneOf(model).setMarks(0, {{}, others});
                const double expected = enumerate(model).marginal(t, labels[t]);
                VERIFY_ALL_NEAR(1e-10, picked(shown, {2 * t, 2 * t + 1}), expected, expected);
            }
        }
    }

    void predictionIsTheMarginalOfAMissingObservation()
    {
        Model model = example("boxes-and-balls");
        const std::vector<double> ahead = stepValues(model, Algorithm::Filter, Phase::Prediction);
        const std::vector<double> next = stepValues(model, Algorithm::Filter, Phase::NextSymbol);
        typeSequence(model, 0, "red white red ? NA");
        for (int cell = 0; cell < 6; ++cell)
            VERIFY_NEAR(ahead[cell], enumerate(model).marginal(3 + cell / 3, cell % 3), 1e-14);
        VERIFY_NEAR(next[1], 0.0600908 / 0.130218, 1e-12); // Li Hang's exercise 10.1, over his example 10.2.
    }

    void theBestStatesCanBeImpossible()
    {
        const Step step = lastStepOf(example("impossible-path"), Algorithm::BestStates);
        QVERIFY(step.value.value().isZero());
        VERIFY_CONTAINS(textOf(step), "left cannot be followed by right at position 2");
    }

    void impossiblePinsAndTooManyPathsAreExplained()
    {
        Model model = example("impossible-path");
        togglePin(model, 0, 1, 1);
        VERIFY_CONTAINS(errorOf([&] { return decode(model, {}); }), "No path that obeys the pins gets past position 2");
        VERIFY_CONTAINS(errorOf([] { return makeWalkthrough(example("eisner-ice-cream"), Algorithm::AllPaths); }),
                        "There are 8,589,934,592 paths");
    }

    void numbersInEachForm()
    {
        const auto forward = [](NumberForm numbers) {
            return workingIn("boxes-and-balls", Notation::Rabiner, numbers, {Phase::Forward, 1, 0});
        };
        VERIFY_CONTAINS(forward(NumberForm::Decimal), QRegularExpression("= 0.077$"));
        VERIFY_CONTAINS(forward(NumberForm::Fraction), QRegularExpression("= 77 / 1000$"));
        VERIFY_CONTAINS(forward(NumberForm::Log),
                        QRegularExpression("; ln α_2\\(1\\) = ln\\(exp\\(-2.303 − 0.6931\\).* ≈ -2.56395$"));
        // 0.077 / (0.077 + 0.1104 + 0.0606)
        VERIFY_CONTAINS(forward(NumberForm::Scaled), QRegularExpression("/ c_2 .* ≈ 0.310484$"));
        // 0.1 x 0.2451 / 0.130218
        VERIFY_CONTAINS(workingIn("boxes-and-balls", Notation::Rabiner, NumberForm::Fraction, {Phase::NodeMarginals}),
                        QRegularExpression("= 4085 / 21703$"));
        // A sixth is not 0.16666666666666666, though a double takes it so.
        Model casino = example("durbin-casino");
        typeSequence(casino, 0, "3 1");
        sceneOf(casino).question.numbers = NumberForm::Fraction;
        QCOMPARE(std::get<TrellisFocus>(lastStepOf(casino, Algorithm::Forward).focus).number({0, 0}).shown, "1/12");
        VERIFY_CONTAINS(textOf(lastStepOf(
                            [] {
                                Model crf = example("li-hang-crf");
                                sceneOf(crf).question.numbers = NumberForm::Fraction;
                                return crf;
                            }(),
                            Algorithm::Forward)),
                        "no short exact fraction");
    }

    void theTracksOfLabelBiasNeverCross()
    {
        const auto trellis =
            std::get<TrellisFocus>(stepOf(example("label-bias"), Algorithm::Compare, {Phase::LocalSteps, 1}).focus);
        const NameIndex labels(*trellis.states);
        for (const char* from : {"rib-1", "rob-1", "end"}) {
            for (const char* to : {"rib-2", "rob-2"})
                QCOMPARE(trellis.isPossible({1, labels.find(from).value(), labels.find(to).value()}), from[1] == to[1]);
        }
    }

    void eachNotation()
    {
        const auto viterbi = [](Notation notation) {
            return workingIn("wikipedia-fever-viterbi", notation, NumberForm::Decimal, {Phase::Viterbi, 1, 1});
        };
        VERIFY_CONTAINS(viterbi(Notation::Jurafsky), "v_2(Fever) = max_j [v_1(j) a_{j,Fever}]");
        VERIFY_CONTAINS(viterbi(Notation::Sutton), "p(y_2 = Fever | y_1 = j)] · p(x_2 | y_2 = Fever)");
        VERIFY_CONTAINS(viterbi(Notation::HiddenX), "p(x_2 = Fever | x_1 = j)] · p(y_2 | x_2 = Fever)");
        VERIFY_CONTAINS(workingIn("li-hang-crf", Notation::Sutton, NumberForm::Decimal, {Phase::Forward, 1, 0}),
                        "∑_j α_1(j) Ψ_2(1, j)");
        VERIFY_CONTAINS(workingIn("li-hang-crf", Notation::HiddenX, NumberForm::Decimal, {Phase::ForwardTotal}),
                        "Z(y) = ∑_x α_3(x)");
    }

    void theOverviewSaysWhereDoublesEnd()
    {
        Model model = example("impossible-path");
        typeSequence(model, 0, QString("a ").repeated(3000).toStdString());
        const auto overview = std::get<TrellisFocus>(lastStepOf(model, Algorithm::Forward).focus).overview;
        QCOMPARE(overview->leavesDoubles.value().position + 1, 1023); // 2^-1022 is the least normal double.
        VERIFY_ALL_NEAR(1e-9, std::vector(overview->shares.end() - 3, overview->shares.end()), 0.4, 0, 0.6);
    }
};

const bool isTrellisTestRegistered = registerSuite<TrellisTest>();

} // namespace marginalia::test

#include "trellis_test.moc"
