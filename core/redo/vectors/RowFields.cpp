#include "core/redo/vectors/RowFields.h"

namespace redoscope {
namespace {

constexpr std::size_t shortestSupplementHeader = 8;

/// Fills the column where it lies, which is faster than copying a temporary: see RowOperation::beginPiece().
void addColumn(std::vector<ColumnBytes>& columns, std::uint16_t position, Bytes value) {
    ColumnBytes& column = columns.emplace_back();
    column.position = position;
    column.value = value;
}

/// A NULL has an empty field or, at the end of a list, none at all. So the bitmap decides, and empty fields are
/// skipped.
template <typename PositionOf>
void takeValues(const Structure& header, std::size_t bitmapOffset, std::size_t count, FieldCursor& fields,
                std::vector<ColumnBytes>& into, PositionOf positionOf) {
    const Bytes nulls = count > 0 ? header.bytes(bitmapOffset, (count + 7) / 8, msg("NULL bitmap")) : Bytes{};
    for (std::size_t i = 0; i < count; ++i) {
        fields.skipEmpty();
        const bool null = (nulls[i / 8] >> i % 8 & 1) != 0;
        addColumn(into, positionOf(i), null ? Bytes{} : fields.take(msg("Column value")));
    }
    fields.skipEmpty();
}

Bytes takeFront(Bytes& bytes, std::size_t count) {
    if (count > bytes.size()) {
        throw DecodeError(NotDecoded::ShortField, msg("Packed row"));
    }
    const Bytes front = bytes.first(count);
    bytes = bytes.subspan(count);
    return front;
}

} // namespace

void takeAllColumns(const Structure& header, std::size_t bitmapOffset, std::size_t count, FieldCursor& fields,
                    std::vector<ColumnBytes>& into) {
    takeValues(header, bitmapOffset, count, fields, into, [](std::size_t i) { return static_cast<std::uint16_t>(i); });
}

void takeListedColumns(const DecodeContext& context, const Structure& header, std::size_t bitmapOffset,
                       FieldCursor& fields, std::vector<ColumnBytes>& into) {
    // The header's own count can be 0 although the list has an entry.
    const Bytes positions = fields.take(msg("Column positions"));
    takeValues(header, bitmapOffset, positions.size() / 2, fields, into,
               [&](std::size_t i) { return context.layout.u16(positions, 2 * i); });
    context.showNumbers(msg("Column positions"), positions);
}

Bytes takePackedColumns(const LogLayout& layout, Bytes packed, std::size_t firstPosition, std::size_t count,
                        std::vector<ColumnBytes>& into) {
    constexpr std::size_t null = 0xFF;
    constexpr std::size_t longValue = 0xFE;
    for (std::size_t i = 0; i < count; ++i) {
        std::size_t length = takeFront(packed, 1)[0];
        if (length == null) {
            length = 0;
        } else if (length == longValue) {
            length = layout.u16(takeFront(packed, 2), 0);
        }
        addColumn(into, static_cast<std::uint16_t>(firstPosition + i), takeFront(packed, length));
    }
    return packed;
}

void takeSupplement(const DecodeContext& context, FieldCursor& fields, RowOperation& into) {
    constexpr std::size_t sizeWithRedoStart = 10;
    constexpr std::size_t sizeWithHead = 26;
    constexpr std::uint16_t nullLength = 0xFFFF;

    const Structure header(context, msg("Supplemental header"), fields.take(msg("Supplemental header")));
    if (header.size() < shortestSupplementHeader) {
        throw DecodeError(NotDecoded::ShortField, msg("Supplemental header"));
    }
    Supplement& supplement = into.supplement.emplace();
    supplement.verb = Verb{header.u8(0, msg("Statement (1 update, 2 insert, 4 delete)"))};
    supplement.flags = Flags<SupplementFlag>(header.u8(1, msg("Flags (0x08 start, 0x04 end)"), As::Hex8));
    const std::size_t count = header.u16(2, msg("Supplemental columns"));
    header.show(4, As::U16, msg("Object version (objv#)"));
    supplement.undoStart = header.u16(6, msg("First column in undo"));
    if (header.size() >= sizeWithRedoStart) {
        supplement.redoStart = header.u16(8, msg("First column in redo"));
    }
    if (header.size() >= sizeWithHead) {
        supplement.head = header.rowAddress(20, msg("Head piece"));
    } else if (header.size() < supplementHeaderSize) {
        const RowFlags flags = into.pieces.empty() ? RowFlags{} : into.pieces.front().flags;
        supplement.headUnknown =
            flags == RowFlags{} ? !supplement.flags.has(SupplementFlag::OnHead) : !flags.has(RowFlag::Head);
    }
    if (count == 0) {
        return;
    }

    const Bytes numbers = fields.take(msg("Supplemental column numbers"));
    const Bytes lengths = fields.take(msg("Supplemental column lengths"));
    if (numbers.size() < 2 * count || lengths.size() < 2 * count) {
        throw DecodeError(NotDecoded::ShortField, msg("Supplemental column numbers"));
    }
    context.showNumbers(msg("Supplemental column numbers"), numbers);
    context.showNumbers(msg("Supplemental column lengths"), lengths);
    for (std::size_t i = 0; i < count; ++i) {
        const bool omitted = fields.atEnd() && context.layout.u16(lengths, 2 * i) == nullLength;
        const std::uint16_t number = context.layout.u16(numbers, 2 * i);
        addColumn(into.supplementalColumns, number, omitted ? Bytes{} : fields.take(msg("Supplemental column")));
    }
}

} // namespace redoscope
