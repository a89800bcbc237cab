#include "core/model/mining/TransactionAssembler.h"

#include "core/model/mining/RollbackMatcher.h"
#include "core/redo/vectors/Opcodes.h"

#include <array>
#include <utility>

namespace redoscope {
namespace {

Operation operationOf(LobAction action) {
    switch (action) {
    case LobAction::Trim:
        return Operation::LobTrim;
    case LobAction::Erase:
        return Operation::LobErase;
    default:
        return Operation::LobWrite;
    }
}

void attach(UndoStep& step, LobMoment event) {
    if (step.lobEvents++ == 0) {
        step.firstLobEvent = event;
    }
}

} // namespace

void TransactionAssembler::take(const OrderedRecord& record) {
    if (record.loss != Loss::None) {
        m_slots.noteLoss(record.thread, record.loss);
        m_index->lobs().markLoss(m_index->changes().size());
    }
    m_record = &record;
    dispatch(record.events);
    // This comes last, since the events that follow a step add to it.
    if (m_stepping != nullptr && m_stepping->hasWaitingRollbacks()) {
        RollbackMatcher(*m_index, *m_stepping).applyWaiting();
    }
}

void TransactionAssembler::moveTo(Index& index, const LogRenumbering& logs) {
    m_index = &index;
    m_slots.moveTo(index, logs);
    m_reader = std::make_unique<PieceReader>(index.catalogue());
}

void TransactionAssembler::dispatch(std::span<const Event> events) {
    for (const Event& event : events) {
        std::visit([this](const auto& alternative) { on(alternative); }, event);
    }
}

void TransactionAssembler::on(const BeginEvent& event) {
    m_slots.begin(*m_record, event.transaction).entry.parent = event.parent;
}

void TransactionAssembler::on(const SessionEvent& event) {
    OpenTransaction& transaction = m_slots.touch(*m_record, event.transaction);
    const std::uint64_t key = std::uint64_t{m_record->thread} << 48 | event.numbers;
    transaction.entry.session = event.session;
    if (event.full) {
        m_fullSessions[key] = event.session;
    } else if (const auto full = m_fullSessions.find(key); full != m_fullSessions.end()) {
        transaction.entry.session = m_index->sessions().complete(event.session, full->second);
    }
    m_index->transactions().addFlags(transaction.id, event.flags);
    m_slots.noteSession(transaction, event.container);
    if (event.flags.has(TransactionFlag::Ddl)) {
        transaction.directWriteSigns.noteDdl(DdlKind::TextNotSeen);
    }
}

void TransactionAssembler::on(const StepEvent& event) {
    m_stepping = &m_slots.touchForStep(*m_record, event);
    if (event.rollback) {
        RollbackMatcher(*m_index, *m_stepping).take(*m_record, event, m_slots.lacksNothing(*m_stepping));
    } else if (event.subject.isSplit()) {
        stepWithSplitUndo(*m_stepping, event);
    } else {
        const ChangePart part{.position = m_record->position, .vectors = event.vectors};
        stepForward(*m_stepping, event, {&part, 1});
    }
}

void TransactionAssembler::stepForward(OpenTransaction& transaction, const StepEvent& step,
                                       std::span<const ChangePart> parts) {
    transaction.rollingBack = false;
    transaction.supplemented = transaction.supplemented || step.piece.verb != Verb::None;
    if (step.subject.userId) {
        transaction.entry.userId = step.subject.userId;
    }
    transaction.undoBlock = step.undoBlock;
    // The index of an index-organized table holds rows, and gives changes.
    if (transaction.directWriteSigns.noteUndo(step.subject) && step.subject.opcode.layer == opcodes::indexUndo.layer &&
        !step.givesChange()) {
        m_slots.noteIndexSegment(step.dataContainer, step.subject.dataObject);
    }
    const RowRange changes = step.givesChange() ? grouper(transaction).addPiece(*m_record, step, parts) : RowRange{};
    // Every undo record is kept, whatever it covers: a rollback applies them all.
    UndoStack& steps = transaction.undoSteps;
    steps.push({UndoIdentity::of(step, *m_record),
                changes.count > 0 ? ChangeId{changes.first + changes.count - 1} : steps.lastChangeAt(steps.size()),
                static_cast<std::uint16_t>(changes.count)});
}

void TransactionAssembler::stepWithSplitUndo(OpenTransaction& transaction, StepEvent step) {
    const auto flags = step.subject.flags;
    if (flags.has(UndoFlag::SplitTail)) {
        transaction.splitUndo.clear();
    }
    if (flags.hasAny({UndoFlag::SplitTail, UndoFlag::SplitMiddle})) {
        transaction.splitUndo.push_back({ChangePart::Kind::SplitUndo, m_record->position, step.vectors});
        stepForward(transaction, step, {});
        return;
    }
    std::vector<ChangePart> parts = std::exchange(transaction.splitUndo, {});
    parts.push_back({ChangePart::Kind::Piece, m_record->position, step.vectors});
    std::vector<Event> events;
    try {
        if (step.vectors.data != noVector) {
            const auto [body, record] = m_reader->readSplitUndo(parts);
            m_splitSteps.decodeForward(record, step, body, events);
        } else {
            m_unpairedUndo = parts;
        }
    } catch (const DecodeError& error) {
        step.piece.fault = error.cause();
    } catch (const ReadError& error) {
        m_problems.add(error.problem);
        step.piece.fault = NotDecoded::MissingUndo;
    }
    stepForward(transaction, events.empty() ? step : std::get<StepEvent>(events.front()), parts);
    dispatch(std::span(events).subspan(events.empty() ? 0 : 1));
}

void TransactionAssembler::on(const EndEvent& event) {
    m_slots.end(m_slots.touch(*m_record, event.transaction),
                event.rolledBack ? Outcome::RolledBack : Outcome::Committed);
}

void TransactionAssembler::on(const LoadEvent& event) {
    OpenTransaction* transaction = m_slots.touchIfCurrent(*m_record, event.container, event.xid);
    ChangeEntry entry{.container = event.container,
                      .object = event.object,
                      .operation = Operation::Insert,
                      .flags = Flags{ChangeFlag::Loaded}.set(ChangeFlag::SegmentOnly, event.segmentOnly),
                      .vectors = {.data = event.vector},
                      .redoBytes = event.redoBytes / event.rows};
    for (; entry.row < event.rows; ++entry.row) {
        addChange(transaction, entry, opcodes::loadedBlock);
    }
}

void TransactionAssembler::on(const DdlEvent& event) {
    OpenTransaction& transaction = m_slots.touchForData(*m_record, event.container, event.xid);
    transaction.rollingBack = false;
    transaction.directWriteSigns.noteDdl(event.kind);
    grouper(transaction).addDdl(*m_record, event);
}

void TransactionAssembler::on(const FaultEvent& event) {
    OpenTransaction* transaction = m_slots.touchIfCurrent(*m_record, event.container, event.xid);
    const ChangeEntry entry{.container = event.container,
                            .object = event.object,
                            .flags = Flags<ChangeFlag>().set(ChangeFlag::SegmentOnly, event.segmentOnly),
                            .fault = event.cause,
                            .vectors = {.data = event.vector},
                            .redoBytes = event.redoBytes};
    addChange(transaction, entry, event.opcode);
    if (transaction == nullptr) {
        m_slots.noteFault(m_record->thread, event);
        if (vectorKind(event.opcode) == VectorKind::TransactionEnd) {
            m_slots.noteHiddenEnd(m_record->thread);
        }
        m_problems.addNotDecoded(event.cause, event.opcode, event.object, m_record->position);
    }
}

void TransactionAssembler::on(const LobMarkerEvent& event) {
    const LobMarker& marker = event.marker;
    OpenTransaction* transaction = m_slots.touchIfCurrent(*m_record, event.container, marker.xid);
    if (transaction == nullptr) {
        return;
    }
    const ChangePart part{.position = m_record->position, .vectors = {.data = event.vector}};
    auto& work = transaction->lastingLobWork;
    switch (marker.type) {
    case LobMarker::Type::Row:
        transaction->lobRow = part;
        break;
    case LobMarker::Type::Begin: {
        const LobEvent edit{LobEdit{marker.action, marker.offset, marker.amount}, transaction->id};
        const LobMoment moment = m_index->lobs().add(event.container, marker.lob, edit, m_index->changes().size());
        const ChangeId change = addChange(transaction,
                                          {.container = event.container,
                                           .object = marker.object,
                                           .operation = operationOf(marker.action),
                                           .vectors = part.vectors,
                                           .redoBytes = m_record->size},
                                          {});
        if (transaction->lobRow) {
            m_index->changes().setParts(change, std::array{part, *transaction->lobRow});
        }
        work.push_back({change, marker.lob, moment, marker.column, transaction->undoSteps.size()});
        transaction->lobWork.push_back(work.back());
        break;
    }
    case LobMarker::Type::End:
        if (!work.empty() && work.back().column == marker.column && marker.amount != 0) {
            m_index->lobs().setAmount(work.back().edit, marker.amount);
        }
        break;
    }
}

void TransactionAssembler::on(const LobDataEvent& event) {
    LobHistory& lobs = m_index->lobs();
    const std::uint32_t changesSoFar = m_index->changes().size();
    const OpenTransaction* transaction = event.hasStep ? m_stepping : m_slots.find(event.container, event.xid);
    const auto add = [&](const auto& what) {
        return lobs.add(event.container, *event.lob,
                        {what, transaction != nullptr ? transaction->id : TransactionId::None}, changesSoFar);
    };
    const LobMoment moment = event.lob
                                 ? std::visit(add, event.what)
                                 : lobs.addUnnamed(event.container, std::get<LobBlockWrite>(event.what), changesSoFar);
    if (event.hasStep) {
        attach(m_stepping->undoSteps.top(), moment);
        m_stepping->directWriteSigns.noteLobOutOfRow();
    }
}

void TransactionAssembler::on(const LocatorEvent& event) {
    m_stepping->locators.push_back(event.lob);
    if (!event.inRow) {
        m_stepping->directWriteSigns.noteLobOutOfRow();
    }
    if (UndoStep& step = m_stepping->undoSteps.top(); !event.inRow && step.rows > 0) {
        const ChangeTable& changes = m_index->changes();
        attach(step, m_index->lobs().add(changes.container(step.lastChange), event.lob,
                                         {LobSighting{step.lastChange}, m_stepping->id}, changes.size()));
    }
}

void TransactionAssembler::on(const LeafEvent& event) {
    using Evidence = UnseenLeafChange::Evidence;
    // Under supplemental logging, Oracle marks the changes to a user's index-organized table, and they are decoded.
    if (m_stepping->supplemented) {
        return;
    }
    // The upkeep of an index follows a change to its table, which for a parallel statement another server makes.
    const bool alone = m_stepping->members.empty() && m_stepping->entry.parent == Xid{} &&
                       m_index->transactions().flags(m_stepping->id).has(TransactionFlag::BeginSeen);
    const UnseenLeafChange change{m_stepping->id, event.object, event.container,
                                  event.shape == LeafShape::NonKeyColumns || alone ? Evidence::Certain
                                                                                   : Evidence::Possible};
    Column<UnseenLeafChange>& unseen = m_index->unseenLeafChanges();
    if (unseen.size() == 0 || unseen[unseen.size() - 1] != change) {
        unseen.append(change);
    }
}

void TransactionAssembler::on(const RemovalEvent& event) {
    const ColumnRemoval removal{.scn = m_record->scn,
                                .transaction = event.transaction ? m_slots.touch(*m_record, *event.transaction).id
                                                                 : TransactionId::None,
                                .object = event.object,
                                .record = m_record->position,
                                .vectors = event.vectors,
                                .container = event.container,
                                .position = event.position,
                                .fault = event.fault};
    Column<ColumnRemoval>& removals = m_index->columnRemovals();
    if (event.hasSplitUndo && !m_unpairedUndo.empty() && m_unpairedUndo.back().position == removal.record &&
        m_unpairedUndo.back().vectors.undo == event.vectors.undo) {
        m_unpairedUndo.pop_back();
        // The other parts of the undo stand just before the removal, as entries without a data vector.
        for (const ChangePart& part : std::exchange(m_unpairedUndo, {})) {
            ColumnRemoval more = removal;
            more.record = part.position;
            more.vectors = {.undo = part.vectors.undo};
            removals.append(more);
        }
    }
    removals.append(removal);
}

ChangeId TransactionAssembler::addChange(OpenTransaction* transaction, ChangeEntry entry, Opcode opcode) {
    if (transaction != nullptr) {
        transaction->rollingBack = false;
        return grouper(*transaction).add(*m_record, entry, opcode);
    }
    entry.scn = m_record->scn;
    entry.time = m_record->time;
    entry.position = m_record->position;
    return m_index->changes().append(entry);
}

} // namespace redoscope
