#include "support/suite.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QTest>

#include <map>

#include <hwy/targets.h>

namespace marginalia::test {
namespace {

std::map<QString, std::function<std::unique_ptr<QObject>()>>& suites()
{
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> registered;
    return registered;
}

} // namespace

bool registerSuite(const char* file, std::function<std::unique_ptr<QObject>()> make)
{
    return suites().emplace(QFileInfo(file).baseName(), std::move(make)).second;
}

int runSuites()
{
    QStringList arguments = QCoreApplication::arguments();
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !suites().contains(wanted))
        qFatal("There is no suite %s.", qPrintable(wanted));
    std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
    targets.resize(qEnvironmentVariableIsSet("MARGINALIA_EVERY_TARGET") ? targets.size() : 1);
    bool failed = false;
    for (const std::int64_t target : targets) {
        hwy::SetSupportedTargetsForTest(target);
        qInfo("Vector instructions: %s", hwy::TargetName(target));
        for (const auto& [name, make] : suites()) {
            if (wanted.isEmpty() || name == wanted)
                failed = QTest::qExec(make().get(), arguments) != 0 || failed;
        }
    }
    return failed ? 1 : 0;
}

} // namespace marginalia::test
