#pragma once

#include "core/base/Parallel.h"

#include <algorithm>
#include <vector>

namespace redoscope {

/// The text after which the work on a batch is cut short, so that large rows do not pile up in memory.
constexpr std::size_t mostTextPerBatch = std::size_t{1} << 20;

/// Turns items into text on all cores, and hands the results on in their order. A batch has the members `items`, a
/// vector, and `text`. Batches are used again; they get smaller while their texts come out long.
template <typename Batch>
class Pipeline {
public:
    /// Runs on any thread, with the worker's number.
    using Prepare = std::function<void(unsigned, Batch&)>;
    /// Runs on the calling thread, while later batches are prepared. False ends the work.
    using Consume = std::function<bool(Batch&)>;

    Pipeline(Prepare prepare, Consume consume) : m_prepare(std::move(prepare)), m_consume(std::move(consume)) {}

    /// False once the work has been ended.
    bool add(const auto& item) {
        auto& items = m_filling[m_filled].items;
        items.push_back(item);
        if (items.size() >= m_batchSize && ++m_filled == m_filling.size()) {
            turn();
        }
        return m_goesOn;
    }

    /// Hands on what is left.
    void finish() {
        m_filled += m_filling[m_filled].items.empty() ? 0 : 1;
        turn();
        turn();
    }

private:
    static constexpr std::size_t batchesPerWorker = 8;
    static constexpr std::size_t largestBatch = 512;

    void turn() {
        const auto consume = [this] {
            for (Batch& batch : m_prepared) {
                m_goesOn = m_goesOn && (batch.items.empty() || m_consume(batch));
                batch.items.clear();
                batch.text.clear();
            }
        };
        runInParallelBeside(consume, m_goesOn ? m_filled : 0,
                            [this](unsigned worker, std::size_t task) { m_prepare(worker, m_filling[task]); });
        std::swap(m_filling, m_prepared);
        m_filled = 0;

        std::size_t longest = 0;
        for (const Batch& batch : m_prepared) {
            longest = std::max(longest, batch.text.size());
        }
        if (longest >= mostTextPerBatch) {
            m_batchSize /= 2;
        } else if (longest < mostTextPerBatch / 3) {
            m_batchSize *= 2;
        }
        m_batchSize = std::clamp<std::size_t>(m_batchSize, 1, largestBatch);
    }

    Prepare m_prepare;
    Consume m_consume;
    std::vector<Batch> m_filling = std::vector<Batch>(workerCount() * batchesPerWorker);
    std::vector<Batch> m_prepared = std::vector<Batch>(m_filling.size());
    std::size_t m_filled = 0;
    /// Small at first, so that the first rows come soon.
    std::size_t m_batchSize = 8;
    bool m_goesOn = true;
};

} // namespace redoscope
