#include "support/checks.h"
#include "support/command_line.h"
#include "support/files.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace marginalia::test {

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void info()
    {
        const QJsonObject facts = run({"info", examplePath("five-node"), "--json"}).json();
        QCOMPARE(facts["kind"], "directed");
        QCOMPARE(facts["parameters"], 11);
        QCOMPARE(facts["factorization"], "P(X1) P(X2 | X1) P(X3 | X2) P(X4 | X2) P(X5 | X3, X4)");
        VERIFY_CONTAINS(run({"info", examplePath("li-hang-crf")}).output, QRegularExpression("state_features +4"));
    }

    void infer()
    {
        const Outcome outcome = run({"infer", "-e", "C=0", "-", "--map", "--json", "--time", "--threads", "1"},
                                    contentsOf(examplePath("misconception")));
        VERIFY_NEAR(outcome.json()["marginals"].toObject()["B"].toObject()["1"].toDouble(), 0.05937887615, 1e-10);
        VERIFY_NEAR(outcome.json()["map_log_score"].toDouble(), std::log(1e6), 1e-12);
        QCOMPARE(outcome.json()["map"].toObject()["A"], "1");
        QCOMPARE(QJsonDocument::fromJson(outcome.errors.toUtf8()).object().keys(),
                 (QStringList{"compute", "input", "model"}));
        VERIFY_CONTAINS(run({"infer", examplePath("misconception")}).output, QRegularExpression("Z +7201840"));
    }

    void inferJointlyAndWithSoftEvidence()
    {
        // Koller and Friedman's P(A, B), whose rows the likelihood weighs 1 to 3.
        const QJsonArray joint = run({"infer", examplePath("misconception"), "-q", "A,B", "--soft", "A=1,3", "--json"})
                                     .json()["joint"]
                                     .toArray();
        QCOMPARE(joint[1]["states"].toObject(), (QJsonObject{{"A", "0"}, {"B", "1"}}));
        VERIFY_NEAR(joint[1]["p"].toDouble(),
                    0.6944753008 / (0.1249722293 + 0.6944753008 + 3 * (0.1388950602 + 0.04165740977)), 1e-9);
        VERIFY_CONTAINS(run({"infer", examplePath("misconception"), "--soft", "A=1"}).errors, "needs 2 numbers");
    }

    void inferApproximately()
    {
        for (const char* method : {"loopy", "forward-sampling", "likelihood-weighting", "gibbs"}) {
            const QStringList command{"infer", examplePath("student"), "-e", "Grade=C", "--method", method, "--samples",
                                      "100000"};
            const QJsonObject answer = run(command + QStringList{"--json"}).json();
            QCOMPARE(answer["approximate"], true);
            VERIFY_NEAR(answer["marginals"]["Intelligence"]["high"].toDouble(), 0.07894736842, 0.01);
            VERIFY_CONTAINS(run(command).output, "approximate probability");
            QCOMPARE(run(command + QStringList{"--map"}).status, 2);
        }
    }

    void stepsTakeAQuestion()
    {
        const QJsonArray steps = run({"steps", examplePath("student"), "--algorithm", "eliminate", "-q", "Intelligence",
                                      "-e", "Grade=C", "-e", "SAT=high", "--order", "Difficulty", "--json"})
                                     .json()["steps"]
                                     .toArray();
        VERIFY_NEAR(steps.last()["value"].toDouble(), 0.5783132530, 1e-10);
        VERIFY_CONTAINS(
            run({"steps", examplePath("five-node"), "--algorithm", "check", "--factorization", "P(x3|x3)"}).output,
            "conditioned on itself");
        QCOMPARE(run({"steps", examplePath("misconception"), "--algorithm", "moralize"}).status, 2);
    }

    void trainANetwork()
    {
        const QTemporaryDir folder;
        const QJsonObject result =
            run({"train", "network", examplePath("best-together"), "-", "-o", folder.filePath("fit.uai"), "--json"},
                "A,B\n0,0\n0,1\n0,1\n1,1\n")
                .json();
        VERIFY_NEAR(result["log_likelihood"].toDouble(), 2 * std::log(0.25) + 2 * std::log(0.5), 1e-9);
        VERIFY_NEAR(run({"infer", folder.filePath("fit.uai"), "--json"})["marginals"]["0"]["0"].toDouble(), 0.75, 1e-9);
    }

    void evidenceSurvivesAnEvidFile()
    {
        const QTemporaryDir folder;
        QCOMPARE(run({"convert", examplePath("student"), folder.filePath("e.evid"), "-e", "Grade=C"}).status, 0);
        QCOMPARE(contentsOf(folder.filePath("e.evid")), "1 2 2\n");
        QCOMPARE(run({"infer", examplePath("student"), "--evidence", folder.filePath("e.evid"),
                      "--json"})["evidence"]["Grade"],
                 "C");
    }

    void decode()
    {
        const QJsonArray sequences = run({"decode", examplePath("boxes-and-balls"), "-", "--marginals", "--json"},
                                         "red white red\nred white red white")
                                         .json()["sequences"]
                                         .toArray();
        QCOMPARE(sequences[1]["path"].toArray(), (QJsonArray{"box 3", "box 2", "box 2", "box 2"}));
        VERIFY_NEAR(std::exp(sequences[1]["path_log_prob"].toDouble()), 0.003024, 1e-15);
        VERIFY_NEAR(std::exp(sequences[1]["log_z"].toDouble()), 0.0600908, 1e-15);
        VERIFY_NEAR(sequences[0]["marginals"][0]["box 1"].toDouble(), 0.1882228263, 1e-10);
        VERIFY_CONTAINS(run({"decode", examplePath("li-hang-crf")}).output, "probability 0.282391");
    }

    void steps()
    {
        const QJsonObject result = run({"steps", examplePath("boxes-and-balls"), "--algorithm", "forward", "--from",
                                        "9", "--count", "5", "--latex", "--json"})
                                       .json();
        QCOMPARE(result["total"], 10);
        QCOMPARE(result["steps"].toArray().size(), 2);
        const QJsonValue last = result["steps"][1];
        QCOMPARE(last["display"], "0.130218");
        VERIFY_NEAR(last["value"].toDouble(), 0.130218, 1e-15);
        VERIFY_CONTAINS(last["working"].toString(), R"(\sum _{j})");
    }

    void convert()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("out.uai");
        VERIFY_CONTAINS(run({"convert", examplePath("misconception"), path}).errors, "UAI holds no names");
        VERIFY_NEAR(run({"infer", path, "--json"}).json().value("log_z").toDouble(), std::log(7'201'840.0), 1e-12);
        VERIFY_CONTAINS(run({"convert", path, folder.filePath("absent/out.uai")}).errors, "Nothing was saved");
    }

    void aValueBeyondDoublesIsNullButStillShown()
    {
        const QJsonValue step =
            run({"steps", examplePath("boxes-and-balls"), "-", "--algorithm", "forward", "--from", "9001", "--json"},
                QByteArray("red ").repeated(3000))
                .json()
                .value("steps")[0];
        QVERIFY(step["value"].isNull());
        QVERIFY(step["log_value"].toDouble() < -1000);
        VERIFY_CONTAINS(step["display"].toString(), QRegularExpression("e-\\d{3}$"));
    }

    void failures_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        const QString boxes = examplePath("boxes-and-balls");
        const QString student = examplePath("student");
        QTest::newRow("no command") << QStringList() << 2 << "subcommand";
        QTest::newRow("unknown flag") << QStringList{"info", student, "--loud"} << 2 << "--loud";
        QTest::newRow("wrong algorithm") << QStringList{"steps", student, "--algorithm", "viterbi"} << 2 << "factorize";
        QTest::newRow("unknown symbol") << QStringList{"decode", boxes, "-"} << 1
                                        << "<stdin>: line 1: “green”, at position 2";
        QTest::newRow("malformed") << QStringList{"info", "-"} << 1 << "<stdin>: This is not a model";
        QTest::newRow("unknown state") << QStringList{"infer", student, "-e", "Grade=D"} << 1
                                       << "student.marginalia: Grade has no state “D”";
        QTest::newRow("wrong kind") << QStringList{"infer", boxes} << 1 << "“decode”";
        QTest::newRow("no such sequence")
            << QStringList{"steps", boxes, "--algorithm", "viterbi", "--sequence", "2"} << 1 << "no sequence 2";
        QTest::newRow("a draft row") << QStringList{"decode", sourcePath("tests/documents/v1-hmm.marginalia")} << 1
                                     << "is a draft";
        QTest::newRow("impossible") << QStringList{"infer", sourcePath("tests/documents/v1-undirected.marginalia"),
                                                   "-e",    "A=0",
                                                   "-e",    "B=1"}
                                    << 1
                                    << "The evidence is impossible: the model gives probability 0 to A = 0, B = 1.";
    }

    void failures()
    {
        QFETCH(QStringList, arguments);
        QFETCH(QString, message);
        const Outcome outcome = run(arguments, "red green");
        QTEST(outcome.status, "status");
        VERIFY_CONTAINS(outcome.errors, message);
        QCOMPARE(outcome.output, "");
    }
};

const bool isCommandLineTestRegistered = registerSuite<CommandLineTest>();

} // namespace marginalia::test

#include "command_line_test.moc"
