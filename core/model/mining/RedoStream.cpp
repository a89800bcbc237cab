#include "core/model/mining/RedoStream.h"

#include "core/model/mining/ScanStore.h"
#include "core/redo/log/LogProblems.h"

#include <algorithm>
#include <utility>

namespace redoscope {
namespace {

/// Makes all positions in the stretch name that log.
void setLog(ScannedStretch& scanned, LogId log) {
    for (ScannedRecord& record : scanned.records) {
        record.position.log = log;
    }
    for (Event& event : scanned.events) {
        auto* data = std::get_if<LobDataEvent>(&event);
        if (auto* write = data != nullptr ? std::get_if<LobBlockWrite>(&data->what) : nullptr) {
            write->position.log = log;
        }
    }
    for (Damage& hole : scanned.damage) {
        hole.log = log;
        if (hole.record) {
            hole.record->log = log;
        }
    }
}

} // namespace

ScanPool::ScanPool(Index& index, const IndexOptions& indexing)
    : options(indexing), sessions(index.sharedSessions()),
      threads(options.threads != 0 ? options.threads : std::max(workerCount() - 1, 1U)), workers(threads) {
    while (scanners.size() <= threads) {
        scanners.emplace_back(*sessions, options.indexOrganized);
    }
}

void ScanPool::scan(unsigned worker, const Stretch& stretch, ScannedStretch& into) {
    ScanStore* store = options.scans.get();
    if (store == nullptr) {
        scanners[worker].scan(stretch, into);
    } else if (const ScanStore::Key key(stretch, options.indexOrganized); !store->load(key, *sessions, into)) {
        scanners[worker].scan(stretch, into);
        store->save(key, sessions, into);
    } else {
        setLog(into, stretch.log->id);
    }
}

RedoStream::RedoStream(const LogFile& firstLog, std::uint32_t stretchSize, ScanPool& pool, ProblemLog& problems)
    : m_pool(pool), m_problems(problems), m_thread(firstLog.header.thread), m_stretchSize(stretchSize),
      m_lastScn(firstLog.header.firstScn) {}

void RedoStream::addBlocks(const LogFile& log, const ThreadLogs::Entry& entry, std::uint32_t first, std::uint32_t end) {
    if (m_held.empty() && m_loaded == m_plan.size()) { // All is read, and a follower can go on for months.
        m_plan.clear();
        m_loaded = 0;
    }
    if (entry.afterGap && m_lossAtEnd == Loss::None) {
        m_lossAtEnd = Loss::MissingLog;
    }
    for (const Stretch& stretch : cutIntoStretches(log, first, end, m_stretchSize)) {
        m_plan.push_back({stretch, entry.abandonedFrom, std::exchange(m_lossAtEnd, Loss::None)});
        m_bytesTotal += stretch.size();
    }
    m_floor = std::max(m_floor, log.header.firstScn);
}

void RedoStream::addRest(const LogFile& log, const ThreadLogs::Entry& entry, std::uint32_t first) {
    const std::uint32_t end = findEndOfRedo(log);
    addBlocks(log, entry, first, end);
    if (log.truncated) {
        m_lossAtEnd = Loss::Damage;
    }
    if (log.state != LogState::Open) {
        m_floor = std::max(m_floor, log.header.nextScn);
    } else if (isTornBlock(log, end)) {
        reportUnfinishedLwn(log, end);
    }
}

PlaceInLog RedoStream::place() const {
    return {m_lwnStart, static_cast<std::uint32_t>(m_nextInLwn) - (m_lossInLwn != Loss::None ? 1 : 0)};
}

std::optional<LogId> RedoStream::firstLogInUse() const {
    const std::size_t first = m_loaded - m_held.size();
    return first < m_plan.size() ? std::optional(m_plan[first].stretch.log->id) : std::nullopt;
}

void RedoStream::moveTo(const Catalogue& catalogue, const LogRenumbering& logs) {
    // What was scanned ahead may come from a file that the new catalogue has given up.
    m_scans.cancel();
    m_ahead.clear();

    const auto moved = [&](const LogFile* log) {
        LogId id = log->id;
        logs.apply(id);
        return &catalogue.log(id);
    };
    for (Planned& planned : m_plan) {
        planned.stretch.log = moved(planned.stretch.log);
    }
    m_unfinishedLog = m_unfinishedLog != nullptr ? moved(m_unfinishedLog) : nullptr;
    for (std::size_t place = 0; place < m_held.size(); ++place) {
        setLog(m_held[place], m_plan[m_loaded - m_held.size() + place].stretch.log->id);
    }
    for (OrderedRecord& record : m_lwn) {
        logs.apply(record.position.log);
    }
    logs.apply(m_lwnStart.log);
}

const OrderedRecord* RedoStream::next() {
    if (m_nextInLwn == m_lwn.size()) {
        gatherLwn();
    }
    return m_nextInLwn < m_lwn.size() ? &m_lwn[m_nextInLwn++] : nullptr;
}

void RedoStream::gatherLwn() {
    m_lwn.clear();
    m_nextInLwn = 0;
    m_severalStrands = false;
    m_lossInLwn = Loss::None;
    releaseStretches(1);
    for (bool gathering = true; gathering;) {
        if (m_lossPending != Loss::None) {
            gathering = takeLoss();
        } else if (!m_held.empty() && m_nextRecord < m_held.back().records.size()) {
            gathering = take(m_held.back().records[m_nextRecord]);
            m_nextRecord += gathering ? 1 : 0;
        } else {
            gathering = loadStretch();
        }
    }

    m_lwnStart = m_lwn.empty() ? m_lwnStart : m_lwn.front().position;
    // Records can share SCN and sub-SCN, and then keep their order in the file.
    const auto order = [](const OrderedRecord& record) { return std::pair(record.scn, record.subScn); };
    if (!std::ranges::is_sorted(m_lwn, {}, order)) {
        std::ranges::stable_sort(m_lwn, {}, order);
    }
    if (m_lossInLwn != Loss::None) {
        for (OrderedRecord& record : m_lwn) {
            record.nearLoss = m_severalStrands;
        }
        const Scn scn = m_lwn.empty() ? m_lastScn : std::min(m_lastScn, m_lwn.front().scn);
        m_lwn.insert(m_lwn.begin(), {.scn = scn, .thread = m_thread, .time = m_time, .loss = m_lossInLwn});
    }
    m_lastScn = m_lwn.empty() ? m_lastScn : m_lwn.back().scn;
}

bool RedoStream::take(const ScannedRecord& record) {
    const ScannedStretch& scanned = m_held.back();
    const Planned& planned = m_plan[m_loaded - 1];
    if (m_unfinishedLog == planned.stretch.log) {
        return true;
    }
    if (record.damage) {
        m_problems.addDamage(scanned.damage[*record.damage]);
        m_lossPending = Loss::Damage;
        return true;
    }
    if (planned.stretch.log->layout.legacy) { // One log buffer: file order is logical order.
        if (!m_lwn.empty()) {
            return false;
        }
        m_time = record.blockTime;
    } else if (record.lwn && !takeLwnHeader(record)) {
        return false;
    }
    if (record.events.count > 0 && record.scn < planned.abandonedFrom && m_unfinishedLog != planned.stretch.log) {
        m_lwn.push_back({record.scn, record.subScn, m_thread, m_time, record.position, record.size,
                         std::span(scanned.events).subspan(record.events.first, record.events.count)});
    }
    return true;
}

bool RedoStream::takeLwnHeader(const ScannedRecord& record) {
    const LwnHeader& header = *record.lwn;
    const Stretch& stretch = m_plan[m_loaded - 1].stretch;
    if (header.part == 0) {
        if (!m_lwn.empty() || m_lossInLwn != Loss::None) {
            return false;
        }
        // Oracle has acknowledged nothing in an LWN that it did not finish, not even a commit.
        if (stretch.log->state == LogState::Open && !stretch.log->truncated &&
            std::uint64_t{record.position.block} + header.blocksInLwn > stretch.endOfRedo) {
            m_unfinishedLog = stretch.log;
            reportUnfinishedLwn(*stretch.log, record.position.block);
        }
    }
    m_severalStrands = header.parts > 1;
    m_time = header.time;
    return true;
}

bool RedoStream::takeLoss() {
    // With one strand the loss has its exact place: after what is gathered so far. With several, what was lost can
    // belong anywhere in the LWN. A missing log lies between two LWNs.
    if (!m_lwn.empty() && (!m_severalStrands || m_lossPending == Loss::MissingLog)) {
        return false;
    }
    const Loss loss = std::exchange(m_lossPending, Loss::None);
    m_lossInLwn = m_lossInLwn == Loss::Damage ? m_lossInLwn : loss;
    return true;
}

void RedoStream::reportUnfinishedLwn(const LogFile& log, std::uint32_t block) {
    m_lossAtEnd = Loss::Damage;
    if (m_reportedUnfinished.insert(log.name()).second) {
        m_problems.add({&problems::unfinishedLwn, log.name(), {}, block});
    }
}

void RedoStream::releaseStretches(std::size_t keep) {
    for (; m_held.size() > keep; m_held.pop_front()) {
        m_spares.push_back(std::move(m_held.front()));
    }
}

bool RedoStream::loadStretch() {
    const std::size_t lookAhead = 2 * m_pool.threads + 2;
    if (m_lwn.empty()) {
        releaseStretches(0);
    }
    while (m_loaded + m_ahead.size() < m_plan.size() && m_ahead.size() < lookAhead) {
        const Stretch& stretch = m_plan[m_loaded + m_ahead.size()].stretch;
        ScannedStretch& into = m_ahead.emplace_back();
        if (!m_spares.empty()) {
            into = std::move(m_spares.back());
            m_spares.pop_back();
        }
        m_scans.submit([&pool = m_pool, stretch, &into](unsigned worker) { pool.scan(worker, stretch, into); });
    }
    if (m_ahead.empty()) {
        m_lossPending = std::exchange(m_lossAtEnd, Loss::None);
        return m_lossPending != Loss::None;
    }

    m_scans.help(); // An idle thread of oneTBB spins, so this one scans too in place of a further thread.
    m_scans.collect();
    const Planned& planned = m_plan[m_loaded++];
    m_held.push_back(std::move(m_ahead.front()));
    m_ahead.pop_front();
    m_nextRecord = 0;
    m_lossPending = planned.lossBefore;
    if (planned.stretch.firstBlock == firstRedoBlock) {
        m_time = planned.stretch.log->header.firstTime;
    }
    m_bytesDone += planned.stretch.size();
    m_floor = std::max(m_floor, m_held.back().highestScn);
    m_recordsDone += m_held.back().recordCount;
    return true;
}

} // namespace redoscope
