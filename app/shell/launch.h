#pragma once

#include <QCommandLineParser>

namespace marginalia::ui {

class MainWindow;
class Player;

/// What the app's command line asks for.
class Launch {
    Q_DECLARE_TR_FUNCTIONS(Launch)

public:
    /// Whether the arguments ask for something that is done without a window.
    [[nodiscard]] static bool needsNoDisplay(const QStringList& arguments);

    Launch();

    /// Also sets the language. Throws Error for wrong usage.
    void read(const QStringList& arguments);
    /// Exports, or checks a lesson. Throws Error.
    void runWithoutWindow() const;
    void start(MainWindow& window) const;

private:
    [[nodiscard]] qint64 wholeNumber(const QString& option, qint64 otherwise) const;
    [[nodiscard]] std::string encoding() const { return m_parser.value("encoding").toStdString(); }
    void goToStart(Player& player) const;
    void checkLesson() const;
    [[nodiscard]] std::string exportedWorksheet() const;
    [[nodiscard]] std::string exportedSteps() const;

    QCommandLineParser m_parser;
};

} // namespace marginalia::ui
