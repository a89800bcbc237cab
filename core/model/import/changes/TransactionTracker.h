#pragma once

#include "core/model/import/changes/TransactionWork.h"

#include <deque>

namespace redoscope {

/// Follows the transactions of an export: which rows are theirs, and how they end.
class TransactionTracker {
public:
    TransactionTracker(ImportedChanges& result, ExportShape shape, ImportLog& log)
        : m_result(result), m_shape(shape), m_log(log) {}

    /// Finds or begins the row's transaction, and records the row as its latest. None if the row names none.
    TransactionId touch(const ViewRow& row, RecordPosition position);
    /// Finds the row's transaction without changing it; None if it is not known yet.
    TransactionId find(const ViewRow& row) const;
    void end(TransactionId id, Outcome outcome);
    void noteGap();
    /// Marks the row as doubtful in every open transaction, for a rollback that names none.
    void doubtRowInAllOpen(const ImportedChange& change, std::uint32_t line);

    TransactionWork& workOf(TransactionId id) { return m_states[toNumber(id)].work; }

    /// Returns whether the export tells of any transaction's end. With `rowsAreLost`, any end may be missing from it.
    bool finish(bool rowsAreLost);

private:
    struct State {
        TransactionWork work;
        /// A gap has come since its latest row.
        bool mayHaveEnded = false;
        /// Its place in the order in which transactions ended; nothing while it is open.
        std::optional<std::uint32_t> endedAs;
        std::optional<Scn> commitScn;
        std::optional<RedoTime> commitTime;
    };

    void settle(TransactionId id, bool endsAreKnown);

    ImportedChanges& m_result;
    ExportShape m_shape;
    ImportLog& m_log;
    std::deque<State> m_states;
    /// With Xid::unknownSequence, the latest transaction in that slot.
    std::map<std::pair<ContainerId, Xid>, TransactionId> m_ids;
    std::set<TransactionId> m_open;
    std::uint32_t m_ended = 0;
};

} // namespace redoscope
