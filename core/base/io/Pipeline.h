#pragma once

#include "core/base/os/Parallel.h"

#include <algorithm>
#include <vector>

namespace redoscope {

/// Work on a batch is cut short once it has made this much text, so that large rows do not pile up in memory.
constexpr std::size_t mostTextPerBatch = std::size_t{1} << 20;

/// Turns items into text on all cores, and hands the results on in their order. A batch has the members `items`, a
/// vector, and `text`. Batches are used again; they get smaller while their texts come out long.
template <typename Batch>
class Pipeline {
public:
    /// Runs on any thread, with the worker's number. The calling thread is worker 0.
    using Prepare = std::function<void(unsigned, Batch&)>;
    /// Runs on the calling thread, while later batches are prepared. False ends the work.
    using Consume = std::function<bool(Batch&)>;

    Pipeline(Prepare prepare, Consume consume) : m_prepare(std::move(prepare)), m_consume(std::move(consume)) {}

    /// False once the work has been ended.
    bool add(const auto& item) {
        if (m_goesOn) {
            Slot& slot = m_ring[m_filling];
            slot.batch.items.push_back(item);
            if (slot.batch.items.size() >= slot.size) {
                submit();
            }
        }
        return m_goesOn;
    }

    /// Hands on what is left.
    void finish() {
        if (m_goesOn && !m_ring[m_filling].batch.items.empty()) {
            submit();
        }
        while (m_goesOn && m_tasks.size() > 0) {
            consumeOldest();
        }
        m_tasks.cancel();
    }

private:
    static constexpr std::size_t batchesPerWorker = 16;
    static constexpr std::size_t largestBatch = 512;

    struct Slot {
        Batch batch;
        /// How many items the batch takes. It is small at first, so that the first rows come soon.
        std::size_t size = 8;
    };

    void submit() {
        m_tasks.submit([this, &batch = m_ring[m_filling].batch](unsigned worker) { m_prepare(worker, batch); });
        m_filling = (m_filling + 1) % m_ring.size();
        if (m_tasks.size() == m_ring.size()) {
            consumeOldest();
        }
    }

    void consumeOldest() {
        auto& [batch, size] = m_ring[(m_filling + m_ring.size() - m_tasks.size()) % m_ring.size()];
        m_tasks.help();
        m_tasks.collect();
        if (batch.text.size() >= mostTextPerBatch) {
            size = std::max<std::size_t>(size / 2, 1);
        } else if (batch.text.size() < mostTextPerBatch / 3) {
            size = std::min(size * 2, largestBatch);
        }
        m_goesOn = batch.items.empty() || m_consume(batch);
        batch.items.clear();
        batch.text.clear();
    }

    Prepare m_prepare;
    Consume m_consume;
    std::vector<Slot> m_ring = std::vector<Slot>(workerCount() * batchesPerWorker);
    std::size_t m_filling = 0;
    bool m_goesOn = true;
    TaskPool m_pool{workerCount() - 1};
    TaskQueue m_tasks{m_pool};
};

} // namespace redoscope
