#include "core/output/bugreport/ChosenRecords.h"

#include "core/output/bugreport/BugReportProblems.h"
#include "core/redo/log/Block.h"
#include "core/redo/log/LogProblems.h"
#include "core/redo/log/RecordScanner.h"

namespace redoscope {
namespace {

/// Reads records of one log, in ascending order.
class ChosenRecordReader final : private RecordVisitor {
public:
    explicit ChosenRecordReader(const LogFile& log)
        : m_log(log), m_endOfRedo(findEndOfRedo(log)), m_lwnTime(log.header.firstTime) {}

    const LogFile& log() const { return m_log; }

    Result<void> read(RecordPosition position, ChosenRecord& into) {
        m_wanted = position;
        m_into = &into;
        m_fault = &problems::reportOfNoRecord;
        if (position.block >= firstRedoBlock && position.block < m_endOfRedo) {
            m_scanner.scan({&m_log, position.block, position.block + 1, m_endOfRedo}, *this);
        }
        if (m_fault != nullptr) {
            return failure(*m_fault, m_log.name(), {toString(m_log.rba(position))});
        }
        into.log = &m_log;
        into.stored.sound = into.stored.record.frame(into.stored.bytes, position, m_log.layout);
        if (!m_log.layout.legacy) {
            into.time = timeOfLwn(position.block);
        }
        return {};
    }

private:
    void onRecord(const Record& record, RedoTime blockTime) override {
        if (record.position() == m_wanted) {
            m_into->stored.bytes = toBuffer(record.bytes());
            m_into->time = blockTime;
            m_fault = nullptr;
        }
    }

    void onDamage(const Damage& damage) override {
        if (damage.kind == &problems::badVectors && damage.record == m_wanted) {
            m_fault = &problems::reportUnsafe;
        }
    }

    /// Goes back to the block that opens the LWN, or to where the last search began.
    RedoTime timeOfLwn(std::uint32_t from) {
        const LogLayout& layout = m_log.layout;
        ByteBuffer block(layout.blockSize);
        for (std::uint32_t number = from; number > m_searchedUpTo; --number) {
            if (m_log.source->read(std::uint64_t{number} * block.size(), block) != block.size() ||
                findBlockFault(block, layout, number, m_log.header.sequence) != nullptr ||
                readBlockHeader(block, layout).firstRecord != blockHeaderSize) {
                continue;
            }
            Record first;
            first.frame(Bytes(block).subspan(blockHeaderSize, Record::headerSizeWithLwn), {}, layout);
            if (const auto& lwn = first.lwn(); lwn && layout.u32(block, blockHeaderSize) != 0) {
                m_lwnTime = lwn->time;
                break;
            }
        }
        m_searchedUpTo = from;
        return m_lwnTime;
    }

    const LogFile& m_log;
    std::uint32_t m_endOfRedo;
    RecordScanner m_scanner;
    RecordPosition m_wanted;
    ChosenRecord* m_into = nullptr;
    const ProblemKind* m_fault = nullptr;
    std::uint32_t m_searchedUpTo = firstRedoBlock - 1;
    RedoTime m_lwnTime;
};

} // namespace

Result<void> readChosenRecords(const Catalogue& catalogue, std::span<const RecordPosition> positions,
                               std::size_t mostBytes, const Problem& tooLarge, std::deque<ChosenRecord>& into) {
    std::optional<ChosenRecordReader> reader;
    std::size_t bytes = 0;
    for (const RecordPosition position : positions) {
        if (!reader || reader->log().id != position.log) {
            reader.emplace(catalogue.log(position.log));
        }
        if (auto read = reader->read(position, into.emplace_back()); !read) {
            return read;
        }
        bytes += into.back().stored.bytes.size();
        if (bytes > mostBytes) {
            return tl::unexpected(tooLarge);
        }
    }
    return {};
}

Result<RecordPosition> findRecordAt(const Catalogue& catalogue, const Rba& rba) {
    Result<RecordPosition> found = failure(problems::reportOfNoRecord, "", {toString(rba)});
    for (const LogFile& log : catalogue.logs()) {
        if (catalogue.role(log.id) != LogRole::Read || log.header.sequence != rba.sequence) {
            continue;
        }
        const RecordPosition position{log.id, rba.block, rba.offset};
        ChosenRecord record;
        const Result<void> read = ChosenRecordReader(log).read(position, record);
        if (!read && read.error().is(problems::reportOfNoRecord)) {
            continue;
        }
        if (found) {
            return failure(problems::reportOfSeveralThreads, "", {toString(rba)});
        }
        found = position;
    }
    return found;
}

} // namespace redoscope
