#include "ui/views/dictionary/NamingPreview.h"

#include "core/analysis/filter/TypedNames.h"
#include "core/model/changes/ChangeReader.h"
#include "core/output/script/LogMinerText.h"
#include "ui/shared/base/CellTableModel.h"
#include "ui/shared/base/CompactTableView.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/base/PlaceholderStack.h"
#include "ui/shared/sql/SqlBox.h"
#include "ui/shared/texts/ChangeText.h"

#include <QBoxLayout>
#include <QSplitter>

namespace redoscope::ui {
namespace {

constexpr std::size_t mostRows = 20;

CellTableModel::Cell valueCell(const NamedChange& change, ColumnNumber number) {
    const auto column = std::ranges::find(change.columns, number, &NamedColumn::number);
    const bool deleted = change.raw.entry.operation == Operation::Delete;
    const redoscope::Cell* cell =
        column == change.columns.end() ? nullptr : &(deleted ? column->oldValue() : column->newValue());
    if (cell == nullptr || !cell->isLogged()) {
        return {NamingPreview::tr("not logged"), ColorRole::Muted, true};
    }
    if (cell->state == redoscope::Cell::State::Null) {
        return {"NULL", ColorRole::Muted, true};
    }
    if (cell->value.decoded()) {
        return {oneLine(cell->value.text)};
    }
    return {.text = "0x" + oneLine(cell->value.text),
            .color = change.mismatch ? ColorRole::Error : ColorRole::Text,
            .toolTip = change.mismatch ? translated(change.caveat()) : translated(describe(cell->value.fault))};
}

} // namespace

struct NamingPreview::Row {
    Row(const NamedChange& change, const TableDefinition& table)
        : cells{{ChangeText::operation(change.raw.entry), ChangeText::operationColor(change.raw.entry)}},
          redo(fromUtf8(redoSql(change))), undo(fromUtf8(undoSql(change).value_or(""))) {
        for (const ColumnDefinition& column : table.columns) {
            cells.push_back(valueCell(change, column.number));
        }
    }

    std::vector<CellTableModel::Cell> cells;
    QString redo;
    QString undo;
};

NamingPreview::NamingPreview(Snapshot snapshot, ObjectKey key)
    : m_snapshot(std::move(snapshot)), m_key(key), m_model(new CellTableModel(this)),
      m_view(new CompactTableView(m_model, tr("Preview of rows"))), m_redo(new SqlBox(tr("Redo"))),
      m_undo(new SqlBox(tr("Undo"))) {
    m_view->setObjectName("previewRows");
    m_redo->setObjectName("previewRedo");
    auto* statements = new QSplitter(Qt::Vertical);
    statements->addWidget(m_redo);
    statements->addWidget(m_undo);
    auto* content = new QSplitter;
    content->addWidget(m_view);
    content->addWidget(statements);
    content->setSizes({5500, 4500}); // The sizes count as proportions.
    m_stack = new PlaceholderStack(content);
    m_stack->setFrameShape(QFrame::StyledPanel);
    m_stack->showPlaceholder(tr("Reading the logs…"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_stack);

    connect(m_view, &CompactTableView::currentRowChanged, this, &NamingPreview::showSql);
    connect(&m_job, &JobSlot::failed, this,
            [this](const QString& cause) { m_stack->showPlaceholder(tr("There is no preview"), cause); });
}

void NamingPreview::preview(const TableDefinition& table, const std::vector<ChangeId>& changes) {
    m_job.start([this, snapshot = m_snapshot, key = m_key, changes,
                 table = std::make_shared<const TableDefinition>(table)](const Job& job) {
        const Dictionary dictionary = withTypedNames(*snapshot.dictionary, {{key, table}}, snapshot.index->catalogue());
        ChangeReader reader(*snapshot.index, dictionary);
        auto rows = std::make_shared<std::vector<Row>>();
        const std::size_t count = std::min(changes.size(), mostRows);
        for (std::size_t row = 0; row < count && !job.isCancelled(); ++row) {
            rows->emplace_back(readNamed(reader, changes[row * changes.size() / count]), *table);
        }
        job.post([this, rows, table] { showRows(rows, *table); });
    });
}

void NamingPreview::showRows(const Rows& rows, const TableDefinition& table) {
    if (rows->empty()) {
        m_stack->showPlaceholder(tr("No rows to show"), tr("The logs hold no values of this object that can be read."));
        return;
    }
    std::vector<CellTableModel::Heading> headings{{tr("Operation")}};
    for (const ColumnDefinition& column : table.columns) {
        headings.push_back({oneLine(column.name)});
    }
    const auto current = static_cast<int>(m_view->currentRow().value_or(0));
    m_rows = rows;
    m_model->setContent(std::move(headings), rows->size(),
                        [rows](std::size_t row, int column) { return (*rows)[row].cells[column]; });
    m_stack->showContent();
    m_view->fitColumns();
    m_view->selectRow(current);
}

void NamingPreview::showSql() {
    const auto current = m_view->currentRow();
    if (!current) {
        return;
    }
    const Row& row = (*m_rows)[*current];
    m_redo->setStatement(row.redo);
    if (row.undo.isEmpty()) {
        m_undo->setAbsent(tr("None"));
    } else {
        m_undo->setStatement(row.undo);
    }
}

} // namespace redoscope::ui
