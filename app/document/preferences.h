#pragma once

#include "theme/language.h"
#include "theme/theme.h"

#include <QStringList>

/// What is remembered from one run to the next.
namespace marginalia::ui::preferences {

/// Newest first, and only those that still exist.
[[nodiscard]] QStringList recentFiles();
void addRecentFile(const QString& path);
/// Where a file dialog should start.
[[nodiscard]] QString lastFolder();

/// Where a document was when it was saved.
struct Place {
    QString algorithm;
    int sequence = 0;
    qint64 step = 0;
};
/// Kept while the file is among the recent ones.
[[nodiscard]] std::optional<Place> placeIn(const QString& path);
void setPlaceIn(const QString& path, const Place& place);

[[nodiscard]] Appearance appearance();
void setAppearance(Appearance appearance);

/// Nothing follows the system.
[[nodiscard]] std::optional<Language> language();
void setLanguage(std::optional<Language> language);

[[nodiscard]] QByteArray windowGeometry();
void setWindowGeometry(const QByteArray& geometry);

} // namespace marginalia::ui::preferences
