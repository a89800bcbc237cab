#include "core/synthetic/lob/LobVectors.h"

namespace redoscope::synthetic {
namespace {

constexpr Opcode lobUndo{26, 1};
constexpr Opcode lobChange{26, 2};
constexpr std::size_t databaseBlockSize = 8192;
constexpr std::size_t lobIdOffset = 12;
constexpr std::uint16_t objectVersion = 1;

enum class BlockOperation : std::uint8_t { Redo = 0, Undo = 1, Image = 6 };
enum class BlockType : std::uint8_t { Header = 0x10, Data = 0x20 };

enum class Element : std::uint8_t {
    LoadData = 0x04,
    Fill = 0x06,
    Map = 0x07,
    Supplement = 0x09,
    FastPathLoad = 0x0B,
    LoadHeader = 0x0C,
    AddToMap = 0x0D,
};

DataObjectId dataObjectOf(const LobContext& context) {
    return DataObjectId{toNumber(context.segment)};
}

void addCommonHeader(FieldList& fields, BlockOperation operation, BlockType type, const LobVersion& lob, Dba block) {
    constexpr std::uint16_t payloadOffset = 0x80;
    fields.add(12)
        .u8(toNumber(operation))
        .u8(toNumber(type))
        .u8(0x02)
        .u8(0)
        .u16(lob.pageSize)
        .u16(payloadOffset)
        .dba(block);
}

FieldWriter addElement(FieldList& fields, Element element, std::size_t size) {
    return fields.add(size).u8(toNumber(element));
}

void addLoadData(FieldList& fields, const LobVersion& lob, std::size_t usedBytes) {
    constexpr std::size_t flagsOffset = 28;
    constexpr std::size_t usedOffset = 52;
    constexpr std::uint8_t compressionMap = 0x10;
    FieldWriter out = addElement(fields, Element::LoadData, 56);
    out.at(lobIdOffset)
        .bytes(lob.id)
        .at(flagsOffset)
        .u8(lob.inUnits ? compressionMap : 0)
        .at(usedOffset)
        .u16(usedBytes);
}

void addLoadHeader(FieldList& fields, const LobVersion& lob, std::size_t length, std::size_t extents) {
    constexpr std::size_t flagsOffset = 29;
    constexpr std::size_t lengthOffset = 32;
    constexpr std::size_t extentsOffset = 48;
    constexpr std::size_t continuationsOffset = 64;
    constexpr std::uint8_t lengthPresent = 0x80;
    FieldWriter out = addElement(fields, Element::LoadHeader, 80);
    out.at(lobIdOffset).bytes(lob.id).at(flagsOffset).u8(lengthPresent).at(lengthOffset).u32(length >> 32).u32(length);
    out.at(extentsOffset).u32(extents).at(continuationsOffset).zeros(16);
}

BlockChange startChange(Encoder& encoder, const LobContext& context, const LobVersion& lob, BlockType type, Dba block) {
    BlockChange change(encoder);
    change.subject = {context.segment, dataObjectOf(context), userTablespace, lobUndo};
    change.block = block;
    change.opcode = lobChange;
    change.rollbackOpcode = lobChange;
    addCommonHeader(change.redo, BlockOperation::Redo, type, lob, block);
    addCommonHeader(change.undo, BlockOperation::Undo, type, lob, block);
    return change;
}

} // namespace

void addBasicFilePage(RecordBody& record, const LobContext& context, const LobVersion& lob, std::size_t page) {
    constexpr std::size_t dataOffset = 36;
    constexpr std::uint8_t lobBlockType = 0x28;
    FieldList fields(record.encoder());
    FieldWriter out = fields.add(dataOffset + lob.pageSize);
    out.u32(toNumber(context.segment)).bytes(lob.id).u16(0).u32(lob.version).u32(0).u32(page);
    out.at(dataOffset).bytes(lob.page(page));
    fields.add(1).u8(lobBlockType);
    record.add({{19, 1}, dataBlockClass, lob.pages[page], dataObjectOf(context), VectorType::NewBlock}, fields);
}

BlockChange writeCachedBasicFilePage(Encoder& encoder, const LobContext& context, const LobVersion& lob,
                                     std::size_t page) {
    constexpr Opcode cachedWrite{21, 1};
    BlockChange change(encoder);
    change.subject = {context.segment, dataObjectOf(context), userTablespace, cachedWrite};
    change.block = lob.pages[page];
    change.opcode = cachedWrite;
    change.rollbackOpcode = cachedWrite;
    change.redo.addBytes(lob.page(page));
    return change;
}

void addSecureFileBlock(RecordBody& record, const LobContext& context, const LobVersion& lob, std::size_t page) {
    FieldList fields(record.encoder());
    addCommonHeader(fields, BlockOperation::Image, BlockType::Data, lob, lob.pages[page]);
    FieldWriter load = addElement(fields, Element::FastPathLoad, 32);
    load.skip(3).u32(databaseBlockSize).skip(8).xid(context.xid).u32(toNumber(context.segment));
    addLoadData(fields, lob, lob.page(page).size());
    fields.addBytes(lob.page(page));
    if (context.supplementalLogging) {
        FieldWriter out = addElement(fields, Element::Supplement, 24);
        out.skip(3).xid(context.xid).u32(toNumber(context.table)).u16(objectVersion).u16(context.column);
    }
    record.add({{26, 6}, dataBlockClass, lob.pages[page], dataObjectOf(context), VectorType::DirectLob}, fields);
}

BlockChange fillSecureFileBlock(Encoder& encoder, const LobContext& context, const LobVersion& lob, std::size_t page,
                                std::size_t offset, std::size_t size) {
    BlockChange change = startChange(encoder, context, lob, BlockType::Data, lob.pages[page]);
    addLoadData(change.redo, lob, offset + size);
    FieldWriter fill = addElement(change.redo, Element::Fill, 8 + size);
    fill.skip(1).u16(offset).u16(size).u16(size).bytes(lob.page(page).subspan(offset, size));
    addLoadData(change.undo, lob, offset);
    return change;
}

BlockChange listExtents(Encoder& encoder, const LobContext& context, const LobVersion& lob, std::size_t first,
                        std::size_t count) {
    constexpr std::size_t entrySize = 8;
    const std::vector<Extent> extents = lob.extents();
    const bool starts = first == 0;
    BlockChange change = startChange(encoder, context, lob, BlockType::Header, *lob.headerBlock);
    addLoadHeader(change.redo, lob, lob.content.size(), first + count);
    FieldWriter out =
        addElement(change.redo, starts ? Element::Map : Element::AddToMap, (starts ? 8 : 12) + count * entrySize);
    out.skip(3).u32(count);
    if (!starts) {
        out.u32(first);
    }
    for (const Extent& extent : std::span(extents).subspan(first, count)) {
        out.skip(2).u16(extent.blocks).dba(extent.first);
    }
    addLoadHeader(change.undo, lob, 0, first);
    return change;
}

} // namespace redoscope::synthetic
