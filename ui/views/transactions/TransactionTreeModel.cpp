#include "ui/views/transactions/TransactionTreeModel.h"

#include "core/analysis/filter/FilterText.h"
#include "core/model/index/Index.h"
#include "core/output/tables/RowPrinter.h"
#include "ui/shared/document/FocusedTransaction.h"
#include "ui/shared/document/Listing.h"
#include "ui/shared/document/ViewState.h"
#include "ui/shared/texts/ChangeConditions.h"
#include "ui/shared/texts/ChangeSummaries.h"
#include "ui/shared/texts/ChangeText.h"
#include "ui/shared/texts/TransactionText.h"

namespace redoscope::ui {
namespace {

/// The members that a line stands for.
RowRange membersOf(const TransactionOutline& outline, const TransactionOutline::Line& line) {
    return line.member ? RowRange{*line.member, 1} : outline.rollback(*line.rollback).compensations;
}

TransactionOrder usualOrder(TransactionPreset preset) {
    if (preset == TransactionPreset::Long) {
        return {OrderKey::Duration, true};
    }
    return preset == TransactionPreset::Large ? TransactionOrder{OrderKey::RedoBytes, true} : TransactionOrder{};
}

} // namespace

TransactionTreeModel::TransactionTreeModel(const Context& context)
    : RowListModel(TransactionColumns::all()), m_context(context), m_order(context.listing) {
    connect(&m_order, &TransactionRows::aboutToReset, this, [this] { beginResetModel(); });
    connect(&m_order, &TransactionRows::wasReset, this, [this] {
        m_cells = TransactionColumns(m_context.listing.snapshot());
        m_listed = 0;
        m_expanded.clear();
        resetRows();
        endResetModel();
    });
    connect(&m_order, &TransactionRows::advanced, this, &TransactionTreeModel::takeRows);
    connect(&context.summaries, &ChangeSummaries::arrived, this, &TransactionTreeModel::announceNewTexts);
}

void TransactionTreeModel::takeRows() {
    addRows(rowCount(), m_order.size() - m_listed, [this] { m_listed = m_order.size(); });
    const Listing& listing = m_context.listing;
    for (const TransactionId id : m_remembered.findIn(listing.snapshot().index, listing.counts().transactions)) {
        if (const auto listed = m_order.rowOf(id); listed && *listed < m_listed) {
            expand(*listed);
        }
    }
    Q_EMIT statusChanged();
}

void TransactionTreeModel::setPreset(TransactionPreset wanted) {
    Q_EMIT readFromTop();
    m_order.arrange({wanted, m_orderChosen ? m_order.arrangement().order : usualOrder(wanted)});
}

void TransactionTreeModel::sort(int column, Qt::SortOrder order) {
    const TransactionOrder chosen{TransactionColumns::keyOf(column), order == Qt::DescendingOrder};
    m_orderChosen = chosen != TransactionOrder{};
    Q_EMIT readFromTop();
    m_order.arrange({preset(), chosen});
}

std::optional<std::pair<int, Qt::SortOrder>> TransactionTreeModel::sorting() const {
    const TransactionOrder order = m_order.arrangement().order;
    return {{TransactionColumns::columnOf(order.key), order.descending ? Qt::DescendingOrder : Qt::AscendingOrder}};
}

std::optional<std::pair<QString, QString>> TransactionTreeModel::whyEmpty() const {
    if (m_context.listing.transactions().size() == 0) {
        return std::nullopt;
    }
    if (isBusy()) {
        return {{tr("Sorting…"), tr("The transactions appear when they are in order.")}};
    }
    return {{m_context.listing.isComplete() ? tr("No transaction of this kind is listed")
                                            : tr("No transaction of this kind so far"),
             tr("Choose All above, or change the filter.")}};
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
    return m_context.listing.snapshot().index->transactions().settled(m_order.placeAt(listed));
}

std::optional<ChangeId> TransactionTreeModel::changeAt(int row) const {
    const Node node = nodeAt(row);
    return node.line.member ? std::optional(node.outline->member(*node.line.member)) : std::nullopt;
}

StyledText TransactionTreeModel::cell(int row, int column) const {
    return m_cells.cell(transactionAt(nodeAt(row).listed), column);
}

std::vector<std::string> TransactionTreeModel::conditions(int row, int column) const {
    const auto id = changeAt(row);
    if (!id) {
        return m_cells.conditions(transactionAt(nodeAt(row).listed), column);
    }
    // The row of a change is not divided into cells.
    const Snapshot& snapshot = m_context.listing.snapshot();
    const ChangeEntry change = snapshot.index->changes()[*id];
    std::vector<std::string> all = m_context.summaries[*id].conditions;
    all.insert(all.begin(), {equalsCondition("operation", toString(change.operation)),
                             objectCondition(change, *snapshot.dictionary)});
    return all;
}

std::optional<ChangeId> TransactionTreeModel::linkAt(int row) const {
    const auto id = changeAt(row);
    const ChangeId partner = id ? m_context.listing.snapshot().index->changes().partner(*id) : ChangeId::None;
    return partner != ChangeId::None ? std::optional(partner) : std::nullopt;
}

std::function<void(RowPrinter&, const Job&)> TransactionTreeModel::rowWriter() const {
    return [cells = m_cells, index = m_context.listing.snapshot().index, count = m_listed,
            placeAt = m_order.frozenPlaces()](RowPrinter& rows, const Job& job) {
        for (std::uint32_t row = 0; row < count && !job.isCancelled(); ++row) {
            cells.write(rows, index->transactions().settled(placeAt(row)));
            if (!rows.endRow()) {
                return;
            }
        }
    };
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
        TransactionText::undoLink(change),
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
        m_remembered.remove(open->second.entry());
        dropRows(row + 1, open->second.lineCount(), [&] { m_expanded.erase(open); });
    }
}

void TransactionTreeModel::expand(std::uint32_t listed) {
    if (!m_expanded.contains(listed)) {
        const Index& index = *m_context.listing.snapshot().index;
        TransactionOutline outline(index.transactions(), transactionAt(listed));
        if (const auto standing = m_context.listing.netEffectOf(outline.id())) {
            outline.keepOnly(standing);
        } else if (m_context.state.showsNetEffect()) {
            outline.keepNetEffect(index.changes());
        }
        m_remembered.add(outline.id(), outline.entry());
        addRows(rowOfListed(listed) + 1, outline.lineCount(), [&] { m_expanded.emplace(listed, std::move(outline)); });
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
    const auto listed = m_order.rowOf(transactionOf(focus, *m_context.listing.snapshot().index));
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
        const TransactionOutline& outline = m_expanded.at(*listed);
        if (!outline.showsRollbacks() || rollback->place >= outline.entry().rollbacks.count) {
            return std::nullopt;
        }
        return rowOfListed(*listed) + 1 + static_cast<int>(outline.lineOfRollback(rollback->place));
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

// A transaction's own row stands for all of it, even if the selection ends among its changes.
void TransactionTreeModel::addPicks(int firstRow, int lastRow, Picks& picks) const {
    const Node first = nodeAt(firstRow);
    const Node last = nodeAt(lastRow);
    if (first.outline != nullptr) {
        const std::uint32_t from = membersOf(*first.outline, first.line).first;
        const RowRange until = last.outline == first.outline ? membersOf(*last.outline, last.line)
                                                             : RowRange{0, first.outline->entry().members.count};
        picks.members.push_back({first.outline->id(), {from, until.first + until.count - from}});
    }
    m_order.addPicks(first.listed + (first.outline != nullptr ? 1 : 0), last.listed + 1, picks);
}

} // namespace redoscope::ui
