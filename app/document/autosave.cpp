#include "document/autosave.h"

#include "document/opening.h"

#include "marginalia/formats/document.h"
#include "marginalia/formats/formats.h"

#include <QDir>
#include <QElapsedTimer>
#include <QSettings>
#include <QStandardPaths>
#include <QUuid>

namespace marginalia::ui {
namespace {

constexpr int shortestAutosavePause = 1000;

void writeOrigin(const QString& path, const Document::Origin& origin)
{
    QSettings settings(path, QSettings::IniFormat);
    settings.setValue("title", origin.title);
    settings.setValue("path", origin.path);
    const FileStamp saved = origin.path.isEmpty() ? FileStamp() : origin.files.front();
    settings.setValue("size", saved.size);
    settings.setValue("modified", saved.modified);
}

Document::Origin readOrigin(const QString& path)
{
    const QSettings settings(path, QSettings::IniFormat);
    Document::Origin origin{settings.value("title", "?").toString(), {}, settings.value("path").toString()};
    if (!origin.path.isEmpty())
        origin.files = {{origin.path, settings.value("size").toLongLong(), settings.value("modified").toLongLong()}};
    return origin;
}

} // namespace

QString Autosave::folder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery/";
}

Autosave::Autosave(Document& document, const QString& id)
    : QObject(&document)
    , m_document(document)
    , m_stem(folder() + (id.isEmpty() ? QUuid::createUuid().toString(QUuid::Id128) : id))
    , m_lock(m_stem + ".lock")
{
    m_lock.setStaleLockTime(0);
    if (!id.isEmpty())
        m_lock.tryLock();
    m_timer.setSingleShot(true);
    m_timer.setInterval(shortestAutosavePause);
    m_timer.callOnTimeout(this, &Autosave::write);
    connect(&document, &Document::changed, this, &Autosave::schedule);
    connect(&document, &Document::stateChanged, this, [this] { m_document.isModified() ? schedule() : discard(); });
}

void Autosave::schedule()
{
    if (!m_timer.isActive())
        m_timer.start();
}

void Autosave::write()
{
    if (!m_document.isModified())
        return;
    if (m_job.isRunning()) {
        schedule();
        return;
    }
    if (!m_lock.isLocked() && QDir().mkpath(folder()))
        m_lock.tryLock();
    const auto work = [this, stem = m_stem, model = m_document.snapshot(),
                       origin = m_document.origin()](const Progress&) {
        QElapsedTimer clock;
        clock.start();
        writeOrigin(stem + ".ini", origin);
        replaceFile(stem + ".marginalia", writeDocument(*model));
        return [this, taken = static_cast<int>(clock.elapsed())] {
            m_hasFailed = false;
            m_timer.setInterval(std::clamp(10 * taken, shortestAutosavePause, 30'000));
        };
    };
    const auto fail = [this](const Error& error) {
        if (!std::exchange(m_hasFailed, true))
            emit m_document.noticed(
                {Message::tr("Autosave is not working, so save often. %1").arg(error.message()), true});
    };
    m_job.start(work, fail, {});
}

void Autosave::discard()
{
    m_timer.stop();
    m_job.wait();
    QFile::remove(m_stem + ".marginalia");
    QFile::remove(m_stem + ".ini");
    m_lock.unlock();
}

auto Autosave::recoverAll(std::vector<Notice>& failures) -> std::vector<Recovered>
{
    std::vector<Recovered> all;
    for (const QFileInfo& copy :
         QDir(folder()).entryInfoList({"*.marginalia"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        const QString stem = folder() + copy.baseName();
        QLockFile lock(stem + ".lock");
        lock.setStaleLockTime(0);
        if (!lock.tryLock())
            continue;
        try {
            all.push_back({copy.baseName(), readModel(readSource(copy.filePath())).model, readOrigin(stem + ".ini")});
        } catch (const Error& error) {
            QFile::rename(copy.filePath(), stem + ".unread");
            failures.push_back({Message::tr("Unsaved work could not be recovered, and is kept in %1. %2")
                                    .arg((stem + ".unread").toStdString(), error.message()),
                                true});
        }
    }
    return all;
}

} // namespace marginalia::ui
