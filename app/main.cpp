#include "shell/main_window.h"
#include "shell/preferences.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDebug>

using namespace marginalia;
using namespace marginalia::ui;

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Marginalia");
    QApplication::setApplicationName("marginalia");
    QApplication::setApplicationVersion(MARGINALIA_VERSION);

    QCommandLineParser parser;
    parser.setApplicationDescription(
        QApplication::translate("main", "Draw probabilistic graphical models and step through their mathematics."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "MODEL", QApplication::translate("main", "A model to open, and after it any file of observations."),
        "[MODEL [INPUT]]...");
    const QCommandLineOption algorithm(
        "algorithm", QApplication::translate("main", "Open in this mode, such as factorize or viterbi."), "NAME");
    const QCommandLineOption step("step", QApplication::translate("main", "Open at this step, from 1."), "N");
    const QCommandLineOption encoding(
        "encoding", QApplication::translate("main", "The encoding of text files, such as GBK."), "NAME");
    const QCommandLineOption templates(
        "template", QApplication::translate("main", "CRF++ templates, which make attributes of the input’s columns."),
        "FILE");
    parser.addOptions({algorithm, step, encoding, templates});
    constexpr int wrongUsage = 2;
    if (!parser.parse(QApplication::arguments())) {
        qCritical().noquote() << parser.errorText();
        return wrongUsage;
    }
    parser.process(application);
    if (parser.isSet(step) && parser.value(step).toLongLong() < 1) {
        qCritical().noquote() << QApplication::translate("main", "--step takes a whole number from 1.");
        return wrongUsage;
    }

    applyAppearance(preferences::appearance());
    MainWindow window;
    window.setEncoding(parser.value(encoding));
    const auto goToStart = [&](Workspace& workspace) {
        try {
            if (parser.isSet(algorithm))
                workspace.player().setAlgorithm(
                    algorithmNamed(parser.value(algorithm).toStdString(), kindOf(workspace.document().model())));
            if (parser.isSet(step))
                workspace.player().goToIndex(parser.value(step).toLongLong() - 1);
        } catch (const Error& error) {
            window.tell({error.message(), true});
        }
    };
    if (!parser.positionalArguments().empty())
        window.openFiles(parser.positionalArguments(), goToStart, parser.value(templates));
    window.show();
    return QApplication::exec();
}
