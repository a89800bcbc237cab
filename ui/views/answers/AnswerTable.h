#pragma once

#include "ui/shared/base/CellTableModel.h"
#include "ui/shared/base/CompactTableView.h"
#include "ui/shared/base/JobSlot.h"
#include "ui/shared/document/Context.h"

namespace redoscope::ui {

/// The table of an answer. Its cells copy, and offer "filter by this".
class AnswerTable : public CompactTableView {
    Q_OBJECT

public:
    using Cell = CellTableModel::Cell;

    /// `name` never changes with the language.
    AnswerTable(const Context& context, const char* name, const QString& title);

    /// If the table can be sorted, `source` is also called on a worker.
    void setContent(CellTableModel::HeadingSource headings, std::size_t rows, CellTableModel::CellSource source);
    /// Lets a click on a heading sort the rows. Until then, they are in the order of their source.
    void allowSorting();

    /// These count rows as the source does.
    std::size_t sourceRow(const QModelIndex& index) const;
    std::optional<std::size_t> currentSourceRow() const;
    void selectSourceRow(std::size_t row);

    static Cell countCell(std::uint64_t count);
    static Cell sizeCell(std::uint64_t bytes);
    /// A name from the logs, which can be filtered by.
    static Cell nameCell(std::string_view field, const std::string& name);

Q_SIGNALS:
    /// Sent for a click, and for Enter.
    void rowActivated(std::size_t sourceRow);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// For each row of the table, its row in the source.
    using Order = std::vector<std::uint32_t>;

    AnswerTable(const Context& context, const char* name, const QString& title, CellTableModel* cells);

    Cell currentCell() const;
    QModelIndex indexOfSourceRow(std::size_t row, int column) const;
    void sortRows();
    void showInOrder(std::shared_ptr<const Order> order);

    CellTableModel* m_cells;
    QAction* m_filter;
    CellTableModel::HeadingSource m_headings;
    std::size_t m_rows = 0;
    CellTableModel::CellSource m_source;
    /// Null for the order of the source.
    std::shared_ptr<const Order> m_order;
    JobSlot m_sorting;
};

} // namespace redoscope::ui
