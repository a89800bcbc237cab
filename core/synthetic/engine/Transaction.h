#pragma once

#include "core/synthetic/engine/Engine.h"
#include "core/synthetic/engine/Journal.h"
#include "core/synthetic/engine/UndoChain.h"
#include "core/synthetic/vectors/BlockChange.h"
#include "core/synthetic/vectors/SessionVectors.h"

#include <functional>
#include <unordered_map>

namespace redoscope::synthetic {

/// Wraps block changes into records, keeps their undo, and plays it back. It leaves no trace until its first change.
class Transaction {
public:
    /// How far the transaction has got.
    struct Mark {
        std::size_t undoRecords = 0;
        std::size_t restorers = 0;
    };

    Transaction(Engine& engine, SessionIdentity& session, TransactionTraits traits);

    Engine& engine() const { return *m_engine; }
    Container& container() const { return *m_container; }
    Journal& journal() { return m_journal; }
    std::uint64_t number() const { return m_number; }
    bool canRollBack() const { return m_session->options.canRollBack; }
    /// Nothing before the first change.
    std::optional<Xid> xid() const;
    /// The XID of the change that is about to be applied.
    Xid reserveXid() { return chain().xid(); }

    /// Makes sure that the transaction's begin is in the log, with an empty undo record if there is no other.
    Xid announce();
    void apply(const BlockChange& change);
    /// Ties the changes expected by the journal to the newest undo record, whose rollback then cancels them.
    void closeChange();
    /// Registers how a rollback puts the in-memory tables back.
    void onRollback(std::function<void()> restore);

    RecordBody newRecord() const;
    /// Writes a record that has no undo.
    Stamp write(const RecordBody& record);
    /// Writes out what in-memory undo has held back. The transaction goes on with ordinary records.
    void leavePrivateStrand();

    Mark mark() const { return {m_undo.size(), m_restorers.size()}; }
    void rollBackTo(const Mark& mark);
    void commit();
    void rollBack();
    /// Puts the tables back without logging anything.
    void restoreTables(std::size_t keptRestorers = 0);

private:
    struct Compensation {
        VectorHeader header;
        FieldList fields;
    };

    struct UndoEntry {
        UndoHeader header;
        std::optional<Compensation> compensation;
        Journal::Range changes;
    };

    /// In-memory undo: all becomes one record, with the undo vectors last.
    struct PrivateStrand {
        RecordBody changes;
        RecordBody undo;
        std::size_t count = 0;
    };

    UndoChain& chain();
    FieldList undoBody(const BlockChange& change);
    std::uint16_t writeLeadingParts(const UndoSubject& subject, FieldList& body);
    void writeUndoAlone(const UndoSubject& subject, const FieldList& body, std::uint16_t flags);
    void addUndo(RecordBody& changes, RecordBody& undoPart, const UndoHeader& undo, const FieldList& body,
                 bool encrypted);
    void addSessionIfFirst(RecordBody& record, const UndoHeader& undo);
    void keep(UndoEntry entry);
    void undoNewest();
    void end(Outcome outcome);
    Stamp emit(const RecordBody& record, const RecordOrigin& origin);
    Stamp emitPrivateStrand();

    Engine* m_engine;
    Container* m_container;
    SessionIdentity* m_session;
    TransactionTraits m_traits;
    std::uint64_t m_number;
    Journal m_journal;

    std::optional<UndoChain> m_chain;
    std::optional<Scn> m_startScn;
    std::optional<PrivateStrand> m_private;
    /// The newest undo record for each block changed.
    std::unordered_map<Dba, Uba> m_blocks;
    std::vector<UndoEntry> m_undo;
    std::vector<std::function<void()>> m_restorers;
    bool m_inUndoRun = false;
};

} // namespace redoscope::synthetic
