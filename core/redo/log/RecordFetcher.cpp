#include "core/redo/log/RecordFetcher.h"

#include "core/redo/log/Block.h"
#include "core/redo/log/Damage.h"
#include "core/redo/log/LogProblems.h"

#include <algorithm>

namespace redoscope {
namespace {

constexpr std::uint64_t pageSize = 32U << 10;

} // namespace

Result<void> RecordFetcher::fetch(const LogFile& log, RecordPosition position, StoredRecord& into) {
    const LogLayout& layout = log.layout;
    const auto noRecord = [&] {
        return tl::unexpected(
            Problem{&problems::noRecordThere, log.name(), {std::to_string(position.offset)}, position.block});
    };
    if (position.block < firstRedoBlock || position.offset < blockHeaderSize ||
        position.offset + layout.recordHeaderSize() > layout.blockSize) {
        return noRecord();
    }
    into.bytes.clear();
    std::size_t length = 0;
    for (std::uint32_t number = position.block; length == 0 || into.bytes.size() < length; ++number) {
        const auto bytes = block(log, number);
        if (!bytes) {
            return tl::unexpected(bytes.error());
        }
        const Bytes rest = bytes->subspan(length == 0 ? position.offset : blockHeaderSize);
        if (length == 0) {
            length = layout.u32(rest, 0);
            if (!Record::isPossibleLength(static_cast<std::uint32_t>(length), layout)) {
                return noRecord();
            }
        }
        const Bytes part = rest.first(std::min(rest.size(), length - into.bytes.size()));
        into.bytes.insert(into.bytes.end(), part.begin(), part.end());
    }
    into.sound = into.record.frame(into.bytes, position, layout);
    return {};
}

Result<Bytes> RecordFetcher::block(const LogFile& log, std::uint32_t number) {
    const std::uint64_t offset = std::uint64_t{number} * log.layout.blockSize;
    const std::uint64_t pageNumber = offset / pageSize;
    Page& page = m_pages[(pageNumber + toNumber(log.id) * std::uint64_t{17}) % m_pages.size()];
    const bool wasKept = page.source == log.source.get() && page.number == pageNumber;
    if (!wasKept) {
        page.source = nullptr;
        page.bytes.resize(pageSize);
        const auto count = log.source->read(pageNumber * pageSize, page.bytes);
        if (!count) {
            return tl::unexpected(count.error());
        }
        page.bytes.resize(*count);
        page.source = log.source.get();
        page.number = pageNumber;
    }

    const ProblemKind* fault = &problems::blocksVanished;
    Bytes bytes;
    if (offset % pageSize + log.layout.blockSize <= page.bytes.size()) {
        bytes = Bytes(page.bytes).subspan(offset % pageSize, log.layout.blockSize);
        fault = findBlockFault(bytes, log.layout, number, log.header.sequence);
    }
    if (fault != nullptr) {
        page.source = nullptr; // An open log may have grown since the page was read.
        return wasKept ? block(log, number) : tl::unexpected(Damage{fault, log.id, number}.toProblem(log));
    }
    return bytes;
}

} // namespace redoscope
