#include "writer/vectors/IndexVectors.h"

namespace redoscope::writer {
namespace {

constexpr std::uint8_t indexLayer = 10;
constexpr Opcode leafUndo{indexLayer, 22};
constexpr std::uint8_t itlIndex = 2;
constexpr std::size_t undoHeaderSize = 20;
constexpr std::size_t redoHeaderSize = 6;

enum class LeafCode : std::uint8_t { Insert = 2, Purge = 3, Delete = 4, Restore = 5 };

/// Adds the two headers, and the key on the undo side.
BlockChange startChange(Encoder& encoder, const IndexEntry& entry, LeafCode code, LeafCode undoCode) {
    constexpr std::uint8_t uniqueIndex = 0x01;
    constexpr std::size_t entryOverhead = 4;
    BlockChange change(encoder);
    change.subject = {entry.index, DataObjectId{toNumber(entry.index)}, entry.tablespace, leafUndo};
    change.block = entry.leaf;
    change.opcode = {indexLayer, toNumber(code)};
    change.rollbackOpcode = Opcode{indexLayer, toNumber(undoCode)};

    FieldWriter redo = change.redo.add(redoHeaderSize);
    redo.u8(itlIndex).u8(0).u16(entry.position).u16(entry.key.size() + entry.data.size() + entryOverhead);
    FieldWriter undo = change.undo.add(undoHeaderSize);
    undo.u8(toNumber(undoCode)).u8(itlIndex).u8(uniqueIndex).skip(1).dba(entry.segmentHeader).dba(entry.leaf);
    change.undo.addBytes(entry.key);
    return change;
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

} // namespace redoscope::writer
