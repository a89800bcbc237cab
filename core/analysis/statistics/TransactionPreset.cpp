#include "core/analysis/statistics/TransactionPreset.h"

namespace redoscope {

bool matches(TransactionPreset preset, const TransactionEntry& transaction, const TransactionTable& table) {
    switch (preset) {
    case TransactionPreset::Open:
        return transaction.outcome == Outcome::Open;
    case TransactionPreset::Long:
        return secondsTaken(transaction) >= longTransactionSeconds;
    case TransactionPreset::Large:
        return transaction.changes >= largeTransactionChanges || transaction.redoBytes >= largeTransactionBytes;
    case TransactionPreset::RolledBack:
        return transaction.outcome == Outcome::RolledBack;
    case TransactionPreset::PartlyRolledBack:
        return table.partialRollbacks(transaction) > 0;
    case TransactionPreset::All:
        break;
    }
    return true;
}

std::uint64_t secondsTaken(const TransactionEntry& transaction) {
    if (transaction.lastTime <= transaction.firstTime) {
        return 0;
    }
    const std::int64_t seconds = wallClockSeconds(transaction.lastTime) - wallClockSeconds(transaction.firstTime);
    return seconds > 0 ? static_cast<std::uint64_t>(seconds) : 0;
}

} // namespace redoscope
