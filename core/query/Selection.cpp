#include "core/query/Selection.h"

#include "core/changes/ChangeReader.h"
#include "core/changes/Names.h"

#include <algorithm>

namespace redoscope {
namespace {

bool hasPicks(const Selection& selection) {
    return !selection.pickedTransactions.empty() || !selection.pickedChanges.empty();
}

} // namespace

bool overlaps(const RedoRange& range, const LogFile& log) {
    const LogHeader& header = log.header;
    const RedoTime nextTime = header.nextTime.value_or(RedoRange{}.lastTime);
    const auto [earlier, later] = std::minmax(header.firstTime, nextTime);
    return range.firstScn < header.nextScn && range.overlaps({header.firstScn, infiniteScn, earlier, later});
}

bool isSelected(ChangeId change, const Selection& selection, ChangeReader& reader) {
    const Index& index = reader.index();
    const ChangeTable& changes = index.changes();
    const auto flags = changes.flags(change);
    if (flags.has(ChangeFlag::Folded) || (!selection.includeLocks && changes.operation(change) == Operation::Lock) ||
        !selection.range.contains(changes.scn(change), changes.time(change))) {
        return false;
    }
    const TransactionId transaction = changes.transaction(change);
    if (hasPicks(selection) && !std::ranges::binary_search(selection.pickedTransactions, transaction) &&
        !std::ranges::binary_search(selection.pickedChanges, change)) {
        return false;
    }
    if (selection.committedOnly && (flags.hasAny({ChangeFlag::Rollback, ChangeFlag::Undone}) ||
                                    index.transactions()[transaction].outcome != Outcome::Committed)) {
        return false;
    }
    if (!selection.includeOraclesOwn && isOraclesOwn(changes[change], index, reader.dictionary())) {
        return false;
    }
    return selection.filter.matches(change, reader);
}

bool isSelected(TransactionId transaction, const Selection& selection, ChangeReader& reader) {
    const TransactionTable& transactions = reader.index().transactions();
    const TransactionEntry entry = transactions[transaction];
    if (selection.committedOnly && entry.outcome != Outcome::Committed) {
        return false;
    }
    if (selection.filter.isEmpty() && selection.includeOraclesOwn && !hasPicks(selection)) {
        // The wall clock can step back, so the first time need not be the earlier.
        const auto [earlier, later] = std::minmax(entry.firstTime, entry.lastTime);
        return selection.range.overlaps({entry.firstScn, entry.lastScn, earlier, later});
    }
    for (std::uint32_t place = 0; place < entry.members.count; ++place) {
        if (isSelected(transactions.member(entry, place), selection, reader)) {
            return true;
        }
    }
    return false;
}

void forEachSelected(const Selection& selection, ChangeReader& reader, const std::function<bool(ChangeId)>& visit) {
    const auto offer = [&](ChangeId change) { return !isSelected(change, selection, reader) || visit(change); };
    if (!selection.committedOnly) {
        for (std::uint32_t row = 0; row < reader.index().changes().size(); ++row) {
            if (!offer(ChangeId{row})) {
                return;
            }
        }
        return;
    }
    const TransactionTable& transactions = reader.index().transactions();
    for (std::uint32_t order = 0; order < transactions.settledCount(); ++order) {
        const TransactionEntry entry = transactions[transactions.settled(order)];
        for (std::uint32_t place = 0; place < entry.members.count; ++place) {
            if (!offer(transactions.member(entry, place))) {
                return;
            }
        }
    }
}

} // namespace redoscope
