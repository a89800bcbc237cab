#include "core/synthetic/vectors/RowPiece.h"

namespace redoscope::synthetic {
namespace {

constexpr std::size_t longestShortValue = 250;
constexpr std::uint8_t longValueMark = 0xFE;
constexpr std::uint8_t nullMark = 0xFF;
constexpr std::size_t rowHeaderSize = 3;
constexpr std::size_t rowAddressSize = 6;

} // namespace

std::size_t RowPiece::storedSize() const {
    std::size_t size = rowHeaderSize + packedSize(cells);
    size += flags.has(RowFlag::Clustered) ? 1 : 0;
    size += flags.has(RowFlag::First) && !flags.has(RowFlag::Head) ? rowAddressSize : 0;
    size += flags.has(RowFlag::Last) ? 0 : rowAddressSize;
    return size;
}

std::size_t packedSize(const Cell& cell) {
    if (!cell) {
        return 1;
    }
    return cell->size() + (cell->size() > longestShortValue ? 3 : 1);
}

std::size_t packedSize(std::span<const Cell> cells) {
    std::size_t size = 0;
    for (const Cell& cell : cells) {
        size += packedSize(cell);
    }
    return size;
}

void pack(FieldWriter& out, std::span<const Cell> cells) {
    for (const Cell& cell : cells) {
        if (!cell) {
            out.u8(nullMark);
        } else if (cell->size() > longestShortValue) {
            out.u8(longValueMark).u16(cell->size()).bytes(*cell);
        } else {
            out.u8(cell->size()).bytes(*cell);
        }
    }
}

void addValues(FieldList& fields, std::span<const Cell> cells) {
    for (const Cell& cell : cells) {
        fields.addBytes(cell ? Bytes(*cell) : Bytes());
    }
}

void trimTrailingNulls(std::vector<Cell>& cells) {
    while (!cells.empty() && !cells.back()) {
        cells.pop_back();
    }
}

void writeNullBitmap(FieldWriter& out, std::span<const Cell> cells) {
    for (std::size_t first = 0; first < cells.size(); first += 8) {
        const std::size_t count = std::min<std::size_t>(8, cells.size() - first);
        unsigned bits = 0;
        for (std::size_t i = 0; i < count; ++i) {
            bits |= cells[first + i] ? 0 : 1U << i;
        }
        out.lowBits(bits, count);
    }
}

} // namespace redoscope::synthetic
