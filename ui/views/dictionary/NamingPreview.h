#pragma once

#include "core/base/Identifiers.h"
#include "core/dictionary/TableDefinition.h"
#include "core/model/index/Entries.h"
#include "ui/shared/base/JobSlot.h"
#include "ui/shared/document/Snapshot.h"

#include <QWidget>

namespace redoscope::ui {

class CellTableModel;
class CompactTableView;
class PlaceholderStack;
class SqlBox;

/// Some real changes of an object, and their SQL, as they would look under a definition.
class NamingPreview : public QWidget {
    Q_OBJECT

public:
    NamingPreview(Snapshot snapshot, ObjectKey key);

    /// Of many changes, a few are shown.
    void preview(const TableDefinition& table, const std::vector<ChangeId>& changes);

private:
    struct Row;
    using Rows = std::shared_ptr<const std::vector<Row>>;

    void showRows(const Rows& rows, const TableDefinition& table);
    void showSql();

    Snapshot m_snapshot;
    ObjectKey m_key;
    Rows m_rows;
    CellTableModel* m_model;
    CompactTableView* m_view;
    SqlBox* m_redo;
    SqlBox* m_undo;
    PlaceholderStack* m_stack;
    JobSlot m_job;
};

} // namespace redoscope::ui
