#include "ui/changes/ChangeListModel.h"

#include "ui/base/DisplayText.h"
#include "ui/changes/ChangeSummaries.h"
#include "ui/changes/ChangeText.h"
#include "ui/document/Listing.h"

namespace redoscope::ui {

ChangeListModel::ChangeListModel(const Context& context)
    : RowListModel({{tr("SCN"), "0000000000", {TextStyle::Monospace, TextStyle::RightAligned}},
                    {tr("Time"), "2000-00-00 00:00:00"},
                    {tr("XID"), "00.00.0000", {TextStyle::Monospace}},
                    {tr("Operation"), "UPDATE 000"},
                    {tr("Table"), "SHOP.ORDER_ITEMS0"},
                    {tr("Values"), QString(22, u'0')}}),
      m_context(context) {
    connect(&context.listing, &Listing::aboutToRestart, this, [this] { beginResetModel(); });
    connect(&context.listing, &Listing::restarted, this, [this] {
        forgetRows();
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
        return {timeText(change.time), ink};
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

} // namespace redoscope::ui
