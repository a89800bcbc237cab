#include "core/model/mining/RedoStream.h"

#include "core/redo/log/LogProblems.h"

#include <algorithm>
#include <utility>

namespace redoscope {

RedoStream::RedoStream(const LogFile& firstLog, std::uint32_t stretchSize, ScanPool& pool, ProblemLog& problems)
    : m_pool(pool), m_problems(problems), m_thread(firstLog.header.thread), m_stretchSize(stretchSize),
      m_lastScn(firstLog.header.firstScn) {}

void RedoStream::addBlocks(const LogFile& log, const ThreadLogs::Entry& entry, std::uint32_t first, std::uint32_t end) {
    if (m_held.empty() && m_loaded == m_plan.size()) { // All is read, and a follower can go on for months.
        m_plan.clear();
        m_submitted = m_loaded = 0;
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
    for (; !m_ahead.empty(); m_ahead.pop_front()) {
        m_ahead.front().wait();
    }
    m_submitted = m_loaded;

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
        m_held[place].setLog(m_plan[m_loaded - m_held.size() + place].stretch.log->id);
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
    } else if (record.write && !takeLwnHeader(record)) {
        return false;
    }
    if (record.events.count > 0 && record.scn < planned.abandonedFrom && m_unfinishedLog != planned.stretch.log) {
        m_lwn.push_back({record.scn, record.subScn, m_thread, m_time, record.position, record.size,
                         std::span(scanned.events).subspan(record.events.first, record.events.count)});
    }
    return true;
}

bool RedoStream::takeLwnHeader(const ScannedRecord& record) {
    const LwnHeader& header = *record.write;
    const Stretch& stretch = m_plan[m_loaded - 1].stretch;
    if (header.part == 0) {
        if (!m_lwn.empty() || m_lossInLwn != Loss::None) {
            return false;
        }
        // Oracle has acknowledged nothing in a write that it did not finish, not even a commit.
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
    // belong anywhere in the write. A missing log lies between two writes.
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
    const std::size_t lookAhead = 2 * m_pool.threadCount() + 2;
    if (m_lwn.empty()) {
        releaseStretches(0);
    }
    for (; m_submitted < m_plan.size() && m_ahead.size() < lookAhead; ++m_submitted) {
        ScannedStretch spare;
        if (!m_spares.empty()) {
            spare = std::move(m_spares.back());
            m_spares.pop_back();
        }
        m_ahead.push_back(m_pool.submit(m_plan[m_submitted].stretch, std::move(spare)));
    }
    if (m_ahead.empty()) {
        m_lossPending = std::exchange(m_lossAtEnd, Loss::None);
        return m_lossPending != Loss::None;
    }

    const Planned& planned = m_plan[m_loaded++];
    m_held.push_back(m_ahead.front().get());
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
