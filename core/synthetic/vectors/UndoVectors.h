#pragma once

#include "core/synthetic/log/RecordBody.h"

namespace redoscope::synthetic {

// Layer 5: the vectors that change undo segments, and the transaction-layer field of the vectors that change data.

namespace undo_flag {
constexpr std::uint16_t splitHead = 0x0001;
constexpr std::uint16_t splitTail = 0x0002;
constexpr std::uint16_t lastFieldCut = 0x0004;
constexpr std::uint16_t splitMiddle = 0x0100;
/// The first record of a transaction, with the two bits that always accompany that one.
constexpr std::uint16_t first = 0x0C08;
} // namespace undo_flag

/// What an undo record belongs to.
struct UndoSubject {
    ObjectId object{};
    DataObjectId dataObject{};
    std::uint32_t tablespace = 0;
    Opcode undoOpcode;
};

struct UndoHeader {
    Xid xid;
    Uba uba;
    UndoSubject subject;
    /// The transaction's previous record; all zero if there is none.
    Uba previous;
    std::uint16_t flags = 0;
    std::uint16_t size = 0;
    std::uint16_t freeSpace = 0;
    std::uint32_t userId = 0;

    bool opensBlock() const { return previous.block != uba.block || previous.sequence != uba.sequence; }
    bool beginsTransaction() const { return (flags & undo_flag::first) != 0; }
};

/// 5.2. Only a multitenant database has a container UID.
void addUndoSegmentUpdate(RecordBody& record, const UndoHeader& undo, Xid parent, std::uint32_t containerUid);
/// 5.1
void addUndoRecord(RecordBody& record, const UndoHeader& undo, const FieldList& body, bool encrypted);
/// 5.6 or 5.11
void addUndoApplied(RecordBody& record, const UndoHeader& undo);

struct TransactionEnd {
    Xid xid;
    bool rolledBack = false;
    Uba lastUndo;
    std::int64_t unixTime = 0;
};

/// 5.4
void addTransactionEnd(RecordBody& record, const TransactionEnd& end);

/// The first field of a data vector. `xid` is given for the transaction's first change to the block.
void addRedoItl(FieldList& fields, std::optional<Xid> xid, const Uba& uba, bool withCleanout);
/// The first field of an undo body, if the transaction has changed the block before.
void addUndoItl(FieldList& fields, const Uba& earlierChange);
/// The same for its first change, which takes over the entry of a finished transaction or an unused one.
void addUndoItlTakeover(FieldList& fields, std::optional<Xid> formerOwner);

} // namespace redoscope::synthetic
