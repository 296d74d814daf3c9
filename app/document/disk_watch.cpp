#include "document/disk_watch.h"

namespace marginalia::ui {

DiskWatch::DiskWatch(Document& document)
    : QObject(&document)
    , m_document(document)
{
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(300); // For the writer to finish.
    m_quiet.callOnTimeout(this, &DiskWatch::check);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_quiet, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_quiet, qOverload<>(&QTimer::start));
    connect(&document, &Document::stateChanged, this, &DiskWatch::watch);
    m_quiet.start();
}

/// Saving by renaming ends the watch on a file, and only its folder can tell when a missing one is back.
void DiskWatch::watch()
{
    for (const FileStamp& file : m_document.origin().files) {
        const QString path = QFileInfo::exists(file.path) ? file.path : QFileInfo(file.path).path();
        if (QFileInfo::exists(path) && !(m_watcher.files() + m_watcher.directories()).contains(path))
            m_watcher.addPath(path);
    }
}

void DiskWatch::check()
{
    watch();
    for (const FileStamp& then : std::vector(m_document.origin().files)) {
        if (const FileStamp now = FileStamp::of(then.path); now != then && !std::ranges::contains(m_reported, now)) {
            std::erase_if(m_reported, [&](const FileStamp& earlier) { return earlier.path == now.path; });
            m_reported.push_back(now);
            emit changed(now);
        }
    }
}

} // namespace marginalia::ui
