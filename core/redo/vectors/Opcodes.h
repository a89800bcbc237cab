#pragma once

#include "core/redo/log/Record.h"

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

/// Which decoder a vector goes to. Every opcode has one of these, so that every vector is accounted for.
enum class VectorKind : std::uint8_t {
    NoRowData, ///< Space, undo and recovery upkeep, and markers: shown by name.
    Unknown,   ///< May hold user data, in a layout that we do not know.
    Unlogged,  ///< Stands for data that was written NOLOGGING.
    UndoRecord,
    UndoHeaderChange,
    TransactionEnd,
    UndoApplied,
    Session,
    Row,
    Index,
    LoadedBlock,
    LoadMarker,
    Ddl,
    TransactionMarker,
    XmlPiece,
    LobMarker,
    LobBlock,
};

VectorKind vectorKind(Opcode opcode);

/// What the vector does, in English; for an opcode that is not listed, what its layer is about.
std::string_view opcodeName(Opcode opcode);

} // namespace redoscope
