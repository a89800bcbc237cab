#pragma once

#include "core/base/os/Shortage.h"
#include "core/model/mining/TransactionAssembler.h"

#include <limits>

namespace redoscope {

struct MergeOptions {
    /// The logs are still growing, so a record has to wait until no other thread can bring an earlier one.
    bool moreMayCome = false;
    /// run() pauses after about this many bytes of redo.
    std::uint64_t bytes = std::numeric_limits<std::uint64_t>::max();
    /// Called when a record has been added to the index.
    std::function<void(const RedoStream&)> afterRecord;
};

/// Merges the redo threads by SCN, and assembles their records into an index. It can go on when a stream has grown.
class Merger {
public:
    /// The options have to outlive it.
    Merger(Index& index, const IndexOptions& options);

    /// The stream of the log's redo thread. If the thread is new, it begins with this log.
    RedoStream& streamOf(const LogFile& log);

    /// True if it has taken all that it may; false if it was stopped or has paused.
    bool run(const std::stop_token& stop, const MergeOptions& options = {});

    /// Settles the transactions that are still open. Nothing may be called afterwards.
    void finish(std::optional<Problem> interruption);
    Problem stopped() const { return {&problems::indexingStopped, "", {toString(m_lastScn)}}; }
    Problem failed(const std::exception& error) const {
        return {&problems::indexingFailed, "", {toString(m_lastScn), os::describe(error)}};
    }

    /// Goes on in an index that continues the present one, which must live until this returns.
    void moveTo(Index& index, const LogRenumbering& logs);

    Scn lastScn() const { return m_lastScn; }
    /// The thread for whose redo the records of another are waiting.
    std::optional<std::uint16_t> awaitedThread() const { return m_awaitedThread; }
    /// The logs in which the open transactions and the unread records begin.
    std::vector<LogId> logsInUse() const;

private:
    struct Lane {
        std::unique_ptr<RedoStream> stream;
        /// Null while the stream has nothing.
        const OrderedRecord* head = nullptr;
        std::optional<ClockTick> lastTick;
    };

    /// Null if there is no record, or if it has to wait.
    Lane* nextLane(bool moreMayCome);
    void take(Lane& lane);
    void publish();

    Index* m_index;
    const IndexOptions& m_options;
    ProblemLog m_problems;
    TransactionAssembler m_assembler;
    /// Made with the first stream, so that a lack of threads becomes a problem of the index.
    std::optional<ScanPool> m_pool;
    /// Sorted by redo thread.
    std::vector<Lane> m_lanes;
    IndexProgress m_progress;
    Scn m_lastScn{};
    Scn m_firstDamage = infiniteScn;
    std::optional<std::uint16_t> m_awaitedThread;
};

} // namespace redoscope
