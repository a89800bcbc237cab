#include "core/output/bugreport/RowEvidence.h"

#include "core/redo/vectors/RowFields.h"

#include <algorithm>
#include <bit>

namespace redoscope {
namespace {

constexpr std::size_t mostColumnsInPiece = 255;
constexpr std::size_t mostColumnsInTable = 4096;

const std::uint8_t* endOfBytes(Bytes bytes) {
    return bytes.data() + bytes.size();
}

} // namespace

std::vector<std::size_t> numbersIn(const LogLayout& layout, Bytes list) {
    std::vector<std::size_t> numbers(list.size() / 2);
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        numbers[i] = layout.u16(list, 2 * i);
    }
    return numbers;
}

bool endsWithField(std::span<const ColumnBytes> columns, Bytes field) {
    return !columns.empty() && !field.empty() && endOfBytes(columns.back().value) == endOfBytes(field);
}

bool areColumnPositions(const LogLayout& layout, Bytes list) {
    auto positions = numbersIn(layout, list);
    std::ranges::sort(positions);
    return std::ranges::adjacent_find(positions) == positions.end() &&
           (positions.empty() || positions.back() < mostColumnsInPiece);
}

bool areColumnNumbers(const LogLayout& layout, Bytes list) {
    return std::ranges::all_of(numbersIn(layout, list),
                               [](std::size_t number) { return number <= mostColumnsInTable; });
}

bool rowsFillBlock(const RowOperation& rows, Bytes data, const std::vector<std::size_t>& starts) {
    // A short row is padded to this, so that a forwarding address fits in its place.
    constexpr std::size_t shortestRow = 9;
    constexpr std::size_t rowHeader = 3;
    std::vector<std::size_t> bounds = starts;
    bounds.push_back(data.size());
    std::ranges::sort(bounds);
    return std::ranges::all_of(rows.pieces, [&](const RowPiece& piece) {
        const auto columns = rows.columnsOf(piece);
        const std::size_t start = starts[piece.slot];
        const std::size_t end = columns.empty()
                                    ? start + rowHeader
                                    : static_cast<std::size_t>(endOfBytes(columns.back().value) - data.data());
        const std::size_t next = *std::ranges::upper_bound(bounds, start);
        // The block's own last word may follow the last row.
        const std::size_t allowance = next == data.size() ? 4 : 0;
        return end <= next && next <= std::max(end, start + shortestRow) + allowance;
    });
}

bool isCredibleSupplement(const RowOperation& rows, const DecodedItems& items, Fields fields, const LogLayout& layout) {
    constexpr std::size_t longestHeader = 64;
    constexpr std::size_t nullLength = 0xFFFF;
    const Bytes header = items.structureNamed("Supplemental header");
    if (!rows.supplement || items.error() || header.size() > longestHeader) {
        return false;
    }
    const Supplement& supplement = *rows.supplement;
    if (!std::has_single_bit(toNumber(supplement.verb)) || supplement.verb > Verb::Lock ||
        std::max(supplement.undoStart, supplement.redoStart) > mostColumnsInTable) {
        return false;
    }
    const Bytes lengths = items.itemNamed("Supplemental column lengths");
    for (std::size_t i = 0; i < rows.supplementalColumns.size(); ++i) {
        const ColumnBytes& column = rows.supplementalColumns[i];
        const std::size_t length = layout.u16(lengths, 2 * i);
        if (column.position > mostColumnsInTable || (length == nullLength ? 0 : length) != column.value.size()) {
            return false;
        }
    }
    // Had the columns before it been miscounted, the true header would still be to come.
    return std::ranges::any_of(rows.supplementalColumns, [](const ColumnBytes& one) { return !one.value.empty(); }) ||
           std::ranges::none_of(fields, [&](Bytes field) {
               return field.size() >= supplementHeaderSize &&
                      field.data() > (lengths.empty() ? header : lengths).data();
           });
}

} // namespace redoscope
