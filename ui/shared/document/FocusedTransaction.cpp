#include "ui/shared/document/FocusedTransaction.h"

#include "core/model/index/Index.h"

// Panes hear of another index one after the other, so for a moment a selection can name what an index does not have.
namespace redoscope::ui {

TransactionId transactionOf(const Focus& focus, const Index& index) {
    TransactionId id = TransactionId::None;
    if (const auto* transaction = std::get_if<TransactionId>(&focus)) {
        id = *transaction;
    } else if (const auto* rollback = std::get_if<RollbackId>(&focus)) {
        id = rollback->transaction;
    } else if (const auto* change = std::get_if<ChangeId>(&focus);
               change != nullptr && toNumber(*change) < index.changes().size()) {
        id = index.changes().transaction(*change);
    }
    return toNumber(id) < index.transactions().size() ? id : TransactionId::None;
}

ChangeId changeOf(const Focus& focus, const Index& index) {
    if (const auto* rollback = std::get_if<RollbackId>(&focus)) {
        const TransactionTable& transactions = index.transactions();
        const TransactionEntry entry = transactions[transactionOf(focus, index)];
        if (rollback->place >= entry.rollbacks.count) {
            return ChangeId::None;
        }
        const RowRange compensations = transactions.rollback(entry, rollback->place).compensations;
        return compensations.count > 0 ? transactions.member(entry, compensations.first) : ChangeId::None;
    }
    const auto* change = std::get_if<ChangeId>(&focus);
    return change != nullptr && toNumber(*change) < index.changes().size() ? *change : ChangeId::None;
}

} // namespace redoscope::ui
