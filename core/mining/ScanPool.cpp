#include "core/mining/ScanPool.h"

namespace redoscope {

ScanPool::ScanPool(unsigned threads, Sessions& sessions, const ObjectSet& indexOrganized) {
    for (unsigned i = 0; i < threads; ++i) {
        m_workers.emplace_back([this, &sessions, &indexOrganized](const std::stop_token& stop) {
            EventScanner scanner(sessions, indexOrganized);
            work(stop, scanner);
        });
    }
}

std::future<ScannedStretch> ScanPool::submit(const Stretch& stretch, ScannedStretch spare) {
    Task task([stretch, result = std::move(spare)](EventScanner& scanner) mutable {
        scanner.scan(stretch, result);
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
