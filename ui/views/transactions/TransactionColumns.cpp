#include "ui/views/transactions/TransactionColumns.h"

#include "core/analysis/filter/FilterText.h"
#include "core/analysis/statistics/TransactionPreset.h"
#include "core/output/tables/ChangeRows.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/texts/ChangeConditions.h"
#include "ui/shared/texts/TransactionText.h"

#include <algorithm>
#include <set>

namespace redoscope::ui {
namespace {

/// The sort key of each column.
constexpr std::array sortKeys{OrderKey::Xid,      OrderKey::Container, OrderKey::Outcome, OrderKey::Begin,
                              OrderKey::End,      OrderKey::User,      OrderKey::Program, OrderKey::Host,
                              OrderKey::Duration, OrderKey::Changes,   OrderKey::Undone,  OrderKey::RedoBytes,
                              OrderKey::Table};

constexpr std::size_t mostTablesOffered = 8;

/// The outcome gets a warning icon, since the remark that explains it may be scrolled out of view.
StyledText outcomeWithCaution(const TransactionEntry& transaction) {
    StyledText text = TransactionText::outcome(transaction);
    if (transaction.isIncomplete()) {
        text.icon = "warning";
        text.color = ColorRole::Warning;
    }
    return text;
}

/// What is out of the ordinary goes first, where a narrow column cannot hide it.
StyledText tablesWithRemarks(const TransactionEntry& transaction, const Snapshot& snapshot) {
    const QString tables = TransactionText::tables(transaction, snapshot);
    StyledText text = TransactionText::remarks(transaction, snapshot);
    if (text.text.isEmpty()) {
        return {tables};
    }
    text.text += tables.isEmpty() ? tables : QStringLiteral(" · ") + tables;
    return text;
}

} // namespace

std::vector<ListColumn> TransactionColumns::all() {
    return {{tr("XID"), {}, {TextStyle::Monospace}, "xid"},
            {tr("Container"), "000", {TextStyle::RightAligned}, "container", false},
            {tr("Outcome"), "000" + TransactionText::longestOutcome(), {}, "outcome"}, // With room for the icon.
            {tr("Began"), {}, {}, "began", false},
            {tr("Ended"), {}, {}, "ended"},
            {tr("User"), "WAREHOUSE", {}, "user"},
            {tr("Program"), "backoffice.exe", {}, "program"},
            {tr("Host"), "app01.example", {}, "host", false},
            {tr("Took"), "0 min", {TextStyle::RightAligned}, "took"},
            {tr("Rows"), "00,000", {TextStyle::RightAligned}, "rows"},
            {tr("Undone"), "00,000", {TextStyle::RightAligned}, "undone", false},
            {tr("Redo"), "00.0 KiB", {TextStyle::RightAligned}, "redo"},
            {tr("Tables"), "ORDERS", {}, "tables"}};
}

OrderKey TransactionColumns::keyOf(int column) {
    return column >= 0 && column < std::ssize(sortKeys) ? sortKeys[column] : OrderKey::End;
}

int TransactionColumns::columnOf(OrderKey key) {
    return static_cast<int>(std::ranges::find(sortKeys, key) - sortKeys.begin());
}

QString TransactionColumns::specimen(int column) const {
    if (column == XidColumn) {
        return m_format.xidSpecimen;
    }
    return column == BeginColumn || column == EndColumn ? m_format.timeSpecimen() : all()[column].specimen;
}

StyledText TransactionColumns::cell(TransactionId id, int column) const {
    const TransactionEntry transaction = m_snapshot.index->transactions()[id];
    const auto session = [&] { return sessionOf(transaction, *m_snapshot.index, *m_snapshot.dictionary); };
    switch (column) {
    case XidColumn:
        return {fromUtf8(toString(transaction.xid))};
    case ContainerColumn:
        return {QString::number(toNumber(transaction.container))};
    case OutcomeColumn:
        return outcomeWithCaution(transaction);
    case BeginColumn:
        return {m_format.time(transaction.firstTime),
                transaction.flags.has(TransactionFlag::BeginSeen) ? ColorRole::Text : ColorRole::Muted};
    case EndColumn:
        return {m_format.time(transaction.lastTime),
                transaction.outcome == Outcome::Open ? ColorRole::Muted : ColorRole::Text};
    case UserColumn:
        return {oneLine(session().user)};
    case ProgramColumn:
        return {oneLine(session().program), ColorRole::Muted};
    case HostColumn:
        return {oneLine(session().host), ColorRole::Muted};
    case DurationColumn:
        return {TransactionText::duration(transaction), ColorRole::Muted};
    case ChangesColumn:
        return {ListFormat::count(transaction.changes)};
    case UndoneColumn:
        return {ListFormat::count(transaction.undone), transaction.undone > 0 ? ColorRole::Warning : ColorRole::Muted};
    case RedoColumn:
        if (!m_snapshot.index->has(Capability::Records)) {
            return {};
        }
        return {ListFormat::size(transaction.redoBytes), ColorRole::Muted};
    default:
        return tablesWithRemarks(transaction, m_snapshot);
    }
}

std::vector<std::string> TransactionColumns::conditions(TransactionId id, int column) const {
    const TransactionEntry transaction = m_snapshot.index->transactions()[id];
    const OracleSession session = sessionOf(transaction, *m_snapshot.index, *m_snapshot.dictionary);
    switch (column) {
    case ContainerColumn:
        return {containerCondition(transaction.container)};
    case OutcomeColumn:
        return {equalsCondition("outcome", toString(transaction.outcome))};
    case BeginColumn:
    case EndColumn:
    case DurationColumn: // The filter tests changes, and there may be none in the second of the commit.
        return {timeCondition(transaction.firstTime, transaction.lastTime),
                scnCondition(transaction.firstScn, transaction.lastScn)};
    case UserColumn:
        return {nameCondition("user", session.user)};
    case ProgramColumn:
        return {nameCondition("program", session.program)};
    case HostColumn:
        return {nameCondition("host", session.host)};
    case TablesColumn: {
        std::vector<std::string> tables;
        for (const ChangeEntry& change : TransactionText::firstChanges(transaction, m_snapshot)) {
            std::string condition = objectCondition(change, *m_snapshot.dictionary);
            if (tables.size() < mostTablesOffered && std::ranges::count(tables, condition) == 0) {
                tables.push_back(std::move(condition));
            }
        }
        return tables;
    }
    default:
        return {transactionCondition(transaction)};
    }
}

void TransactionColumns::write(RowPrinter& rows, TransactionId id) const {
    const TransactionEntry transaction = m_snapshot.index->transactions()[id];
    addTransaction(rows, transaction, *m_snapshot.index, *m_snapshot.dictionary);
    std::set<std::string> seen;
    std::vector<std::string> tables;
    for (const ChangeEntry& change :
         TransactionText::firstChanges(transaction, m_snapshot, transaction.members.count)) {
        const std::string name = tableName(change, tableOf(change, *m_snapshot.dictionary)).display();
        if (seen.insert(name).second) {
            tables.push_back(name);
        }
    }
    rows.add("seconds", secondsTaken(transaction)).add("tables", Datum::array(tables));
}

} // namespace redoscope::ui
