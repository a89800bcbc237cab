#include "ui/views/answers/HistoryPane.h"

#include "core/analysis/filter/FilterText.h"
#include "core/model/changes/Names.h"
#include "core/output/tables/AnswerRows.h"
#include "ui/shared/base/CommandRegistry.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/base/Language.h"
#include "ui/shared/document/Document.h"
#include "ui/shared/document/FreedAside.h"
#include "ui/shared/document/ViewState.h"
#include "ui/shared/lists/Highlight.h"
#include "ui/shared/saving/FileSaver.h"
#include "ui/shared/texts/ChangeConditions.h"
#include "ui/shared/theme/Icons.h"
#include "ui/views/answers/AnswerTable.h"

#include <QAction>
#include <QBoxLayout>
#include <QEvent>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

#include <algorithm>
#include <numeric>

namespace redoscope::ui {
namespace {

using Shown = CellTableModel::Cell;
using Source = VersionCell::Source;

enum HistoryField { HistoryRow, HistoryTime, HistoryWho, HistoryWhat, HistoryFirstValue };

ColorRole colorOf(Operation operation) {
    if (operation == Operation::Insert) {
        return ColorRole::Insert;
    }
    return operation == Operation::Delete ? ColorRole::Delete : ColorRole::Update;
}

Shown describeChange(const RowVersion& version, const ChangeEntry& entry, Outcome outcome) {
    if (version.isFirstSight) {
        return {HistoryPane::tr("before"), ColorRole::Muted, true,
                HistoryPane::tr("As the first change in the logs found it.")};
    }
    QStringList words{fromUtf8(toString(entry.operation))};
    if (entry.isRollback() || entry.isUndone()) {
        words << (entry.isUndone() ? HistoryPane::tr("undone") : HistoryPane::tr("by rollback"));
    } else if (outcome != Outcome::Committed) {
        words << HistoryPane::tr("no commit seen");
    }
    if (version.followsLoss) {
        words << HistoryPane::tr("after lost redo");
    }
    return {.text = words.join(", "),
            .color = version.followsLoss ? ColorRole::Warning : colorOf(entry.operation),
            .condition = equalsCondition("operation", toString(entry.operation))};
}

ColumnType typeOfColumn(const std::string& column, const ChangeEntry& entry, const Dictionary& dictionary) {
    const TableDefinition* table = tableOf(entry, dictionary);
    const ColumnDefinition* definition = table != nullptr ? table->columnNamed(column) : nullptr;
    return definition != nullptr ? definition->type : ColumnType{};
}

Shown describeValue(const VersionCell& cell, const std::string& column, const ColumnType& type,
                    const ChangeEntry& entry, bool isOld) {
    if (cell.source == Source::Unknown) {
        return {QStringLiteral("?"), ColorRole::Muted, false, HistoryPane::tr("Not logged")};
    }
    const std::string field = columnField(isOld ? "old" : "new", column);
    Shown shown{.text = cell.text ? oneLine(*cell.text) : QStringLiteral("NULL"),
                .italic = !cell.text,
                .plain = fromUtf8(cell.text.value_or("")),
                .condition = columnCondition(field, cell.text, type),
                .struck = entry.isUndone() && cell.source == Source::Changed};
    if (cell.source == Source::Carried) {
        shown.color = ColorRole::Muted;
        shown.toolTip = HistoryPane::tr("%1\nKnown from an earlier change.").arg(shown.text);
        shown.condition.clear();
    } else if (cell.source == Source::Changed) {
        shown.text.prepend(entry.operation == Operation::Insert ? QString() : QStringLiteral("→ "));
        shown.tint = ColorRole::NewValue;
    } else if (entry.operation == Operation::Delete) {
        shown.tint = ColorRole::OldValue;
    }
    return shown;
}

Shown cellOf(const TracedRows& history, std::size_t row, int field, const Snapshot& snapshot) {
    const RowVersion& version = history.versions[row];
    const ChangeEntry entry = snapshot.index->changes()[version.change];
    const TransactionEntry transaction = snapshot.index->transactions()[entry.transaction];
    switch (field) {
    case HistoryRow: {
        const std::string rowId = version.rowId ? toString(*version.rowId) : "";
        return {.text = countText(version.row),
                .toolTip = fromUtf8(version.table.display() + ' ' + rowId),
                .condition = rowId.empty() ? "" : equalsCondition("rowid", rowId)};
    }
    case HistoryTime:
        return version.isFirstSight ? Shown{}
                                    : Shown{.text = timeText(entry.time),
                                            .toolTip = HistoryPane::tr("SCN %1").arg(scnText(entry.scn)),
                                            .condition = equalsCondition("time", toString(entry.time, ' '))};
    case HistoryWho:
        return version.isFirstSight
                   ? Shown{}
                   : AnswerTable::nameCell("user", userOf(transaction, *snapshot.index, *snapshot.dictionary));
    case HistoryWhat:
        return describeChange(version, entry, transaction.outcome);
    default: {
        const auto place = static_cast<std::size_t>(field - HistoryFirstValue);
        const std::string& column = history.columns[place];
        return describeValue(version.cells[place], column, typeOfColumn(column, entry, *snapshot.dictionary), entry,
                             version.isFirstSight || entry.operation == Operation::Delete);
    }
    }
}

/// In a wide table, the updated columns would be off the screen. The first column stays, since it is mostly the key.
std::vector<int> updatedFieldsFirst(const TracedRows& history, const ChangeTable& changes) {
    std::vector<int> order(HistoryFirstValue + history.columns.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_partition(order, [&](int field) {
        return field <= HistoryFirstValue || std::ranges::any_of(history.versions, [&](const RowVersion& version) {
                   return version.cells[static_cast<std::size_t>(field - HistoryFirstValue)].source ==
                              Source::Changed &&
                          changes.operation(version.change) == Operation::Update;
               });
    });
    return order;
}

} // namespace

HistoryPane::HistoryPane(const Context& context)
    : AnswerPane(context), m_tableName(new QLineEdit), m_row(new QLineEdit),
      m_table(new AnswerTable(context, "historyTable", tr("Versions of the row"))),
      m_restore(&context.commands["restoreVersion"]) {
    setObjectName("history");
    m_tableName->setObjectName("historyTableName");
    m_tableName->setAccessibleName(tr("Table"));
    m_tableName->setPlaceholderText(tr("Table"));
    m_row->setObjectName("historyRow");
    m_row->setAccessibleName(tr("Key or ROWID"));
    m_row->setPlaceholderText(tr("Key, such as ID=42, or a ROWID"));
    auto* show = new QPushButton(tr("Show"));
    auto* restore = new QToolButton;
    m_restore->setIcon(themedIcon("restore", ColorRole::Accent));
    m_restore->setIconVisibleInMenu(false);
    m_restore->setIconText(tr("Restore This Version…"));
    m_restore->setToolTip(tr("Make a script that undoes the later changes to this row"));
    restore->setDefaultAction(m_restore);
    restore->setObjectName("restoreVersionButton");
    restore->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* controls = new QHBoxLayout;
    controls->addWidget(m_tableName, 2);
    controls->addWidget(m_row, 3);
    controls->addWidget(show);
    controls->addWidget(restore);
    arrange(controls, m_table);
    setFocusProxy(m_tableName);

    m_table->addActions({m_restore, &context.commands["exportUndoScript"]});
    offerHighlight(*m_table, [this](const QModelIndex& row) {
        const RowVersion& version = m_history->versions[m_table->sourceRow(row)];
        return version.isFirstSight
                   ? Highlight{.whyNoChange = tr("The highlighted version is the row before its first change.")}
                   : Highlight::of(version.change);
    });
    auto* save = new QAction(tr("Export &Table…"), m_table);
    save->setObjectName("exportTable");
    m_table->addAction(save);
    connect(save, &QAction::triggered, this, [this] {
        this->context().saver.exportRows(
            tr("row history"), [history = m_history, of = snapshot()](RowPrinter& rows, const Job& job) {
                printHistory(rows, {*of.index, *of.dictionary, history->selection, job.stopToken()}, history->choice);
            });
    });

    const auto takeTyped = [this] {
        m_anchor = ChangeId::None;
        m_askedTable = m_tableName->text().trimmed();
        m_askedRow = m_row->text().trimmed();
        askAgain();
    };
    connect(show, &QPushButton::clicked, this, takeTyped);
    connect(m_row, &QLineEdit::returnPressed, this, takeTyped);
    connect(m_tableName, &QLineEdit::returnPressed, m_row, qOverload<>(&QWidget::setFocus));
    connect(m_table, &AnswerTable::currentRowChanged, this, [this] {
        if (const auto row = m_table->currentSourceRow()) {
            this->context().state.setFocus(m_history->versions[*row].change);
        }
    });
    connect(&context.state, &ViewState::focusChanged, this, &HistoryPane::followFocus);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &HistoryPane::updateRestoring);
    connect(m_table->model(), &QAbstractItemModel::modelReset, this, &HistoryPane::updateRestoring);
    m_table->installEventFilter(this);
    connect(m_restore, &QAction::triggered, this, [this] {
        if (const RowVersion* version = highlightedVersion()) {
            Q_EMIT versionWanted(version->change, version->isFirstSight);
        }
    });
}

bool HistoryPane::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide) {
        QMetaObject::invokeMethod(this, &HistoryPane::updateRestoring, Qt::QueuedConnection);
    }
    return AnswerPane::eventFilter(watched, event);
}

