#pragma once

#include "ui/shared/document/Context.h"
#include "ui/shared/lists/RowListModel.h"
#include "ui/views/transactions/ExpandedTransactions.h"
#include "ui/views/transactions/TransactionColumns.h"
#include "ui/views/transactions/TransactionOutline.h"
#include "ui/views/transactions/TransactionRows.h"

#include <map>

namespace redoscope::ui {

/// The transactions that pass the filter and the preset, in the chosen order. An expanded one shows all of its changes,
/// so that it is seen whole; those that the filter does not match are dimmed.
class TransactionTreeModel : public RowListModel {
    Q_OBJECT

public:
    explicit TransactionTreeModel(const Context& context);

    TransactionPreset preset() const { return m_order.arrangement().preset; }
    /// Unless the user has chosen an order, the longest or the largest then come first.
    void setPreset(TransactionPreset wanted);
    void sort(int column, Qt::SortOrder order) override;
    std::optional<std::pair<int, Qt::SortOrder>> sorting() const override;
    bool isBusy() const override { return m_order.isBusy(); }
    std::optional<std::pair<QString, QString>> whyEmpty() const override;

    StyledText cell(int row, int column) const override;
    QString details(int row) const override;
    Focus focusAt(int row) const override;
    std::optional<int> reveal(const Focus& focus) override;
    void addPicks(int firstRow, int lastRow, Picks& picks) const override;

    QString specimen(int column) const override { return m_cells.specimen(column); }
    std::vector<std::string> conditions(int row, int column) const override;
    std::optional<ChangeId> linkAt(int row) const override;
    std::function<void(RowPrinter&, const Job&)> rowWriter() const override;

    RowShape shape(int row) const override;
    std::optional<int> parentRow(int row) const override;
    void setExpanded(int row, bool expanded) override;
    bool isTree() const override { return true; }

private:
    /// What a row stands for.
    struct Node {
        /// The row that its transaction would have if none were expanded.
        std::uint32_t listed = 0;
        /// Null for the transaction's own row.
        const TransactionOutline* outline = nullptr;
        TransactionOutline::Line line;
    };

    void takeRows();
    Node nodeAt(int row) const;
    int rowOfListed(std::uint32_t listed) const;
    TransactionId transactionAt(std::uint32_t listed) const;
    std::optional<ChangeId> changeAt(int row) const;
    std::vector<StyledText> changePhrases(ChangeId id) const;
    void expand(std::uint32_t listed);
    void setRollbackExpanded(std::uint32_t listed, std::uint32_t rollback, bool expanded);
    std::optional<int> revealMember(std::uint32_t listed, ChangeId change);

    Context m_context;
    TransactionRows m_order;
    TransactionColumns m_cells;
    ExpandedTransactions m_remembered;
    std::uint32_t m_listed = 0;
    /// The user has sorted, so a preset leaves the order alone.
    bool m_orderChosen = false;
    /// The key is Node::listed.
    std::map<std::uint32_t, TransactionOutline> m_expanded;
};

} // namespace redoscope::ui
