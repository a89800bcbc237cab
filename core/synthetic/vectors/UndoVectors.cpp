#include "core/synthetic/vectors/UndoVectors.h"

namespace redoscope::synthetic {
namespace {

constexpr DataObjectId noObject{0xFFFFFFFF};
constexpr std::uint32_t firstSegmentHeader = 0x00C00080;
constexpr std::uint32_t blocksBetweenSegmentHeaders = 16;
constexpr std::uint16_t undoApplied = 0x0010;

constexpr std::size_t ktudhSize = 32;
constexpr std::size_t ktudbSize = 20;
constexpr std::size_t ktubuSize = 24;
constexpr std::size_t ktublSize = 76;
constexpr std::size_t appliedKtubuSize = 28;
constexpr std::size_t ktuxvoffSize = 8;
constexpr std::size_t ktucmSize = 20;
constexpr std::size_t ktucfSize = 16;

enum class ItlForm : std::uint8_t { First = 1, Continued = 2, Clear = 3, Restore = 4 };

VectorHeader onSegmentHeader(Opcode opcode, Xid xid) {
    return {.opcode = opcode,
            .blockClass = static_cast<std::uint16_t>(15 + 2 * xid.segment),
            .block = Dba{firstSegmentHeader + blocksBetweenSegmentHeaders * xid.segment},
            .object = noObject};
}

VectorHeader onUndoBlock(Opcode opcode, const UndoHeader& undo) {
    return {.opcode = opcode,
            .blockClass = static_cast<std::uint16_t>(16 + 2 * undo.xid.segment),
            .block = undo.uba.block,
            .object = noObject};
}

FieldWriter addKtubu(FieldList& fields, std::size_t size, const UndoHeader& undo, std::uint16_t extraFlags) {
    const UndoSubject& subject = undo.subject;
    const std::uint32_t wrap = undo.beginsTransaction() ? 1 : undo.xid.sequence;
    FieldWriter out = fields.add(size);
    out.u32(toNumber(subject.object)).u32(toNumber(subject.dataObject)).u32(subject.tablespace);
    out.dba(undo.opensBlock() ? undo.previous.block : Dba{});
    out.u8(subject.undoOpcode.layer).u8(subject.undoOpcode.code).u8(undo.xid.slot);
    out.u8(undo.opensBlock() ? 0 : undo.previous.record).u16(undo.flags | extraFlags);
    out.u16(fields.encoder().atLeast(Release::Oracle11) ? wrap : 0);
    if (undo.beginsTransaction()) {
        out.u32(0);
    }
    return out;
}

/// Returns a writer at the payload.
FieldWriter addItl(FieldList& fields, ItlForm form, std::size_t payloadSize, bool withCleanout = false) {
    constexpr std::uint8_t cleanoutFollows = 0x10;
    constexpr std::uint8_t shortHeaderFlags = 0x05;
    constexpr std::uint8_t longHeaderFlags = 0x0D;
    const bool longHeader = fields.encoder().atLeast(Release::Oracle12R1);
    const std::size_t headerSize = longHeader ? 8 : 4;
    FieldWriter out = fields.add(headerSize + payloadSize);
    out.u8(toNumber(form) | (withCleanout ? cleanoutFollows : 0));
    return out.u8(longHeader ? longHeaderFlags : shortHeaderFlags).at(headerSize);
}

} // namespace

void addUndoSegmentUpdate(RecordBody& record, const UndoHeader& undo, Xid parent, std::uint32_t containerUid) {
    constexpr std::uint16_t beginFlags = 0x0012;
    constexpr std::uint16_t nextBlockFlags = 0x000A;
    const bool begins = undo.beginsTransaction();
    FieldList fields(record.encoder());
    FieldWriter out = fields.add(ktudhSize);
    out.u16(undo.xid.slot).skip(2).u32(begins ? undo.xid.sequence : 0).uba(undo.uba);
    out.u16(begins ? beginFlags : nextBlockFlags).u16(undo.size).skip(4).xid(begins ? parent : Xid{});
    if (begins && containerUid != 0) {
        fields.add(4).u32(containerUid);
    }
    record.add(onSegmentHeader({5, 2}, undo.xid), fields);
}

void addUndoRecord(RecordBody& record, const UndoHeader& undo, const FieldList& body, bool encrypted) {
    const bool begins = undo.beginsTransaction();
    FieldList fields(record.encoder());
    FieldWriter ktudb = fields.add(ktudbSize);
    ktudb.u16(undo.size).u16(undo.freeSpace).u16(begins ? 0x0012 : 0x0022).skip(2);
    ktudb.xid(undo.xid).u16(undo.uba.sequence).u8(undo.uba.record);

    FieldWriter ktubu = addKtubu(fields, begins ? ktublSize : ktubuSize, undo, 0);
    if (begins) {
        ktubu.uba({}).scn({}).scn({}).skip(4);           // the segment's previous control data
        ktubu.scn(infiniteScn).skip(8).u32(undo.userId); // the start SCN is seldom given
    }
    fields.append(body);

    VectorHeader header = onUndoBlock({5, 1}, undo);
    header.type = undo.uba.record == 1 ? VectorType::NewBlock : VectorType::Ordinary;
    header.encrypted = encrypted;
    record.add(header, fields);
}

void addUndoApplied(RecordBody& record, const UndoHeader& undo) {
    FieldList fields(record.encoder());
    addKtubu(fields, appliedKtubuSize, undo, undoApplied);
    if (record.encoder().atLeast(Release::Oracle12R1)) {
        fields.add(ktuxvoffSize);
    }
    record.add(undo.opensBlock() ? onSegmentHeader({5, 11}, undo.xid) : onUndoBlock({5, 6}, undo), fields);
}

void addTransactionEnd(RecordBody& record, const TransactionEnd& end) {
    constexpr std::uint32_t finishedState = 9;
    constexpr std::uint8_t ktucfFollows = 0x02;
    constexpr std::uint8_t rolledBack = 0x04;
    FieldList fields(record.encoder());
    FieldWriter out = fields.add(ktucmSize);
    out.u16(end.xid.slot).skip(2).u32(end.xid.sequence).u32(0).u32(finishedState);
    out.u8(end.rolledBack ? rolledBack : ktucfFollows);
    if (!end.rolledBack) {
        fields.add(ktucfSize).uba(end.lastUndo).u16(0).u16(0); // extent, free space
    }
    if (record.encoder().atLeast(Release::Oracle11)) {
        fields.add(4).u32(end.unixTime);
    }
    record.add(onSegmentHeader({5, 4}, end.xid), fields);
}

void addRedoItl(FieldList& fields, std::optional<Xid> xid, const Uba& uba, bool withCleanout) {
    if (!xid) {
        addItl(fields, ItlForm::Continued, 8).uba(uba);
    } else if (!withCleanout) {
        addItl(fields, ItlForm::First, 16).xid(*xid).uba(uba);
    } else {
        FieldWriter out = addItl(fields, ItlForm::First, 56, true);
        out.xid(*xid).uba(uba).skip(20);
        out.u8(2).u8(1).skip(2).scn({}); // one entry,
        out.u8(1).u8(2).u16(0).u32(0);   // for the transaction that had the first slot
    }
}

void addUndoItl(FieldList& fields, const Uba& earlierChange) {
    addItl(fields, ItlForm::Continued, 8).uba(earlierChange);
}

void addUndoItlTakeover(FieldList& fields, std::optional<Xid> formerOwner) {
    constexpr std::uint16_t committed = 0x8000;
    if (formerOwner) {
        addItl(fields, ItlForm::Restore, 24).xid(*formerOwner).uba({}).u16(committed).u16(0).u32(0);
    } else {
        addItl(fields, ItlForm::Clear, 0);
    }
}

} // namespace redoscope::synthetic
