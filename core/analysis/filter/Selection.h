#pragma once

#include "core/analysis/filter/Filter.h"
#include "core/model/index/ChangeTable.h"

#include <functional>

namespace redoscope {

/// Bounds on SCN and time. Both ends are included.
struct RedoRange {
    Scn firstScn{};
    Scn lastScn = infiniteScn;
    RedoTime firstTime{};
    RedoTime lastTime{0xFFFFFFFF};

    bool contains(Scn scn, RedoTime time) const {
        return scn >= firstScn && scn <= lastScn && time >= firstTime && time <= lastTime;
    }

    bool overlaps(const RedoRange& other) const {
        return other.lastScn >= firstScn && other.firstScn <= lastScn && other.lastTime >= firstTime &&
               other.firstTime <= lastTime;
    }

    bool operator==(const RedoRange&) const = default;
};

class ChangeSource;
class Index;
struct LogFile;

/// Whether the log's header says that it has redo within the range.
bool overlaps(const RedoRange& range, const LogFile& log);

/// An export can have coarser times than a selection asks for. These say why its times cannot tell which changes lie
/// within the bounds, or pass the filter's tests of time. Filter::check() includes the second.
std::optional<Message> checkTimeBounds(const RedoRange& range, const ChangeSource& source);
std::optional<FilterError> checkTimeTests(const Filter& filter, const ChangeSource& source);

/// Which changes to list or export. The window and the command line both say it this way.
struct Selection {
    RedoRange range;
    Filter filter;
    /// Only the net effect of committed transactions: no undone changes, no compensations.
    bool committedOnly = false;
    bool includeSystemChanges = true;
    /// SELECT FOR UPDATE changes no value.
    bool includeLocks = false;

    /// What the user has picked by hand: whole transactions and single changes, each ascending. With neither, all.
    std::vector<TransactionId> pickedTransactions;
    std::vector<ChangeId> pickedChanges;

    bool hasPicks() const { return !pickedTransactions.empty() || !pickedChanges.empty(); }
    /// Whether it is a change of its own, and of a kind that is wanted.
    bool lists(ChangeId change, const ChangeTable& changes) const {
        return lists(changes.flags(change), changes.operation(change));
    }
    bool lists(Flags<ChangeFlag> flags, Operation operation) const {
        return !flags.has(ChangeFlag::Folded) && (operation != Operation::Lock || includeLocks);
    }
    /// Whether it passes the range, the picks and `committedOnly`.
    bool covers(ChangeId change, const Index& index) const;
};

/// For more than a few changes, Selector is faster.
bool isSelected(ChangeId change, const Selection& selection, ChangeReader& reader);

/// A transaction is selected if one of its changes is. Where the selection asks nothing of changes, so is one that has
/// none, if it was active within the range.
bool isSelected(TransactionId transaction, const Selection& selection, ChangeReader& reader);

/// In SCN order; with `committedOnly`, whole transactions in commit order. It stops when `visit` returns false.
void forEachSelected(const Selection& selection, ChangeReader& reader, const std::function<bool(ChangeId)>& visit);

/// The same order, for callers that select on several threads: it offers all changes that could be selected.
void forEachInOrder(const Selection& selection, const Index& index, const std::function<bool(ChangeId)>& visit);

} // namespace redoscope
