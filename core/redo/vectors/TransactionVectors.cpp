#include "core/redo/vectors/TransactionVectors.h"

#include <array>
#include <bit>
#include <cstring>

namespace redoscope {
namespace {

constexpr std::size_t repeatedByRollback = 20;

std::uint64_t fingerprintOf(Bytes subject) {
    std::array<std::uint64_t, 3> words{};
    std::memcpy(words.data(), subject.data(), repeatedByRollback);
    std::uint64_t hash = 0;
    for (const std::uint64_t word : words) {
        hash = std::rotl((hash ^ word) * 0x9E3779B97F4A7C15, 29);
    }
    return hash;
}

UndoSubject decodeSubject(const DecodeContext& context, Bytes field) {
    const Structure header(context, "Undo subject (ktubu)", field);
    UndoSubject subject;
    subject.object = ObjectId{header.u32(0, "Object (objn)")};
    subject.dataObject = DataObjectId{header.u32(4, "Data object (objd)")};
    subject.inSystemTablespace = header.u32(8, "Tablespace (tsn)") == 0;
    header.show(12, As::Dba, "Previous undo block");
    subject.opcode = header.opcode(16, "Undo opcode");
    subject.slot = header.u8(18, "Transaction slot");
    header.show(19, As::U8, "Previous record in block (rci)");
    subject.flags = Flags<UndoFlag>(header.u16(20, "Flags", As::Hex16));
    header.show(22, As::U16, "Wrap (wrp)");
    subject.fingerprint = fingerprintOf(field);

    constexpr std::size_t sizeInFirstRecord = 76;
    if (subject.flags.has(UndoFlag::FirstOfTransaction) && header.size() >= sizeInFirstRecord) {
        header.show(28, As::Uba, "Previous control record");
        header.show(36, As::Scn, "Previous highest commit SCN");
        header.show(44, As::Scn, "Previous commit SCN");
        header.show(56, As::Scn, "Start SCN");
        subject.userId = header.u32(72, "User id");
    }
    return subject;
}

Xid xidInUndoHeader(const Structure& header, const Vector& vector) {
    const std::uint16_t slot = header.u16(0, "Transaction slot");
    return {vector.undoSegment(), slot, header.u32(4, "Transaction sequence (sqn)")};
}

} // namespace

UndoRecord decodeUndoRecord(const DecodeContext& context, const Vector& vector) {
    const Structure header = structureIn(context, vector.fields, 1, "Undo block header (ktudb)");
    header.show(0, As::U16, "Record size");
    header.show(2, As::U16, "Free space");
    header.show(4, As::Hex16, "Flags");
    UndoRecord record;
    record.xid = header.xid(8, "Transaction (xid)");
    record.address.block = vector.block;
    record.address.sequence = header.u16(16, "Block sequence");
    record.address.record = header.u8(18, "Record number");
    record.subject = decodeSubject(context, requireField(vector.fields, 2, "Undo subject"));
    record.body = vector.fields.subspan(2);
    return record;
}

Xid parentOf(Xid xid, Xid pxid) {
    constexpr std::uint16_t noSegment = 0xFFFF;
    const bool isXid = pxid.segment != noSegment && pxid.sequence != 0 && pxid.sequence != Xid::unknownSequence;
    return isXid && (pxid.segment != xid.segment || pxid.slot != xid.slot) ? pxid : Xid{};
}

std::optional<TransactionBegin> decodeUndoHeaderChange(const DecodeContext& context, const Vector& vector) {
    constexpr std::size_t sizeWithParent = 32;
    const Structure header = structureIn(context, vector.fields, 1, "Undo segment header (ktudh)");
    const Xid xid = xidInUndoHeader(header, vector);
    header.show(8, As::Uba, "Undo record (uba)");
    header.show(16, As::Hex16, "Flags");
    header.show(18, As::U16, "Record size");
    const Xid pxid = header.size() >= sizeWithParent ? header.xid(24, "Parent transaction (pxid)") : Xid{};
    return xid.sequence != 0 ? std::optional(TransactionBegin{xid, parentOf(xid, pxid)}) : std::nullopt;
}

TransactionEnd decodeTransactionEnd(const DecodeContext& context, const Vector& vector) {
    constexpr std::uint8_t rolledBack = 0x04;
    const Structure header = structureIn(context, vector.fields, 1, "Transaction end (ktucm)");
    TransactionEnd end{xidInUndoHeader(header, vector)};
    header.show(12, As::U32, "State (sta)");
    end.rolledBack = (header.u8(16, "Flags (0x04: rolled back)", As::Hex8) & rolledBack) != 0;

    if (const Bytes last = vector.fields.back(); context.sink != nullptr && last.size() == 4) {
        const auto time = fromWallClockSeconds(context.layout.u32(last, 0));
        context.sink->field("Time in UTC", last, time ? toString(*time, ' ') : toHex(last));
    }
    return end;
}

UndoSubject decodeUndoApplied(const DecodeContext& context, const Vector& vector) {
    return decodeSubject(context, requireField(vector.fields, 1, "Undo subject"));
}

void describeTransactionMarker(const DecodeContext& context, const Vector& vector) {
    constexpr std::uint16_t endOfTransaction = 14;
    const Structure header = structureIn(context, vector.fields, 1, "Marker header");
    header.show(4, As::Xid, "Transaction (xid)");
    if (header.u16(14, "Subtype") == endOfTransaction) {
        structureIn(context, vector.fields, 2, "Outcome").show(0, As::U8, "1 commit, 2 rollback");
        structureIn(context, vector.fields, 4, "Start").show(0, As::Scn, "Start SCN");
    }
}

std::optional<Uba> decodeTransactionSlot(const DecodeContext& context, Bytes field) {
    enum Form : std::uint8_t { First = 1, Continued = 2, Restored = 4 };
    const Structure slot(context, "Block's transaction slot (KTB)", field);
    if (field.size() < 2) {
        return std::nullopt;
    }
    const std::uint8_t form = slot.u8(0, "Form (1 first, 2 further, 3 clear, 4 restore)", As::Hex8) & 0x0F;
    const std::size_t payload = (slot.u8(1, "Flags", As::Hex8) & 0x08) != 0 ? 8 : 4;
    if (form == First || form == Restored) {
        slot.show(payload, As::Xid, form == First ? "Transaction (xid)" : "Earlier transaction (xid)");
    }
    const std::size_t address = payload + (form == Continued ? 0 : 8);
    if ((form != First && form != Continued) || address + 7 > field.size()) {
        return std::nullopt;
    }
    return slot.uba(address, "Undo record (uba)");
}

} // namespace redoscope
