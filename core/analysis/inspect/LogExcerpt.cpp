#include "core/analysis/inspect/LogExcerpt.h"

#include "core/analysis/inspect/BlockInspector.h"
#include "core/analysis/inspect/RecordInspector.h"
#include "core/redo/log/Block.h"
#include "core/redo/log/RecordFetcher.h"
#include "core/redo/log/RecordScanner.h"

#include <algorithm>

namespace redoscope {
namespace {

/// The block in which the record begins that runs into this one; the block itself if there is none.
std::uint32_t findRecordStart(const LogFile& log, std::uint32_t number) {
    const std::uint32_t farthest = Record::sizeLimit / (log.layout.blockSize - blockHeaderSize) + 1;
    ByteBuffer block(log.layout.blockSize);
    for (std::uint32_t at = number; at >= firstRedoBlock && number - at <= farthest; --at) {
        if (log.source->read(std::uint64_t{at} * block.size(), block) != block.size() ||
            findBlockFault(block, log.layout, at, log.header.sequence) != nullptr) {
            break;
        }
        const std::uint16_t first = readBlockHeader(block, log.layout).firstRecord;
        if (at == number ? first == blockHeaderSize : first != 0) {
            return at;
        }
    }
    return number;
}

class RecordGatherer final : public RecordVisitor {
public:
    RecordGatherer(const LogFile& log, const Dictionary& dictionary, std::uint64_t start, LogExcerpt& excerpt)
        : m_log(log), m_dictionary(dictionary), m_start(start), m_excerpt(excerpt) {}

    void onRecord(const Record& record, RedoTime /*blockTime*/) override {
        const auto last = static_cast<std::uint32_t>(record.bytes().size() - 1);
        if (m_log.layout.fileRanges(record.position(), last, 1).front().offset >= m_start) {
            m_excerpt.records.push_back(inspectRecord(record, m_log, m_dictionary));
        }
    }

    // A record whose vectors do not add up is shown as far as they do.
    void onDamage(const Damage& damage) override {
        if (StoredRecord stored; damage.record && m_fetcher.fetch(m_log, *damage.record, stored)) {
            onRecord(stored.record, {});
        }
    }

private:
    const LogFile& m_log;
    const Dictionary& m_dictionary;
    std::uint64_t m_start;
    LogExcerpt& m_excerpt;
    RecordFetcher m_fetcher;
};

} // namespace

LogExcerpt::Place LogExcerpt::placeOf(std::uint64_t fileOffset) const {
    for (const std::vector<FieldTree>* trees : {&records, &blocks}) {
        for (const FieldTree& tree : *trees) {
            if (const auto offset = tree.offsetOf(fileOffset)) {
                return {&tree, *offset};
            }
        }
    }
    return {};
}

Result<LogExcerpt> readExcerpt(const LogFile& log, std::uint32_t firstBlock, std::uint32_t count,
                               const Dictionary& dictionary) {
    const std::size_t blockSize = log.layout.blockSize;
    const std::uint64_t start = std::uint64_t{firstBlock} * blockSize;
    ByteBuffer bytes(count * blockSize);
    const auto read = log.source->read(start, bytes);
    if (!read) {
        return tl::unexpected(read.error());
    }
    LogExcerpt excerpt;
    std::uint32_t end = firstBlock;
    for (std::size_t at = 0; at < *read; at += blockSize, ++end) {
        excerpt.blocks.push_back(inspectBlock(log, end, Bytes(bytes).subspan(at, std::min(blockSize, *read - at))));
    }
    const std::uint32_t first = std::max(firstBlock, firstRedoBlock);
    end = std::min(end, log.endBlock);
    if (first < end) {
        RecordGatherer gatherer(log, dictionary, start, excerpt);
        RecordScanner().scan({&log, findRecordStart(log, first), end, log.endBlock}, gatherer);
    }
    return excerpt;
}

} // namespace redoscope