const RowVersion* HistoryPane::highlightedVersion() const {
    const QItemSelection selection = m_table->selectionModel()->selection();
    if (m_history == nullptr || selection.isEmpty() || !m_table->isVisible() ||
        context().document.snapshot().recovery == nullptr) {
        return nullptr;
    }
    return &m_history->versions[m_table->sourceRow(selection.front().topLeft())];
}

void HistoryPane::updateRestoring() {
    m_restore->setEnabled(highlightedVersion() != nullptr);
}

void HistoryPane::showRowOf(ChangeId change) {
    m_anchor = change;
    askAgain();
}

AnswerPane::Question HistoryPane::question() {
    if (m_anchor == ChangeId::None && m_askedRow.isEmpty()) {
        showNothing(tr("Which row?"),
                    tr("Select a change and choose Answers > History of This Row, or type a table and a key above."));
        return {};
    }
    return [this, anchor = m_anchor, table = m_askedTable.toStdString(),
            row = m_askedRow.toStdString()](const Inquiry& asked) -> std::function<void()> {
        // A history with holes would mislead, so the filter does not apply.
        const Inquiry whole{
            asked.index, asked.dictionary, {.committedOnly = asked.selection.committedOnly}, asked.stop};
        const auto rows = anchor == ChangeId::None ? rowFilter(table, row, asked.dictionary) : Filter();
        if (!rows) {
            return [this, cause = rows.error()] { showNothing(tr("That names no row"), translated(cause)); };
        }
        // A counter row can have millions of versions.
        const auto history =
            makeFreedAside<const TracedRows>(traceRows(whole, anchor == ChangeId::None ? RowChoice(*rows) : anchor));
        const auto changes =
            static_cast<std::uint64_t>(std::ranges::count(history->versions, false, &RowVersion::isFirstSight));
        return [this, history, changes, fields = updatedFieldsFirst(*history, asked.index.changes())] {
            fill(history, fields, changes);
        };
    };
}

