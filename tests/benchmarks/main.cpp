#include "benchmarks/timing.h"
#include "support/files.h"

#include "theme/theme.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

#include <cstdio>

int main(int argc, char** argv)
try {
    using namespace marginalia;
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("MARGINALIA_TEST_PLATFORM", "offscreen").toUtf8());
    const QApplication application(argc, argv);
    const QTemporaryDir settings;
    qputenv("XDG_DATA_HOME", settings.path().toUtf8());
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings.path());
    ui::applyAppearance(ui::Appearance::Light);

    const QStringList parts = QApplication::arguments().mid(1);
    if (!test::hasReferenceData())
        std::puts(test::noReferenceData);
    else if (parts.empty() || parts.contains("engine"))
        test::timeEngine();
    if (parts.empty() || parts.contains("kernels"))
        test::timeKernels();
    if (parts.empty() || parts.contains("growth"))
        test::timeGrowth();
    if (parts.empty() || parts.contains("window"))
        test::timeWindow();
    if (test::hasReferenceData() && (parts.empty() || parts.contains("inspector")))
        test::timeInspection();
} catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
}
