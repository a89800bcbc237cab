#pragma once

#include "core/index/LobHistory.h"
#include "core/log/Damage.h"
#include "core/mining/Piece.h"
#include "core/vectors/IndexVectors.h"

#include <variant>

// What the parallel scan hands to the ordered pass: the few values of each record that the index is made of.

namespace redoscope {

struct TransactionKey {
    /// Pluggable databases reuse each other's undo segment numbers.
    ContainerId container{};
    Xid xid;
};

struct BeginEvent {
    TransactionKey transaction;
    Xid parent;
};

struct SessionEvent {
    TransactionKey transaction;
    SessionId session{};
    /// Session id and serial number.
    std::uint64_t numbers = 0;
    bool full = false;
    Flags<TransactionFlag> flags;
};

/// An undo record with its data vector, if it has one; or the applying of one by a rollback.
struct StepEvent {
    /// A rollback does not know the XID's sequence.
    TransactionKey transaction;
    bool rollback = false;
    VectorPair vectors;
    ContainerId dataContainer{};
    Opcode dataOpcode;
    UndoSubject subject;
    /// 0 where a rollback names only the segment header.
    Dba undoBlock{};
    std::uint32_t redoBytes = 0;
    PieceSummary piece;
};

struct EndEvent {
    TransactionKey transaction;
    bool rolledBack = false;
};

/// The rows of a block that was loaded by direct path.
struct LoadEvent {
    ContainerId container{};
    std::optional<Xid> xid;
    VectorIndex vector = noVector;
    ObjectId object{};
    bool segmentOnly = false;
    std::uint16_t rows = 0;
    std::uint32_t redoBytes = 0;
};

struct DdlEvent {
    TransactionKey transaction;
    VectorIndex vector = noVector;
    ObjectId object{};
    std::uint16_t part = 1;
    std::uint16_t parts = 1;
    std::uint32_t redoBytes = 0;
    /// Its text shows that Oracle issued it. Which byte of the vector says so is not known.
    bool internal = false;
};

/// A vector that is not decoded, and is no part of a step.
struct FaultEvent {
    ContainerId container{};
    std::optional<Xid> xid;
    VectorIndex vector = noVector;
    Opcode opcode;
    ObjectId object{};
    bool segmentOnly = false;
    NotDecoded cause = NotDecoded::No;
    std::uint32_t redoBytes = 0;
};

struct LobMarkerEvent {
    ContainerId container{};
    VectorIndex vector = noVector;
    LobMarker marker;
};

/// A block of a LOB, or an entry of its index.
struct LobDataEvent {
    ContainerId container{};
    std::optional<LobId> lob;
    std::variant<LobBlockWrite, LobIndexEntry> what;
    /// Whether the step just before is its undo.
    bool hasStep = false;
    /// For a block that is written directly.
    std::optional<Xid> xid;
};

/// The step just before puts this LOB's locator into a row.
struct LocatorEvent {
    LobId lob{};
    bool inRow = false;
};

/// The step just before changes an index leaf, and may be one to an index-organized table.
struct LeafEvent {
    ContainerId container{};
    ObjectId object{};
    LeafShape shape = LeafShape::Ordinary;
};

using Event = std::variant<BeginEvent, SessionEvent, StepEvent, EndEvent, LoadEvent, DdlEvent, FaultEvent,
                           LobMarkerEvent, LobDataEvent, LocatorEvent, LeafEvent>;

/// A record, or a hole among the records.
struct ScannedRecord {
    Scn scn{};
    std::uint16_t subScn = 0;
    RecordPosition position;
    std::uint32_t size = 0;
    std::optional<WriteHeader> write;
    /// Before 10g, when each block has a time.
    RedoTime blockTime{};
    /// Its part of ScannedStretch::events, in the order in which they take effect.
    RowRange events;
    /// For a hole, its place in ScannedStretch::damage.
    std::optional<std::uint32_t> damage;
};

struct ScannedStretch {
    /// Only those that open a write or have events.
    std::vector<ScannedRecord> records;
    std::vector<Event> events;
    std::vector<Damage> damage;
    std::uint64_t recordCount = 0;
    /// Of all records that have vectors, with or without events.
    Scn highestScn{};

    /// Gives all its positions that log.
    void setLog(LogId log);
};

} // namespace redoscope
