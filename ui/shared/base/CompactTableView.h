#pragma once

#include <QTableView>

namespace redoscope::ui {

/// A table that looks like the window's lists: dense rows of one height, of which one is selected.
class CompactTableView : public QTableView {
    Q_OBJECT

public:
    /// The name is for screen readers.
    CompactTableView(QAbstractItemModel* model, const QString& name);

    /// Sizes the columns by the first rows alone, and lets no long text push the others out of sight.
    void fitColumns();
    /// Nothing if there is no current row.
    std::optional<std::size_t> currentRow() const;

Q_SIGNALS:
    void currentRowChanged();

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
};

} // namespace redoscope::ui
