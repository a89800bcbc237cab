#include "core/redo/vectors/DirectLoadVectors.h"

#include "core/redo/vectors/RowFields.h"

#include <algorithm>

namespace redoscope {
namespace {

constexpr std::uint8_t tableOrIndexBlock = 6;
constexpr std::uint8_t tableBlock = 1;
constexpr std::uint8_t indexBlock = 2;
constexpr std::size_t transactionSlotsAt = 24;
constexpr std::size_t transactionSlotSize = 24;
constexpr std::size_t tableDirectoryAt = 14;

/// `data` runs from the data header to the end of the block. Returns why rows were left out.
NotDecoded takeRows(const DecodeContext& context, Bytes data, RowOperation& rows) {
    constexpr std::uint8_t compressed = 0x40;
    constexpr std::uint8_t rowDependencies = 0x20;
    const Structure header(context, msg("Data header"), data.first(std::min(data.size(), tableDirectoryAt)));
    const std::uint8_t flags = header.u8(0, msg("Flags (0x40: compressed)"), As::Hex8);
    if ((flags & compressed) != 0) {
        return NotDecoded::CompressedBlock;
    }
    const std::size_t tables = header.u8(1, msg("Tables"));
    const std::size_t slots = header.u16(2, msg("Rows"));
    const std::size_t directory = tableDirectoryAt + 4 * tables;
    const std::size_t freeStart = header.u16(6, msg("Start of free space"));
    const std::size_t freeEnd = header.u16(8, msg("End of free space"));
    if (freeStart != directory + 2 * slots || freeStart > freeEnd || freeEnd > data.size()) {
        return NotDecoded::Inconsistent;
    }
    if (tables > 1 || (flags & rowDependencies) != 0) {
        return NotDecoded::ChainedLoad;
    }
    context.showNumbers(msg("Row directory"), data.subspan(directory, 2 * slots));

    NotDecoded fault = NotDecoded::No;
    for (std::size_t slot = 0; slot < slots; ++slot) {
        const std::size_t offset = context.layout.u16(data, directory + 2 * slot);
        if (offset < freeEnd || offset + 3 > data.size()) {
            return NotDecoded::Inconsistent;
        }
        if (RowFlags(data[offset]) != wholeRow) {
            fault = NotDecoded::ChainedLoad;
            continue;
        }
        RowPiece& piece = rows.beginPiece(static_cast<std::uint16_t>(slot));
        piece.flags = wholeRow;
        piece.storedColumns = data[offset + 2];
        takePackedColumns(context.layout, data.subspan(offset + 3), 0, piece.storedColumns, rows.columns);
        rows.endPiece();
    }
    return fault;
}

} // namespace

LoadMarker decodeLoadMarker(const DecodeContext& context, const Vector& vector) {
    const Structure marker = structureIn(context, vector.fields, 1, msg("Direct load"));
    marker.show(4, As::U16, msg("Object version"));
    return {ObjectId{marker.u32(0, msg("Object"))}, marker.xid(8, msg("Transaction (xid)"))};
}

bool isLobPage(const Vector& vector) {
    const Bytes type = optionalField(vector.fields, 2);
    return !type.empty() && type[0] != tableOrIndexBlock;
}

LoadedBlock decodeLoadedBlock(const DecodeContext& context, const Vector& vector, RowOperation& rows) {
    constexpr std::uint8_t automaticSpaceManagement = 0x20;
    constexpr std::uint16_t placeholderSegment = 0xFFFF;
    rows.clear();
    rows.action = PieceAction::InsertRows;
    rows.block = vector.block;
    context.showField(msg("Block type"), requireField(vector.fields, 2, msg("Block type")));

    const Bytes image = vector.fields[0];
    const Structure header(context, msg("Block header"),
                           image.first(std::min(image.size(), transactionSlotsAt + transactionSlotSize)));
    const std::uint8_t kind = header.u8(0, msg("Kind (1 table, 2 index)"));
    LoadedBlock block{DataObjectId{header.u32(4, msg("Data object"))}};
    header.show(8, As::Scn, msg("Cleanout SCN"));
    const std::size_t transactionSlots = header.u16(16, msg("Transaction slots")) & 0xFF;
    const bool automatic = (header.u8(18, msg("Flags"), As::Hex8) & automaticSpaceManagement) != 0;
    if (const Xid xid = header.xid(transactionSlotsAt, msg("Transaction (xid)"));
        xid.segment != placeholderSegment && xid != Xid{}) {
        block.xid = xid;
    }
    if (kind == indexBlock) {
        return block;
    }

    const std::size_t dataAt = transactionSlotsAt + transactionSlots * transactionSlotSize + (automatic ? 8 : 0);
    try {
        const bool plausible = kind == tableBlock && dataAt < image.size();
        block.fault = plausible ? takeRows(context, image.subspan(dataAt), rows) : NotDecoded::Inconsistent;
    } catch (const DecodeError&) {
        block.fault = NotDecoded::Inconsistent;
    }
    if (block.fault == NotDecoded::Inconsistent) { // One row out of place casts doubt on all.
        rows.pieces.clear();
    }
    return block;
}

} // namespace redoscope
