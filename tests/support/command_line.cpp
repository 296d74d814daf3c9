#include "support/command_line.h"

#include <QCoreApplication>
#include <QProcess>

namespace marginalia::test {

Outcome run(const QStringList& arguments, const QByteArray& input)
{
    return runProgram(QCoreApplication::applicationDirPath() + "/marginalia-cli", arguments, input);
}

Outcome runProgram(const QString& program, const QStringList& arguments, const QByteArray& input, const QString& folder)
{
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    process.waitForFinished(300'000);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

} // namespace marginalia::test
