#include "support/checks.h"
#include "support/command_line.h"
#include "support/files.h"
#include "support/suite.h"

#include "marginalia/formats/replace_file.h"

#include <QTemporaryDir>
#include <zlib.h>

namespace marginalia::test {
namespace {

/// Runs marginalia-cli after some words for the shell.
Outcome runLimited(const QString& limit, const QStringList& arguments)
{
    return runProgram(
        "sh",
        QStringList{"-c", limit + R"(; exec "$@")", "sh", QCoreApplication::applicationDirPath() + "/marginalia-cli"}
            + arguments);
}

QByteArray joined(int count, const QString& pattern)
{
    QString text;
    for (int n = 0; n < count; ++n)
        text += pattern.arg(n);
    return text.toUtf8();
}

/// Members of 16 MiB of spaces each, which gzip reads as one file.
QByteArray gzipBomb(const QString& path)
{
    const QByteArray spaces(1 << 24, ' ');
    gzFile file = gzopen(qPrintable(path), "wb");
    gzwrite(file, spaces.data(), static_cast<unsigned>(spaces.size()));
    gzclose(file);
    return contentsOf(path).repeated(1000);
}

} // namespace

class SafetyTest : public QObject {
    Q_OBJECT

private slots:
    void inputPastALimitIsRefusedInLittleMemory_data()
    {
        QTest::addColumn<QByteArray>("contents");
        QTest::addColumn<QString>("cause");
        const QTemporaryDir folder;
        QTest::newRow("2^60 entries") << QByteArray("MARKOV 3 1048576 1048576 1048576 1 3 0 1 2 1152921504606846976 1")
                                      << "limit";
        QTest::newRow("gzip bomb") << gzipBomb(folder.filePath("a.gz")) << "limit of 1024 MiB";
        QTest::newRow("nested JSON") << "{\"a\": " + QByteArray(1'000'000, '[') << "64";
        QTest::newRow("nested XML") << "<smile><nodes/><extensions><genie>" + QByteArray("<submodel>").repeated(200'000)
                + QByteArray("</submodel>").repeated(200'000) + "</genie></extensions></smile>"
                                    << "64";
        QTest::newRow("40 parents") << "network n { }" + joined(41, "variable v%1 { type discrete [2] { a, b }; }\n")
                + "probability (v40 |" + joined(40, " v%1") + ") { default 0.5, 0.5; }"
                                    << "limit";
    }

    void inputPastALimitIsRefusedInLittleMemory()
    {
        QFETCH(QByteArray, contents);
        QFETCH(QString, cause);
        const QTemporaryDir folder;
        writeFile(folder.filePath("hostile"), contents);
#ifdef __SANITIZE_ADDRESS__
        const char* limit = "true"; // ASan reserves terabytes.
#else
        const char* limit = "ulimit -v 400000";
#endif
        const Outcome outcome = runLimited(limit, {"info", folder.filePath("hostile"), "--threads", "1"});
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.errors.section("hostile", 1), cause);
    }

    void aFullDiskLeavesTheOldFileWhole()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("old.marginalia");
        writeFile(path, "old");
        const Outcome outcome = runLimited("trap '' XFSZ; ulimit -f 1", {"convert", examplePath("chunker"), path});
        VERIFY_CONTAINS(outcome.errors, "old.marginalia: Nothing was saved");
        QCOMPARE(contentsOf(path), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size(), 1);
    }

    void aReadOnlyFolderLeavesTheOldFileWhole()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("old");
        writeFile(path, "old");
        QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::ExeOwner);
        const auto restore = qScopeGuard(
            [&] { QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner); });
        if (QFileInfo(folder.path()).isWritable())
            QSKIP("Root may write anywhere.");
        VERIFY_CONTAINS(errorOf([&] { replaceFile(path.toStdString(), "new"); }), "Nothing was saved");
        QCOMPARE(contentsOf(path), "old");
    }

    void savingFollowsALinkAndKeepsPermissions()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("private");
        writeFile(path, "old");
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner);
        QVERIFY(QFile::link(path, folder.filePath("link")));
        replaceFile(folder.filePath("link").toStdString(), "new");
        QCOMPARE(contentsOf(path), "new");
        QVERIFY(!QFile::permissions(path).testFlag(QFile::ReadOther));
    }
};

const bool isSafetyTestRegistered = registerSuite<SafetyTest>();

} // namespace marginalia::test

#include "safety_test.moc"
