#pragma once

#include "core/import/LobFolding.h"
#include "core/import/ViewRows.h"

namespace redoscope {

/// Follows the transactions of an export: their members, their rollbacks and their ends.
class TransactionTracker {
public:
    TransactionTracker(ImportedChanges& result, bool hasXids) : m_result(result), m_hasXids(hasXids) {}

    /// The transaction of the row, which is its latest so far; None if the row names none.
    TransactionId touch(const ViewRow& row, RecordPosition position);
    /// Without touching it; None if it is not known yet.
    TransactionId find(const ViewRow& row) const;
    void end(TransactionId id, Outcome outcome);
    void noteGap();

    /// Appends the change, and makes it a member of its transaction.
    ChangeId add(ImportedChange change);
    /// As add(), for a change that a rollback wrote. `undone` can be None.
    void addCompensation(ImportedChange change, ChangeId undone);
    /// The newest change that this one could take back, or None.
    ChangeId findUndone(const ImportedChange& compensation) const;
    /// The newest change that is neither taken back nor folded, or None.
    ChangeId newest(TransactionId id) const;

    /// The work on the LOB whose locator the transaction selected last.
    std::optional<LobRun>& lobRun(TransactionId id) { return m_states[toNumber(id)].lobRun; }
    void openLobRun(TransactionId id, Statement locator);
    void closeLobRun(TransactionId id);

    /// Returns whether the export tells of any transaction's end. With `rowsAreLost`, any end may be missing from it.
    bool finish(bool rowsAreLost);

private:
    struct State {
        /// The changes that a rollback could still take back, oldest first.
        std::vector<ChangeId> live;
        bool rollingBack = false;
        /// A gap has come since its latest row.
        bool mayHaveEnded = false;
        /// How many transactions had ended when it did.
        std::optional<std::uint32_t> endedAs;
        std::optional<Scn> commitScn;
        std::optional<RedoTime> commitTime;
        std::optional<LobRun> lobRun;
        ChangeId lobHost = ChangeId::None;
    };

    ChangeId append(ImportedChange change);
    void settle(TransactionId id, bool endsAreKnown);

    ImportedChanges& m_result;
    bool m_hasXids;
    std::vector<State> m_states;
    /// With Xid::unknownSequence, the latest transaction in that slot.
    std::map<std::pair<ContainerId, Xid>, TransactionId> m_ids;
    std::uint32_t m_ended = 0;
};

} // namespace redoscope
