#pragma once

#include "marginalia/formats/formats.h"

#include <QJsonObject>
#include <QString>

namespace marginalia::test {

[[nodiscard]] QString sourcePath(const QString& relative);
[[nodiscard]] QString examplePath(const QString& id);
[[nodiscard]] Model example(const QString& id);
/// With findings such as "Grade=C".
[[nodiscard]] Network exampleNetwork(const QString& id, const std::vector<std::string>& findings = {});

/// Reference data belongs to others and is read in place: from $MARGINALIA_DATA, or else from
/// shared/data beside the checkout.
[[nodiscard]] QString dataPath(const QString& relative = {});
[[nodiscard]] bool hasReferenceData();
inline constexpr const char* noReferenceData = "The reference data is absent. Set MARGINALIA_DATA to its folder.";

[[nodiscard]] Model load(const QString& path, const QString& inputPath = {});
/// Reads a model from text, as a file called "test".
[[nodiscard]] Model parse(const std::string& bytes, std::string_view encoding = {});
[[nodiscard]] QByteArray contentsOf(const QString& path);
[[nodiscard]] QJsonObject jsonIn(const QString& path);
void writeFile(const QString& path, const QByteArray& contents);

} // namespace marginalia::test
