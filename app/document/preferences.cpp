#include "document/preferences.h"

#include <QFileInfo>
#include <QSettings>

namespace marginalia::ui::preferences {

QStringList recentFiles()
{
    QStringList files = QSettings().value("recentFiles").toStringList();
    files.removeIf([](const QString& path) { return !QFileInfo(path).isFile(); });
    return files;
}

void addRecentFile(const QString& path)
{
    QStringList files = recentFiles();
    files.removeAll(path);
    files.prepend(path);
    QSettings().setValue("recentFiles", files.mid(0, 8));
}

QString lastFolder()
{
    const QStringList files = recentFiles();
    return files.empty() ? "." : QFileInfo(files.front()).absolutePath();
}

std::optional<Place> placeIn(const QString& path)
{
    const QVariantList place = QSettings().value("places").toMap().value(path).toList();
    return place.size() == 3 ? std::optional(Place{place[0].toString(), place[1].toInt(), place[2].toLongLong()})
                             : std::nullopt;
}

void setPlaceIn(const QString& path, const Place& place)
{
    QVariantMap places = QSettings().value("places").toMap();
    places.removeIf([recent = recentFiles()](QVariantMap::iterator entry) { return !recent.contains(entry.key()); });
    places[path] = QVariantList{place.algorithm, place.sequence, place.step};
    QSettings().setValue("places", places);
}

Appearance appearance()
{
    return QSettings().value("darkTheme").toBool() ? Appearance::Dark : Appearance::Light;
}

void setAppearance(Appearance appearance)
{
    QSettings().setValue("darkTheme", appearance == Appearance::Dark);
}

std::optional<Language> language()
{
    const QString code = QSettings().value("language").toString();
    return code.isEmpty() ? std::nullopt : languageCoded(code);
}

void setLanguage(std::optional<Language> language)
{
    QSettings().setValue("language", language ? codeOf(*language) : QString());
}

QByteArray windowGeometry()
{
    return QSettings().value("windowGeometry").toByteArray();
}

void setWindowGeometry(const QByteArray& geometry)
{
    QSettings().setValue("windowGeometry", geometry);
}

} // namespace marginalia::ui::preferences
