#pragma once

#include "core/model/mining/ChangeGrouper.h"

namespace redoscope {

/// Matches the rollback records of one transaction to the changes that they take back, and adds the compensations to
/// the index.
class RollbackMatcher {
public:
    RollbackMatcher(Index& index, OpenTransaction& transaction)
        : m_index(index), m_transaction(transaction), m_grouper(index.changes(), transaction) {}

    /// If the logs lack nothing of the transaction, a rollback that matches no change has sorted before it, and waits.
    /// Otherwise it is listed alone.
    void take(const OrderedRecord& record, const StepEvent& step, bool lacksNothing);

    /// Applies the waiting rollbacks whose changes have come. They keep their order, as the pieces of a row need.
    void applyWaiting();

    /// Applies all waiting rollbacks. Returns the first that matches no change, or more than one.
    std::optional<RecordPosition> endWaiting();

private:
    std::optional<std::size_t> find(const OrderedRecord& record, const StepEvent& step);
    void noteUnmatched(const OrderedRecord& record);
    void applyFirstWaiting(std::optional<std::size_t> place);
    void apply(const OrderedRecord& record, const StepEvent& step, std::optional<std::size_t> place);
    void takeBack(const OrderedRecord& record, const StepEvent& step, std::size_t place);
    void compensate(const OrderedRecord& record, const StepEvent& step, ChangeId change, std::uint32_t redoBytes);

    Index& m_index;
    OpenTransaction& m_transaction;
    ChangeGrouper m_grouper;
};

} // namespace redoscope
