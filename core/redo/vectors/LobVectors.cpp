#include "core/redo/vectors/LobVectors.h"

#include "core/redo/vectors/IndexVectors.h"
#include "core/redo/vectors/Opcodes.h"
#include "core/redo/vectors/TransactionVectors.h"

#include <algorithm>

namespace redoscope {
namespace {

LobId toLobId(Bytes bytes) {
    LobId id{};
    std::copy_n(bytes.begin(), id.size(), id.begin());
    return id;
}

LobId lobIdAt(const Structure& structure, std::size_t offset) {
    return toLobId(structure.bytes(offset, LobId{}.size(), msg("LOB id")));
}

LobAction actionOf(std::uint8_t code) {
    switch (code) {
    case 0x01:
    case 0x02:
        return LobAction::Write;
    case 0x66:
    case 0x67:
        return LobAction::Trim;
    case 0x68:
        return LobAction::Erase;
    default:
        return LobAction::Unknown;
    }
}

LobBlockChange decodeBasicFilePage(const DecodeContext& context, const Vector& vector) {
    constexpr std::size_t dataAt = 36;
    const Bytes image = requireField(vector.fields, 1, msg("LOB page"));
    if (image.size() <= dataAt) {
        throw DecodeError(NotDecoded::ShortField, msg("LOB page"));
    }
    const Structure header(context, msg("LOB page header"), image.first(dataAt));
    header.show(0, As::U32, msg("Data object"));
    LobBlockChange change{.block = vector.block,
                          .lob = lobIdAt(header, 4),
                          .pageNumber = header.u32(24, msg("Page number")),
                          .capacity = static_cast<std::uint32_t>(image.size() - dataAt),
                          .wholeImage = true,
                          .fills = {{0, image.subspan(dataAt)}}};
    context.showField(msg("LOB data"), image.subspan(dataAt));
    return change;
}

void takeExtents(const Structure& map, std::size_t entriesAt, std::size_t entrySize, LobBlockChange& change) {
    const std::size_t count = map.u32(4, msg("Extents"));
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t entry = entriesAt + i * entrySize;
        const std::uint16_t blocks = map.u16(entry + 2, msg("Blocks"));
        change.extents.push_back({map.dba(entry + 4, msg("First block")), blocks});
    }
}

/// A SecureFile vector is a list of elements, each known by its first byte. Returns true if data follows in a field
/// of its own.
bool takeElement(const DecodeContext& context, Bytes field, LobBlockChange& change) {
    enum Element : std::uint8_t {
        Info = 0x01,
        LoadData = 0x04,
        Zero = 0x05,
        Fill = 0x06,
        ExtentMap = 0x07,
        WideExtentMap = 0x08,
        Supplemental = 0x09,
        DirectLoad = 0x0B,
        LoadHeaderBlock = 0x0C,
        AppendExtents = 0x0D,
    };
    switch (field[0]) {
    case Info:
        change.lob = lobIdAt({context, msg("LOB"), field}, 1);
        break;
    case LoadData: {
        const Structure element(context, msg("Data block"), field);
        change.lob = lobIdAt(element, 12);
        element.show(28, As::Hex8, msg("Flags"));
        element.show(52, As::U16, msg("Bytes used"));
        return change.wholeImage;
    }
    case Zero: {
        const Structure element(context, msg("Zeros"), field);
        change.fills.push_back({.offset = element.u16(2, msg("Offset")), .zeros = element.u16(4, msg("Length"))});
        break;
    }
    case Fill: {
        const Structure element(context, msg("Data"), field);
        change.fills.push_back(
            {element.u16(2, msg("Offset")), element.bytes(8, element.u16(6, msg("Length")), msg("LOB data"))});
        break;
    }
    case ExtentMap:
    case WideExtentMap:
        change.replacesExtents = true;
        takeExtents({context, msg("Extent list"), field}, 8, field[0] == ExtentMap ? 8 : 16, change);
        break;
    case AppendExtents: {
        const Structure element(context, msg("More extents"), field);
        change.firstExtent = element.u32(8, msg("First extent"));
        takeExtents(element, 12, 8, change);
        break;
    }
    case Supplemental: {
        const Structure element(context, msg("Table and column"), field);
        element.show(4, As::Xid, msg("Transaction (xid)"));
        element.show(12, As::U32, msg("Object"));
        element.show(18, As::U16, msg("Column"));
        break;
    }
    case DirectLoad: {
        const Structure element(context, msg("Direct write"), field);
        element.show(4, As::U32, msg("Block size"));
        change.xid = element.xid(16, msg("Transaction (xid)"));
        element.show(24, As::U32, msg("Data object"));
        break;
    }
    case LoadHeaderBlock: {
        const Structure element(context, msg("Header block"), field);
        change.lob = lobIdAt(element, 12);
        const bool listsBlocks = (element.u8(29, msg("Flags"), As::Hex8) & 0x80) != 0;
        for (std::size_t i = 0; listsBlocks && i < 4; ++i) {
            change.furtherHeaderBlocks.push_back(element.dba(64 + 4 * i, msg("Further header block")));
        }
        std::erase(change.furtherHeaderBlocks, Dba{});
        break;
    }
    default: // Other maps and trees. If a value needs them, its length will not add up.
        break;
    }
    return false;
}

} // namespace

