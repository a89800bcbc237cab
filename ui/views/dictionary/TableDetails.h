#pragma once

#include "core/analysis/filter/TableOutline.h"

#include <QWidget>

class QPushButton;

namespace redoscope::ui {

class CellTableModel;
class CompactTableView;
class Label;

/// The versions of one table, and the columns and keys of the one that is selected.
class TableDetails : public QWidget {
    Q_OBJECT

public:
    TableDetails();

    /// The history points into the dictionary.
    void setHistory(TableHistory history, std::shared_ptr<const Dictionary> dictionary);

private:
    void showColumns();
    void offerStatement(const TableDefinition& table);

    TableHistory m_history;
    std::shared_ptr<const Dictionary> m_dictionary;
    CellTableModel* m_versions;
    CellTableModel* m_columns;
    CompactTableView* m_versionView;
    CompactTableView* m_columnView;
    Label* m_facts;
    QPushButton* m_copy;
    /// The CREATE TABLE of the version that is selected.
    QString m_statement;
};

} // namespace redoscope::ui
