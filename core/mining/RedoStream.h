#pragma once

#include "core/mining/ProblemLog.h"
#include "core/mining/ScanPool.h"

namespace redoscope {

enum class Loss : std::uint8_t { None, Damage, MissingLog };

/// A record in logical order, or word that redo is missing here.
struct OrderedRecord {
    Scn scn{};
    std::uint16_t subScn = 0;
    std::uint16_t thread = 0;
    RedoTime time{};
    RecordPosition position;
    std::uint32_t size = 0;
    std::span<const Event> events;
    Loss loss = Loss::None;
    /// Its write lost records that may belong before or after it.
    bool nearLoss = false;
};

/// The records of one redo thread in logical order. Workers scan ahead; this gathers the parts of each write and sorts
/// them, because a write with several strands has a transaction's records in any order.
class RedoStream {
public:
    RedoStream(const Catalogue& catalogue, const ThreadLogs& logs, std::uint32_t stretchSize, ScanPool& pool,
               ProblemLog& problems);

    /// Null at the end. Valid until the next call.
    const OrderedRecord* next();

    std::uint64_t bytesTotal() const { return m_bytesTotal; }
    std::uint64_t bytesDone() const { return m_bytesDone; }
    std::uint64_t recordsDone() const { return m_recordsDone; }

private:
    struct Planned {
        Stretch stretch;
        Scn abandonedFrom = infiniteScn;
        Loss lossBefore = Loss::None;
    };

    void gatherWrite();
    /// False if the record begins the next write, and was left for it.
    bool take(const ScannedRecord& record);
    bool takeWriteHeader(const ScannedRecord& record);
    bool takeLoss();
    void reportUnfinishedWrite(const LogFile& log, std::uint32_t block);
    void releaseStretches(std::size_t keep);
    bool loadStretch();

    ScanPool& m_pool;
    ProblemLog& m_problems;
    std::uint16_t m_thread;
    std::vector<Planned> m_plan;
    Loss m_lossAtEnd = Loss::None;
    std::size_t m_submitted = 0;
    std::size_t m_loaded = 0;
    std::deque<std::future<ScannedStretch>> m_ahead;

    /// The stretches that the write being gathered points into; the last is being read.
    std::deque<ScannedStretch> m_held;
    std::vector<ScannedStretch> m_spares;
    std::size_t m_nextRecord = 0;
    Loss m_lossPending = Loss::None;

    std::vector<OrderedRecord> m_write;
    std::size_t m_nextInWrite = 0;
    bool m_severalStrands = false;
    Loss m_lossInWrite = Loss::None;
    /// The open log whose last write is being passed over.
    const LogFile* m_unfinishedLog = nullptr;
    std::set<LogId> m_reportedUnfinished;
    RedoTime m_time{};
    Scn m_lastScn{};

    std::uint64_t m_bytesTotal = 0;
    std::uint64_t m_bytesDone = 0;
    std::uint64_t m_recordsDone = 0;
};

} // namespace redoscope
