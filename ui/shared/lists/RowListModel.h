#pragma once

#include "ui/shared/document/Focus.h"
#include "ui/shared/theme/ColorRole.h"

#include <QAbstractTableModel>

#include <functional>

namespace redoscope {
class RowPrinter;
}

namespace redoscope::ui {

class Job;

enum class TextStyle : std::uint8_t {
    Monospace = 1,
    Bold = 2,
    Struck = 4,
    RightAligned = 8,
    /// A click on it goes to RowListModel::linkAt().
    Link = 16,
    Italic = 32,
};

/// A text and its look.
struct StyledText {
    QString text;
    ColorRole color = ColorRole::Text;
    Flags<TextStyle> style;
    /// The name of an icon to go before it.
    const char* icon = nullptr;

    QFont font() const;
};

enum class Fold : std::uint8_t { None, Collapsed, Expanded };

/// A row's place in a tree that has been laid out flat.
struct RowShape {
    int depth = 0;
    Fold fold = Fold::None;
    /// If there are any, they follow each other across the row, in place of cells.
    std::vector<StyledText> phrases;
};

struct ListColumn {
    QString title;
    /// A sample text that is as wide as the column's cells usually are.
    QString specimen;
    Flags<TextStyle> style;
    /// The settings key for the column's width and visibility.
    const char* key = "";
    bool shownAtFirst = true;
};

/// A list or tree of any length, for RowListView. A tree is laid out flat, and neither keeps anything for each row.
class RowListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    explicit RowListModel(std::vector<ListColumn> columns) : m_columns(std::move(columns)) {}

    const std::vector<ListColumn>& columns() const { return m_columns; }
    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_rows; }
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;

    virtual StyledText cell(int row, int column) const = 0;
    /// The value that the cell's own has replaced. It is shown first, with an arrow.
    virtual std::optional<StyledText> replaced(int /*row*/, int /*column*/) const { return std::nullopt; }
    /// The row's tooltip, as plain text.
    virtual QString details(int row) const = 0;
    virtual Focus focusAt(int row) const = 0;
    /// Unfolds the tree as far as needed, and gives the row of the focus; nothing if that is not listed.
    virtual std::optional<int> reveal(const Focus& focus) = 0;
    virtual void addPicks(int firstRow, int lastRow, Picks& picks) const = 0;

    /// A column's specimen, where it depends on the logs.
    virtual QString specimen(int column) const { return m_columns[column].specimen; }
    /// What "filter by this" offers for a cell.
    virtual std::vector<std::string> conditions(int /*row*/, int /*column*/) const { return {}; }
    /// The compensation of an undone change, and the other way round.
    virtual std::optional<ChangeId> linkAt(int /*row*/) const { return std::nullopt; }
    /// Writes all rows that are listed now. It owns what it reads, so that it can run on a worker.
    virtual std::function<void(RowPrinter&, const Job&)> rowWriter() const { return {}; }
    /// The column and order of the sorting; nothing if the model cannot sort.
    virtual std::optional<std::pair<int, Qt::SortOrder>> sorting() const { return std::nullopt; }
    /// The rows are not yet all there, or not yet in their order.
    virtual bool isBusy() const { return false; }
    /// A reason and advice, if the model itself has left out all rows of the listing.
    virtual std::optional<std::pair<QString, QString>> whyEmpty() const { return std::nullopt; }

    virtual RowShape shape(int /*row*/) const { return {}; }
    virtual std::optional<int> parentRow(int /*row*/) const { return std::nullopt; }
    virtual void setExpanded(int /*row*/, bool /*expanded*/) {}
    virtual bool isTree() const { return false; }

    /// The cells of a row, separated by tabs.
    QString rowText(int row) const;
    QString rowText(int row, const std::vector<int>& columns) const;

Q_SIGNALS:
    /// What sorting(), isBusy() or whyEmpty() say may have changed.
    void statusChanged();
    /// The user has asked for another order, or other rows.
    void readFromTop();

protected:
    /// These notify the views, and call `apply` when the subclass has to change its own state.
    void addRows(int first, std::uint64_t count, const std::function<void()>& apply = {});
    void dropRows(int first, std::uint64_t count, const std::function<void()>& apply);
    /// These two are to be called within a reset.
    void resetColumns(std::vector<ListColumn> columns) { m_columns = std::move(columns); }
    void resetRows(std::uint64_t count = 0);
    void announceNewTexts();
    /// Qt counts rows in an int, which limits how many can be added.
    bool hasRoomFor(std::uint64_t count) const;

private:
    std::vector<ListColumn> m_columns;
    int m_rows = 0;
};

} // namespace redoscope::ui
