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
    const Structure header(context, msg("Undo subject (ktubu)"), field);
    UndoSubject subject;
    subject.object = ObjectId{header.u32(0, msg("Object (objn)"))};
    subject.dataObject = DataObjectId{header.u32(4, msg("Data object (objd)"))};
    subject.inSystemTablespace = header.u32(8, msg("Tablespace (tsn)")) == 0;
    header.show(12, As::Dba, msg("Previous undo block"));
    subject.opcode = header.opcode(16, msg("Undo opcode"));
    subject.slot = header.u8(18, msg("Transaction slot"));
    header.show(19, As::U8, msg("Previous record in block (rci)"));
    subject.flags = Flags<UndoFlag>(header.u16(20, msg("Flags"), As::Hex16));
    header.show(22, As::U16, msg("Wrap (wrp)"));
    subject.fingerprint = fingerprintOf(field);

    constexpr std::size_t sizeInFirstRecord = 76;
    if (subject.flags.has(UndoFlag::FirstOfTransaction) && header.size() >= sizeInFirstRecord) {
        header.show(28, As::Uba, msg("Previous control record"));
        header.show(36, As::Scn, msg("Previous highest commit SCN"));
        header.show(44, As::Scn, msg("Previous commit SCN"));
        header.show(56, As::Scn, msg("Start SCN"));
        subject.userId = header.u32(72, msg("User id"));
    }
    return subject;
}

Xid xidInUndoHeader(const Structure& header, const Vector& vector) {
    const std::uint16_t slot = header.u16(0, msg("Transaction slot"));
    return {vector.undoSegment(), slot, header.u32(4, msg("Transaction sequence (sqn)"))};
}

} // namespace

UndoRecord decodeUndoRecord(const DecodeContext& context, const Vector& vector) {
    const Structure header = structureIn(context, vector.fields, 1, msg("Undo block header (ktudb)"));
    header.show(0, As::U16, msg("Record size"));
    header.show(2, As::U16, msg("Free space"));
    header.show(4, As::Hex16, msg("Flags"));
    UndoRecord record;
    record.xid = header.xid(8, msg("Transaction (xid)"));
    record.address.block = vector.block;
    record.address.sequence = header.u16(16, msg("Block sequence"));
    record.address.record = header.u8(18, msg("Record number"));
    record.subject = decodeSubject(context, requireField(vector.fields, 2, msg("Undo subject")));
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
    const Structure header = structureIn(context, vector.fields, 1, msg("Undo segment header (ktudh)"));
    const Xid xid = xidInUndoHeader(header, vector);
    header.show(8, As::Uba, msg("Undo record (uba)"));
    header.show(16, As::Hex16, msg("Flags"));
    header.show(18, As::U16, msg("Record size"));
    const Xid pxid = header.size() >= sizeWithParent ? header.xid(24, msg("Parent transaction (pxid)")) : Xid{};
    return xid.sequence != 0 ? std::optional(TransactionBegin{xid, parentOf(xid, pxid)}) : std::nullopt;
}

TransactionEnd decodeTransactionEnd(const DecodeContext& context, const Vector& vector) {
    constexpr std::uint8_t rolledBack = 0x04;
    const Structure header = structureIn(context, vector.fields, 1, msg("Transaction end (ktucm)"));
    TransactionEnd end{xidInUndoHeader(header, vector)};
    header.show(12, As::U32, msg("State (sta)"));
    end.rolledBack = (header.u8(16, msg("Flags (0x04: rolled back)"), As::Hex8) & rolledBack) != 0;

    if (const Bytes last = vector.fields.back(); context.sink != nullptr && last.size() == 4) {
        const auto time = fromWallClockSeconds(context.layout.u32(last, 0));
        context.sink->field(msg("Time in UTC"), last, time ? toString(*time, ' ') : toHex(last));
    }
    return end;
}

UndoSubject decodeUndoApplied(const DecodeContext& context, const Vector& vector) {
    return decodeSubject(context, requireField(vector.fields, 1, msg("Undo subject")));
}

std::optional<Uba> decodeTransactionSlot(const DecodeContext& context, Bytes field) {
    enum Form : std::uint8_t { First = 1, Continued = 2, Restored = 4 };
    const Structure slot(context, msg("Block's transaction slot (KTB)"), field);
    if (field.size() < 2) {
        return std::nullopt;
    }
    const std::uint8_t form = slot.u8(0, msg("Form (1 first, 2 further, 3 clear, 4 restore)"), As::Hex8) & 0x0F;
    const std::size_t payload = (slot.u8(1, msg("Flags"), As::Hex8) & 0x08) != 0 ? 8 : 4;
    if (form == First || form == Restored) {
        slot.show(payload, As::Xid, form == First ? msg("Transaction (xid)") : msg("Earlier transaction (xid)"));
    }
    const std::size_t address = payload + (form == Continued ? 0 : 8);
    if ((form != First && form != Continued) || address + 7 > field.size()) {
        return std::nullopt;
    }
    return slot.uba(address, msg("Undo record (uba)"));
}

} // namespace redoscope
