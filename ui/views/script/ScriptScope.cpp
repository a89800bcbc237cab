#include "ui/views/script/ScriptScope.h"

#include "core/analysis/filter/FilterText.h"
#include "core/model/changes/ChangeReader.h"
#include "core/model/changes/NamedChange.h"
#include "core/output/script/Script.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/base/Language.h"
#include "ui/shared/document/Document.h"
#include "ui/shared/document/Listing.h"

#include <algorithm>
#include <set>

namespace redoscope::ui {
namespace {

/// What kinds of changes a selection has, from the index alone.
class ScopeTally {
public:
    explicit ScopeTally(const Snapshot& snapshot)
        : m_index(*snapshot.index), m_dictionary(*snapshot.dictionary), m_seen(m_index.transactions().size()) {}

    void addPicks(const Selection& picks, const std::stop_token& stop) {
        const TransactionTable& table = m_index.transactions();
        for (const TransactionId id : picks.pickedTransactions) {
            addTransaction(id);
            const TransactionEntry entry = table[id];
            for (std::uint32_t place = 0; place < entry.members.count && !stop.stop_requested(); ++place) {
                add(table.member(entry, place));
            }
        }
        for (const ChangeId id : picks.pickedChanges) {
            if (!stop.stop_requested() &&
                !std::ranges::binary_search(picks.pickedTransactions, m_index.changes().transaction(id))) {
                add(id);
            }
        }
    }

    void add(ChangeId id) {
        const ChangeEntry entry = m_index.changes()[id];
        addTransaction(entry.transaction);
        if (!Selection{}.lists(entry.flags, entry.operation)) {
            return;
        }
        const Outcome outcome = m_index.transactions().outcome(entry.transaction);
        if (entry.isRollback() || entry.isUndone() || outcome == Outcome::RolledBack) {
            ++rolledBack;
        } else if (entry.operation == Operation::Ddl) {
            ddl = id;
        } else if (isSystemChange(entry, m_index, m_dictionary)) {
            ++system;
        } else {
            ++standing;
            (outcome == Outcome::Committed ? committed : uncommitted) += 1;
            if (m_objects.emplace(entry.container, entry.object).second) {
                tables.insert(tableName(entry, tableOf(entry, m_dictionary)).display());
            }
        }
    }

    /// Changes by users that were not rolled back, their tables, and how many of them have a commit and how many not.
    std::uint64_t standing = 0;
    std::set<std::string> tables;
    std::uint64_t committed = 0;
    std::uint64_t uncommitted = 0;

    std::uint64_t rolledBack = 0;
    std::uint64_t system = 0;
    std::uint64_t transactions = 0;
    /// The transaction and the DDL statement that were seen last.
    TransactionId transaction = TransactionId::None;
    ChangeId ddl = ChangeId::None;

private:
    void addTransaction(TransactionId id) {
        if (toNumber(id) < m_seen.size() && !m_seen[toNumber(id)]) {
            m_seen[toNumber(id)] = true;
            ++transactions;
            transaction = id;
        }
    }

