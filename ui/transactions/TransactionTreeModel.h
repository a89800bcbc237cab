#pragma once

#include "ui/document/Context.h"
#include "ui/lists/RowListModel.h"
#include "ui/transactions/TransactionOutline.h"

#include <map>

namespace redoscope::ui {

/// The transactions that pass the filter, in commit order. An expanded one shows all of its changes, so that it is seen
/// whole; those that the filter does not match are dimmed.
class TransactionTreeModel : public RowListModel {
    Q_OBJECT

public:
    enum Column {
        XidColumn,
        OutcomeColumn,
        EndColumn,
        UserColumn,
        ChangesColumn,
        TablesColumn,
        ProgramColumn,
        DurationColumn,
    };

    explicit TransactionTreeModel(const Context& context);

    StyledText cell(int row, int column) const override;
    QString details(int row) const override;
    Focus focusAt(int row) const override;
    std::optional<int> reveal(const Focus& focus) override;
    void addPicks(int firstRow, int lastRow, Picks& picks) const override;

    RowShape shape(int row) const override;
    std::optional<int> parentRow(int row) const override;
    void setExpanded(int row, bool expanded) override;
    bool isTree() const override { return true; }

private:
    /// What a row stands for.
    struct Node {
        /// Its transaction's place in the listing.
        std::uint32_t listed = 0;
        /// Null for the transaction's own row.
        const TransactionOutline* outline = nullptr;
        TransactionOutline::Line line;
    };

    Node nodeAt(int row) const;
    int rowOfListed(std::uint32_t listed) const;
    TransactionId transactionAt(std::uint32_t listed) const;
    std::vector<StyledText> changePhrases(ChangeId id) const;
    void expand(std::uint32_t listed);
    void setRollbackExpanded(std::uint32_t listed, std::uint32_t rollback, bool expanded);
    std::optional<int> revealMember(std::uint32_t listed, ChangeId change);

    Context m_context;
    std::uint32_t m_listed = 0;
    /// By place in the listing.
    std::map<std::uint32_t, TransactionOutline> m_expanded;
};

} // namespace redoscope::ui
