#include "core/synthetic/engine/LobLayout.h"

#include "core/synthetic/lob/LobCompression.h"
#include "core/synthetic/log/Encoder.h"

#include <algorithm>
#include <bit>

namespace redoscope::synthetic {
namespace {

constexpr std::size_t basicFilePageSize = 8132;
constexpr std::size_t secureFilePageSize = 8060;
constexpr std::size_t longestInlineValue = 3900;
constexpr std::size_t mostExtentsInLocator = 24;
constexpr std::size_t longestSingleStream = 1'000'000;

void compress(LobVersion& lob, const LobStorage& storage) {
    const std::size_t size = lob.content.size();
    const bool inUnits = size > (storage.headerBlock ? longestInlineValue : longestSingleStream);
    ByteBuffer compressed = inUnits ? compressInUnits(lob.content) : compressStream(lob.content);
    if (compressed.size() < size) {
        lob.compressed = std::move(compressed);
        lob.inUnits = inUnits;
    }
}

bool canKeepPage(const LobVersion& previous, const LobVersion& lob, std::size_t number) {
    if (number >= previous.pages.size() || !previous.compressed.empty() || !lob.compressed.empty()) {
        return false;
    }
    const Bytes old = previous.page(number);
    const Bytes wanted = lob.page(number);
    return wanted.size() <= old.size() && std::ranges::equal(wanted, old.first(wanted.size()));
}

void allocatePages(LobVersion& lob, const LobVersion& previous, Container& container) {
    const std::size_t count = (lob.stored().size() + lob.pageSize - 1) / lob.pageSize;
    for (std::size_t number = 0; number < count; ++number) {
        if (canKeepPage(previous, lob, number)) {
            lob.pages.push_back(previous.pages[number]);
            continue;
        }
        // Gaps after 2, 4, 8... pages make even a small value take several extents. A single zlib stream stays in
        // one, because each extent of a compressed value states its own uncompressed length.
        const bool opensExtent = number > 1 && std::has_single_bit(number) && (lob.compressed.empty() || lob.inUnits);
        lob.pages.push_back(opensExtent ? blockAfter(container.newBlocks(2), 1) : container.newBlocks());
    }
}

} // namespace

LobVersion newLob(const Column& column, Container& container) {
    ByteBuffer id;
    extendBigEndian(id, LobId().size()).u32(1).integer(container.newLobNumber(), 6);
    LobVersion lob{.pageSize = column.lob.secureFile ? secureFilePageSize : basicFilePageSize};
    std::ranges::copy(id, lob.id.begin());
    return lob;
}

LobVersion nextLobVersion(const LobVersion& previous, ByteBuffer content, const Column& column, Container& container) {
    const LobStorage& storage = column.lob;
    LobVersion lob{.id = previous.id,
                   .version = previous.version + 1,
                   .content = std::move(content),
                   .pageSize = previous.pageSize};
    if (storage.secureFile && storage.compressed) {
        compress(lob, storage);
    }
    if (storage.inRow && lob.stored().size() <= longestInlineValue && !lob.inUnits) {
        return lob;
    }
    allocatePages(lob, previous, container);
    const bool wantsHeader = storage.headerBlock || lob.inUnits || lob.extents().size() > mostExtentsInLocator;
    if (storage.secureFile && !lob.pages.empty() && wantsHeader) {
        lob.headerBlock = container.newBlocks();
    }
    return lob;
}

} // namespace redoscope::synthetic
