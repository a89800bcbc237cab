#include "core/synthetic/engine/Journal.h"

#include <utility>

namespace redoscope::synthetic {
namespace {

Operation opposite(Operation operation) {
    switch (operation) {
    case Operation::Insert:
        return Operation::Delete;
    case Operation::Delete:
        return Operation::Insert;
    default:
        return operation;
    }
}

} // namespace

void Journal::begin(LedgerTransaction transaction) {
    if (active()) {
        m_transaction = m_ledger->transactions.size();
        m_ledger->transactions.push_back(std::move(transaction));
    }
}

void Journal::expect(LedgerChange change) {
    if (active()) {
        m_expected.push_back(std::move(change));
    }
}

void Journal::enterDdl(const DdlStatement& statement, const Stamp& stamp) {
    if (active()) {
        m_ledger->ddl.push_back({stamp, m_transaction, statement});
    }
}

void Journal::noteLoss(const LedgerLoss& loss) {
    if (active()) {
        m_ledger->losses.push_back(loss);
    }
}

Journal::Range Journal::takeRange() {
    const std::size_t end = m_entered.size() + m_expected.size();
    return {std::exchange(m_rangeStart, end), end};
}

void Journal::enterExpected(const Stamp& stamp) {
    for (LedgerChange& change : m_expected) {
        const bool isLock = change.operation == Operation::Lock;
        change.at = stamp;
        change.transaction = m_transaction;
        change.container = transaction().container;
        change.xid = transaction().xid;
        transaction().changes += isLock ? 0 : 1;
        m_entered.push_back({isLock, list(isLock).size()});
        list(isLock).push_back(std::move(change));
    }
    m_expected.clear();
}

void Journal::enterCompensations(Range range, const Stamp& stamp) {
    for (std::size_t i = range.first; i < range.end; ++i) {
        const auto [isLock, index] = m_entered[i];
        LedgerChange compensation = list(isLock)[index];
        compensation.at = stamp;
        compensation.rollback = true;
        compensation.operation = opposite(compensation.operation);
        std::swap(compensation.before, compensation.after);
        std::swap(compensation.lobsBefore, compensation.lobsAfter);

        list(isLock)[index].undone = true;
        transaction().undone += isLock ? 0 : 1;
        list(isLock).push_back(std::move(compensation));
    }
}

void Journal::countPartialRollbacks(int change) {
    if (active()) {
        transaction().partialRollbacks += change;
    }
}

void Journal::end(Outcome outcome, const Stamp& stamp) {
    if (active()) {
        transaction().outcome = outcome;
        transaction().end = stamp;
    }
}

} // namespace redoscope::synthetic
