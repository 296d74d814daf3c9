#pragma once

#include "document/document.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace marginalia::ui {

/// Notices when another program changes or removes a file that a document came from. The document owns it.
class DiskWatch : public QObject {
    Q_OBJECT

public:
    explicit DiskWatch(Document& document);

signals:
    /// Once for each change.
    void changed(const marginalia::ui::FileStamp& now);

private:
    void watch();
    void check();

    Document& m_document;
    QFileSystemWatcher m_watcher;
    QTimer m_quiet;
    std::vector<FileStamp> m_reported;
};

} // namespace marginalia::ui
