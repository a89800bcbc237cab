#include "ui/shared/texts/TransactionText.h"

#include "core/analysis/statistics/TransactionPreset.h"
#include "core/model/changes/Names.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/base/Language.h"
#include "ui/shared/texts/ChangeText.h"

#include <algorithm>

namespace redoscope::ui {

StyledText TransactionText::outcome(const TransactionEntry& transaction) {
    switch (transaction.outcome) {
    case Outcome::Committed:
        return {tr("committed"), ColorRole::Good, {}, "committed"};
    case Outcome::RolledBack:
        return {tr("rolled back"), ColorRole::Error, {}, "rollback"};
    case Outcome::Open:
        return {tr("open"), ColorRole::Warning, {}, "open"};
    default:
        return {tr("unknown"), ColorRole::Muted, {}, "notice"};
    }
}

QString TransactionText::longestOutcome() {
    return std::ranges::max({tr("rolled back"), tr("committed"), tr("open"), tr("unknown")}, {}, &QString::size);
}

StyledText TransactionText::remarks(const TransactionEntry& transaction, const Snapshot& snapshot) {
    QStringList words;
    const bool beginSeen = transaction.flags.has(TransactionFlag::BeginSeen);
    if (transaction.isIncomplete()) {
        words << tr("incomplete");
    }
    if (!beginSeen) {
        words << tr("begin not seen");
    }
    if (const std::uint32_t partial = snapshot.index->transactions().partialRollbacks(transaction); partial > 0) {
        words << tr("%1 partial rollbacks", nullptr, plural(partial)).arg(countText(partial));
    }
    const char* icon = transaction.isIncomplete() || !beginSeen ? "warning" : "rollback";
    return {words.join(", "), ColorRole::Warning, {}, words.isEmpty() ? nullptr : icon};
}

QString TransactionText::duration(const TransactionEntry& transaction) {
    const std::uint64_t seconds = secondsTaken(transaction);
    if (seconds < 120) {
        return tr("%1 s").arg(seconds);
    }
    return seconds < 7200 ? tr("%1 min").arg(seconds / 60) : tr("%1 h").arg(seconds / 3600);
}

std::vector<ChangeEntry> TransactionText::firstChanges(const TransactionEntry& transaction, const Snapshot& snapshot,
                                                       std::uint32_t mostMembers) {
    const ChangeTable& changes = snapshot.index->changes();
    std::vector<ChangeEntry> firsts;
    for (std::uint32_t place = 0; place < std::min(transaction.members.count, mostMembers); ++place) {
        const ChangeId id = snapshot.index->transactions().member(transaction, place);
        if (std::ranges::find(firsts, changes.object(id), &ChangeEntry::object) == firsts.end()) {
            firsts.push_back(changes[id]);
        }
    }
    return firsts;
}

QString TransactionText::tables(const TransactionEntry& transaction, const Snapshot& snapshot) {
    QStringList names;
    for (const ChangeEntry& change : firstChanges(transaction, snapshot)) {
        names << oneLine(tableName(change, tableOf(change, *snapshot.dictionary)).name);
    }
    names.removeDuplicates();
    if (transaction.members.count > membersSeenForTables) {
        names << QStringLiteral("…");
    }
    return names.join(", ");
}

StyledText TransactionText::undoLink(const ChangeEntry& change) {
    if (change.partner == ChangeId::None) {
        return {ChangeText::state(change), ColorRole::Warning};
    }
    return {change.isUndone() ? tr("undone ↓") : tr("undoes ↑"), ColorRole::Warning, {TextStyle::Link}};
}

QString TransactionText::rollbackTitle(const RollbackRun& rollback) {
    return rollback.full ? tr("Rollback") : tr("Partial rollback");
}

QString TransactionText::rollbackExtent(const RollbackRun& rollback, const Snapshot& snapshot) {
    const std::uint32_t count = rollback.compensations.count;
    QString undone = tr("%1 changes undone", nullptr, plural(count)).arg(countText(count));
    if (rollback.full) {
        return undone;
    }
    if (rollback.backTo == ChangeId::None) {
        return tr("%1, back to before its first change in these logs").arg(undone);
    }
    const ChangeEntry kept = snapshot.index->changes()[rollback.backTo];
    return tr("%1, back to just after the %2 at SCN %3").arg(undone, ChangeText::operation(kept), scnText(kept.scn));
}

TransactionText::Facts TransactionText::facts(const TransactionEntry& transaction, const Snapshot& snapshot) {
    const OracleSession session = sessionOf(transaction, *snapshot.index, *snapshot.dictionary);
    const auto moment = [](RedoTime time, Scn scn) { return tr("%1, SCN %2").arg(timeText(time), scnText(scn)); };
    const auto when = [&](TransactionFlag flag, const QString& text) {
        return transaction.flags.has(flag) ? text : QString();
    };
    const bool beginSeen = transaction.flags.has(TransactionFlag::BeginSeen);
    const bool ended = transaction.outcome == Outcome::Committed || transaction.outcome == Outcome::RolledBack;
    const std::uint32_t partial = snapshot.index->transactions().partialRollbacks(transaction);
    Facts all{
        {tr("XID"), fromUtf8(toString(transaction.xid))},
        {tr("Outcome"), outcome(transaction).text},
        {tr("Caution"),
         beginSeen ? QString() : tr("It began before these logs or in a gap, so changes may be missing.")},
        {tr("Caution"), when(TransactionFlag::LostRedo, tr("It was open across a gap or damage."))},
        {tr("Caution"), when(TransactionFlag::HasUndecoded, tr("Some of its redo was not decoded."))},
        {tr("Name"), oneLine(session.transactionName)},
        {tr("User"), oneLine(session.user)},
        {tr("Program"), oneLine(session.program)},
        {tr("Host"), oneLine(session.host)},
        {tr("OS user"), oneLine(session.osUser)},
        {beginSeen ? tr("Began") : tr("First seen"), moment(transaction.firstTime, transaction.firstScn)},
        {ended ? tr("Ended") : tr("Last seen"), moment(transaction.lastTime, transaction.lastScn)},
        {tr("Took"), duration(transaction)},
        {tr("Row changes"), countText(transaction.changes)},
        {tr("Of those, undone"), transaction.undone > 0 ? countText(transaction.undone) : QString()},
        {tr("Partial rollbacks"), partial > 0 ? countText(partial) : QString()},
        {tr("Tables"), tables(transaction, snapshot)},
        {tr("Redo"), sizeText(transaction.redoBytes)},
        {tr("Container"),
         toNumber(transaction.container) != 0 ? QString::number(toNumber(transaction.container)) : QString()},
        {tr("Client"), oneLine(session.clientId)},
        {tr("Client info"), oneLine(session.clientInfo)},
    };
    std::erase_if(all, [](const auto& fact) { return fact.second.isEmpty(); });
    return all;
}

TransactionText::Facts TransactionText::facts(const RollbackRun& rollback, const Snapshot& snapshot) {
    Facts all{{tr("Extent"), rollbackExtent(rollback, snapshot)},
              {tr("When"), tr("%1, SCN %2").arg(timeText(rollback.time), scnText(rollback.scn))}};
    if (!rollback.full) {
        all.emplace_back(tr("Cause"), tr("ROLLBACK TO a savepoint, or a statement that failed. Redo holds no savepoint "
                                         "names, and does not tell the two apart."));
    }
    return all;
}

QString TransactionText::asLines(const Facts& facts) {
    QStringList lines;
    for (const auto& [name, value] : facts) {
        lines << tr("%1: %2").arg(name, value);
    }
    return lines.join(u'\n');
}

} // namespace redoscope::ui
