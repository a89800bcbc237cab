#pragma once

#include "core/output/rows/RowRecovery.h"
#include "ui/shared/document/DataPlace.h"
#include "ui/shared/lists/ListFormat.h"

#include <QWidget>

class QComboBox;

namespace redoscope::ui {

/// Chooses a table, and what to show of it.
class TableChooser : public QWidget {
    Q_OBJECT

public:
    TableChooser();

    void setTables(std::vector<RecoverableTable> tables, const ListFormat& format);
    const std::vector<RecoverableTable>& tables() const { return m_tables; }
    /// Shows the place, and gives its table; null if that is not listed.
    const RecoverableTable* display(const DataPlace& place, const Snapshot& snapshot);
    /// For a table that is newly chosen. If the logs hold only a dropped column of it, this leads to that column.
    DataPlace withRowsToShow(DataPlace place) const;

Q_SIGNALS:
    void chosen(const redoscope::ui::DataPlace& place);

private:
    void chooseTable(int row);
    void chooseSubject(int row);

    QComboBox* m_table;
    QComboBox* m_subject;
    std::vector<RecoverableTable> m_tables;
    DataPlace m_place;
    /// Those of the list of subjects.
    std::vector<std::string> m_droppedColumns;
};

} // namespace redoscope::ui
