#pragma once

#include "core/base/Flags.h"
#include "core/redo/vectors/Structure.h"

namespace redoscope {

enum class UndoFlag : std::uint16_t {
    SplitHead = 0x0001,
    SplitTail = 0x0002,
    LastFieldCut = 0x0004,
    FirstOfTransaction = 0x0008,
    SplitMiddle = 0x0100,
};

/// CREATE DATABASE and the catalog scripts use up at least the ids below this one, before a user can create anything.
constexpr ObjectId lowestUserObject{1000};

/// What an undo record covers. A rollback repeats it byte for byte, which is how the two are matched.
struct UndoSubject {
    ObjectId object{};
    DataObjectId dataObject{};
    Opcode opcode;
    std::uint8_t slot = 0;
    Flags<UndoFlag> flags;
    bool inSystemTablespace = false;
    /// A hash of the bytes that the rollback repeats.
    std::uint64_t fingerprint = 0;
    /// Only a transaction's first undo record names the user.
    std::optional<std::uint32_t> userId;

    /// Undo too large for its block is logged in parts, last part first. The head comes with the data vector.
    bool isSplit() const { return flags.hasAny({UndoFlag::SplitHead, UndoFlag::SplitMiddle, UndoFlag::SplitTail}); }
};

struct UndoRecord {
    Xid xid;
    Uba address;
    UndoSubject subject;
    /// The opposite operation; its form depends on the subject's opcode.
    Fields body;
};

/// 5.1 writes an undo record.
UndoRecord decodeUndoRecord(const DecodeContext& context, const Vector& vector);

struct TransactionBegin {
    Xid xid;
    /// The coordinator, for a server of a parallel statement; otherwise zero.
    Xid parent;
};

/// What PXID says of a transaction's coordinator. It is zero where it cannot be another transaction that is open at
/// the same time, as when it repeats the transaction's own XID.
Xid parentOf(Xid xid, Xid pxid);

/// 5.2. Returns the transaction if it begins here, rather than moves on to another undo block.
std::optional<TransactionBegin> decodeUndoHeaderChange(const DecodeContext& context, const Vector& vector);

struct TransactionEnd {
    Xid xid;
    bool rolledBack = false;
};

/// 5.4 commits a transaction, or ends its rollback.
TransactionEnd decodeTransactionEnd(const DecodeContext& context, const Vector& vector);

/// 5.6 and 5.11: one undo record has been applied by a rollback.
UndoSubject decodeUndoApplied(const DecodeContext& context, const Vector& vector);

/// The first field of a row or index vector, which updates the block's list of transactions. Returns the address of
/// the vector's undo record, if the field has one.
std::optional<Uba> decodeTransactionSlot(const DecodeContext& context, Bytes field);

} // namespace redoscope
