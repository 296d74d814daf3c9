#include "document/preferences.h"
#include "shell/launch.h"
#include "shell/main_window.h"
#include "theme/wording.h"

#include <QApplication>

#include <iostream>

using namespace marginalia;
using namespace marginalia::ui;

int main(int argc, char** argv)
{
    const bool needsNoDisplay = Launch::needsNoDisplay(QStringList(argv, argv + argc));
    if (needsNoDisplay) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qputenv("QT_LOGGING_RULES", "default.warning=false"); // Of what that platform lacks.
    }
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Marginalia");
    QApplication::setApplicationName("marginalia");
    QApplication::setDesktopFileName("marginalia");
    QApplication::setApplicationVersion(MARGINALIA_VERSION);
    applyLanguage(preferences::language().value_or(systemLanguage()));

    constexpr int badInput = 1;
    constexpr int wrongUsage = 2;
    int failure = wrongUsage;
    try {
        Launch launch;
        launch.read(QApplication::arguments());
        failure = badInput;
        applyAppearance(needsNoDisplay ? Appearance::Light : preferences::appearance());
        if (needsNoDisplay) {
            launch.runWithoutWindow();
            return 0;
        }
        MainWindow window;
        launch.start(window);
        window.show();
        return QApplication::exec();
    } catch (const Error& error) {
        std::cerr << toPlain(error.message()).toStdString() << '\n';
        return failure;
    }
}
