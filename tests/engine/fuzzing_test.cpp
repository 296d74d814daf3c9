#include "fuzz/parsers.h"
#include "support/checks.h"
#include "support/files.h"
#include "support/suite.h"

#include <QDir>

namespace marginalia::test {

class FuzzingTest : public QObject {
    Q_OBJECT

private slots:
    void seedsAreValidAndFindingsAreHandled_data()
    {
        QTest::addColumn<int>("number");
        for (int number = 0; const FuzzedParser& parser : fuzzedParsers())
            QTest::newRow(parser.name.c_str()) << number++;
    }

    /// A fault is an exception other than Error, a crash, or under the sanitizers their report.
    void seedsAreValidAndFindingsAreHandled()
    {
        QFETCH(int, number);
        const FuzzedParser& parser = fuzzedParsers()[number];
        for (const std::string& seed : parser.seeds)
            QCOMPARE(errorOf([&] { parser.read(seed); }), "(no error was thrown)");
        const QDir findings(sourcePath("tests/fuzz/findings"));
        for (const QFileInfo& file : findings.entryInfoList({QString::fromStdString(parser.name) + ".*"}))
            QVERIFY_THROWS_NO_EXCEPTION(errorOf([&] { parser.read(contentsOf(file.filePath()).toStdString()); }));
    }
};

const bool isFuzzingTestRegistered = registerSuite<FuzzingTest>();

} // namespace marginalia::test

#include "fuzzing_test.moc"