void HistoryPane::forget() {
    m_table->setContent({}, 0, {});
    m_history = nullptr;
    m_anchor = ChangeId::None;
}

void HistoryPane::fill(const std::shared_ptr<const TracedRows>& history, const std::vector<int>& fields,
                       std::uint64_t changes) {
    m_history = history;
    std::vector<CellTableModel::Heading> headings{{tr("Row"), true}, {tr("Time")}, {tr("User")}, {tr("Change")}};
    for (const std::string& column : history->columns) {
        headings.push_back({oneLine(column)});
    }
    m_table->setContent(
        [headings] { return headings; }, history->versions.size(),
        [history, of = snapshot()](std::size_t row, int field) { return cellOf(*history, row, field, of); });
    m_table->setColumnHidden(HistoryRow, history->rows < 2);
    QHeaderView& header = *m_table->horizontalHeader();
    for (int place = 0; place < header.count(); ++place) {
        header.moveSection(header.visualIndex(fields[static_cast<std::size_t>(place)]), place);
    }
    if (history->versions.empty()) {
        showNothing(tr("The logs hold no change to such a row"),
                    tr("A key finds only changes that log it. Try the ROWID, or open the logs of another period."));
        return;
    }
    const RowVersion& first = history->versions.front();
    if (m_anchor != ChangeId::None) {
        m_tableName->setText(oneLine(first.table.display()));
        m_row->setText(first.rowId ? fromUtf8(toString(*first.rowId)) : QString());
    }
    const QString count =
        history->rows > 1
            ? tr("%1 changes to %2 different rows, which had this key or ROWID in turn.", nullptr, plural(changes))
                  .arg(countText(changes), countText(history->rows))
            : tr("Changes to this row: %1.").arg(countText(changes));
    showAnswer(count + ' ' +
               (history->cutShort ? tr("Only the first versions are shown; Export Table saves all.")
                                  : tr("Grey values are known from earlier changes; ? is not logged.")));
    followFocus();
}

void HistoryPane::followFocus() {
    const auto* change = std::get_if<ChangeId>(&context().state.focus());
    const auto current = m_table->currentSourceRow();
    if (m_history == nullptr || change == nullptr || (current && m_history->versions[*current].change == *change)) {
        return;
    }
    const auto& versions = m_history->versions;
    const auto found = std::ranges::find_if(
        versions, [&](const RowVersion& version) { return version.change == *change && !version.isFirstSight; });
    if (found != versions.end()) {
        m_table->selectSourceRow(static_cast<std::size_t>(found - versions.begin()));
    }
}

} // namespace redoscope::ui
