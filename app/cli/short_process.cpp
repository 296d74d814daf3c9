#include "cli/short_process.h"

#include <oneapi/tbb/task_arena.h>

#ifdef __GLIBC__
#include <malloc.h>
#include <sched.h>
#endif

namespace marginalia::cli {

ShortProcess::ShortProcess()
{
#ifdef __GLIBC__
    // A new page costs more than filling it, so freed memory is kept, and heaps grow in long strides.
    mallopt(M_TOP_PAD, 64 << 20);
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 256 << 20);
    m_mainCore = sched_getcpu();
    observe();
    tbb::this_task_arena::enqueue([] { }); // A worker starts while the files are read.
#endif
}

ShortProcess::~ShortProcess()
{
    observe(false);
}

/// In a virtual machine, Linux wakes a thread on its waker's core and moves it only milliseconds later.
void ShortProcess::on_scheduler_entry([[maybe_unused]] bool isWorker)
{
#ifdef __GLIBC__
    cpu_set_t cores;
    if (!isWorker || sched_getcpu() != m_mainCore || sched_getaffinity(0, sizeof cores, &cores) != 0)
        return;
    CPU_CLR(m_mainCore, &cores);
    sched_setaffinity(0, sizeof cores, &cores);
#endif
}

} // namespace marginalia::cli
