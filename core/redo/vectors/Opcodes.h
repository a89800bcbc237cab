#pragma once

#include "core/redo/vectors/Structure.h"

namespace redoscope {

namespace opcodes {

constexpr Opcode undoRecord{5, 1};
constexpr Opcode undoHeaderChange{5, 2};
constexpr Opcode transactionEnd{5, 4};
constexpr Opcode undoApplied{5, 6};
constexpr Opcode undoAppliedAtHeader{5, 11};
constexpr Opcode fullSession{5, 19};
constexpr Opcode shortSession{5, 20};
constexpr Opcode indexUndo{10, 22};
constexpr Opcode rowUndo{11, 1};
constexpr Opcode lockRow{11, 4};
constexpr Opcode dropColumn{11, 14};
constexpr Opcode loadedBlock{19, 1};
constexpr Opcode cachedLobWrite{21, 1};
constexpr Opcode ddl{24, 1};
constexpr Opcode loadMarker{24, 6};
constexpr Opcode lobBlockImage{26, 6};

} // namespace opcodes

/// What the indexer does with a vector. Every opcode has a kind, so that every vector is accounted for.
enum class VectorKind : std::uint8_t {
    NoRowData, ///< Space, undo and recovery upkeep. The indexer skips it.
    Unknown,   ///< May hold user data, in a layout that we do not know.
    Unlogged,  ///< Stands for data that was written NOLOGGING.
    Marker,    ///< Tells LogMiner about a transaction, and yields no event by itself.
    UndoRecord,
    UndoHeaderChange,
    TransactionEnd,
    UndoApplied,
    Session,
    Row,
    Index,
    LoadedBlock,
    Ddl,
    XmlPiece,
    LobMarker,
    LobBlock,
};

/// What a bug report holds of the fields of a vector.
enum class InBugReports : std::uint8_t {
    Blank,
    ByAllowList, ///< The items that `describe` reports and the allow list names; all else is blank.
    ByKind,      ///< Its kind has code of its own in core/output/bugreport.
};

/// How all layers treat the vectors of an opcode. Both functions throw DecodeError.
struct VectorTraits {
    VectorKind kind = VectorKind::Unknown;
    /// Whether it is paired with an undo vector.
    bool needsUndo = false;
    /// Reports its fields to the sink. Null also for undo, rows, loaded blocks and DDL, which the inspector decodes.
    void (*describe)(const DecodeContext&, const Vector&) = nullptr;
    /// The transaction that its redo counts for. If null, that of its undo or of the rest of its record.
    std::optional<Xid> (*transaction)(const DecodeContext&, const Vector&) = nullptr;
    /// The field tree gives this as the reason why its data is not decoded.
    NotDecoded fault = NotDecoded::No;
    InBugReports inBugReports = InBugReports::Blank;
};

const VectorTraits& vectorTraits(Opcode opcode);
/// These two take one look-up, since the indexer asks them of every vector.
VectorKind vectorKind(Opcode opcode);
bool needsUndo(Opcode opcode);

/// What the vector does; for an opcode that is not listed, what its layer is about.
MessageId opcodeName(Opcode opcode);

} // namespace redoscope
