#pragma once

#include "core/base/Flags.h"
#include "core/base/Identifiers.h"
#include "core/base/RedoTime.h"
#include "core/redo/vectors/NotDecoded.h"
#include "core/redo/vectors/Pairing.h"

#include <vector>

// What the index holds: positions and filter keys. Values are read from the logs when they are needed.

namespace redoscope {

/// Counts from 0 in SCN order.
enum class ChangeId : std::uint32_t { None = 0xFFFFFFFF };
/// Counts from 0 in the order in which transactions first appear.
enum class TransactionId : std::uint32_t { None = 0xFFFFFFFF };
enum class SessionId : std::uint32_t { None = 0xFFFFFFFF };
/// A point in the order of all LOB events.
enum class LobMoment : std::uint32_t { Never = 0xFFFFFFFF };

enum class Operation : std::uint8_t { Insert, Update, Delete, Ddl, Lock, LobWrite, LobTrim, LobErase, Unsupported };

/// LogMiner's word for it, such as INSERT or SELECT_FOR_UPDATE.
std::string_view toString(Operation operation);

constexpr bool isRowOperation(Operation operation) {
    return operation == Operation::Insert || operation == Operation::Update || operation == Operation::Delete;
}

/// The operation that undoes this one.
constexpr Operation opposite(Operation operation) {
    if (operation == Operation::Insert) {
        return Operation::Delete;
    }
    return operation == Operation::Delete ? Operation::Insert : operation;
}

enum class ChangeFlag : std::uint8_t {
    /// Written by a rollback, to take back its partner.
    Rollback = 0x01,
    /// Taken back by its partner.
    Undone = 0x02,
    /// Shown as a part of another change, and so not listed itself.
    Folded = 0x04,
    /// From a block that was loaded by direct path.
    Loaded = 0x08,
    /// The redo names only the segment, so `object` holds a data object id. A MOVE gives such rows as a load does.
    SegmentOnly = 0x10,
    /// DDL that Oracle issued by itself on behalf of a user's statement, such as the index behind a constraint.
    Internal = 0x20,
    /// Its undo names the SYSTEM tablespace.
    InSystemTablespace = 0x80,
};

/// A piece of a change, for changes that are not a single pair of vectors.
struct ChangePart {
    enum class Kind : std::uint8_t {
        Piece,
        /// More of the undo of the piece that follows.
        SplitUndo,
        /// A later change to the same row whose new values count as this change's own.
        Amendment,
    };

    Kind kind = Kind::Piece;
    RecordPosition position;
    VectorPair vectors;
    ChangeId amendment = ChangeId::None;
};

/// One row change, or one DDL statement.
struct ChangeEntry {
    Scn scn{};
    RedoTime time{};
    /// None where the redo does not tell.
    TransactionId transaction = TransactionId::None;
    ContainerId container{};
    ObjectId object{};
    Operation operation = Operation::Unsupported;
    Flags<ChangeFlag> flags;
    NotDecoded fault = NotDecoded::No;
    /// Where its first piece is.
    RecordPosition position;
    VectorPair vectors;
    /// Which row of an array operation or a loaded block.
    std::uint16_t row = 0;
    /// The total size of its vectors.
    std::uint32_t redoBytes = 0;
    /// Links an undone change and its compensation. None for a compensation whose change is not in the logs.
    ChangeId partner = ChangeId::None;

