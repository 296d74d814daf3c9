#pragma once

#include <QDateTime>
#include <QFileInfo>

namespace marginalia::ui {

/// Enough to tell whether a file has changed since.
struct FileStamp {
    QString path; ///< Absolute.
    qint64 size = -1; ///< So if there is no such file.
    qint64 modified = 0; ///< In milliseconds.

    [[nodiscard]] static FileStamp of(const QString& path)
    {
        const QFileInfo file(path);
        return file.exists() ? FileStamp{file.absoluteFilePath(), file.size(), file.lastModified().toMSecsSinceEpoch()}
                             : FileStamp{file.absoluteFilePath()};
    }
    [[nodiscard]] bool exists() const { return size >= 0; }
    bool operator==(const FileStamp&) const = default;
};

} // namespace marginalia::ui
