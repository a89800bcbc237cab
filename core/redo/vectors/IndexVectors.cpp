#include "core/redo/vectors/IndexVectors.h"

#include "core/redo/vectors/RowFields.h"
#include "core/redo/vectors/TransactionVectors.h"

namespace redoscope {
namespace {

/// The codes of layer 10, which the undo uses for its action too.
enum IndexAction : std::uint8_t {
    InsertEntry = 2,
    PurgeEntry = 3,
    DeleteEntry = 4,
    RestoreEntry = 5,
    UpdateEntryData = 18,
    ReplaceNonKey = 30,
    UpdateNonKey = 35,
};

constexpr std::uint8_t leafHasSupplement = 0x80;
constexpr std::uint8_t arrayOfKeys = 0x20;

Structure undoHeader(const DecodeContext& context, Fields undoBody) {
    if (context.sink != nullptr) {
        decodeTransactionSlot(context, requireField(undoBody, 1, msg("Block's transaction slot")));
    }
    const Structure header = structureIn(context, undoBody, 2, msg("Index undo header (kdilk)"));
    header.show(1, As::U8, msg("Transaction slot in block (itl)"));
    header.show(2, As::Hex8, msg("Flags (0x80: supplemental data follows)"));
    header.show(4, As::Dba, msg("Segment header"));
    return header;
}

Structure redoHeader(const DecodeContext& context, const Vector& vector) {
    if (context.sink != nullptr) {
        decodeTransactionSlot(context, requireField(vector.fields, 1, msg("Block's transaction slot")));
    }
    const Structure header = structureIn(context, vector.fields, 2, msg("Index entry header"));
    header.show(0, As::U8, msg("Transaction slot in block (itl)"));
    header.show(2, As::U16, msg("Place in leaf"));
    header.show(4, As::U16, msg("Entry size"));
    return header;
}

/// In an index a length of 128 or more takes two bytes, the first with its top bit set.
void takeKey(Bytes key, std::vector<ColumnBytes>& into) {
    constexpr std::size_t null = 0xFF;
    constexpr std::size_t twoBytes = 0x80;
    while (!key.empty()) {
        std::size_t length = key[0] == null ? 0 : key[0];
        std::size_t prefix = 1;
        if (length >= twoBytes && key.size() >= 2) {
            length = (length - twoBytes) << 8 | key[1];
            prefix = 2;
        }
        if (prefix + length > key.size()) {
            throw DecodeError(NotDecoded::Inconsistent, msg("Index key"));
        }
        into.push_back({static_cast<std::uint16_t>(into.size() + 1), key.subspan(prefix, length)});
        key = key.subspan(prefix + length);
    }
}

void takeNonKeyPart(const DecodeContext& context, Bytes part, RowOperation& into) {
    constexpr std::size_t overflowAddressSize = 6;
    if (part.empty()) { // All of the table's columns are in its key.
        return;
    }
    const Structure header(context, msg("Non-key part"), part.first(std::min<std::size_t>(part.size(), 3)));
    const RowFlags flags(header.u8(0, msg("Row flags"), As::Letters));
    const std::uint8_t count = header.u8(2, msg("Columns (cc)"));
    const std::size_t prefix = 3 + (flags.has(RowFlag::Last) ? 0 : overflowAddressSize);
    if (prefix > part.size() ||
        !takePackedColumns(context.layout, part.subspan(prefix), 0, count, into.columns).empty()) {
        throw DecodeError(NotDecoded::Inconsistent, msg("Non-key part"));
    }
    into.pieces.back().flags = flags;
    into.pieces.back().storedColumns = count;
}

/// An index has a row's address in 6 bytes, and a global one puts the data object before them.
constexpr std::size_t indexedAddressSize = 6;
constexpr std::size_t globalAddressSize = 10;

/// An address ends in a big-endian slot, and no block has 4,096 rows.
bool mayBeRowAddress(Bytes value) {
    return (value.size() == indexedAddressSize || value.size() == globalAddressSize) && value[value.size() - 2] < 0x10;
}

bool endsInRowAddress(Bytes key) {
    const auto hasLastColumnOf = [&](std::size_t size) {
        return key.size() > size && key[key.size() - size - 1] == size && mayBeRowAddress(key.last(size));
    };
    return hasLastColumnOf(indexedAddressSize) || hasLastColumnOf(globalAddressSize);
}

bool isNonKeyPart(const LogLayout& layout, Bytes data) try {
    RowOperation row;
    row.beginPiece(0);
    takeNonKeyPart({layout}, data, row);
    return true;
} catch (const DecodeError&) {
    return false;
}

LeafShape shapeOfEntry(const LogLayout& layout, Bytes key, Bytes data) {
    if (data.empty()) {
        return key.empty() || endsInRowAddress(key) ? LeafShape::Ordinary : LeafShape::NoRowAddress;
    }
    const RowFlags flags(data[0]);
    if (flags != wholeRow && flags != RowFlags{RowFlag::Head, RowFlag::First}) {
        return LeafShape::Ordinary;
    }
    return !mayBeRowAddress(data) && isNonKeyPart(layout, data) ? LeafShape::NonKeyColumns : LeafShape::NoRowAddress;
}

} // namespace

LeafShape shapeOfLeafChange(const LogLayout& layout, const Vector& vector, Fields undoBody) {
    switch (vector.opcode.code) {
    case InsertEntry:
        return shapeOfEntry(layout, optionalField(vector.fields, 3), optionalField(vector.fields, 4));
    case DeleteEntry:
        return shapeOfEntry(layout, indexKeyOf(undoBody), optionalField(undoBody, 4));
    case ReplaceNonKey:
    case UpdateNonKey:
        return LeafShape::NonKeyColumns;
    default:
        return LeafShape::Ordinary;
    }
}

bool isIndexOrganized(Fields undoBody) {
    const Bytes header = optionalField(undoBody, 2);
    return header.size() > 2 && (header[2] & leafHasSupplement) != 0;
}

void decodeIndexOrganizedUndo(const DecodeContext& context, Fields undoBody, RowOperation& into) {
    into.clear();
    const Structure header = undoHeader(context, undoBody);
    const std::uint8_t action = header.u8(0, msg("Undo action"));
    into.block = header.dba(8, msg("Leaf block"));
    takeKey(requireField(undoBody, 3, msg("Index key")), into.keyColumns);
    into.beginPiece(0).flags = wholeRow;

    FieldCursor fields(undoBody.subspan(3));
    if (action == UpdateNonKey) {
        into.action = PieceAction::Update;
        into.pieces.back().storedColumns = header.u8(21, msg("Columns (ncol)"));
        takeListedColumns(context, header, 26, fields, into.columns);
    } else {
        const bool undoesInsert = action == InsertEntry || action == PurgeEntry || action == DeleteEntry;
        if (undoesInsert) {
            into.action = PieceAction::Delete;
        } else {
            into.action = action == RestoreEntry ? PieceAction::Insert : PieceAction::Overwrite;
        }
        // The old non-key part can be absent. A supplemental header begins with its verb, which is never what the
        // flags of a head piece are.
        const Bytes next = fields.peek();
        if (!fields.atEnd() && (next.empty() || RowFlags(next[0]).has(RowFlag::Head))) {
            takeNonKeyPart(context, fields.take(msg("Non-key part")), into);
        }
        fields.skipEmpty();
    }
    into.endPiece();
    takeSupplement(context, fields, into);
}

void decodeIndexOrganizedRedo(const DecodeContext& context, const Vector& vector, const RowOperation& undo,
                              RowOperation& into) {
    into.clear();
    const Structure header = redoHeader(context, vector);
    if ((header.u8(1, msg("Flags (0x20: several keys)"), As::Hex8) & arrayOfKeys) != 0) {
        throw DecodeError(NotDecoded::IndexOrganized, msg("Index entry header"));
    }
    into.block = vector.block;
    into.beginPiece(0).flags = wholeRow;
    if (vector.opcode.code == InsertEntry) {
        takeKey(requireField(vector.fields, 3, msg("Index key")), into.keyColumns);
    } else {
        into.keyColumns = undo.keyColumns;
    }

    switch (vector.opcode.code) {
    case InsertEntry:
        into.action = PieceAction::Insert;
        takeNonKeyPart(context, optionalField(vector.fields, 4), into);
        break;
    case DeleteEntry:
        into.action = PieceAction::Delete;
        break;
    case UpdateEntryData:
    case ReplaceNonKey:
        into.action = PieceAction::Overwrite;
        takeNonKeyPart(context, optionalField(vector.fields, 3), into);
        break;
    case UpdateNonKey: {
        into.action = PieceAction::Update;
        into.pieces.back().storedColumns = header.u8(7, msg("Columns (ncol)"));
        FieldCursor fields(vector.fields.subspan(2));
        takeListedColumns(context, header, 12, fields, into.columns);
        break;
    }
    default:
        throw DecodeError(NotDecoded::IndexOrganized, msg("Index entry header"));
    }
    into.endPiece();
}

void describeIndexUndo(const DecodeContext& context, Fields undoBody) {
    const Structure header = undoHeader(context, undoBody);
    header.show(0, As::U8, msg("Undo action"));
    header.show(8, As::Dba, msg("Leaf block"));
    context.showField(msg("Index key"), indexKeyOf(undoBody));
}

void describeIndexRedo(const DecodeContext& context, const Vector& vector) {
    const std::uint8_t code = vector.opcode.code;
    if (code != UpdateEntryData && (code < InsertEntry || code > RestoreEntry)) {
        return;
    }
    redoHeader(context, vector).show(1, As::Hex8, msg("Flags (0x20: several keys)"));
    context.showField(code == UpdateEntryData ? msg("Entry data") : msg("Index key"), optionalField(vector.fields, 3));
    context.showField(msg("Entry data"), optionalField(vector.fields, 4));
}

} // namespace redoscope
