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

/// Runs marginalia-cli.
Outcome run(const QStringList& arguments, const QByteArray& input = {});

} // namespace marginalia::test
