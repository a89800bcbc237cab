#include "core/mining/RedoStream.h"

#include "core/log/LogProblems.h"

#include <algorithm>
#include <utility>

namespace redoscope {

RedoStream::RedoStream(const Catalogue& catalogue, const ThreadLogs& logs, std::uint32_t stretchSize, ScanPool& pool,
                       ProblemLog& problems)
    : m_pool(pool), m_problems(problems), m_thread(logs.thread),
      m_lastScn(catalogue.log(logs.entries.front().log).header.firstScn) {
    for (const ThreadLogs::Entry& entry : logs.entries) {
        const LogFile& log = catalogue.log(entry.log);
        if (entry.afterGap && m_lossAtEnd == Loss::None) {
            m_lossAtEnd = Loss::MissingLog;
        }
        const std::vector<Stretch> stretches = cutIntoStretches(log, stretchSize);
        for (const Stretch& stretch : stretches) {
            m_plan.push_back({stretch, entry.abandonedFrom, std::exchange(m_lossAtEnd, Loss::None)});
            m_bytesTotal += stretch.size();
        }
        if (log.truncated) {
            m_lossAtEnd = Loss::Damage;
        }
        const std::uint32_t end = stretches.empty() ? firstRedoBlock : stretches.back().endOfRedo;
        if (log.state == LogState::Open && isTornBlock(log, end)) {
            reportUnfinishedWrite(log, end);
        }
    }
}

const OrderedRecord* RedoStream::next() {
    if (m_nextInWrite == m_write.size()) {
        gatherWrite();
    }
    return m_nextInWrite < m_write.size() ? &m_write[m_nextInWrite++] : nullptr;
}

void RedoStream::gatherWrite() {
    m_write.clear();
    m_nextInWrite = 0;
    m_severalStrands = false;
    m_lossInWrite = Loss::None;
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

    // Records can share SCN and sub-SCN, and then keep their order in the file.
    const auto order = [](const OrderedRecord& record) { return std::pair(record.scn, record.subScn); };
    if (!std::ranges::is_sorted(m_write, {}, order)) {
        std::ranges::stable_sort(m_write, {}, order);
    }
    if (m_lossInWrite != Loss::None) {
        for (OrderedRecord& record : m_write) {
            record.nearLoss = m_severalStrands;
        }
        const Scn scn = m_write.empty() ? m_lastScn : std::min(m_lastScn, m_write.front().scn);
        m_write.insert(m_write.begin(), {.scn = scn, .thread = m_thread, .time = m_time, .loss = m_lossInWrite});
    }
    m_lastScn = m_write.empty() ? m_lastScn : m_write.back().scn;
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
        if (!m_write.empty()) {
            return false;
        }
        m_time = record.blockTime;
    } else if (record.write && !takeWriteHeader(record)) {
        return false;
    }
    if (record.events.count > 0 && record.scn < planned.abandonedFrom && m_unfinishedLog != planned.stretch.log) {
        m_write.push_back({record.scn, record.subScn, m_thread, m_time, record.position, record.size,
                           std::span(scanned.events).subspan(record.events.first, record.events.count)});
    }
    return true;
}

bool RedoStream::takeWriteHeader(const ScannedRecord& record) {
    const WriteHeader& header = *record.write;
    const Stretch& stretch = m_plan[m_loaded - 1].stretch;
    if (header.part == 0) {
        if (!m_write.empty() || m_lossInWrite != Loss::None) {
            return false;
        }
        // Oracle has acknowledged nothing in a write that it did not finish, not even a commit.
        if (stretch.log->state == LogState::Open && !stretch.log->truncated &&
            std::uint64_t{record.position.block} + header.blocksInWrite > stretch.endOfRedo) {
            m_unfinishedLog = stretch.log;
            reportUnfinishedWrite(*stretch.log, record.position.block);
        }
    }
    m_severalStrands = header.parts > 1;
    m_time = header.time;
    return true;
}

bool RedoStream::takeLoss() {
    // With one strand the loss has its exact place: after what is gathered so far. With several, what was lost can
    // belong anywhere in the write. A missing log lies between two writes.
    if (!m_write.empty() && (!m_severalStrands || m_lossPending == Loss::MissingLog)) {
        return false;
    }
    const Loss loss = std::exchange(m_lossPending, Loss::None);
    m_lossInWrite = m_lossInWrite == Loss::Damage ? m_lossInWrite : loss;
    return true;
}

void RedoStream::reportUnfinishedWrite(const LogFile& log, std::uint32_t block) {
    if (m_reportedUnfinished.insert(log.id).second) {
        m_problems.add({&problems::unfinishedWrite, log.name(), {}, block});
    }
}

void RedoStream::releaseStretches(std::size_t keep) {
    for (; m_held.size() > keep; m_held.pop_front()) {
        m_spares.push_back(std::move(m_held.front()));
    }
}

bool RedoStream::loadStretch() {
    const std::size_t lookAhead = 2 * m_pool.threadCount() + 2;
    if (m_write.empty()) {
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
    m_recordsDone += m_held.back().recordCount;
    return true;
}

} // namespace redoscope
