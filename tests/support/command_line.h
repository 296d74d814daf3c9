#pragma once

#include <QJsonDocument>
#include <QJsonObject>

namespace marginalia::test {

struct Outcome {
    int status = 0;
    QString output;
    QString errors;

    [[nodiscard]] QJsonObject json() const { return QJsonDocument::fromJson(output.toUtf8()).object(); }
    [[nodiscard]] QJsonValue operator[](const char* key) const { return json().value(key); }
};

/// Runs any program, in a folder if one is given.
Outcome runProgram(const QString& program, const QStringList& arguments, const QByteArray& input = {},
                   const QString& folder = {});
/// Runs marginalia-cli.
Outcome run(const QStringList& arguments, const QByteArray& input = {});

} // namespace marginalia::test