    bool isRollback() const { return flags.has(ChangeFlag::Rollback); }
    bool isUndone() const { return flags.has(ChangeFlag::Undone); }
};

enum class Outcome : std::uint8_t { Open, Committed, RolledBack, Unknown };

/// committed, rolled_back, open or unknown
std::string_view toString(Outcome outcome);

enum class TransactionFlag : std::uint8_t {
    /// Its begin is in the logs. Otherwise it began before the first log, or in a gap.
    BeginSeen = 0x01,
    Recursive = 0x02,
    Ddl = 0x04,
    /// It was open across a gap or damage, so it may have lost changes, rollbacks or its end.
    LostRedo = 0x08,
    /// A vector that is, or may be, its own was not decoded.
    HasUndecoded = 0x10,
};

/// A run of rows in a column of the index.
struct RowRange {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
};

struct TransactionEntry {
    Xid xid;
    ContainerId container{};
    Flags<TransactionFlag> flags;
    Outcome outcome = Outcome::Open;
    /// Its first record in the logs, which is its begin only with BeginSeen.
    Scn firstScn{};
    RedoTime firstTime{};
    RecordPosition firstRecord;
    /// Its commit or rollback, or else its last record in the logs.
    Scn lastScn{};
    RedoTime lastTime{};
    RecordPosition lastRecord;
    SessionId session = SessionId::None;
    std::optional<std::uint32_t> userId;
    /// Its forward row changes, and how many of those were undone.
    std::uint32_t changes = 0;
    std::uint32_t undone = 0;
    std::uint64_t redoBytes = 0;
    /// For TransactionTable::member() and rollback().
    RowRange members;
    RowRange rollbacks;
    LobMoment lobMoment{};
    /// PXID: for a server of a parallel statement, the XID of the coordinator. It is zero for any other transaction.
    Xid parent;

    bool isIncomplete() const { return flags.hasAny({TransactionFlag::LostRedo, TransactionFlag::HasUndecoded}); }
};

/// A change to an index leaf that gave no row change, and does not look like the upkeep of an ordinary index. Without
/// supplemental logging, that is all that shows of a change to an index-organized table.
struct UnseenLeafChange {
    enum class Evidence : std::uint16_t {
        None,
        /// It would fit an index-organized table, but some indexes look the same.
        Possible,
        /// It has non-key columns, which only an index-organized table has.
        Certain,
    };

    TransactionId transaction = TransactionId::None;
    ObjectId object{};
    ContainerId container{};
    Evidence evidence = Evidence::None;

    bool operator==(const UnseenLeafChange&) const = default;
};

/// An 11.14, by which DROP COLUMN takes one value out of one row piece. It is no DML, so it is not among the changes.
/// An entry without a data vector is a part of the split undo of the next, and one whose undo is a 5.6 or 5.11 is a
/// rollback. Without an undo, `object` is a data object id.
struct ColumnRemoval {
    Scn scn{};
    TransactionId transaction = TransactionId::None;
    ObjectId object{};
    RecordPosition record;
    /// Its undo holds the value.
    VectorPair vectors;
    ContainerId container{};
    /// The place of the column within the piece, from 0.
    std::uint8_t position = 0;
    NotDecoded fault = NotDecoded::No;
};

/// Where a redo thread stood when its clock showed a new second, or when it entered a log. The distance to the log's
/// next tick, or to its end, is the redo written in that second.
struct ClockTick {
    Scn scn{};
    RedoTime time{};
    LogId log{};
    std::uint32_t block = 0;
};

/// One unbroken run of undo. Redo holds no savepoint names, and does not tell ROLLBACK TO from a failed statement.
struct RollbackRun {
    Scn scn{};
    RedoTime time{};
    /// It went back to just after this change; None means to before all of the transaction's changes in the logs.
    ChangeId backTo = ChangeId::None;
    /// Its compensations, as places among the members of its transaction.
    RowRange compensations;
    /// The transaction ended with it. Otherwise it is a partial rollback.
    bool full = false;
    LobMoment lobMoment{};
};

/// A LogId is a place in a catalogue, so it can change when a log joins the set. This holds the new id at each old one.
struct LogRenumbering {
    std::vector<LogId> ids;

    void apply(LogId& log) const { log = toNumber(log) < ids.size() ? ids[toNumber(log)] : log; }

    bool changesAny() const {
        for (std::size_t place = 0; place < ids.size(); ++place) {
            if (toNumber(ids[place]) != place) {
                return true;
            }
        }
        return false;
    }
};

} // namespace redoscope
