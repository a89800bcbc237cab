#include "core/synthetic/log/RedoThread.h"

#include "core/synthetic/log/Blocks.h"

namespace redoscope::synthetic {
namespace {

constexpr std::size_t logBufferBytes = std::size_t{256} * 1024;
/// 9i has one byte for it.
constexpr std::uint16_t highestSubScn = 255;

} // namespace

RedoThread::RedoThread(std::uint16_t number, const DatabaseOptions& options, Encoder& encoder, Clock& clock,
                       LogStore& store)
    : m_number(number), m_options(&options), m_encoder(&encoder), m_clock(&clock), m_store(&store),
      m_random(options.seed + number) {}

void RedoThread::open(const Incarnation& incarnation, std::uint32_t sequence) {
    const auto group = (m_number - 1U) * m_options->groups + m_logsOpened++ % m_options->groups + 1;
    m_header = {.incarnation = incarnation,
                .thread = m_number,
                .group = static_cast<std::uint16_t>(group),
                .sequence = sequence,
                .firstScn = m_clock->scn,
                .firstTime = m_clock->time};
    m_image.emplace(*m_encoder, sequence);
}

void RedoThread::close() {
    flush();
    m_header.nextScn = m_clock->scn;
    m_header.nextTime = m_clock->time;
    m_header.endBlock = m_image->blocks();
    m_header.largestLwn = m_image->largestLwn();
    m_store->add(m_header, m_image->finish());
}

void RedoThread::leaveOpen() {
    flush();
    m_store->add(m_header, m_image->finish());
}

void RedoThread::switchLog() {
    m_clock->tick();
    close();
    open(m_header.incarnation, m_header.sequence + 1);
}

Stamp RedoThread::append(Bytes vectors, const RecordOrigin& origin) {
    if (m_options->logBlocks) {
        const std::size_t needed =
            m_image->blocksNeeded(m_lwn.records.size() + 1, m_lwn.vectors.size() + vectors.size());
        const bool empty = m_image->blocks() == headerBlocks && m_lwn.records.empty();
        if (m_image->blocks() + needed > *m_options->logBlocks && !empty) {
            switchLog();
        }
    }
    if (m_lwn.vectors.size() > logBufferBytes) {
        flush();
    }

    BufferedRecord record{.containerUid = origin.containerUid,
                          .inMemoryUndo = origin.inMemoryUndo,
                          .offset = m_lwn.vectors.size(),
                          .size = vectors.size()};
    placeInOrder(record, origin.transaction);
    m_lwn.records.push_back(record);
    m_lwn.vectors.insert(m_lwn.vectors.end(), vectors.begin(), vectors.end());
    m_lastTransaction = origin.transaction;
    return {record.scn, record.subScn, m_clock->time, m_number, m_header.sequence, m_header.incarnation.resetlogsId};
}

void RedoThread::noteCommit() {
    if (++m_waitingCommits >= m_options->commitsPerLwn) {
        flush();
    }
}

void RedoThread::flush() {
    if (!m_lwn.records.empty()) {
        m_image->append(m_lwn, m_clock->time);
    }
    m_lwn.records.clear();
    m_lwn.vectors.clear();
    m_waitingCommits = 0;
}

// Sorting an LWN by SCN and sub-SCN, with ties in file order, must give the order of the calls. So does merging
// threads by SCN, because an SCN is never shared between threads or LWNs.
void RedoThread::placeInOrder(BufferedRecord& record, std::uint64_t transaction) {
    const bool hasSubScn = m_encoder->atLeast(Release::Oracle9i);
    record.strand = m_random.below(m_encoder->layout().strands);

    const BufferedRecord* const previous = m_lwn.records.empty() ? nullptr : &m_lwn.records.back();
    const bool mayShareScn = previous != nullptr && transaction != 0 && transaction == m_lastTransaction &&
                             previous->scn == m_clock->scn && previous->subScn < highestSubScn;
    if (!mayShareScn || m_random.percent(40)) {
        record.scn = m_clock->tick(m_random.between(1, 2));
        record.subScn = hasSubScn ? 1 : 0;
        return;
    }
    record.scn = previous->scn;
    const bool tie = !hasSubScn || (record.strand == previous->strand && m_random.percent(25));
    record.subScn = static_cast<std::uint16_t>(previous->subScn + (tie ? 0 : 1));
}

} // namespace redoscope::synthetic
