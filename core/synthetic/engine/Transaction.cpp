#include "core/synthetic/engine/Transaction.h"

#include <stdexcept>

namespace redoscope::synthetic {
namespace {

constexpr Opcode beginOnly{5, 7};
constexpr std::size_t privateStrandChanges = 24;
/// The head of a split undo record keeps the transaction field and the operation's header.
constexpr std::size_t unsplitFields = 2;
constexpr std::size_t smallestUndoPart = 48;

} // namespace

Transaction::Transaction(Engine& engine, SessionIdentity& session, TransactionTraits traits)
    : m_engine(&engine), m_container(&engine.container(session.options.container)), m_session(&session),
      m_traits(std::move(traits)), m_number(++engine.transactionsStarted),
      m_journal(engine.options.keepLedger ? &engine.ledger : nullptr) {
    engine.openTransactions.insert(m_number);
    if (session.options.recursive) {
        m_traits.flags |= transaction_flag::recursive;
    }
    if (engine.options.inMemoryUndo) {
        m_private = PrivateStrand{newRecord(), newRecord()};
    }
}

std::optional<Xid> Transaction::xid() const {
    return m_chain ? std::optional(m_chain->xid()) : std::nullopt;
}

Xid Transaction::announce() {
    leavePrivateStrand();
    if (!m_chain) {
        writeUndoAlone({.undoOpcode = beginOnly}, FieldList(m_engine->encoder), 0);
    }
    return m_chain->xid();
}

void Transaction::apply(const BlockChange& change) {
    FieldList body = undoBody(change);
    VectorHeader header{change.opcode, dataBlockClass, change.block, change.subject.dataObject};
    header.encrypted = change.encrypted;

    UndoEntry entry;
    if (canRollBack() && change.rollbackOpcode) {
        entry.compensation = Compensation{header, body};
        entry.compensation->header.opcode = *change.rollbackOpcode;
        if (change.markRollback != nullptr) {
            change.markRollback(entry.compensation->fields);
        }
    }
    const bool maySplit = m_engine->options.splitUndo && !m_private && !change.encrypted;
    const std::uint16_t flags = maySplit ? writeLeadingParts(change.subject, body) : 0;
    entry.header = chain().add(change.subject, body.bytes().size(), flags);

    const bool firstInBlock = m_blocks.insert_or_assign(change.block, entry.header.uba).second;
    FieldList redo(m_engine->encoder);
    addRedoItl(redo, firstInBlock ? xid() : std::nullopt, entry.header.uba, m_engine->random.percent(20));
    redo.append(change.redo);

    if (m_private) {
        m_private->changes.add(header, redo);
        addUndo(m_private->changes, m_private->undo, entry.header, body, change.encrypted);
        addSessionIfFirst(m_private->changes, entry.header);
        if (++m_private->count == privateStrandChanges) {
            leavePrivateStrand();
        }
    } else {
        RecordBody record = newRecord();
        addUndo(record, record, entry.header, body, change.encrypted);
        record.add(header, redo);
        addSessionIfFirst(record, entry.header);
        m_journal.enterExpected(write(record));
    }
    keep(std::move(entry));
}

void Transaction::closeChange() {
    const Journal::Range changes = m_journal.takeRange();
    if (!m_undo.empty()) {
        m_undo.back().changes = changes;
    }
}

void Transaction::onRollback(std::function<void()> restore) {
    if (canRollBack()) {
        m_restorers.push_back(std::move(restore));
    }
}

RecordBody Transaction::newRecord() const {
    return {m_engine->encoder, m_container->id(), m_engine->clock.scn};
}

Stamp Transaction::write(const RecordBody& record) {
    return emit(record, {.containerUid = m_container->schema().uid, .transaction = m_number});
}

void Transaction::leavePrivateStrand() {
    if (m_private && m_private->count > 0) {
        emitPrivateStrand();
    }
    m_private.reset();
}

void Transaction::rollBackTo(const Mark& mark) {
    if (!canRollBack()) {
        throw std::logic_error("the session keeps no undo");
    }
    if (m_undo.size() > mark.undoRecords) {
        leavePrivateStrand();
        m_journal.countPartialRollbacks(m_inUndoRun ? 0 : 1);
        m_inUndoRun = true;
        m_blocks.clear();
    }
    while (m_undo.size() > mark.undoRecords) {
        undoNewest();
    }
    restoreTables(mark.restorers);
}

void Transaction::commit() {
    end(Outcome::Committed);
}

void Transaction::rollBack() {
    rollBackTo({});
    if (m_inUndoRun) {
        m_journal.countPartialRollbacks(-1);
    }
    end(Outcome::RolledBack);
}

void Transaction::restoreTables(std::size_t keptRestorers) {
    for (; m_restorers.size() > keptRestorers; m_restorers.pop_back()) {
        m_restorers.back()();
    }
}

UndoChain& Transaction::chain() {
    if (!m_chain) {
        m_chain.emplace(m_container->undoSegments(), m_session->options.thread, m_session->userId);
    }
    return *m_chain;
}

FieldList Transaction::undoBody(const BlockChange& change) {
    FieldList body(m_engine->encoder);
    if (const auto earlier = m_blocks.find(change.block); earlier != m_blocks.end()) {
        addUndoItl(body, earlier->second);
    } else if (m_engine->random.percent(70)) {
        const Xid own = chain().xid();
        addUndoItlTakeover(body, Xid{1, own.slot, own.sequence / 2});
    } else {
        addUndoItlTakeover(body, std::nullopt);
    }
    body.append(change.undo);
    return body;
}

// The end of the body fills the current undo block, and is logged first. Returns the flags for what is left: the head.
std::uint16_t Transaction::writeLeadingParts(const UndoSubject& subject, FieldList& body) {
    std::uint16_t cutFlag = 0;
    bool split = false;
    while (body.bytes().size() > chain().room()) {
        if (chain().room() >= smallestUndoPart) {
            const FieldList::Tail part = body.takeTail(chain().room(), unsplitFields);
            if (part.fields.lengths().empty()) {
                break;
            }
            writeUndoAlone(subject, part.fields, cutFlag | (split ? undo_flag::splitMiddle : undo_flag::splitTail));
            cutFlag = part.cutsField ? undo_flag::lastFieldCut : 0;
            split = true;
        }
        chain().openBlock();
    }
    return split ? cutFlag | undo_flag::splitHead : 0;
}

void Transaction::writeUndoAlone(const UndoSubject& subject, const FieldList& body, std::uint16_t flags) {
    const UndoHeader undo = chain().add(subject, body.bytes().size(), flags);
    RecordBody record = newRecord();
    addUndo(record, record, undo, body, false);
    addSessionIfFirst(record, undo);
    write(record);
    keep({undo});
}

void Transaction::addUndo(RecordBody& changes, RecordBody& undoPart, const UndoHeader& undo, const FieldList& body,
                          bool encrypted) {
    if (undo.opensBlock()) {
        addUndoSegmentUpdate(changes, undo, m_traits.parent, m_container->schema().uid);
    }
    addUndoRecord(undoPart, undo, body, encrypted);
}

void Transaction::addSessionIfFirst(RecordBody& record, const UndoHeader& undo) {
    if (undo.beginsTransaction() && m_engine->options.sessionVectors) {
        addSessionInfo(record, *m_session, m_traits);
        m_session->described = true;
    }
}

void Transaction::keep(UndoEntry entry) {
    m_inUndoRun = false;
    if (canRollBack()) {
        m_undo.push_back(std::move(entry));
    }
}

void Transaction::undoNewest() {
    const UndoEntry& entry = m_undo.back();
    RecordBody record = newRecord();
    if (entry.compensation) {
        record.add(entry.compensation->header, entry.compensation->fields);
    }
    addUndoApplied(record, entry.header);
    m_journal.enterCompensations(entry.changes, write(record));
    m_chain->remove(entry.header);
    m_undo.pop_back();
}

void Transaction::end(Outcome outcome) {
    m_engine->openTransactions.erase(m_number);
    if (!m_chain) {
        return;
    }
    const bool rolledBack = outcome == Outcome::RolledBack;
    const std::int64_t unixTime =
        wallClockSeconds(m_engine->clock.time) - std::int64_t{60} * m_engine->options.utcOffsetMinutes;
    RecordBody record = newRecord();
    addTransactionEnd(record, {m_chain->xid(), rolledBack, m_chain->newest(), unixTime});
    if (m_private) {
        m_private->changes.append(record);
        m_journal.end(outcome, emitPrivateStrand());
    } else {
        if (m_engine->logsSupplements() && m_engine->encoder.atLeast(Release::Oracle10)) {
            addEndMarker(record, m_chain->xid(), rolledBack, m_traits, *m_startScn);
        }
        m_journal.end(outcome, emit(record, {.containerUid = m_container->schema().uid}));
    }
    m_chain->release();
    m_engine->thread(m_session->options.thread).noteCommit();
}

Stamp Transaction::emit(const RecordBody& record, const RecordOrigin& origin) {
    const SessionOptions& session = m_session->options;
    const Stamp stamp = m_engine->thread(session.thread).append(record.bytes(), origin);
    if (!m_startScn) {
        m_startScn = stamp.scn;
        m_journal.begin({.container = m_container->id(),
                         .xid = m_chain->xid(),
                         .start = stamp,
                         .user = session.user,
                         .host = session.host,
                         .program = session.program,
                         .name = m_traits.name,
                         .recursive = session.recursive});
    }
    return stamp;
}

Stamp Transaction::emitPrivateStrand() {
    m_private->changes.append(m_private->undo);
    const Stamp stamp = emit(m_private->changes, {.containerUid = m_container->schema().uid, .inMemoryUndo = true});
    m_journal.enterExpected(stamp);
    return stamp;
}

} // namespace redoscope::synthetic
