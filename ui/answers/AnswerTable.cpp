#include "ui/answers/AnswerTable.h"

#include "core/query/FilterText.h"
#include "ui/base/DisplayText.h"
#include "ui/base/Language.h"
#include "ui/document/ViewState.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QSortFilterProxyModel>

namespace redoscope::ui {

AnswerTable::AnswerTable(const Context& context, const char* name, const QString& title)
    : AnswerTable(context, name, title, new QSortFilterProxyModel) {}

AnswerTable::AnswerTable(const Context& context, const char* name, const QString& title, QSortFilterProxyModel* sorted)
    : CompactTableView(sorted, title), m_cells(new CellTableModel(this)), m_sorted(sorted),
      m_filter(new QAction(tr("&Filter by This"), this)) {
    setObjectName(name);
    sorted->setParent(this);
    sorted->setSourceModel(m_cells);
    sorted->setSortRole(Qt::EditRole);

    auto* copy = new QAction(tr("&Copy"), this);
    copy->setShortcut(QKeySequence::Copy);
    copy->setShortcutContext(Qt::WidgetShortcut);
    m_filter->setObjectName("filterByThis");
    m_filter->setEnabled(false);
    addActions({m_filter, copy});
    setContextMenuPolicy(Qt::ActionsContextMenu);

    connect(copy, &QAction::triggered, this,
            [this] { QGuiApplication::clipboard()->setText(currentIndex().data(Qt::EditRole).toString()); });
    connect(m_filter, &QAction::triggered, this,
            [this, state = &context.state] { state->narrow(currentCell().condition); });
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this] { m_filter->setEnabled(!currentCell().condition.empty()); });
    connect(this, &QTableView::clicked, this,
            [this](const QModelIndex& index) { Q_EMIT rowActivated(sourceRow(index)); });
}

void AnswerTable::setContent(CellTableModel::HeadingSource headings, std::size_t rows,
                             CellTableModel::CellSource source) {
    m_cells->setContent(std::move(headings), rows, std::move(source));
    m_filter->setEnabled(false);
    fitColumns();
}

void AnswerTable::allowSorting() {
    horizontalHeader()->setSortIndicator(-1, Qt::DescendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    setSortingEnabled(true);
}

std::size_t AnswerTable::sourceRow(const QModelIndex& index) const {
    return static_cast<std::size_t>(m_sorted->mapToSource(index).row());
}

std::optional<std::size_t> AnswerTable::currentSourceRow() const {
    return currentIndex().isValid() ? std::optional(sourceRow(currentIndex())) : std::nullopt;
}

void AnswerTable::selectSourceRow(std::size_t row) {
    setCurrentIndex(m_sorted->mapFromSource(m_cells->index(static_cast<int>(row), 0)));
}

AnswerTable::Cell AnswerTable::currentCell() const {
    const auto row = currentSourceRow();
    return row ? m_cells->cell(*row, currentIndex().column()) : Cell{};
}

AnswerTable::Cell AnswerTable::countCell(std::uint64_t count) {
    return {.text = countText(count), .plain = qulonglong{count}};
}

AnswerTable::Cell AnswerTable::sizeCell(std::uint64_t bytes) {
    return {.text = sizeText(bytes),
            .toolTip = tr("%1 bytes", nullptr, plural(bytes)).arg(countText(bytes)),
            .plain = qulonglong{bytes}};
}

AnswerTable::Cell AnswerTable::nameCell(std::string_view field, const std::string& name) {
    return {
        .text = oneLine(name), .plain = fromUtf8(name), .condition = name.empty() ? "" : equalsCondition(field, name)};
}

void AnswerTable::keyPressEvent(QKeyEvent* event) {
    if (const auto row = currentSourceRow(); row && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        Q_EMIT rowActivated(*row);
    } else {
        CompactTableView::keyPressEvent(event);
    }
}

} // namespace redoscope::ui
