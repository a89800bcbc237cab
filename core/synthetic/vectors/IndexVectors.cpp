#include "core/synthetic/vectors/IndexVectors.h"

namespace redoscope::synthetic {
namespace {

constexpr std::uint8_t indexLayer = 10;
constexpr Opcode leafUndo{indexLayer, 22};
constexpr std::uint8_t leafItlIndex = 2;
constexpr std::size_t undoHeaderSize = 20;
constexpr std::size_t redoHeaderSize = 6;

enum class LeafCode : std::uint8_t {
    Insert = 2,
    Purge = 3,
    Delete = 4,
    Restore = 5,
    UpdateData = 18,
    ReplaceNonKey = 30,
    UpdateColumns = 35,
};

/// Adds the two headers, which are longer by the given extensions, and the key on the undo side.
BlockChange startChange(Encoder& encoder, const IndexEntry& entry, LeafCode code, LeafCode undoCode,
                        Bytes redoExtension = {}, Bytes undoExtension = {}) {
    constexpr std::uint8_t uniqueIndex = 0x01;
    constexpr std::uint8_t hasNonKeyData = 0x10;
    constexpr std::uint8_t supplementFollows = 0x80;
    constexpr std::size_t entryOverhead = 4;
    BlockChange change(encoder);
    change.subject = {entry.index, DataObjectId{toNumber(entry.index)}, entry.tablespace, leafUndo};
    change.block = entry.leaf;
    change.opcode = {indexLayer, toNumber(code)};
    change.rollbackOpcode = Opcode{indexLayer, toNumber(undoCode)};

    FieldWriter redo = change.redo.add(redoHeaderSize + redoExtension.size());
    redo.u8(leafItlIndex).u8(entry.supplementFollows ? hasNonKeyData : 0).u16(entry.position);
    redo.u16(entry.key.size() + entry.data.size() + entryOverhead).bytes(redoExtension);

    FieldWriter undo = change.undo.add(undoHeaderSize + undoExtension.size());
    undo.u8(toNumber(undoCode))
        .u8(leafItlIndex)
        .u8(uniqueIndex | (entry.supplementFollows ? supplementFollows | hasNonKeyData : 0));
    undo.skip(1).dba(entry.segmentHeader).dba(entry.leaf).at(undoHeaderSize).bytes(undoExtension);
    change.undo.addBytes(entry.key);
    return change;
}

ByteBuffer describeColumns(Encoder& encoder, const RowOperation& update) {
    constexpr std::uint8_t flags = 0x02;
    constexpr std::size_t bitmapOffset = 6;
    const std::vector<Cell>& cells = update.piece.cells;
    ByteBuffer bytes;
    FieldWriter out = encoder.extend(bytes, bitmapOffset + nullBitmapSize(cells.size()));
    out.u8(flags).u8(update.columnsAfterwards).u8(cells.size()).skip(1).u16(update.sizeChange);
    writeNullBitmap(out, cells);
    return bytes;
}

} // namespace

ByteBuffer encodeIndexKey(std::span<const Cell> values) {
    constexpr std::uint8_t nullMark = 0xFF;
    constexpr std::size_t longestShortValue = 127;
    constexpr std::uint16_t longValueMark = 0x8000;
    ByteBuffer key;
    for (const Cell& value : values) {
        if (!value) {
            key.push_back(nullMark);
        } else if (value->size() > longestShortValue) {
            extendBigEndian(key, 2 + value->size()).u16(longValueMark | value->size()).bytes(*value);
        } else {
            extendBigEndian(key, 1 + value->size()).u8(value->size()).bytes(*value);
        }
    }
    return key;
}

ByteBuffer encodeIndexedAddress(const RowAddress& address) {
    ByteBuffer bytes;
    extendBigEndian(bytes, 6).address(address);
    return bytes;
}

ByteBuffer encodeNonKeyPart(const Encoder& encoder, const RowPiece& piece) {
    ByteBuffer bytes(piece.storedSize());
    FieldWriter out = encoder.over(bytes);
    out.u8(piece.flags.bits()).u8(0).u8(piece.cells.size());
    pack(out, piece.cells);
    return bytes;
}

BlockChange insertIndexEntry(Encoder& encoder, const IndexEntry& entry) {
    BlockChange change = startChange(encoder, entry, LeafCode::Insert, LeafCode::Purge);
    change.redo.addBytes(entry.key);
    change.redo.addBytes(entry.data);
    return change;
}

BlockChange deleteIndexEntry(Encoder& encoder, const IndexEntry& entry) {
    BlockChange change = startChange(encoder, entry, LeafCode::Delete, LeafCode::Restore);
    change.undo.addBytes(entry.data);
    return change;
}

BlockChange updateIndexData(Encoder& encoder, const IndexEntry& entry, Bytes newData) {
    BlockChange change = startChange(encoder, entry, LeafCode::UpdateData, LeafCode::UpdateData);
    change.redo.addBytes(newData);
    change.undo.addBytes(entry.data);
    return change;
}

BlockChange replaceNonKeyPart(Encoder& encoder, const IndexEntry& entry, Bytes newPart) {
    BlockChange change = startChange(encoder, entry, LeafCode::ReplaceNonKey, LeafCode::ReplaceNonKey);
    change.redo.addBytes(newPart);
    change.undo.addBytes(entry.data);
    return change;
}

BlockChange updateNonKeyColumns(Encoder& encoder, const IndexEntry& entry, const RowOperation& redo,
                                const RowOperation& undo) {
    const ByteBuffer redoColumns = describeColumns(encoder, redo);
    const ByteBuffer undoColumns = describeColumns(encoder, undo);
    BlockChange change =
        startChange(encoder, entry, LeafCode::UpdateColumns, LeafCode::UpdateColumns, redoColumns, undoColumns);
    change.redo.addNumbers(redo.positions);
    addValues(change.redo, redo.piece.cells);
    change.undo.addNumbers(undo.positions);
    addValues(change.undo, undo.piece.cells);
    return change;
}

} // namespace redoscope::synthetic
