#include "core/analysis/filter/Selection.h"

#include "core/analysis/filter/Selector.h"
#include "core/model/changes/ChangeReader.h"
#include "core/model/changes/Names.h"

#include <algorithm>

namespace redoscope {

bool overlaps(const RedoRange& range, const LogFile& log) {
    const LogHeader& header = log.header;
    const RedoTime nextTime = header.nextTime.value_or(RedoRange{}.lastTime);
    const auto [earlier, later] = std::minmax(header.firstTime, nextTime);
    return range.firstScn < header.nextScn && range.overlaps({header.firstScn, infiniteScn, earlier, later});
}

bool Selection::covers(ChangeId change, const Index& index) const {
    const ChangeTable& changes = index.changes();
    if (!range.contains(changes.scn(change), changes.time(change))) {
        return false;
    }
    const TransactionId transaction = changes.transaction(change);
    if (hasPicks() && !std::ranges::binary_search(pickedTransactions, transaction) &&
        !std::ranges::binary_search(pickedChanges, change)) {
        return false;
    }
    return !committedOnly || (!changes.flags(change).hasAny({ChangeFlag::Rollback, ChangeFlag::Undone}) &&
                              index.transactions().outcome(transaction) == Outcome::Committed);
}

bool isSelected(ChangeId change, const Selection& selection, ChangeReader& reader) {
    const Index& index = reader.index();
    return selection.lists(change, index.changes()) && selection.covers(change, index) &&
           (selection.includeSystemChanges || !isSystemChange(index.changes()[change], index, reader.dictionary())) &&
           selection.filter.matches(change, reader);
}

bool isSelected(TransactionId transaction, const Selection& selection, ChangeReader& reader) {
    const TransactionTable& transactions = reader.index().transactions();
    const TransactionEntry entry = transactions[transaction];
    if (selection.committedOnly && entry.outcome != Outcome::Committed) {
        return false;
    }
    if (selection.filter.isEmpty() && selection.includeSystemChanges && !selection.hasPicks()) {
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
    Selector selector(selection, reader);
    std::vector<ChangeId> offered;
    const auto flush = [&] {
        selector.narrow(offered);
        const bool goesOn = std::ranges::all_of(offered, std::cref(visit));
        offered.clear();
        return goesOn;
    };
    forEachInOrder(selection, reader.index(), [&](ChangeId change) {
        offered.push_back(change);
        return offered.size() < Selector::bestCount || flush();
    });
    flush();
}

void forEachInOrder(const Selection& selection, const Index& index, const std::function<bool(ChangeId)>& visit) {
    if (!selection.committedOnly) {
        for (std::uint32_t row = 0; row < index.changes().size(); ++row) {
            if (!visit(ChangeId{row})) {
                return;
            }
        }
        return;
    }
    const TransactionTable& transactions = index.transactions();
    for (std::uint32_t order = 0; order < transactions.settledCount(); ++order) {
        const TransactionEntry entry = transactions[transactions.settled(order)];
        for (std::uint32_t place = 0; place < entry.members.count; ++place) {
            if (!visit(transactions.member(entry, place))) {
                return;
            }
        }
    }
}

} // namespace redoscope
