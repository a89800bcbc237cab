#include "core/model/mining/Merger.h"

#include <algorithm>

namespace redoscope {

Merger::Merger(Index& index, const IndexOptions& options)
    : m_index(&index), m_options(options), m_problems(index), m_assembler(index, m_problems, options.indexOrganized) {}

RedoStream& Merger::streamOf(const LogFile& log) {
    if (!m_pool) {
        m_pool.emplace(*m_index, m_options);
    }
    const auto threadOf = [](const Lane& lane) { return lane.stream->thread(); };
    auto found = std::ranges::lower_bound(m_lanes, log.header.thread, {}, threadOf);
    if (found == m_lanes.end() || threadOf(*found) != log.header.thread) {
        found = m_lanes.insert(found, {std::make_unique<RedoStream>(log, m_options.stretchSize, *m_pool, m_problems)});
    }
    return *found->stream;
}

bool Merger::run(const std::stop_token& stop, const MergeOptions& options) {
    for (Lane& lane : m_lanes) {
        lane.head = lane.head != nullptr ? lane.head : lane.stream->next();
    }
    const std::uint64_t bytesAtStart = m_progress.bytesDone;
    Lane* lane = nextLane(options.moreMayCome);
    while (lane != nullptr && !stop.stop_requested() && m_progress.bytesDone - bytesAtStart < options.bytes) {
        take(*lane);
        if (options.afterRecord && lane->head->loss == Loss::None) {
            options.afterRecord(*lane->stream);
        }
        const std::uint64_t bytesBefore = lane->stream->bytesDone();
        lane->head = lane->stream->next();
        if (lane->stream->bytesDone() != bytesBefore) {
            publish();
        }
        lane = nextLane(options.moreMayCome);
    }
    if (lane == nullptr) {
        m_problems.flush();
    }
    publish();
    return lane == nullptr;
}

// All instances share one SCN clock. Sub-SCNs mean nothing across threads, so ties go by thread number.
Merger::Lane* Merger::nextLane(bool moreMayCome) {
    Lane* first = nullptr;
    Scn lowest{};
    bool anyRecord = false;
    for (Lane& lane : m_lanes) {
        if (lane.head == nullptr && !moreMayCome) {
            continue;
        }
        anyRecord = anyRecord || lane.head != nullptr;
        if (const Scn scn = lane.head != nullptr ? lane.head->scn : lane.stream->floor();
            first == nullptr || scn < lowest) {
            first = &lane;
            lowest = scn;
        }
    }
    if (anyRecord && first->head != nullptr) {
        return first;
    }
    m_awaitedThread = anyRecord ? std::optional(first->stream->thread()) : std::nullopt;
    return nullptr;
}

void Merger::take(Lane& lane) {
    const OrderedRecord& record = *lane.head;
    m_lastScn = record.scn;
    if (record.loss == Loss::Damage) { // The catalogue has allowed for missing logs.
        m_firstDamage = std::min(m_firstDamage, record.scn);
    }
    if (record.loss == Loss::None &&
        (!lane.lastTick || lane.lastTick->time != record.time || lane.lastTick->log != record.position.log)) {
        lane.lastTick = {record.scn, record.time, record.position.log, record.position.block};
        m_index->clock().append(*lane.lastTick);
    }
    m_assembler.take(record);
}

void Merger::finish(std::optional<Problem> interruption) {
    // What is open where we stopped may well end further on.
    m_assembler.finish(interruption ? Outcome::Unknown : Outcome::Open);
    m_problems.flush();
    m_progress.state = interruption ? IndexState::Stopped : IndexState::Complete;
    if (interruption) {
        m_firstDamage = std::min(m_firstDamage, m_lastScn);
        m_problems.add(std::move(*interruption));
    }
    publish();
}

void Merger::moveTo(Index& index, const LogRenumbering& logs) {
    m_index = &index;
    m_problems.moveTo(index, logs);
    m_assembler.moveTo(index, logs);
    for (Lane& lane : m_lanes) {
        lane.stream->moveTo(index.catalogue(), logs);
        if (lane.lastTick) {
            logs.apply(lane.lastTick->log);
        }
    }
}

std::vector<LogId> Merger::logsInUse() const {
    std::vector<LogId> logs;
    for (const RecordPosition& record : m_assembler.transactions().firstRecordsOfOpenWork()) {
        logs.push_back(record.log);
    }
    for (const Lane& lane : m_lanes) {
        if (const auto unread = lane.stream->firstLogInUse()) {
            logs.push_back(*unread);
        }
    }
    return logs;
}

void Merger::publish() {
    m_progress.bytesDone = m_progress.bytesTotal = m_progress.records = 0;
    for (const Lane& lane : m_lanes) {
        m_progress.bytesDone += lane.stream->bytesDone();
        m_progress.bytesTotal += lane.stream->bytesTotal();
        m_progress.records += lane.stream->recordsDone();
    }
    m_progress.continuousUntil = std::min(m_index->catalogue().continuousUntil(), m_firstDamage);
    m_index->setProgress(m_progress);
    if (m_options.onProgress) {
        m_options.onProgress(m_progress);
    }
}

} // namespace redoscope
