#include "support/checks.h"
#include "support/command_line.h"
#include "support/files.h"
#include "support/suite.h"

#include <QJsonArray>

namespace marginalia::test {

class ChainCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void decodeWithBestPathsAndPins()
    {
        const QJsonValue best =
            run({"decode", examplePath("li-hang-exercise-11-4"), "--nbest", "3", "--json"})["sequences"][0]["nbest"];
        QCOMPARE(best[0]["path"], (QJsonArray{"1", "2", "1"}));
        VERIFY_NEAR(best[2]["path_log_prob"].toDouble(), std::log(0.175), 1e-12);
        const QJsonValue pinned = run(
            {"decode", examplePath("li-hang-exercise-11-4"), "--pin", "1=1", "--pin", "3=2", "--json"})["sequences"][0];
        VERIFY_NEAR(pinned["path_log_prob"].toDouble(), std::log(0.14 / (0.14 + 0.075)), 1e-12);
        VERIFY_CONTAINS(run({"decode", examplePath("boxes-and-balls"), "--pin", "4=box 1"}).errors,
                        "with a position from 1 to 3");
    }

    void stepsTakeAQuestion()
    {
        const Outcome scored = run({"steps", examplePath("li-hang-exercise-11-4"), "--algorithm", "score", "--path",
                                    "2 2 1", "--numbers", "fraction", "--notation", "hidden-x"});
        VERIFY_CONTAINS(scored.output, QRegularExpression(R"(P\(\(2, 2, 1\) \| y\) = .* = 9 / 100\n$)"));
        QCOMPARE(run({"steps", examplePath("weather"), "--algorithm", "n-step", "--horizon", "3", "--json"})["total"],
                 12);
        QCOMPARE(run({"steps", examplePath("asia"), "--algorithm", "observe", "--pin", "1=a"}).status, 2);
    }

    void trainAnHmm()
    {
        const QTemporaryDir folder;
        const QString out = folder.filePath("trained.marginalia");
        const QJsonArray curve = run({"train", "hmm", examplePath("eisner-ice-cream"), "-o", out, "--iterations", "10",
                                      "--tolerance", "0", "--json"})["log_likelihoods"]
                                     .toArray();
        QCOMPARE(curve.size(), 11);
        VERIFY_NEAR(curve[10].toDouble(), std::log(4.513572823e-16), 1e-9);
        VERIFY_NEAR(tableOf(load(out), Hmm::transitionTable)[0], 0.9337227858, 1e-10);

        const QString drawn = run({"sample", examplePath("sitting-or-running"), "--length", "5000", "--labels"}).output;
        QCOMPARE(run({"train", "hmm", examplePath("sitting-or-running"), "-", "--counting", "-o",
                      folder.filePath("counted.json")},
                     drawn.toUtf8())
                     .status,
                 0);
        VERIFY_NEAR(tableOf(load(folder.filePath("counted.json")), GaussianHmm::meanTable)[0], 75, 1);
    }

    void trainAChainAndACrf()
    {
        const QTemporaryDir folder;
        QCOMPARE(run({"train", "chain", "-", "--letters", "-o", folder.filePath("chain.marginalia"), "--json"},
                     "banana")["states"],
                 3);
        const QString templates = folder.filePath("words");
        writeFile(templates, "U00:%x[0,0]\nB\n");
        const Outcome trained = run({"train", "crf", "-", "--template", templates, "--dense", "-o",
                                     folder.filePath("tagger.crfsuite"), "--json"},
                                    "a X\nb Y\n\nb Y\na X\n");
        QCOMPARE(trained["weights"], 8);
        const Outcome tagged =
            run({"decode", folder.filePath("tagger.crfsuite"), "-", "--template", templates, "--json"}, "b\na\n");
        QCOMPARE(tagged["sequences"][0]["path"], (QJsonArray{"Y", "X"}));
        VERIFY_CONTAINS(
            run({"train", "crf", "-", "--template", templates, "-o", folder.filePath("none.crfsuite")}, "a\nb\n")
                .errors,
            "No sequence has labels");
    }

    void compareAndConvert()
    {
        const QJsonValue models = run({"compare", examplePath("look-ahead"), "--seed", "3", "--json"})["models"];
        QVERIFY(models[0]["sentence_error"].toDouble() > 0.35 && models[2]["sentence_error"] == 0.0);
        const QTemporaryDir folder;
        run({"convert", examplePath("boxes-and-balls"), folder.filePath("net.marginalia"), "--as", "network", "--input",
             "-"},
            "red white red white");
        VERIFY_NEAR(run({"infer", folder.filePath("net.marginalia"), "--json"})["log_z"].toDouble(),
                    std::log(0.0600908), 1e-12);
    }
};

const bool isChainCommandsTestRegistered = registerSuite<ChainCommandsTest>();

} // namespace marginalia::test

#include "chain_commands_test.moc"
