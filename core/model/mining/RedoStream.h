#pragma once

#include "core/base/os/Parallel.h"
#include "core/model/mining/EventScanner.h"
#include "core/model/mining/ProblemLog.h"

#include <deque>
#include <set>

namespace redoscope {

enum class Loss : std::uint8_t { None, Damage, MissingLog };

/// A record in logical order, or a marker that redo is missing here.
struct OrderedRecord {
    Scn scn{};
    std::uint16_t subScn = 0;
    std::uint16_t thread = 0;
    RedoTime time{};
    RecordPosition position;
    std::uint32_t size = 0;
    std::span<const Event> events;
    Loss loss = Loss::None;
    /// Its LWN lost records that may belong before or after it.
    bool nearLoss = false;
};

/// Where a record comes in the logical order of its log.
struct PlaceInLog {
    /// The position of the first record of its LWN.
    RecordPosition lwn;
    /// Its place in the sorted LWN, from 1.
    std::uint32_t record = 0;
};

/// The workers that scan stretches for all the streams of an index.
struct ScanPool {
    /// The options have to outlive it.
    ScanPool(Index& index, const IndexOptions& indexing);

    /// Takes the stretch from the options' ScanStore if it is there.
    void scan(unsigned worker, const Stretch& stretch, ScannedStretch& into);

    const IndexOptions& options;
    std::shared_ptr<Sessions> sessions;
    unsigned threads;
    /// One for each thread, and one for the thread that merges.
    std::deque<EventScanner> scanners;
    TaskPool workers;
};

/// The records of one redo thread in logical order. Workers scan ahead; this gathers the parts of each LWN (log write)
/// and sorts them, because an LWN with several strands has a transaction's records in any order.
class RedoStream {
public:
    RedoStream(const LogFile& firstLog, std::uint32_t stretchSize, ScanPool& pool, ProblemLog& problems);

    /// These add redo to be read, in order. The first is for a log that is still being written: `end` is the end of an
    /// LWN. The second takes all that a log has from `first` on.
    void addBlocks(const LogFile& log, const ThreadLogs::Entry& entry, std::uint32_t first, std::uint32_t end);
    void addRest(const LogFile& log, const ThreadLogs::Entry& entry, std::uint32_t first);

    /// Null at the end, until more is added. Valid until the next call.
    const OrderedRecord* next();

    std::uint16_t thread() const { return m_thread; }
    /// The place of the record that next() gave last, which must not be a loss.
    PlaceInLog place() const;
    /// Once next() has returned null: no record that is added later has a lower SCN.
    Scn floor() const { return m_floor; }

    /// The earliest log of which a record has yet to be taken, counting the one that next() gave last.
    std::optional<LogId> firstLogInUse() const;

    /// Goes on with another catalogue of the same logs. The present one must live until this returns.
    void moveTo(const Catalogue& catalogue, const LogRenumbering& logs);

    std::uint64_t bytesTotal() const { return m_bytesTotal; }
    std::uint64_t bytesDone() const { return m_bytesDone; }
    std::uint64_t recordsDone() const { return m_recordsDone; }

private:
    struct Planned {
        Stretch stretch;
        Scn abandonedFrom = infiniteScn;
        Loss lossBefore = Loss::None;
    };

    void gatherLwn();
    /// False if the record begins the next LWN, and was left for it.
    bool take(const ScannedRecord& record);
    bool takeLwnHeader(const ScannedRecord& record);
    bool takeLoss();
    void reportUnfinishedLwn(const LogFile& log, std::uint32_t block);
    void releaseStretches(std::size_t keep);
    bool loadStretch();

    ScanPool& m_pool;
    ProblemLog& m_problems;
    std::uint16_t m_thread;
    std::uint32_t m_stretchSize;
    std::vector<Planned> m_plan;
    Loss m_lossAtEnd = Loss::None;
    std::size_t m_loaded = 0;
    /// The stretches after the loaded ones, each filled by one task of m_scans.
    std::deque<ScannedStretch> m_ahead;
    TaskQueue m_scans{m_pool.workers};

    /// The stretches that the LWN being gathered points into; the last is being read.
    std::deque<ScannedStretch> m_held;
    /// Using their memory again spares the workers most page faults.
    std::vector<ScannedStretch> m_spares;
    std::size_t m_nextRecord = 0;
    Loss m_lossPending = Loss::None;

    std::vector<OrderedRecord> m_lwn;
    RecordPosition m_lwnStart;
    std::size_t m_nextInLwn = 0;
    bool m_severalStrands = false;
    Loss m_lossInLwn = Loss::None;
    /// The open log whose last LWN is being skipped.
    const LogFile* m_unfinishedLog = nullptr;
    std::set<std::string> m_reportedUnfinished;
    RedoTime m_time{};
    Scn m_lastScn{};
    Scn m_floor{};

    std::uint64_t m_bytesTotal = 0;
    std::uint64_t m_bytesDone = 0;
    std::uint64_t m_recordsDone = 0;
};

} // namespace redoscope
