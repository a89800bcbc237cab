#include "core/analysis/inspect/FieldTree.h"

#include <array>

namespace redoscope {

std::string_view toString(FieldRole role) {
    constexpr std::array names{"vector",    "record_header", "vector_header", "structure",    "opaque", "old_value",
                               "new_value", "supplemental",  "fault",         "block_header", "damaged"};
    return names.at(toNumber(role));
}

std::vector<FileRange> FieldTree::fileRanges(std::uint32_t offset, std::uint32_t length) const {
    if (isBlock() && length > 0) {
        return {{std::uint64_t{position.block} * layout.blockSize + offset, length}};
    }
    return layout.fileRanges(position, offset, length);
}

std::optional<std::uint32_t> FieldTree::offsetOf(std::uint64_t fileOffset) const {
    const std::uint64_t start = std::uint64_t{position.block} * layout.blockSize + position.offset;
    if (fileOffset < start || (!isBlock() && fileOffset % layout.blockSize < blockHeaderSize)) {
        return std::nullopt;
    }
    const std::uint64_t headers = isBlock() ? 0 : fileOffset / layout.blockSize - position.block;
    const std::uint64_t offset = fileOffset - start - headers * blockHeaderSize;
    return offset < bytes.size() ? std::optional(static_cast<std::uint32_t>(offset)) : std::nullopt;
}

} // namespace redoscope
