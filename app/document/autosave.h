#pragma once

#include "document/background_job.h"
#include "document/document.h"

#include <QLockFile>
#include <QTimer>

namespace marginalia::ui {

/// Keeps a copy of a document's unsaved state in the user's data folder, a second or so behind it. The copy is locked
/// while its process lives, and stays until the work is saved or discarded. The document owns this.
class Autosave : public QObject {
    Q_OBJECT

public:
    struct Recovered {
        QString id;
        Model model;
        Document::Origin origin;
    };

    /// Given an id, it takes over that copy.
    explicit Autosave(Document& document, const QString& id = {});

    /// The copies of processes that have ended, oldest first. One that cannot be read is set aside, with a notice.
    [[nodiscard]] static std::vector<Recovered> recoverAll(std::vector<Notice>& failures);
    [[nodiscard]] static QString folder();

    void discard();

private:
    void schedule();
    void write();

    Document& m_document;
    QString m_stem; ///< Of the copy, its origin and its lock.
    QLockFile m_lock;
    QTimer m_timer;
    BackgroundJob m_job;
    bool m_hasFailed = false;
};

} // namespace marginalia::ui
