#pragma once

#include <oneapi/tbb/task_scheduler_observer.h>

namespace marginalia::cli {

/// Sets up memory and threads for a process whose whole work may take a few milliseconds. It changes no result, and
/// does nothing off Linux.
class ShortProcess : public tbb::task_scheduler_observer {
public:
    ShortProcess();
    ShortProcess(const ShortProcess&) = delete;
    ShortProcess& operator=(const ShortProcess&) = delete;
    ~ShortProcess() override;

    void on_scheduler_entry(bool isWorker) override;

private:
    int m_mainCore = -1;
};

} // namespace marginalia::cli
