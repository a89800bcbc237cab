#include "core/redo/log/RecordFetcher.h"

#include "core/redo/log/Block.h"
#include "core/redo/log/Damage.h"
#include "core/redo/log/LogProblems.h"

#include <algorithm>
#include <utility>

namespace redoscope {
namespace {

constexpr std::uint64_t pageSize = 32U << 10;
constexpr std::uint64_t excerptSize = 2U << 10;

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

bool RecordFetcher::Page::holds(const LogFile& log, std::uint64_t blockOffset) const {
    return source == log.source.get() && blockOffset >= offset &&
           blockOffset - offset + log.layout.blockSize <= bytes.size();
}

Result<Bytes> RecordFetcher::block(const LogFile& log, std::uint32_t number) {
    const std::uint64_t offset = std::uint64_t{number} * log.layout.blockSize;
    const std::uint64_t pageOffset = offset - offset % pageSize;
    const auto slotAt = [&](std::uint64_t place) -> Page& {
        return m_pages[(place / pageSize + toNumber(log.id) * std::uint64_t{17}) % m_pages.size()];
    };
    const auto isKeptAt = [&](std::uint64_t place) { return slotAt(place).holds(log, place); };
    Page& slot = slotAt(offset);
    const bool isInSlot = slot.holds(log, offset);
    const bool wasKept = isInSlot || m_excerpt.holds(log, offset);
    const bool usesSlot = wasKept
                              ? isInSlot
                              : std::exchange(slot.glanced, pageOffset) == pageOffset || isKeptAt(offset + pageSize) ||
                                    (offset >= pageSize && isKeptAt(offset - pageSize));
    Page& page = usesSlot ? slot : m_excerpt;
    if (!wasKept) {
        page.source = nullptr;
        page.offset = usesSlot ? pageOffset : offset;
        page.bytes.resize(usesSlot ? pageSize : std::max<std::uint64_t>(excerptSize, log.layout.blockSize));
        const auto count = log.source->read(page.offset, page.bytes);
        if (!count) {
            return tl::unexpected(count.error());
        }
        page.bytes.resize(*count);
        page.source = log.source.get();
    }

    const ProblemKind* fault = &problems::blocksVanished;
    Bytes bytes;
    if (page.holds(log, offset)) {
        bytes = Bytes(page.bytes).subspan(offset - page.offset, log.layout.blockSize);
        fault = findBlockFault(bytes, log.layout, number, log.header.sequence);
    }
    if (fault != nullptr) {
        page.source = nullptr; // An open log may have grown since the page was read.
        return wasKept ? block(log, number) : tl::unexpected(Damage{fault, log.id, number}.toProblem(log));
    }
    return bytes;
}

} // namespace redoscope
