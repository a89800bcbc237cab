#include "core/output/bugreport/RowRedactor.h"

#include "core/model/changes/Names.h"
#include "core/output/bugreport/RowEvidence.h"
#include "core/redo/vectors/DirectLoadVectors.h"
#include "core/redo/vectors/IndexVectors.h"
#include "core/redo/vectors/RowVectors.h"

#include <algorithm>
#include <numeric>

namespace redoscope {
namespace {

constexpr std::size_t storedRowHeaderSize = 3;
/// As the first byte of a packed value it announces a long length, in a table and in an index.
constexpr std::uint8_t longLengthMark = 0xFE;

Bytes bytesBefore(Bytes value, std::size_t count) {
    return {value.data() - count, count};
}

} // namespace

void RowRedactor::redactTableRows(Fields fields) {
    const DecodedItems items(m_out.layout(),
                             [&](const DecodeContext& context) { decodeRowOperation(context, fields, m_rows); });
    items.keepWithin(m_out, optionalField(fields, 1));
    items.keepWithin(m_out, optionalField(fields, 2));
    const auto from = [&](std::size_t number) { return fields.subspan(std::min(fields.size(), number - 1)); };

    if (m_rows.action == PieceAction::InsertRows) {
        if (std::ranges::none_of(m_rows.pieces, &RowPiece::compressed)) { // Nothing of those is understood.
            redactArray(items, from(3));
        }
    } else if (m_rows.action == PieceAction::UpdateRows) {
        if (redactArray(items, from(5))) {
            items.keepWithin(m_out, fields[2]);
            const Bytes firstColumns = items.itemNamed("First column of each row");
            m_out.keep(firstColumns.first(std::min(firstColumns.size(), 2 * m_rows.pieces.size())),
                       ByteContent::Lengths);
        }
    } else if (!items.structureNamed("First column").empty()) {
        redactPackedUpdate(items, optionalField(fields, 4));
    } else {
        redactSeparateColumns(items, items.itemNamed("Column positions"));
    }
    m_out.fill(items.itemNamed("Compressed row"), standInLetter, ByteContent::ColumnValue);
    redactSupplement(items, fields);
}

void RowRedactor::redactIndexOrganizedUndo(Fields body) {
    const DecodedItems items(m_out.layout(),
                             [&](const DecodeContext& context) { decodeIndexOrganizedUndo(context, body, m_rows); });
    items.keep(m_out, {"Block's transaction slot", "Index undo header"});
    redactKey(items, indexKeyOf(body));
    redactNonKeyPart(items, optionalField(body, 4));
    redactSupplement(items, body);
}

void RowRedactor::redactIndexOrganizedRedo(const Vector& vector) {
    const DecodedItems items(m_out.layout(), [&](const DecodeContext& context) {
        decodeIndexOrganizedRedo(context, vector, m_piece.undo, m_rows);
    });
    items.keep(m_out, {"Block's transaction slot", "Index entry header"});
    const bool hasKey = m_rows.action == PieceAction::Insert || items.failedIn("Index key");
    if (hasKey) {
        redactKey(items, optionalField(vector.fields, 3));
    }
    redactNonKeyPart(items, optionalField(vector.fields, hasKey ? 4 : 3));
}

void RowRedactor::redactLoadedBlock(const Vector& vector) {
    constexpr std::uint8_t compressedFlag = 0x40;
    LoadedBlock block;
    const DecodedItems items(m_out.layout(),
                             [&](const DecodeContext& context) { block = decodeLoadedBlock(context, vector, m_rows); });
    items.keep(m_out, {"Block header"});
    const Bytes header = items.structureNamed("Data header");
    if (header.empty() || items.error() || block.fault == NotDecoded::Inconsistent) {
        return;
    }
    if (block.fault == NotDecoded::CompressedBlock) { // Nothing has shown that the header is where it was looked for.
        m_out.fill(header.first(1), compressedFlag, ByteContent::Fault);
        return;
    }
    items.keep(m_out, {"Data header"});
    const Bytes image = vector.fields[0];
    redactLoadedRows(image.subspan(static_cast<std::size_t>(header.data() - image.data())),
                     items.itemNamed("Row directory"));
}

void RowRedactor::redactSeparateColumns(const DecodedItems& items, Bytes positions) {
    // The bitmap is made again from the values, since its spare bits are left over from elsewhere.
    const Bytes bitmap = items.itemNamed("NULL bitmap");
    ByteBuffer nulls(bitmap.size());
    for (std::size_t i = 0; i < std::min(m_rows.columns.size(), 8 * nulls.size()); ++i) {
        nulls[i / 8] |= static_cast<std::uint8_t>(m_rows.columns[i].value.empty() ? 1U << i % 8 : 0U);
    }
    m_out.put(bitmap, nulls, ByteContent::Lengths);
    if (areColumnPositions(m_out.layout(), positions)) {
        m_out.keep(positions.first(positions.size() / 2 * 2), ByteContent::Lengths);
        overwriteColumns(0, m_rows.columns);
    } else {
        for (const ColumnBytes& column : m_rows.columns) {
            overwriteColumn(column.value, std::nullopt);
        }
    }
}

void RowRedactor::redactPackedUpdate(const DecodedItems& items, Bytes packed) {
    if (endsWithField(m_rows.columns, packed)) {
        items.keep(m_out, {"First column"});
        redactPackedColumns(0, m_rows.columns);
    } else if (items.failedIn("Packed row")) {
        imitateFault(items, packed, false);
    }
}

bool RowRedactor::redactArray(const DecodedItems& items, Fields lists) {
    const Bytes count = items.itemNamed("Rows");
    Bytes rows = optionalField(lists, 2);
    const Bytes sizeList = optionalField(lists, 1);
    if (count.empty() || lists.size() < 2 || sizeList.size() < std::size_t{2} * count[0]) {
        return false;
    }
    const Bytes sizeBytes = sizeList.first(std::size_t{2} * count[0]);
    const std::vector<std::size_t> sizes = numbersIn(m_out.layout(), sizeBytes);
    if (items.error() && std::accumulate(sizes.begin(), sizes.end(), std::size_t{0}) != rows.size()) {
        return false;
    }
    m_out.keep(sizeBytes, ByteContent::Lengths);

    const bool hasRowHeaders = m_rows.action == PieceAction::InsertRows;
    const std::size_t sound = m_rows.pieces.size() - (items.error() && !m_rows.pieces.empty() ? 1 : 0);
    for (std::size_t row = 0; row < sound; ++row) {
        m_out.keep(rows.first(hasRowHeaders ? storedRowHeaderSize : 0));
        redactPackedColumns(row, m_rows.columnsOf(m_rows.pieces[row]));
        rows = rows.subspan(sizes[row]);
    }
    if (items.error()) {
        imitateFault(items, rows, hasRowHeaders);
    }
    return true;
}

void RowRedactor::redactKey(const DecodedItems& items, Bytes key) {
    constexpr std::size_t shortestWithTwoBytes = 0x80;
    if (items.failedIn("Index key")) {
        m_out.fill(key, longLengthMark, ByteContent::Fault);
    } else if (endsWithField(m_rows.keyColumns, key)) {
        for (const ColumnBytes& column : m_rows.keyColumns) {
            m_out.keep(bytesBefore(column.value, column.value.size() < shortestWithTwoBytes ? 1 : 2),
                       ByteContent::Lengths);
            overwriteColumn(column.value, column.position);
        }
    }
}

void RowRedactor::redactNonKeyPart(const DecodedItems& items, Bytes part) {
    if (m_rows.action == PieceAction::Update) {
        redactSeparateColumns(items, items.itemNamed("Column positions"));
    } else if (items.failedIn("Non-key part") || items.failedIn("Packed row")) {
        imitateFault(items, part, true);
    } else { // The decoder has seen to it that the columns fill the part.
        items.keep(m_out, {"Non-key part"});
        redactPackedColumns(0, m_rows.columns);
    }
}

void RowRedactor::redactLoadedRows(Bytes data, Bytes directory) {
    m_out.keep(directory, ByteContent::Lengths);
    const std::vector<std::size_t> starts = numbersIn(m_out.layout(), directory);
    if (!rowsFillBlock(m_rows, data, starts)) {
        return;
    }
    for (std::size_t row = 0; row < m_rows.pieces.size(); ++row) {
        m_out.keep(data.subspan(starts[m_rows.pieces[row].slot], storedRowHeaderSize));
        redactPackedColumns(row, m_rows.columnsOf(m_rows.pieces[row]));
    }
}

void RowRedactor::redactSupplement(const DecodedItems& items, Fields fields) {
    const Bytes lengths = items.itemNamed("Supplemental column lengths");
    const bool credible = isCredibleSupplement(m_rows, items, fields, m_out.layout());
    const std::size_t listed = 2 * m_rows.supplementalColumns.size();
    if (credible) {
        items.keep(m_out, {"Supplemental header"});
        m_out.keep(items.itemNamed("Supplemental column numbers").first(listed), ByteContent::Lengths);
        m_out.keep(lengths.first(listed), ByteContent::Lengths);
    } else if (items.error()) { // More columns than any list has.
        m_out.fill(items.itemNamed("Supplemental columns"), 0xFF, ByteContent::Fault);
    }
    for (const ColumnBytes& column : m_rows.supplementalColumns) {
        overwriteColumn(column.value, credible ? std::optional<int>(column.position) : std::nullopt);
    }
}

void RowRedactor::redactPackedColumns(std::size_t row, Columns columns) {
    constexpr std::size_t longestWithOneByte = 250;
    constexpr std::size_t longPrefix = 3;
    const std::uint8_t* previousEnd = nullptr;
    for (const ColumnBytes& column : columns) {
        const Bytes value = column.value;
        auto prefix = static_cast<std::size_t>(previousEnd != nullptr ? value.data() - previousEnd : 1);
        if (previousEnd == nullptr && value.size() > longestWithOneByte) {
            const Bytes before = bytesBefore(value, longPrefix);
            prefix = before[0] == longLengthMark && m_out.layout().u16(before, 1) == value.size() ? longPrefix : 1;
        }
        m_out.keep(bytesBefore(value, prefix), ByteContent::Lengths);
        previousEnd = value.data() + value.size();
    }
    overwriteColumns(row, columns);
}

void RowRedactor::overwriteColumns(std::size_t row, Columns columns) {
    if (columns.empty()) {
        return;
    }
    const RowPiece& piece = m_rows.pieces[row];
    // The key rows of a cluster are filed under a member table, whose columns they are not.
    const auto shift =
        piece.flags.has(RowFlag::ClusterKey)
            ? std::nullopt
            : columnNumberShift(m_piece, m_side, row, clusterKeyColumns(m_table, m_piece.subject.dataObject));
    for (const ColumnBytes& column : columns) {
        overwriteColumn(column.value, shift ? std::optional(column.position + *shift) : std::nullopt);
    }
}

void RowRedactor::overwriteColumn(Bytes value, std::optional<int> number) {
    const ColumnDefinition* column =
        m_table != nullptr && number ? m_table->column(static_cast<ColumnNumber>(*number)) : nullptr;
    // A guessed type comes from the values, and so would tell of them.
    overwriteValue(m_out, value, column != nullptr && !column->guessed ? &column->type : nullptr, m_lobs);
}

void RowRedactor::imitateFault(const DecodedItems& items, Bytes packed, bool hasRowHeader) {
    // Long lengths run over the end, and zeros leave bytes over.
    const bool overran = items.error() && items.error()->cause() == NotDecoded::ShortField;
    m_out.fill(packed, overran ? longLengthMark : 0, ByteContent::Fault);
    if (hasRowHeader && !packed.empty()) {
        m_out.fill(packed.first(1), wholeRow.bits(), ByteContent::Fault);
    }
}

} // namespace redoscope
