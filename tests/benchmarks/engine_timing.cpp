#include "benchmarks/timing.h"
#include "support/files.h"

#include "marginalia/chain/crf_training.h"
#include "marginalia/formats/evidence.h"
#include "marginalia/model/decoding.h"
#include "marginalia/model/estimation.h"
#include "marginalia/network/fitting.h"
#include "marginalia/network/loopy_propagation.h"
#include "marginalia/network/questions.h"
#include "marginalia/network/sampling.h"
#include "marginalia/network/sensitivity.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

#include <cstring>
#include <print>

namespace marginalia::test {
namespace {

template <class Work>
double bestOfFive(const Work& work)
{
    return sortedTimes(5, [&](int) { return work(); }).front();
}

Evidence secondEvidence(const Network& network, const QString& file)
{
    const QJsonValue findings = jsonIn(dataPath("networks/expected/" + file + ".json")).value("cases")[1]["evidence"];
    Evidence evidence(network.size());
    addEvidenceText(evidence, network, QJsonDocument(findings.toObject()).toJson().toStdString());
    return evidence;
}

void timeNetworks()
{
    std::println("\n| Network | Read (ms) | All marginals, second case's evidence (ms) |\n|---|--:|--:|");
    for (const char* name : {"alarm", "hepar2", "win95pts", "andes", "pigs", "water", "barley", "mildew", "diabetes",
                             "pathfinder", "munin", "link", "munin1"}) {
        QString file = QString(name) + ".bif";
        file += QFile::exists(dataPath("networks/" + file)) ? "" : ".gz";
        const auto read = [&] { return std::get<Network>(load(dataPath("networks/" + file))); };
        const Network network = read();
        const Evidence evidence = secondEvidence(network, file);
        std::println("| {} | {:.2f} | {:.2f} |", name, bestOfFive(read),
                     bestOfFive([&] { return inferBeliefs(network, evidence); }));
    }
}

void timeMethods()
{
    std::println(
        "\n| Network | Most probable (ms) | Sensitivity (ms) | Loopy (ms) | 10,000 weighted samples (ms) | 10,000 Gibbs sweeps (ms) "
        "| Count 10,000 rows (ms) | An EM iteration, a tenth missing (ms) |\n|---|--:|--:|--:|--:|--:|--:|--:|");
    for (const char* file : {"alarm.bif", "hepar2.bif", "andes.bif", "munin.bif.gz"}) {
        const auto network = std::get<Network>(load(dataPath(QString("networks/") + file)));
        const Evidence evidence = secondEvidence(network, file);
        const auto sampling = [&](SamplingMethod method) {
            return bestOfFive(
                [&] { return tallySamples(SamplingPlan(network, evidence, method, 1), std::array{10'000}); });
        };
        const Records whole = matchRecords(network, sampleData(network, 10'000, 0.0, 1));
        const CountEstimator gappy(network, matchRecords(network, sampleData(network, 10'000, 0.1, 1)), {});
        std::println("| {} | {:.2f} | {:.2f} | {:.2f} | {:.1f} | {:.1f} | {:.1f} | {:.1f} |", file,
                     bestOfFive([&] { return mostProbableAssignment(network, evidence); }), bestOfFive([&] {
                         return Sensitivity(network, evidence, followedVariable(network), 0).ranking(20);
                     }),
                     bestOfFive([&] { return LoopyPropagation(network, evidence).sweeps(); }),
                     sampling(SamplingMethod::Weighted), sampling(SamplingMethod::Gibbs),
                     bestOfFive([&] { return Fit(network, whole, 1.0).logLikelihood(); }),
                     bestOfFive([&] { return gappy.expect(network.factors, {}); }));
    }
}

void timeSequences()
{
    std::println(
        "\n| Model | Input | Read model (ms) | Read input (ms) | Best paths (ms) | With marginals (ms) | Expected counts (ms) |\n|---|---|--:|--:|--:|--:|--:|");
    const std::initializer_list<std::pair<const char*, const char*>> cases{
        {"hmm/bench/k2.json", "hmm/bench/long-100k.txt"},
        {"hmm/bench/k4.json", "hmm/bench/long-100k.txt"},
        {"hmm/bench/k16.json", "hmm/bench/long-100k.txt"},
        {"hmm/bench/k64.json.gz", "hmm/bench/long-10k.txt"},
        {"hmm/bench/k256.json.gz", "hmm/bench/long-10k.txt"},
        {"hmm/pos.json", "hmm/pos.txt"},
        {"hmm/cycle-full.json", "hmm/cycle.csv"},
        {"crfsuite/usaddress.crfsuite", "crfsuite/usaddress.items"},
        {"crfsuite/chunking.crfsuite.gz", "crfsuite/chunking.items"}};
    for (const auto& files : cases) {
        const auto read = [&] { return load(dataPath(QString("sequences/") + files.first)); };
        Model model = read();
        const double input = bestOfFive(
            [&] { return readInput(model, readFile(dataPath(QString("sequences/") + files.second).toStdString())); });
        std::print("| {} | {} | {:.2f} | {:.2f} | {:.2f} | {:.2f} |", std::strrchr(files.first, '/') + 1,
                   std::strrchr(files.second, '/') + 1, bestOfFive(read), input,
                   bestOfFive([&] { return decode(model, {}); }),
                   bestOfFive([&] { return decode(model, {.marginals = true}); }));
        if (processOf(model))
            std::println(" {:.2f} |", bestOfFive([&] { return expectedCounts(model); }));
        else
            std::println(" |");
    }
}

void timeCrfTraining()
{
    std::println(
        "\n| Corpus | Templates | Weights | Iterations | Objective | Training, once (ms) |\n|---|---|--:|--:|--:|--:|");
    for (const auto& files :
         {std::pair("zh-gsd-dev.txt", "segmentation"), std::pair("conll2000-train.txt.gz", "chunking")}) {
        Model model = untrainedCrf({});
        readTemplates(model,
                      readFile(dataPath(QString("sequences/templates/%1.template").arg(files.second)).toStdString()));
        readInput(model, readFile(dataPath(QString("sequences/corpora/") + files.first).toStdString()));
        CrfIteration last;
        const double time =
            sortedTimes(1, [&](int) { return last = trainCrf(std::get<TrainedCrf>(model), {}).last; }).front();
        std::println("| {} | {} | {} | {} | {:.2f} | {:.0f} |", files.first, files.second, last.weights, last.number,
                     last.objective, time);
    }
}

} // namespace

void timeEngine()
{
    timeNetworks();
    timeMethods();
    timeSequences();
    timeCrfTraining();
}

} // namespace marginalia::test
