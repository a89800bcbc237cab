#include "core/synthetic/vectors/LoadVectors.h"

namespace redoscope::synthetic {
namespace {

constexpr std::uint8_t transactionalBlock = 6;
constexpr std::uint8_t tableBlock = 1;
constexpr std::size_t blockHeaderSize = 24;
constexpr std::size_t transactionSlots = 3;
constexpr std::size_t transactionSlotSize = 24;
constexpr std::size_t assmPartSize = 8;
/// With the directory entry of the one table.
constexpr std::size_t dataHeaderSize = 18;
constexpr std::size_t rowOffsetSize = 2;
constexpr std::uint16_t noFreeSlot = 0xFFFF;

/// Automatic segment space management has been the default since 10g.
bool usesAssm(const Encoder& encoder) {
    return encoder.atLeast(Release::Oracle10);
}

std::size_t dataHeaderOffset(const Encoder& encoder) {
    return blockHeaderSize + transactionSlots * transactionSlotSize + (usesAssm(encoder) ? assmPartSize : 0);
}

VectorHeader headerFor(Opcode opcode, const LoadedBlock& block) {
    return {opcode, dataBlockClass, block.address, block.dataObject, VectorType::NewBlock, block.encrypted};
}

} // namespace

std::size_t loadedBlockCapacity(const Encoder& encoder) {
    return blockImageSize - dataHeaderOffset(encoder) - dataHeaderSize;
}

std::size_t loadedRowSize(const RowPiece& row) {
    return row.storedSize() + rowOffsetSize;
}

void addTableBlockImage(RecordBody& record, const LoadedBlock& block) {
    const Encoder& encoder = record.encoder();
    const std::size_t base = dataHeaderOffset(encoder);
    FieldList fields(record.encoder());
    FieldWriter out = fields.add(blockImageSize);
    out.zeros(base).at(0).u8(tableBlock).skip(3).u32(toNumber(block.dataObject)).scn({});
    out.u16(transactionSlots).u8(usesAssm(encoder) ? 0x32 : 0x02).at(blockHeaderSize).xid(block.xid);

    // Rows fill the block from its end. All offsets count from the data header.
    std::size_t freeStart = dataHeaderSize;
    std::size_t freeEnd = blockImageSize - base;
    for (const RowPiece& row : block.rows) {
        freeEnd -= row.storedSize();
        out.at(base + freeStart).u16(freeEnd);
        freeStart += rowOffsetSize;
        out.at(base + freeEnd).u8(row.flags.bits()).u8(0).u8(row.cells.size());
        pack(out, row.cells);
    }
    out.at(base).u8(0).u8(1).u16(block.rows.size()).u16(noFreeSlot); // flags, tables, slots
    out.u16(freeStart).u16(freeEnd).u16(freeEnd - freeStart).u16(freeEnd - freeStart);
    out.u16(0).u16(block.rows.size());

    fields.add(1).u8(transactionalBlock);
    record.add(headerFor({19, 1}, block), fields);
}

void addLoadMarker(RecordBody& record, const LoadedBlock& block) {
    constexpr std::uint16_t objectVersion = 1;
    FieldList fields(record.encoder());
    fields.add(16).u32(toNumber(block.object)).u16(objectVersion).u16(0).xid(block.xid);
    record.add(VectorHeader::marker({24, 6}), fields);
}

void addInvalidation(RecordBody& record, const LoadedBlock& block) {
    // Only the header of this vector is understood, so its field is junk.
    FieldList fields(record.encoder());
    fields.add(8);
    record.add(headerFor({19, 2}, block), fields);
}

} // namespace redoscope::synthetic
