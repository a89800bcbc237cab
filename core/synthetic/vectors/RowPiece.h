#pragma once

#include "core/base/Flags.h"
#include "core/base/Identifiers.h"
#include "core/synthetic/ColumnValue.h"
#include "core/synthetic/log/FieldList.h"

namespace redoscope::synthetic {

enum class RowFlag : std::uint8_t {
    ClusterKey = 0x80,
    Clustered = 0x40,
    Head = 0x20,
    First = 0x08,
    Last = 0x04,
    /// The first column is the rest of the previous piece's last one.
    ContinuesColumn = 0x02,
    ColumnContinues = 0x01,
};

using RowFlags = Flags<RowFlag>;

constexpr RowFlags wholeRow{RowFlag::Head, RowFlag::First, RowFlag::Last};
constexpr std::size_t maxPieceColumns = 255;

/// What one slot of a table block holds.
struct RowPiece {
    RowAddress address;
    RowFlags flags;
    ColumnNumber firstColumn = 1;
    std::vector<Cell> cells;
    /// Stored in a first piece that is not the head.
    RowAddress head;
    /// Stored in all pieces but the last.
    RowAddress next;
    std::uint8_t clusterKeySlot = 0;
    bool compressed = false;

    /// How many bytes it takes in the block.
    std::size_t storedSize() const;
};

/// A value with its length in front, as a table block stores it.
std::size_t packedSize(const Cell& cell);
std::size_t packedSize(std::span<const Cell> cells);
void pack(FieldWriter& out, std::span<const Cell> cells);

/// One field for each value, empty for NULL.
void addValues(FieldList& fields, std::span<const Cell> cells);

void trimTrailingNulls(std::vector<Cell>& cells);

/// Sets a bit for each NULL, and leaves the bits past the count as they are.
void writeNullBitmap(FieldWriter& out, std::span<const Cell> cells);
constexpr std::size_t nullBitmapSize(std::size_t columns) {
    return (columns + 7) / 8;
}

} // namespace redoscope::synthetic
