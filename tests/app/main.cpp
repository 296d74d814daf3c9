#include "support/suite.h"

#include "theme/theme.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

int main(int argc, char** argv)
{
    // Set MARGINALIA_TEST_PLATFORM=xcb to watch.
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("MARGINALIA_TEST_PLATFORM", "offscreen").toUtf8());
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    const QTemporaryDir settings;
    qputenv("XDG_DATA_HOME", qEnvironmentVariable("MARGINALIA_TEST_DATA_HOME", settings.path()).toUtf8());
    QApplication::setOrganizationName("Marginalia tests");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    marginalia::ui::applyAppearance(marginalia::ui::Appearance::Light);
    return marginalia::test::runSuites();
}