    const Index& m_index;
    const Dictionary& m_dictionary;
    std::vector<bool> m_seen;
    std::set<std::pair<ContainerId, ObjectId>> m_objects;
};

template <typename Take>
void forEachIn(RowRange range, const Take& take) {
    for (std::uint32_t i = 0; i < range.count; ++i) {
        take(range.first + i);
    }
}

template <typename Id>
void sortOnce(std::vector<Id>& ids) {
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
}

QString nameOfTransactions(const ScopeTally& tally, const Snapshot& snapshot) {
    if (tally.transactions != 1) {
        return ScriptScope::tr("%1 transactions", nullptr, plural(tally.transactions))
            .arg(countText(tally.transactions));
    }
    const TransactionEntry entry = snapshot.index->transactions()[tally.transaction];
    const QString xid = fromUtf8(toString(entry.xid));
    const QString user = oneLine(userOf(entry, *snapshot.index, *snapshot.dictionary));
    return user.isEmpty() ? ScriptScope::tr("transaction %1").arg(xid)
                          : ScriptScope::tr("transaction %1 by %2").arg(xid, user);
}

QString nameOfChanges(const ScopeTally& tally, const Snapshot& snapshot) {
    constexpr std::size_t mostNamed = 3;
    if (tally.standing > 0) {
        QStringList names;
        if (tally.tables.size() > mostNamed) {
            names << ScriptScope::tr("%1 tables", nullptr, plural(tally.tables.size()))
                         .arg(countText(tally.tables.size()));
        } else {
            std::ranges::transform(tally.tables, std::back_inserter(names), oneLine);
        }
        return ScriptScope::tr("%1 changes to %2", nullptr, plural(tally.standing))
            .arg(countText(tally.standing), names.join(", "));
    }
    if (tally.ddl != ChangeId::None) {
        ChangeReader reader(*snapshot.index, *snapshot.dictionary);
        const TableName object = readNamed(reader, tally.ddl).table;
        return object.name.empty() || tally.transactions > 1
                   ? QStringLiteral("DDL")
                   : ScriptScope::tr("DDL on %1").arg(oneLine(object.display()));
    }
    return tally.rolledBack > 0 ? ScriptScope::tr("work that was rolled back") : ScriptScope::tr("no change by a user");
}

} // namespace

ScriptScope::ScriptScope(const Context& context, Highlight highlight, QString filterFault)
    : m_snapshot(context.document.snapshot()), m_criteria(context.state.criteria()), m_highlight(std::move(highlight)),
      m_filterFault(std::move(filterFault)), m_changes(context.listing.changes()),
      m_transactions(context.listing.transactions()) {}

ScriptScope::ScriptScope(const Context& context, std::vector<ChangeId> changes, QString purpose)
    : ScriptScope(context, Highlight::of(changes.front())) {
    m_given = std::move(changes);
    m_purpose = std::move(purpose);
}

std::optional<std::uint64_t> ScriptScope::shownChanges() const {
    if (!m_filterFault.isEmpty() || m_criteria.range != RedoRange{} || m_criteria.log) {
        return std::nullopt;
    }
    return m_changes.size();
}

bool ScriptScope::isNarrowed() const {
    return !m_filterFault.isEmpty() || !m_criteria.filter.isEmpty() || m_criteria.range != RedoRange{} ||
           m_criteria.log;
}

std::optional<Selection> ScriptScope::selection(Kind kind) const {
    if (kind == Kind::Shown) {
        return shown();
    }
    Selection picked = picks();
    return picked.hasPicks() ? std::optional(std::move(picked)) : std::nullopt;
}

Selection ScriptScope::picks() const {
    const TransactionTable& table = m_snapshot.index->transactions();
    Selection selection{.pickedChanges = m_given};
    if (const auto* change = std::get_if<ChangeId>(&m_highlight.place)) {
        selection.pickedChanges.push_back(*change);
    } else if (const auto* transaction = std::get_if<TransactionId>(&m_highlight.place)) {
        selection.pickedTransactions.push_back(*transaction);
    }
    for (const RowRange range : m_highlight.picks.changes) {
        forEachIn(range, [&](std::uint32_t id) {
            if (m_changes.contains(id)) {
                selection.pickedChanges.push_back(ChangeId{id});
            }
        });
    }
    for (const RowRange range : m_highlight.picks.transactions) {
        forEachIn(range, [&](std::uint32_t place) {
            if (m_transactions.contains(place)) {
                selection.pickedTransactions.push_back(table.settled(place));
            }
        });
    }
    // An expanded transaction has a row for each of its changes, also for those that the filter leaves out.
    for (const Picks::Members& members : m_highlight.picks.members) {
        const TransactionEntry entry = table[members.transaction];
        forEachIn(members.places,
                  [&](std::uint32_t place) { selection.pickedChanges.push_back(table.member(entry, place)); });
    }
    sortOnce(selection.pickedChanges);
    sortOnce(selection.pickedTransactions);
    return selection;
}

// The lists narrow to a log by its sequence, which would cut the transactions that span a log switch. Here a log is
// the SCNs of its thread up to the next log, and the planner takes whole transactions by their commit.
Selection ScriptScope::shown() const {
    Selection selection{.range = m_criteria.range,
                        .filter = m_criteria.filter,
                        .committedOnly = m_criteria.netEffect,
                        .includeSystemChanges = m_criteria.systemChanges};
    if (!m_criteria.log) {
        return selection;
    }
    const Catalogue& catalogue = m_snapshot.index->catalogue();
    const LogHeader& header = catalogue.log(*m_criteria.log).header;
    RedoRange& range = selection.range;
    range.firstScn = std::max(range.firstScn, header.firstScn);
    range.lastScn = std::min(range.lastScn, header.nextScn);
    for (const LogFile& later : catalogue.logs()) {
        if (catalogue.role(later.id) == LogRole::Read && later.header.thread == header.thread &&
            later.header.firstScn > header.firstScn) {
            range.lastScn = std::min(range.lastScn, Scn{toNumber(later.header.firstScn) - 1});
        }
    }
    if (catalogue.threads().size() > 1) {
        const std::string both = bothConditions("thread = " + std::to_string(header.thread), selection.filter.text());
        selection.filter = Filter::parse(both).value();
    }
    return selection;
}

QString ScriptScope::nameOfPicks(const Selection& picks, const std::stop_token& stop) const {
    ScopeTally tally(m_snapshot);
    tally.addPicks(picks, stop);
    QString changes = nameOfChanges(tally, m_snapshot);
    if (tally.transactions == 0) {
        return changes;
    }
    const QString transactions = nameOfTransactions(tally, m_snapshot);
    return picks.pickedTransactions.size() == tally.transactions ? tr("%1: %2").arg(transactions, changes)
                                                                 : tr("%1, in %2").arg(changes, transactions);
}

QString ScriptScope::nameOfShown() const {
    const QString filter = oneLine(m_criteria.filterText());
    const QString changes = tr("%1 changes", nullptr, plural(m_changes.size())).arg(countText(m_changes.size()));
    if (m_criteria.range == RedoRange{} && !m_criteria.log) {
        return filter.isEmpty() ? tr("everything in the logs: %1").arg(changes)
                                : tr("%1 where %2").arg(changes, filter);
    }
    QString committed = tr("what was committed in the timeline's range");
    if (m_criteria.log) {
        const std::uint32_t sequence = m_snapshot.index->catalogue().log(*m_criteria.log).header.sequence;
        committed = (m_criteria.range == RedoRange{} ? tr("what was committed in log %1")
                                                     : tr("what was committed in the timeline's range of log %1"))
                        .arg(sequence);
    }
    return filter.isEmpty() ? committed : tr("%1 where %2").arg(committed, filter);
}

QString ScriptScope::whyEmpty(const Selection& selection, const ScriptOptions& options,
                              const std::stop_token& stop) const {
    ScopeTally tally(m_snapshot);
    if (selection.hasPicks()) {
        tally.addPicks(selection, stop);
    } else {
        for (std::uint32_t row = 0; row < m_changes.size() && !stop.stop_requested(); ++row) {
            tally.add(ChangeId{m_changes.at(row)});
        }
    }
    if (tally.committed > 0) {
        return selection.range != RedoRange{} ? tr("No transaction with such changes committed in this range.")
                                              : tr("None of these changes gives a statement.");
    }
    if (tally.uncommitted > 0) {
        return tr("These changes have no commit in the logs.");
    }
    if (tally.ddl != ChangeId::None) {
        return options.isUndo() ? tr("A script cannot undo DDL.") : tr("DDL is only repeated if you include it.");
    }
    if (tally.rolledBack > 0) {
        return tr("This work was rolled back, so it changed nothing.");
    }
    return tally.system > 0 ? tr("System changes are never part of a script.") : tr("No change is selected.");
}

} // namespace redoscope::ui
