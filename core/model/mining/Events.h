#pragma once

#include "core/model/index/LobHistory.h"
#include "core/model/mining/Piece.h"
#include "core/redo/log/Damage.h"
#include "core/redo/vectors/IndexVectors.h"

#include <variant>

// What the parallel scan hands to the ordered pass: the few values of each record that the index is made of.

namespace redoscope {

struct TransactionKey {
    /// The container of the undo, since pluggable databases with local undo reuse each other's segment numbers. With
    /// shared undo it is the root.
    ContainerId container{};
    Xid xid;
};

struct BeginEvent {
    TransactionKey transaction;
    Xid parent;
};

struct SessionEvent {
    TransactionKey transaction;
    ContainerId container{};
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

    bool givesChange() const { return piece.action != PieceAction::None || piece.fault != NotDecoded::No; }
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

/// What is known of a transaction's DDL. A later value overrules an earlier one.
enum class DdlKind : std::uint8_t { None, TextNotSeen, Other, BuildsIndex };

struct DdlEvent {
    ContainerId container{};
    Xid xid;
    VectorIndex vector = noVector;
    ObjectId object{};
    std::uint16_t part = 1;
    std::uint16_t parts = 1;
    std::uint32_t redoBytes = 0;
    /// Its text shows that Oracle issued it. Which byte of the vector says so is not known.
    bool internal = false;
    DdlKind kind = DdlKind::Other;
};

/// Which transactions a vector without a readable XID can belong to.
struct FaultOwner {
    enum class Kind : std::uint8_t {
        AnyInContainer,
        /// It holds no row data, and has no undo.
        Nobody,
        /// Its record has undo, whose vector headers are readable even if they are encrypted.
        UndoWriter,
        /// It is a block written by direct path, or stands for such blocks.
        DirectWriter,
    };

    Kind kind = Kind::AnyInContainer;
    ContainerId undoContainer{};
    std::uint16_t undoSegment = 0;
    /// Known where the transaction opens an undo block.
    std::optional<std::uint16_t> slot;
    Dba undoBlock{};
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
    FaultOwner owner;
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

/// An 11.14. Its undo, or the 5.6 of its rollback, has given a step without a data vector, earlier in the record.
struct RemovalEvent {
    /// Nothing if the undo is missing or unreadable. Then `object` holds a data object id.
    std::optional<TransactionKey> transaction;
    ContainerId container{};
    ObjectId object{};
    VectorPair vectors;
    std::uint8_t position = 0;
    NotDecoded fault = NotDecoded::No;
    bool hasSplitUndo = false;
};

using Event = std::variant<BeginEvent, SessionEvent, StepEvent, EndEvent, LoadEvent, DdlEvent, FaultEvent,
                           LobMarkerEvent, LobDataEvent, LocatorEvent, LeafEvent, RemovalEvent>;

/// A record, or a hole among the records.
struct ScannedRecord {
    Scn scn{};
    std::uint16_t subScn = 0;
    RecordPosition position;
    std::uint32_t size = 0;
    std::optional<LwnHeader> lwn;
    /// Set only before 10g, where each block has a time.
    RedoTime blockTime{};
    /// Its part of ScannedStretch::events, in the order in which they take effect.
    RowRange events;
    /// For a hole, its place in ScannedStretch::damage.
    std::optional<std::uint32_t> damage;
};

struct ScannedStretch {
    /// Only the records that open an LWN or have events.
    std::vector<ScannedRecord> records;
    std::vector<Event> events;
    std::vector<Damage> damage;
    std::uint64_t recordCount = 0;
    /// The highest SCN of any record that has vectors, even if it gave no events.
    Scn highestScn{};
};

} // namespace redoscope
