#pragma once

#include "marginalia/core/error.h"
#include "marginalia/core/progress.h"

#include <chrono>
#include <memory>

namespace marginalia::ui {

/// Runs one piece of work at a time off the UI thread. Starting another, or destroying the job,
/// cancels the last, and its result is dropped.
class BackgroundJob {
public:
    /// What to do with a result, on the UI thread.
    using Finish = std::function<void()>;
    using Work = std::function<Finish(const Progress&)>;
    using Fail = std::function<void(const Error&)>;

    BackgroundJob() = default;
    BackgroundJob(const BackgroundJob&) = delete;
    BackgroundJob& operator=(const BackgroundJob&) = delete;
    ~BackgroundJob() { cancel(); }

    /// Work that ends within `patience` is finished before this returns, so quick answers never flicker.
    void start(Work work, Fail fail, std::chrono::milliseconds patience);
    void cancel();
    /// Blocks until the work has been finished.
    void wait();

    [[nodiscard]] bool isRunning() const;
    [[nodiscard]] double fraction() const;

private:
    struct Run;
    std::shared_ptr<Run> m_run;
};

} // namespace marginalia::ui
