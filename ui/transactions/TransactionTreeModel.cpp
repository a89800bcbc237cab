#include "ui/transactions/TransactionTreeModel.h"

#include "core/changes/Names.h"
#include "ui/base/DisplayText.h"
#include "ui/changes/ChangeSummaries.h"
#include "ui/changes/ChangeText.h"
#include "ui/document/Listing.h"
#include "ui/transactions/TransactionText.h"

namespace redoscope::ui {
namespace {

/// The members that a line stands for.
RowRange membersOf(const TransactionOutline& outline, const TransactionOutline::Line& line) {
    return line.member ? RowRange{*line.member, 1} : outline.rollback(*line.rollback).compensations;
}

TransactionId transactionOf(const Focus& focus, const Index& index) {
    if (const auto* change = std::get_if<ChangeId>(&focus)) {
        return index.changes().transaction(*change);
    }
    if (const auto* rollback = std::get_if<RollbackId>(&focus)) {
        return rollback->transaction;
    }
    const auto* transaction = std::get_if<TransactionId>(&focus);
    return transaction != nullptr ? *transaction : TransactionId::None;
}

} // namespace

TransactionTreeModel::TransactionTreeModel(const Context& context)
    : RowListModel({{tr("XID"), "-- 00.00.0000", {TextStyle::Monospace}},
                    {tr("Outcome"), "000rolled back"},
                    {tr("Ended"), "2000-00-00 00:00:00"},
                    {tr("User"), "WAREHOUSE"},
                    {tr("Changes"), "00 of 00", {TextStyle::RightAligned}},
                    {tr("Tables"), "00 1 partial rollback, ORD"},
                    {tr("Program"), "JDBC Thin Client"},
                    {tr("Took"), "00 min", {TextStyle::RightAligned}}}),
      m_context(context) {
    connect(&context.listing, &Listing::aboutToRestart, this, [this] { beginResetModel(); });
    connect(&context.listing, &Listing::restarted, this, [this] {
        m_listed = 0;
        m_expanded.clear();
        forgetRows();
        endResetModel();
    });
    connect(&context.listing, &Listing::advanced, this, [this] {
        const std::uint32_t listed = m_context.listing.transactions().size();
        addRows(rowCount(), listed - m_listed, [&] { m_listed = listed; });
    });
    connect(&context.summaries, &ChangeSummaries::arrived, this, &TransactionTreeModel::announceNewTexts);
}

TransactionTreeModel::Node TransactionTreeModel::nodeAt(int row) const {
    auto rest = static_cast<std::uint32_t>(row);
    for (const auto& [listed, outline] : m_expanded) {
        if (rest <= listed) {
            break;
        }
        if (rest - listed <= outline.lineCount()) {
            return {listed, &outline, outline.at(rest - listed - 1)};
        }
        rest -= outline.lineCount();
    }
    return {rest};
}

int TransactionTreeModel::rowOfListed(std::uint32_t listed) const {
    std::uint32_t row = listed;
    for (auto above = m_expanded.begin(); above != m_expanded.end() && above->first < listed; ++above) {
        row += above->second.lineCount();
    }
    return static_cast<int>(row);
}

TransactionId TransactionTreeModel::transactionAt(std::uint32_t listed) const {
    return m_context.listing.snapshot().index->transactions().settled(m_context.listing.transactions().at(listed));
}

StyledText TransactionTreeModel::cell(int row, int column) const {
    const Snapshot& snapshot = m_context.listing.snapshot();
    const TransactionEntry transaction = snapshot.index->transactions()[transactionAt(nodeAt(row).listed)];
    switch (column) {
    case XidColumn:
        return {fromUtf8(toString(transaction.xid))};
    case OutcomeColumn:
        return TransactionText::outcome(transaction);
    case EndColumn:
        return {timeText(transaction.lastTime),
                transaction.outcome == Outcome::Open ? ColorRole::Muted : ColorRole::Text};
    case DurationColumn:
        return {TransactionText::duration(transaction), ColorRole::Muted};
    case UserColumn:
        return {oneLine(sessionOf(transaction, *snapshot.index, *snapshot.dictionary).user)};
    case ProgramColumn:
        return {oneLine(sessionOf(transaction, *snapshot.index, *snapshot.dictionary).program), ColorRole::Muted};
    case ChangesColumn:
        return {TransactionText::changeCount(transaction)};
    default:
        // What is out of the ordinary goes first, where a narrow column cannot hide it.
        const QString tables = TransactionText::tables(transaction, snapshot);
        StyledText text = TransactionText::remarks(transaction, snapshot);
        if (text.text.isEmpty()) {
            return {tables};
        }
        text.text += tables.isEmpty() ? tables : QStringLiteral(" · ") + tables;
        return text;
    }
}

RowShape TransactionTreeModel::shape(int row) const {
    const Snapshot& snapshot = m_context.listing.snapshot();
    const Node node = nodeAt(row);
    if (node.outline == nullptr) {
        if (snapshot.index->transactions()[transactionAt(node.listed)].members.count == 0) {
            return {};
        }
        return {.fold = m_expanded.contains(node.listed) ? Fold::Expanded : Fold::Collapsed};
    }
    if (node.line.member) {
        return {node.line.rollback ? 2 : 1, Fold::None, changePhrases(node.outline->member(*node.line.member))};
    }
    const RollbackRun rollback = node.outline->rollback(*node.line.rollback);
    return {1,
            node.outline->isFolded(*node.line.rollback) ? Fold::Collapsed : Fold::Expanded,
            {{TransactionText::rollbackTitle(rollback), ColorRole::Warning, {TextStyle::Bold}, "rollback"},
             {TransactionText::rollbackExtent(rollback, snapshot), ColorRole::Warning}}};
}

std::vector<StyledText> TransactionTreeModel::changePhrases(ChangeId id) const {
    const Snapshot& snapshot = m_context.listing.snapshot();
    const ChangeEntry change = snapshot.index->changes()[id];
    const bool matches = m_context.listing.changes().contains(toNumber(id));
    const ColorRole ink = matches && !change.isUndone() ? ColorRole::Text : ColorRole::Muted;
    const auto style = Flags<TextStyle>().set(TextStyle::Struck, change.isUndone());
    return {
        {ChangeText::operation(change), matches ? ChangeText::operationColor(change) : ColorRole::Muted,
         Flags<TextStyle>(style).set(TextStyle::Monospace).set(TextStyle::Bold, matches)},
        {ChangeText::table(change, snapshot), ink, style},
        {change.isRollback() ? QString() : ChangeText::state(change), ColorRole::Warning},
        {m_context.summaries.summary(id), matches && !change.isUndone() ? ColorRole::Header : ColorRole::Muted, style}};
}

QString TransactionTreeModel::details(int row) const {
    const Snapshot& snapshot = m_context.listing.snapshot();
    const Node node = nodeAt(row);
    if (node.outline == nullptr) {
        const TransactionEntry transaction = snapshot.index->transactions()[transactionAt(node.listed)];
        return TransactionText::asLines(TransactionText::facts(transaction, snapshot));
    }
    if (!node.line.member) {
        return TransactionText::asLines(TransactionText::facts(node.outline->rollback(*node.line.rollback), snapshot));
    }
    const ChangeId id = node.outline->member(*node.line.member);
    QString text =
        ChangeText::details(snapshot.index->changes()[id], snapshot) + u'\n' + m_context.summaries.summary(id);
    if (!m_context.listing.changes().contains(toNumber(id))) {
        text += u'\n' + tr("Dimmed, because the filter leaves it out.");
    }
    return text;
}

Focus TransactionTreeModel::focusAt(int row) const {
    const Node node = nodeAt(row);
    if (node.outline == nullptr) {
        return transactionAt(node.listed);
    }
    if (node.line.member) {
        return node.outline->member(*node.line.member);
    }
    return RollbackId{node.outline->id(), *node.line.rollback};
}

std::optional<int> TransactionTreeModel::parentRow(int row) const {
    const Node node = nodeAt(row);
    if (node.outline == nullptr) {
        return std::nullopt;
    }
    const bool nested = node.line.member && node.line.rollback;
    return rowOfListed(node.listed) +
           (nested ? 1 + static_cast<int>(node.outline->lineOfRollback(*node.line.rollback)) : 0);
}

void TransactionTreeModel::setExpanded(int row, bool expanded) {
    const Node node = nodeAt(row);
    if (node.outline != nullptr) {
        if (!node.line.member) {
            setRollbackExpanded(node.listed, *node.line.rollback, expanded);
        }
    } else if (expanded) {
        expand(node.listed);
    } else if (const auto open = m_expanded.find(node.listed); open != m_expanded.end()) {
        dropRows(row + 1, open->second.lineCount(), [&] { m_expanded.erase(open); });
    }
}

void TransactionTreeModel::expand(std::uint32_t listed) {
    if (!m_expanded.contains(listed)) {
        const TransactionOutline outline(m_context.listing.snapshot().index->transactions(), transactionAt(listed));
        addRows(rowOfListed(listed) + 1, outline.lineCount(), [&] { m_expanded.emplace(listed, outline); });
    }
}

void TransactionTreeModel::setRollbackExpanded(std::uint32_t listed, std::uint32_t rollback, bool expanded) {
    TransactionOutline& outline = m_expanded.at(listed);
    if (outline.isFolded(rollback) != expanded) {
        return;
    }
    const int first = rowOfListed(listed) + static_cast<int>(outline.lineOfRollback(rollback)) + 2;
    const std::uint32_t count = outline.rollback(rollback).compensations.count;
    const auto apply = [&] { outline.setFolded(rollback, !expanded); };
    if (expanded) {
        addRows(first, count, apply);
    } else {
        dropRows(first, count, apply);
    }
}

std::optional<int> TransactionTreeModel::reveal(const Focus& focus) {
    if (m_listed == 0) {
        return std::nullopt;
    }
    const auto listed = m_context.listing.rowOf(transactionOf(focus, *m_context.listing.snapshot().index));
    if (!listed || *listed >= m_listed) {
        return std::nullopt;
    }
    if (std::holds_alternative<TransactionId>(focus)) {
        return rowOfListed(*listed);
    }
    expand(*listed);
    if (!m_expanded.contains(*listed)) {
        return std::nullopt;
    }
    if (const auto* rollback = std::get_if<RollbackId>(&focus)) {
        return rowOfListed(*listed) + 1 + static_cast<int>(m_expanded.at(*listed).lineOfRollback(rollback->place));
    }
    return revealMember(*listed, std::get<ChangeId>(focus));
}

std::optional<int> TransactionTreeModel::revealMember(std::uint32_t listed, ChangeId change) {
    const TransactionOutline& outline = m_expanded.at(listed);
    const auto place = outline.placeOf(change);
    if (!place) {
        return std::nullopt;
    }
    if (const auto rollback = outline.rollbackOf(*place)) {
        setRollbackExpanded(listed, *rollback, true);
    }
    return rowOfListed(listed) + 1 + static_cast<int>(outline.lineOfMember(*place));
}

// A transaction's own row stands for all of it, unless the selection ends among its changes.
void TransactionTreeModel::addPicks(int firstRow, int lastRow, Picks& picks) const {
    const Node first = nodeAt(firstRow);
    const Node last = nodeAt(lastRow);
    const auto pickMembers = [&](const Node& node) {
        const std::uint32_t from = first.outline == node.outline ? membersOf(*node.outline, first.line).first : 0;
        const RowRange until = last.outline == node.outline ? membersOf(*node.outline, last.line)
                                                            : RowRange{0, node.outline->entry().members.count};
        picks.members.push_back({node.outline->id(), {from, until.first + until.count - from}});
    };
    if (first.outline != nullptr) {
        pickMembers(first);
    }
    if (last.outline != nullptr && last.outline != first.outline) {
        pickMembers(last);
    }
    const std::uint32_t begin = first.listed + (first.outline != nullptr ? 1 : 0);
    const std::uint32_t end = last.listed + (last.outline != nullptr ? 0 : 1);
    if (begin < end) {
        const RowSet& places = m_context.listing.transactions();
        picks.transactions.push_back({places.at(begin), places.at(end - 1) - places.at(begin) + 1});
    }
}

} // namespace redoscope::ui
