#include "ui/views/changes/ChangeListModel.h"

#include "core/analysis/filter/FilterText.h"
#include "core/output/tables/ChangeRows.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/document/Listing.h"
#include "ui/shared/texts/ChangeConditions.h"
#include "ui/shared/texts/ChangeSummaries.h"
#include "ui/shared/texts/ChangeText.h"
#include "ui/shared/texts/TransactionText.h"

namespace redoscope::ui {
namespace {

StyledText statusOf(const ChangeEntry& change, const TransactionEntry& transaction) {
    if (change.isUndone() || change.isRollback()) {
        return TransactionText::undoLink(change);
    }
    StyledText outcome = TransactionText::outcome(transaction);
    return {outcome.text, transaction.outcome == Outcome::Committed ? ColorRole::Muted : outcome.color};
}

} // namespace

ChangeListModel::ChangeListModel(const Context& context)
    : RowListModel({{tr("SCN"), {}, {TextStyle::Monospace, TextStyle::RightAligned}, "scn"},
                    {tr("Time"), {}, {}, "time"},
                    {tr("XID"), {}, {TextStyle::Monospace}, "xid"},
                    {tr("Operation"), "UPDATE 000", {}, "operation"},
                    {tr("Table"), "SHOP.ORDER_ITEMS0", {}, "table"},
                    {tr("Status"), TransactionText::longestOutcome() + u'0', {}, "fate"},
                    {tr("User"), "WAREHOUSE", {}, "user", false},
                    {tr("Container"), "000", {TextStyle::RightAligned}, "container", false},
                    {tr("ROWID"), QString(18, u'A'), {TextStyle::Monospace}, "rowid", false},
                    {tr("Redo"), "00.0 KiB", {TextStyle::RightAligned}, "redo", false},
                    {tr("Values"), QString(12, u'0'), {}, "values"}}),
      m_context(context) {
    connect(&context.listing, &Listing::aboutToRestart, this, [this] { beginResetModel(); });
    connect(&context.listing, &Listing::restarted, this, [this] {
        m_format = ListFormat::of(m_context.listing.snapshot());
        resetRows();
        endResetModel();
    });
    connect(&context.listing, &Listing::advanced, this,
            [this] { addRows(rowCount(), m_context.listing.changes().size() - rowCount()); });
    connect(&context.summaries, &ChangeSummaries::arrived, this, &ChangeListModel::announceNewTexts);
}

ChangeId ChangeListModel::changeAt(int row) const {
    return ChangeId{m_context.listing.changes().at(row)};
}

StyledText ChangeListModel::cell(int row, int column) const {
    const Snapshot& snapshot = m_context.listing.snapshot();
    const ChangeId id = changeAt(row);
    const ChangeEntry change = snapshot.index->changes()[id];
    const ColorRole ink = change.isUndone() || change.isRollback() ? ColorRole::Muted : ColorRole::Text;
    const auto style = Flags<TextStyle>().set(TextStyle::Struck, change.isUndone());
    switch (column) {
    case ScnColumn:
        return {scnText(change.scn), ink};
    case TimeColumn:
        return {m_format.time(change.time), ink};
    case XidColumn:
        if (change.transaction == TransactionId::None) {
            return {tr("unknown"), ColorRole::Muted};
        }
        return {fromUtf8(toString(snapshot.index->transactions()[change.transaction].xid)), ink};
    case OperationColumn:
        return {ChangeText::operation(change), ChangeText::operationColor(change), style,
                change.isRollback() ? "rollback" : nullptr};
    case TableColumn:
        return {ChangeText::table(change, snapshot), ink, style};
    case StatusColumn:
        return statusOf(change, snapshot.index->transactions()[change.transaction]);
    case UserColumn:
        return {
            oneLine(userOf(snapshot.index->transactions()[change.transaction], *snapshot.index, *snapshot.dictionary)),
            ink};
    case ContainerColumn:
        return {QString::number(toNumber(change.container)), ink};
    case RowIdColumn:
        return {m_context.summaries[id].rowId, ink};
    case RedoColumn:
        return {snapshot.index->has(Capability::Records) ? ListFormat::size(change.redoBytes) : QString(), ink};
    default:
        return {m_context.summaries.summary(id), ink, style, change.fault != NotDecoded::No ? "warning" : nullptr};
    }
}

QString ChangeListModel::details(int row) const {
    const Snapshot& snapshot = m_context.listing.snapshot();
    return ChangeText::details(snapshot.index->changes()[changeAt(row)], snapshot) + u'\n' +
           m_context.summaries.summary(changeAt(row));
}

std::optional<int> ChangeListModel::reveal(const Focus& focus) {
    const auto* change = std::get_if<ChangeId>(&focus);
    const auto row = change != nullptr ? m_context.listing.changes().rowOf(toNumber(*change)) : std::nullopt;
    return row && std::cmp_less(*row, rowCount()) ? std::optional(static_cast<int>(*row)) : std::nullopt;
}

void ChangeListModel::addPicks(int firstRow, int lastRow, Picks& picks) const {
    const std::uint32_t first = toNumber(changeAt(firstRow));
    picks.changes.push_back({first, toNumber(changeAt(lastRow)) - first + 1});
}

QString ChangeListModel::specimen(int column) const {
    switch (column) {
    case ScnColumn:
        return m_format.scnSpecimen;
    case TimeColumn:
        return m_format.timeSpecimen();
    case XidColumn:
        return m_format.xidSpecimen;
    default:
        return RowListModel::specimen(column);
    }
}

std::vector<std::string> ChangeListModel::conditions(int row, int column) const {
    const Snapshot& snapshot = m_context.listing.snapshot();
    const ChangeEntry change = snapshot.index->changes()[changeAt(row)];
    const TransactionEntry transaction = snapshot.index->transactions()[change.transaction];
    switch (column) {
    case TimeColumn:
        return {timeCondition(change.time, change.time)};
    case XidColumn:
        return {change.transaction != TransactionId::None ? transactionCondition(transaction) : "xid is null"};
    case OperationColumn:
        return {equalsCondition("operation", toString(change.operation))};
    case TableColumn:
        return {objectCondition(change, *snapshot.dictionary)};
    case StatusColumn:
        if (change.isUndone() || change.isRollback()) {
            return {change.isUndone() ? "undone" : "rollback"};
        }
        return {equalsCondition("outcome", toString(transaction.outcome))};
    case UserColumn:
        return {nameCondition("user", userOf(transaction, *snapshot.index, *snapshot.dictionary))};
    case ContainerColumn:
        return {containerCondition(change.container)};
    case RowIdColumn:
        if (const auto summary = m_context.summaries[changeAt(row)]; summary.rowId.size() > 1) {
            return {equalsCondition("rowid", summary.rowId.toStdString())};
        }
        return {};
    case ValuesColumn:
        return m_context.summaries[changeAt(row)].conditions;
    default:
        return {scnCondition(change.scn, change.scn)};
    }
}

std::optional<ChangeId> ChangeListModel::linkAt(int row) const {
    const ChangeId partner = m_context.listing.snapshot().index->changes().partner(changeAt(row));
    return partner != ChangeId::None ? std::optional(partner) : std::nullopt;
}

std::function<void(RowPrinter&, const Job&)> ChangeListModel::rowWriter() const {
    return [snapshot = m_context.listing.snapshot(),
            listed = std::make_shared<const RowSet>(m_context.listing.changes())](RowPrinter& rows, const Job& job) {
        ChangeReader reader(*snapshot.index, *snapshot.dictionary);
        for (std::uint32_t row = 0; row < listed->size() && !job.isCancelled(); ++row) {
            addChange(rows, readNamed(reader, ChangeId{listed->at(row)}), *snapshot.index, *snapshot.dictionary);
            if (!rows.endRow()) {
                return;
            }
        }
    };
}

} // namespace redoscope::ui
