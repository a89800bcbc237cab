#include "core/model/mining/ScanPool.h"

#include "core/base/Parallel.h"
#include "core/model/mining/ScanStore.h"

#include <algorithm>

namespace redoscope {

ScanPool::ScanPool(Index& index, const IndexOptions& options)
    : m_options(options), m_sessions(index.sessions()), m_sharedSessions(index.sharedSessions()) {
    const unsigned threads = options.threads != 0 ? options.threads : workerCount();
    for (unsigned i = 0; i < threads; ++i) {
        // Made here, since nothing would catch what a worker throws outside of a task.
        auto scanner = std::make_unique<EventScanner>(m_sessions, m_options.indexOrganized);
        m_workers.emplace_back(
            [this, scanner = std::move(scanner)](const std::stop_token& stop) { work(stop, *scanner); });
    }
}

std::future<ScannedStretch> ScanPool::submit(const Stretch& stretch, ScannedStretch spare) {
    Task task([this, stretch, result = std::move(spare)](EventScanner& scanner) mutable {
        ScanStore* store = m_options.scans.get();
        if (store == nullptr) {
            scanner.scan(stretch, result);
        } else if (const ScanStore::Key key(stretch, m_options.indexOrganized); !store->load(key, m_sessions, result)) {
            scanner.scan(stretch, result);
            store->save(key, m_sharedSessions, result);
        } else {
            result.setLog(stretch.log->id);
        }
        return std::move(result);
    });
    auto future = task.get_future();
    {
        const std::scoped_lock lock(m_mutex);
        m_tasks.push_back(std::move(task));
    }
    m_wake.notify_one();
    return future;
}

void ScanPool::work(const std::stop_token& stop, EventScanner& scanner) {
    while (!stop.stop_requested()) {
        std::unique_lock lock(m_mutex);
        if (m_wake.wait(lock, stop, [this] { return !m_tasks.empty(); })) {
            Task task = std::move(m_tasks.front());
            m_tasks.pop_front();
            lock.unlock();
            task(scanner);
        }
    }
}

} // namespace redoscope
