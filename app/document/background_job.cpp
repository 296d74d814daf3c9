#include "document/background_job.h"

#include <QCoreApplication>
#include <QSemaphore>
#include <QThreadPool>

#include <atomic>

namespace marginalia::ui {

struct BackgroundJob::Run {
    std::stop_source stop; ///< Also requested once the result has been delivered.
    std::atomic<double> fraction = 0.0;
    QSemaphore done;
    Finish finish;

    void perform(const Work& work, const Fail& fail)
    {
        try {
            finish = work({stop.get_token(), [this](double reported) { fraction = reported; }});
        } catch (const Cancelled&) {
            finish = [] { };
        } catch (const Error& error) {
            finish = [fail, error] { fail(error); };
        } catch (const std::bad_alloc&) {
            finish = [fail] { fail(Error(Message::tr("There is not enough memory."))); };
        }
    }

    void deliver()
    {
        if (stop.request_stop())
            std::exchange(finish, {})();
    }
};

void BackgroundJob::start(Work work, Fail fail, std::chrono::milliseconds patience)
{
    cancel();
    const auto run = m_run = std::make_shared<Run>();
    // A quick answer must not queue behind slow work in other tabs.
    QThreadPool* pool = QThreadPool::globalInstance();
    pool->setMaxThreadCount(std::max(pool->maxThreadCount(), pool->activeThreadCount() + 1));
    pool->start([run, work = std::move(work), fail = std::move(fail)] {
        run->perform(work, fail);
        run->done.release();
        QMetaObject::invokeMethod(QCoreApplication::instance(), [run] { run->deliver(); }, Qt::QueuedConnection);
    });
    if (run->done.tryAcquire(1, static_cast<int>(patience.count())))
        run->deliver();
}

void BackgroundJob::cancel()
{
    if (m_run)
        m_run->stop.request_stop();
}

void BackgroundJob::wait()
{
    if (const auto run = m_run; isRunning()) {
        run->done.acquire();
        run->deliver();
    }
}

bool BackgroundJob::isRunning() const
{
    return m_run && !m_run->stop.stop_requested();
}

double BackgroundJob::fraction() const
{
    return m_run ? m_run->fraction.load() : 0.0;
}

} // namespace marginalia::ui
