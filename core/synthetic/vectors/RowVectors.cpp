#include "core/synthetic/vectors/RowVectors.h"

#include <algorithm>
#include <stdexcept>

namespace redoscope::synthetic {
namespace {

constexpr std::size_t commonSize = 16;
constexpr std::size_t typeOffset = 11;
constexpr std::size_t insertBitmapOffset = 45;
constexpr std::size_t updateBitmapOffset = 26;
constexpr std::size_t arrayUpdateRowSize = 28;

constexpr std::uint8_t supplementFollows = 0x20;
constexpr std::uint8_t hasDependencies = 0x40;
constexpr std::uint8_t forwardType = 1;
constexpr std::uint8_t rollbackType = 2;
constexpr std::uint8_t compressedType = 0x08;
constexpr std::uint8_t vectorFormType = 0x80;
constexpr std::uint8_t arrayUpdateRowCode = 21;
constexpr std::uint16_t maxFreeSpace = 4858;
constexpr std::uint8_t itlIndex = 2;

constexpr std::uint8_t compressedValueBase = 0xC8;
constexpr std::size_t longestCompressedValue = 49;

void writeCommon(FieldWriter& out, std::uint8_t code, Dba block, const RowContext& context, std::uint8_t typeFlags) {
    const int flags =
        (context.supplementFollows ? supplementFollows : 0) | (context.dependencyScn ? hasDependencies : 0);
    out.dba(block).dba(context.segmentHeader).u16(maxFreeSpace);
    out.u8(code | flags).u8(forwardType | typeFlags).u8(itlIndex).u8(0).skip(2);
}

/// Returns a writer at the end of the common part.
FieldWriter addHeader(FieldList& fields, std::size_t size, RowCode code, Dba block, const RowContext& context,
                      std::uint8_t typeFlags = 0) {
    FieldWriter out = fields.add(size);
    writeCommon(out, toNumber(code), block, context, typeFlags);
    return out;
}

std::uint8_t lockOf(const RowContext& context) {
    return context.isUndo ? 0 : itlIndex;
}

// A block stores its columns in an order of its own, which the redo does not give. Here it is the reverse.
void writeCompressedRow(FieldWriter& out, const RowPiece& piece) {
    out.u8(piece.flags.bits()).u8(0).u8(piece.cells.size());
    for (std::size_t i = piece.cells.size(); i-- > 0;) {
        if (const Cell& cell = piece.cells[i]) {
            out.u8(compressedValueBase + cell->size()).bytes(*cell);
        } else {
            pack(out, std::span(&cell, 1));
        }
    }
}

void addWholePiece(FieldList& fields, const RowOperation& operation, const RowContext& context) {
    const RowPiece& piece = operation.piece;
    const std::size_t size = insertBitmapOffset + 3 + nullBitmapSize(piece.cells.size());
    FieldWriter out =
        addHeader(fields, size, operation.code, piece.address.block, context, piece.compressed ? compressedType : 0);
    out.u8(piece.flags.bits()).u8(lockOf(context)).u8(piece.cells.size());
    piece.flags.has(RowFlag::Clustered) ? out.u8(piece.clusterKeySlot) : out.skip(1);
    piece.flags.has(RowFlag::First) && !piece.flags.has(RowFlag::Head) ? out.address(piece.head) : out.skip(6);
    out.skip(2);
    piece.flags.has(RowFlag::Last) ? out.skip(6) : out.address(piece.next);
    out.skip(6).u16(piece.storedSize()).u16(piece.address.slot).u8(context.tableNumber);
    writeNullBitmap(out, piece.cells);
    if (piece.compressed) {
        FieldWriter row = fields.add(piece.storedSize());
        writeCompressedRow(row, piece);
    } else {
        addValues(fields, piece.cells);
    }
}

void writeUpdatePart(FieldWriter& out, const RowOperation& operation, const RowContext& context) {
    const RowPiece& piece = operation.piece;
    out.u8(piece.flags.bits()).u8(lockOf(context)).u8(piece.clusterKeySlot).u8(context.tableNumber);
    out.u16(piece.address.slot).u8(operation.columnsAfterwards).u8(piece.cells.size()).u16(operation.sizeChange);
    writeNullBitmap(out, piece.cells);
}

void addUpdate(FieldList& fields, const RowOperation& operation, const RowContext& context) {
    const RowPiece& piece = operation.piece;
    const std::size_t size = updateBitmapOffset + 2 + nullBitmapSize(piece.cells.size());
    FieldWriter out = addHeader(fields, size, RowCode::Update, piece.address.block, context,
                                operation.vectorForm ? vectorFormType : 0);
    writeUpdatePart(out, operation, context);
    if (operation.vectorForm) {
        fields.addNumbers(std::span(operation.positions).first(1));
        FieldWriter values = fields.add(packedSize(piece.cells));
        pack(values, piece.cells);
        return;
    }
    fields.addNumbers(operation.positions);
    // At the end of the list, a NULL beyond the stored columns has no field at all.
    std::size_t count = piece.cells.size();
    while (count > 0 && operation.positions[count - 1] >= operation.columnsAfterwards) {
        --count;
    }
    addValues(fields, std::span(piece.cells).first(count));
}

void addInsertedRows(FieldList& fields, std::span<const RowOperation> rows, const RowContext& context) {
    std::size_t scnSize = fields.encoder().atLeast(Release::Oracle12R2) ? 8 : 6;
    scnSize = context.dependencyScn ? scnSize : 0;
    std::vector<std::uint16_t> sizes;
    std::size_t total = 0;
    for (const RowOperation& row : rows) {
        sizes.push_back(static_cast<std::uint16_t>(row.piece.storedSize() + scnSize));
        total += sizes.back();
    }
    fields.addNumbers(sizes);
    FieldWriter out = fields.add(total);
    for (const RowOperation& row : rows) {
        if (row.piece.compressed) {
            writeCompressedRow(out, row.piece);
            out.zeros(scnSize);
            continue;
        }
        // The dependency SCN stays zero until the commit.
        out.u8(row.piece.flags.bits()).u8(lockOf(context)).u8(row.piece.cells.size()).zeros(scnSize);
        pack(out, row.piece.cells);
    }
}

void addUpdatedRows(FieldList& fields, std::span<const RowOperation> rows, const RowContext& context) {
    std::vector<std::uint16_t> firstPositions;
    std::vector<std::uint16_t> sizes;
    std::size_t total = 0;
    FieldWriter headers = fields.add(rows.size() * arrayUpdateRowSize);
    for (const RowOperation& row : rows) {
        headers.at(sizes.size() * arrayUpdateRowSize);
        writeCommon(headers, arrayUpdateRowCode, row.piece.address.block, context, 0);
        writeUpdatePart(headers, row, context);
        firstPositions.push_back(row.positions.front());
        sizes.push_back(static_cast<std::uint16_t>(packedSize(row.piece.cells)));
        total += sizes.back();
    }
    fields.addNumbers(firstPositions);
    fields.addNumbers(sizes);
    FieldWriter out = fields.add(total);
    for (const RowOperation& row : rows) {
        pack(out, row.piece.cells);
    }
}

} // namespace

void addRowOperation(FieldList& fields, const RowOperation& operation, const RowContext& context) {
    const RowPiece& piece = operation.piece;
    const auto header = [&](std::size_t size) {
        return addHeader(fields, size, operation.code, piece.address.block, context);
    };
    switch (operation.code) {
    case RowCode::Insert:
    case RowCode::Overwrite:
        addWholePiece(fields, operation, context);
        break;
    case RowCode::Update:
        addUpdate(fields, operation, context);
        break;
    case RowCode::Delete:
        header(20).u16(piece.address.slot).u8(context.tableNumber);
        break;
    case RowCode::Lock:
        header(20).u16(piece.address.slot).u8(context.tableNumber).u8(lockOf(context));
        return;
    case RowCode::ChangeForwardAddress:
        header(32)
            .address(piece.next)
            .skip(2)
            .u16(piece.address.slot)
            .u8(0)
            .u8(context.tableNumber)
            .u8(lockOf(context));
        return;
    case RowCode::DropColumn:
        header(24).u16(piece.address.slot).u8(context.tableNumber).u8(operation.positions.front());
        addValues(fields, piece.cells);
        return;
    case RowCode::LogMinerNote:
        header(commonSize);
        return;
    default:
        throw std::logic_error("an array code for a single piece");
    }
    if (context.isUndo && context.dependencyScn) {
        fields.add(8).scn(*context.dependencyScn);
    }
}

RowCode addRowArray(FieldList& fields, std::span<const RowOperation> rows, const RowContext& context) {
    const Dba block = rows.front().piece.address.block;
    if (rows.front().code == RowCode::Update) {
        addHeader(fields, commonSize + 4, RowCode::UpdateMany, block, context).u8(rows.size()).zeros(1);
        addUpdatedRows(fields, rows, context);
        return RowCode::UpdateMany;
    }
    const RowCode code = rows.front().code == RowCode::Insert ? RowCode::InsertMany : RowCode::DeleteMany;
    // The symbols of a compressed block are its table 0.
    const bool compressed = rows.front().piece.compressed;
    FieldWriter out =
        addHeader(fields, commonSize + 6 + 2 * rows.size(), code, block, context, compressed ? compressedType : 0);
    out.u8(compressed ? 1 : context.tableNumber).u8(lockOf(context)).u8(rows.size()).skip(1);
    for (const RowOperation& row : rows) {
        out.u16(row.piece.address.slot);
    }
    if (code == RowCode::InsertMany) {
        addInsertedRows(fields, rows, context);
    }
    return code;
}

void markRowRollback(FieldList& body) {
    std::uint8_t& type = body.field(1)[typeOffset];
    type = static_cast<std::uint8_t>((type & ~forwardType) | rollbackType);
}

bool canCompress(const RowPiece& piece) {
    return piece.flags == wholeRow && !piece.cells.empty() && std::ranges::all_of(piece.cells, [](const Cell& cell) {
               return !cell || cell->size() <= longestCompressedValue;
           });
}

} // namespace redoscope::synthetic