LobMarker decodeLobMarker(const DecodeContext& context, const Vector& vector) {
    LobMarker marker;
    marker.type =
        LobMarker::Type{structureIn(context, vector.fields, 2, msg("Marker type")).u8(0, msg("1 begin, 3 end, 4 row"))};
    const Structure body = structureIn(context, vector.fields, 3, msg("LOB marker"));
    switch (marker.type) {
    case LobMarker::Type::Begin:
        marker.action = actionOf(body.u8(0, msg("Operation (1, 2 write; 0x66, 0x67 trim; 0x68 erase)"), As::Hex8));
        marker.xid = body.xid(4, msg("Transaction (xid)"));
        marker.lob = lobIdAt(body, 12);
        marker.column = body.u16(22, msg("Column"));
        marker.offset = body.u32(24, msg("Offset"));
        marker.pageSize = body.u32(28, msg("Page size"));
        marker.amount = body.u32(32, msg("Amount"));
        marker.object = ObjectId{body.u32(36, msg("Object"))};
        return marker;
    case LobMarker::Type::End:
        marker.xid = body.xid(0, msg("Transaction (xid)"));
        marker.object = ObjectId{body.u32(8, msg("Object"))};
        marker.amount = body.u32(12, msg("Amount"));
        marker.column = body.u16(34, msg("Column"));
        return marker;
    case LobMarker::Type::Row:
        marker.object = ObjectId{body.u32(0, msg("Object"))};
        marker.xid = body.xid(8, msg("Transaction (xid)"));
        body.show(16, As::Hex8, msg("Operation"));
        context.showNumbers(msg("LOB columns"), optionalField(vector.fields, 4));
        context.showNumbers(msg("Other columns"), optionalField(vector.fields, 6));
        context.showText(msg("ROWID"), optionalField(vector.fields, 11));
        marker.rowId = parseRowId(asText(optionalField(vector.fields, 11)));
        return marker;
    }
    throw DecodeError(NotDecoded::UnknownOpcode, msg("Marker type"));
}

LobBlockChange decodeLobBlock(const DecodeContext& context, const Vector& vector) {
    constexpr std::uint8_t undoOperation = 1;
    constexpr std::uint8_t blockImage = 6;
    if (vector.opcode == opcodes::loadedBlock) {
        return decodeBasicFilePage(context, vector);
    }
    const bool direct = vector.opcode == opcodes::lobBlockImage;
    const std::size_t headerField = direct ? 1 : 2;
    if (!direct) {
        decodeTransactionSlot(context, requireField(vector.fields, 1, msg("Block's transaction slot")));
    }
    const Structure header = structureIn(context, vector.fields, headerField, msg("LOB block header"));
    const std::uint8_t operation = header.u8(0, msg("Operation (0 redo, 1 undo, 6 block image)"));
    header.show(1, As::Hex8, msg("Block type"));
    LobBlockChange change{.block = header.dba(8, msg("Block")),
                          .capacity = header.u16(4, msg("Capacity")),
                          .wholeImage = operation == blockImage,
                          .rollback = operation == undoOperation};

    bool dataFollows = false;
    for (const Bytes field : vector.fields.subspan(headerField)) {
        if (dataFollows) {
            context.showField(msg("LOB data"), field);
            change.fills.push_back({0, field});
            dataFollows = false;
        } else if (!field.empty()) {
            dataFollows = takeElement(context, field, change);
        }
    }
    return change;
}

std::optional<LobIndexEntry> findLobIndexEntry(const Vector& vector, Fields undoBody) {
    constexpr std::size_t keySize = 16;
    constexpr std::size_t dataSize = 32;
    Bytes key;
    Bytes data;
    if (vector.opcode.code == 2) {
        key = optionalField(vector.fields, 3);
        data = optionalField(vector.fields, 4);
    } else if (vector.opcode.code == 18) {
        key = indexKeyOf(undoBody);
        data = optionalField(vector.fields, 3);
    } else if (const Bytes row = optionalField(vector.fields, 4);
               vector.opcode.code == 8 && row.size() == 2 + dataSize + keySize) {
        key = row.last(keySize);
        data = row.subspan(2, dataSize);
    }
    if (key.size() != keySize || key[0] != LobId{}.size() || key[11] != 4 || data.size() != dataSize) {
        return std::nullopt;
    }
    LobIndexEntry entry{toLobId(key.subspan(1)), loadU32(&key[12], ByteOrder::Big)};
    if (entry.firstPage == 0) {
        entry.fullPages = loadU32(&data[4], ByteOrder::Big);
        entry.lastPageBytes = loadU16(&data[8], ByteOrder::Big);
        data = data.subspan(16);
    }
    for (std::size_t i = 0; i < data.size() / 4; ++i) {
        entry.blocks[i] = Dba{loadU32(&data[4 * i], ByteOrder::Big)};
    }
    return entry;
}

} // namespace redoscope
