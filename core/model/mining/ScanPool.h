#pragma once

#include "core/model/mining/EventScanner.h"

#include <condition_variable>
#include <deque>
#include <future>
#include <thread>

namespace redoscope {

/// Worker threads that scan stretches, in the order in which they are submitted.
class ScanPool {
public:
    /// The options have to outlive it.
    ScanPool(Index& index, const IndexOptions& options);

    std::size_t threadCount() const { return m_workers.size(); }

    /// The result reuses the memory of `spare`, which spares the workers most page faults.
    std::future<ScannedStretch> submit(const Stretch& stretch, ScannedStretch spare);

private:
    using Task = std::packaged_task<ScannedStretch(EventScanner&)>;

    void work(const std::stop_token& stop, EventScanner& scanner);

    const IndexOptions& m_options;
    Sessions& m_sessions;
    std::shared_ptr<const Sessions> m_sharedSessions;
    std::mutex m_mutex;
    std::condition_variable_any m_wake;
    std::deque<Task> m_tasks;
    /// Last, so that the threads are joined before the rest is destroyed.
    std::vector<std::jthread> m_workers;
};

} // namespace redoscope
