#include "core/model/mining/EventScanner.h"

#include "core/base/SqlLexer.h"
#include "core/model/mining/RemovalScan.h"
#include "core/redo/vectors/DdlText.h"
#include "core/redo/vectors/DdlVector.h"
#include "core/redo/vectors/Opcodes.h"
#include "core/redo/vectors/SessionVectors.h"

#include <algorithm>

namespace redoscope {
namespace {

/// Within a record, begins take effect first and ends last, wherever they stand: with in-memory undo, the commit comes
/// before the undo of the changes that it commits.
enum class Pass : std::uint8_t { Begins = 1, Steps = 2, Others = 4, Ends = 8 };

Pass passOf(const Vector& vector) {
    switch (vectorKind(vector.opcode)) {
    case VectorKind::UndoHeaderChange:
        return Pass::Begins;
    case VectorKind::TransactionEnd:
        return Pass::Ends;
    default:
        return takesPartInPairs(vector) ? Pass::Steps : Pass::Others;
    }
}

std::uint32_t sizeOf(const Vector& vector) {
    return static_cast<std::uint32_t>(vector.bytes.size());
}

DdlKind kindOfDdl(const DdlVector& ddl) {
    SqlLexer lexer(ddl.part == 1 ? ddl.text : std::string_view());
    if (lexer.accept({"ALTER", "INDEX"})) {
        while (lexer.peek().kind != SqlToken::Kind::End) {
            if (lexer.take().is("REBUILD")) {
                return DdlKind::BuildsIndex;
            }
        }
    }
    const bool creates = lexer.accept({"CREATE", "INDEX"}) || lexer.accept({"CREATE", "UNIQUE", "INDEX"}) ||
                         lexer.accept({"CREATE", "BITMAP", "INDEX"});
    return creates ? DdlKind::BuildsIndex : DdlKind::Other;
}

/// A record is one atomic step, so all of it is the work of the transaction whose undo it has. Without undo, the kind
/// is Nobody.
FaultOwner undoWriterOf(const Record& record) {
    FaultOwner owner{FaultOwner::Kind::Nobody};
    for (const Vector& vector : record.vectors()) {
        const VectorKind kind = vectorKind(vector.opcode);
        const bool opensBlock = kind == VectorKind::UndoHeaderChange;
        if (!opensBlock && kind != VectorKind::UndoRecord && kind != VectorKind::UndoApplied &&
            kind != VectorKind::TransactionEnd) {
            continue;
        }
        if (owner.kind == FaultOwner::Kind::UndoWriter &&
            (owner.undoContainer != vector.container || owner.undoSegment != vector.undoSegment())) {
            return {};
        }
        owner.kind = FaultOwner::Kind::UndoWriter;
        owner.undoContainer = vector.container;
        owner.undoSegment = vector.undoSegment();
        if (opensBlock) {
            const Bytes header = optionalField(vector.fields, 1);
            if (vector.encrypted || header.size() < 2 || owner.slot) {
                return {};
            }
            owner.slot = record.layout().u16(header, 0);
        } else if (vector.opcode == opcodes::undoRecord || vector.opcode == opcodes::undoApplied) {
            owner.undoBlock = vector.block;
        }
    }
    return owner;
}

} // namespace

void EventScanner::scan(const Stretch& stretch, ScannedStretch& into) {
    into.records.clear();
    into.events.clear();
    into.damage.clear();
    into.recordCount = 0;
    into.highestScn = {};
    m_into = &into;
    m_context.layout = stretch.log->layout;
    m_scanner.scan(stretch, *this);
}

void EventScanner::onRecord(const Record& record, RedoTime blockTime) {
    m_record = &record;
    m_begun.reset();
    m_undoWriter.reset();
    ++m_into->recordCount;
    if (!record.vectors().empty()) {
        m_into->highestScn = std::max(m_into->highestScn, record.scn());
    }
    const auto firstEvent = static_cast<std::uint32_t>(m_into->events.size());

    Flags<Pass> passes;
    for (const Vector& vector : record.vectors()) {
        passes.set(passOf(vector));
    }
    for (const Pass pass : {Pass::Begins, Pass::Steps, Pass::Others, Pass::Ends}) {
        if (!passes.has(pass)) {
            continue;
        }
        if (pass == Pass::Steps) {
            std::ranges::for_each(m_pairer.pair(record), [this](VectorPair pair) { scanPair(pair); });
            continue;
        }
        for (VectorIndex index = 0; index < record.vectors().size(); ++index) {
            if (passOf(vectorAt(index)) == pass) {
                scanSingle(index);
            }
        }
    }

    const RowRange events{firstEvent, static_cast<std::uint32_t>(m_into->events.size()) - firstEvent};
    if (events.count > 0 || record.lwn()) {
        m_into->records.push_back({record.scn(), record.subScn(), record.position(),
                                   static_cast<std::uint32_t>(record.bytes().size()), record.lwn(), blockTime, events});
    }
}

void EventScanner::onDamage(const Damage& damage) {
    m_into->records.push_back({.damage = static_cast<std::uint32_t>(m_into->damage.size())});
    m_into->damage.push_back(damage);
}

void EventScanner::scanSingle(VectorIndex index) try {
    const Vector& vector = vectorAt(index);
    auto& events = m_into->events;
    if (vector.opcode == opcodes::dropColumn) {
        addRemovalEvent(*m_record, index, events);
    }
    if (vector.encrypted) {
        addUnreadable(index, NotDecoded::Encrypted);
        return;
    }
    switch (vectorKind(vector.opcode)) {
    case VectorKind::UndoHeaderChange:
        if (const auto begin = decodeUndoHeaderChange(m_context, vector)) {
            m_begun = {vector.container, begin->xid};
            events.emplace_back(BeginEvent{*m_begun, begin->parent});
        }
        break;
    case VectorKind::TransactionEnd: {
        const TransactionEnd end = decodeTransactionEnd(m_context, vector);
        events.emplace_back(EndEvent{{vector.container, end.xid}, end.rolledBack});
        break;
    }
    case VectorKind::Session:
        scanSession(vector);
        break;
    case VectorKind::LoadedBlock:
        scanLoadedBlock(index);
        break;
    case VectorKind::LobBlock:
        addLobBlockEvent(*m_record, index, false, m_into->events);
        break;
    case VectorKind::LobMarker:
        events.emplace_back(LobMarkerEvent{vector.container, index, decodeLobMarker(m_context, vector)});
        break;
    case VectorKind::Ddl:
        if (const DdlVector ddl = decodeDdl(m_context, vector); ddl.hasText) {
            events.emplace_back(DdlEvent{vector.container, ddl.xid, index, ddl.object, ddl.part, ddl.parts,
                                         sizeOf(vector), ddl.parts == 1 && isRecycleBinDdl(ddl.text), kindOfDdl(ddl)});
        } else if (ddl.fault != NotDecoded::No) {
            addFault(index, ddl.fault, ddl.xid);
        }
        break;
    case VectorKind::XmlPiece: {
        const auto [xid, object] = decodeXmlPiece(m_context, vector);
        addFault(index, NotDecoded::XmlDocument, xid, object);
        break;
    }
    case VectorKind::Unlogged:
        addUnreadable(index, NotDecoded::Unlogged);
        break;
    case VectorKind::Unknown:
        addFault(index, NotDecoded::UnknownOpcode);
        addCachedLobWrite(*m_record, index, false, events);
        break;
    default:
        break;
    }
} catch (const DecodeError& error) {
    addFault(index, error.cause());
}

void EventScanner::scanPair(VectorPair pair) {
    const Vector* data = pair.data != noVector ? &vectorAt(pair.data) : nullptr;
    if (pair.undo == noVector) {
        // Indexes are also changed without undo, and a lock alone changes no value.
        if (data->encrypted || vectorKind(data->opcode) != VectorKind::Row) {
            scanSingle(pair.data);
        } else if (data->opcode != opcodes::lockRow) {
            addFault(pair.data, NotDecoded::MissingUndo);
        }
        return;
    }

    const Vector& undo = vectorAt(pair.undo);
    StepEvent step{.transaction = {undo.container},
                   .rollback = undo.opcode != opcodes::undoRecord,
                   .vectors = pair,
                   .dataContainer = (data != nullptr ? *data : undo).container,
                   .dataOpcode = (data != nullptr ? *data : undo).opcode,
                   .undoBlock = undo.opcode == opcodes::undoAppliedAtHeader ? Dba{} : undo.block,
                   .redoBytes = sizeOf(undo) + (data != nullptr ? sizeOf(*data) : 0)};
    Fields undoBody;
    try {
        if (undo.encrypted) {
            throw DecodeError(NotDecoded::Encrypted, msg("Undo record"));
        }
        if (step.rollback) {
            step.subject = decodeUndoApplied(m_context, undo);
            step.transaction.xid = {undo.undoSegment(), step.subject.slot, Xid::unknownSequence};
        } else {
            const UndoRecord record = decodeUndoRecord(m_context, undo);
            step.subject = record.subject;
            step.transaction.xid = record.xid;
            undoBody = record.body;
        }
    } catch (const DecodeError& error) {
        addFault(data != nullptr ? pair.data : pair.undo, error.cause());
        return;
    }
    if (!step.rollback && step.subject.flags.has(UndoFlag::FirstOfTransaction)) {
        m_begun = step.transaction;
    }
    if (data != nullptr && !step.rollback && !step.subject.isSplit()) {
        m_steps.decodeForward(*m_record, step, undoBody, m_into->events);
        return;
    }
    if (data != nullptr && step.rollback) {
        step.piece = m_steps.decodeRollback(*m_record, step);
    }
    m_into->events.emplace_back(step);
}

void EventScanner::scanSession(const Vector& vector) {
    if (!m_begun || optionalField(vector.fields, 1).size() < 4) { // It holds no row data, so this is no fault.
        return;
    }
    const SessionVector session = decodeSession(m_context, vector);
    m_into->events.emplace_back(SessionEvent{*m_begun, vector.container, m_sessions.add(session),
                                             std::uint64_t{session.session} << 16 | session.serial,
                                             vector.opcode == opcodes::fullSession,
                                             Flags<TransactionFlag>()
                                                 .set(TransactionFlag::Recursive, session.recursive)
                                                 .set(TransactionFlag::Ddl, session.ddl)});
}

void EventScanner::scanLoadedBlock(VectorIndex index) {
    const Vector& vector = vectorAt(index);
    if (isLobPage(vector)) {
        addLobBlockEvent(*m_record, index, false, m_into->events);
        return;
    }
    const LoadedBlock block = decodeLoadedBlock(m_context, vector, m_loadedRows);
    LoadEvent load{vector.container,
                   block.xid,
                   index,
                   ObjectId{toNumber(block.dataObject)},
                   true,
                   static_cast<std::uint16_t>(m_loadedRows.pieces.size()),
                   sizeOf(vector)};
    if (const auto marker = loadMarker()) {
        load.xid = marker->xid;
        load.object = marker->object;
        load.segmentOnly = false;
    }
    if (load.rows > 0) {
        m_into->events.emplace_back(load);
    }
    if (block.fault != NotDecoded::No) {
        addFault(index, block.fault, load.xid, load.segmentOnly ? std::nullopt : std::optional(load.object));
    }
}

void EventScanner::addFault(VectorIndex index, NotDecoded cause, std::optional<Xid> xid,
                            std::optional<ObjectId> object) {
    const Vector& vector = vectorAt(index);
    const bool namesSegment = !m_context.layout.legacy && vector.opcode.layer != opcodes::undoRecord.layer &&
                              vector.opcode.layer != opcodes::ddl.layer &&
                              vectorKind(vector.opcode) != VectorKind::LobMarker;
    const ObjectId segment{namesSegment ? toNumber(vector.dataObject(m_context.layout)) : 0};
    // The header of a damaged vector is not trusted to say whose it is.
    const bool isUnreadable = cause == NotDecoded::Encrypted || cause == NotDecoded::Unlogged;
    m_into->events.emplace_back(FaultEvent{vector.container, xid, index, vector.opcode, object.value_or(segment),
                                           !object, cause, sizeOf(vector),
                                           isUnreadable ? ownerOfUnreadable(vector) : FaultOwner{}});
}

void EventScanner::addUnreadable(VectorIndex index, NotDecoded cause) {
    const bool isLoad = vectorAt(index).opcode.layer == opcodes::loadedBlock.layer;
    if (const auto marker = isLoad ? loadMarker() : std::nullopt) {
        addFault(index, cause, marker->xid, marker->object);
    } else {
        addFault(index, cause);
    }
}

std::optional<LoadMarker> EventScanner::loadMarker() const {
    const auto marker = std::ranges::find(m_record->vectors(), opcodes::loadMarker, &Vector::opcode);
    return marker != m_record->vectors().end() && !marker->encrypted
               ? std::optional(decodeLoadMarker(m_context, *marker))
               : std::nullopt;
}

FaultOwner EventScanner::ownerOfUnreadable(const Vector& vector) {
    const VectorKind kind = vectorKind(vector.opcode);
    if (kind == VectorKind::Unlogged || kind == VectorKind::LoadedBlock || vector.opcode == opcodes::lobBlockImage) {
        return {FaultOwner::Kind::DirectWriter};
    }
    if (!m_undoWriter) {
        m_undoWriter = undoWriterOf(*m_record);
    }
    const bool mayLackUndo = kind == VectorKind::NoRowData || kind == VectorKind::Index;
    return m_undoWriter->kind != FaultOwner::Kind::Nobody || mayLackUndo ? *m_undoWriter : FaultOwner{};
}

} // namespace redoscope
