#include "ui/views/dictionary/TableDetails.h"

#include "core/output/script/CreateTable.h"
#include "core/types/TypeNames.h"
#include "ui/shared/base/CellTableModel.h"
#include "ui/shared/base/CompactTableView.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/base/Label.h"
#include "ui/views/dictionary/DefinitionText.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QPushButton>

#include <array>

namespace redoscope::ui {
namespace {

using Cell = CellTableModel::Cell;

std::array<Cell, 4> columnCells(const ColumnDefinition& column, const TableDefinition& table) {
    const ColorRole role = column.internal ? ColorRole::Muted : ColorRole::Text;
    return {{{.text = QString::number(column.number), .color = ColorRole::Muted, .plain = qulonglong{column.number}},
             {oneLine(column.name), role},
             {fromUtf8(typeName(column.type)), column.guessed ? ColorRole::Warning : role, column.guessed},
             {DefinitionText::notes(column, table), ColorRole::Muted}}};
}

std::array<Cell, 4> versionCells(const std::vector<TableHistory::Period>& periods, std::size_t row) {
    const TableHistory::Period& period = periods[row];
    return {
        {{.text = QString::number(row + 1), .color = ColorRole::Muted, .plain = qulonglong{row + 1}},
         {DefinitionText::scnRange(period.from, period.until)},
         {row > 0 ? DefinitionText::difference(*periods[row - 1].table, *period.table) : QString()},
         {.text = DefinitionText::source(*period.source), .toolTip = DefinitionText::sourceDetails(*period.source)}}};
}

} // namespace

TableDetails::TableDetails()
    : m_versions(new CellTableModel(this)), m_columns(new CellTableModel(this)),
      m_versionView(new CompactTableView(m_versions, tr("Versions of the table"))),
      m_columnView(new CompactTableView(m_columns, tr("Columns"))), m_facts(new Label({}, ColorRole::Muted)),
      m_copy(new QPushButton(tr("Copy CREATE TABLE"))) {
    m_versionView->setObjectName("versions");
    m_versionView->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_columnView->setObjectName("columns");
    m_facts->setObjectName("tableFacts");
    m_facts->setWordWrap(true);
    m_facts->setMinimumWidth(1); // A long name is cut, and does not widen the window.
    m_facts->setContentsMargins(7, 3, 7, 3);
    m_copy->setObjectName("copyCreateTable");

    auto* bottom = new QHBoxLayout;
    bottom->setContentsMargins(0, 0, 4, 0);
    bottom->addWidget(m_facts, 1);
    bottom->addWidget(m_copy);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_versionView);
    column->addWidget(m_columnView, 1);
    column->addLayout(bottom);
    connect(m_copy, &QPushButton::clicked, this, [this] { QGuiApplication::clipboard()->setText(m_statement); });
    connect(m_versionView, &CompactTableView::currentRowChanged, this, &TableDetails::showColumns);
}

void TableDetails::setHistory(TableHistory history, std::shared_ptr<const Dictionary> dictionary) {
    constexpr int mostVersionsInSight = 4;
    m_history = std::move(history);
    m_dictionary = std::move(dictionary);
    m_versions->setContent(
        [] {
            return std::vector<CellTableModel::Heading>{
                {tr("Version")}, {tr("Used for SCNs")}, {tr("Change")}, {tr("Source")}};
        },
        m_history.periods.size(),
        [periods = m_history.periods, keptAlive = m_dictionary](std::size_t row, int column) {
            return versionCells(periods, row)[column];
        });
    const int count = m_versions->rowCount();
    m_versionView->setColumnHidden(2, count < 2);
    m_versionView->fitColumns();
    m_versionView->setFixedHeight(m_versionView->horizontalHeader()->sizeHint().height() + 4 +
                                  std::min(count, mostVersionsInSight) *
                                      m_versionView->verticalHeader()->defaultSectionSize());
    m_versionView->setCurrentIndex(m_versions->index(count - 1, 0));
    showColumns();
}

void TableDetails::offerStatement(const TableDefinition& table) {
    const auto created = createTable(table, {table.owner, table.name});
    m_statement = created ? fromUtf8(withRemarks(*created)) : QString();
    m_copy->setEnabled(created.has_value());
    m_copy->setToolTip(created ? QString() : plainToolTip(translated(created.error())));
}

void TableDetails::showColumns() {
    const auto version = m_versionView->currentRow();
    if (!version) {
        m_columns->clear();
        m_facts->clear();
        m_copy->setEnabled(false);
        return;
    }
    const std::shared_ptr<const TableDefinition> table(m_dictionary, m_history.periods[*version].table);
    m_columns->setContent(
        [] { return std::vector<CellTableModel::Heading>{{tr("No.")}, {tr("Column")}, {tr("Type")}, {tr("Notes")}}; },
        table->columns.size(),
        [table](std::size_t row, int column) { return columnCells(table->columns[row], *table)[column]; });
    m_columnView->fitColumns();
    offerStatement(*table);

    QStringList lines = DefinitionText::constraints(*table);
    constexpr qsizetype mostConstraintsInSight = 4;
    const DictionarySource& source = *m_history.periods[*version].source;
    QStringList shown = lines.mid(0, mostConstraintsInSight);
    if (lines.size() > shown.size()) {
        shown << tr("… and %1 more").arg(countText(lines.size() - shown.size()));
    }
    shown << tr("Source: %1").arg(DefinitionText::source(source));
    lines << DefinitionText::sourceDetails(source);
    for (const DictionarySource* unused : m_history.unusedSources) {
        shown << tr("Also in: %1").arg(DefinitionText::source(*unused));
    }
    m_facts->setText(shown.join(u'\n'));
    m_facts->setToolTip(plainToolTip(lines.join(u'\n')));
}

} // namespace redoscope::ui
