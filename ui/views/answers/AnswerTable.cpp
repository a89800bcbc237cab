#include "ui/views/answers/AnswerTable.h"

#include "core/analysis/filter/FilterText.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/base/Language.h"
#include "ui/shared/document/ViewState.h"
#include "ui/views/answers/RowWork.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>

#include <numeric>
#include <variant>

namespace redoscope::ui {
namespace {

using SortKey = std::variant<QString, qulonglong, double>;

SortKey sortKeyOf(const CellTableModel::Cell& cell) {
    switch (cell.plain.typeId()) {
    case QMetaType::ULongLong:
        return cell.plain.toULongLong();
    case QMetaType::Double:
    case QMetaType::Int:
    case QMetaType::UInt:
    case QMetaType::LongLong:
        return cell.plain.toDouble();
    default:
        return cell.plain.isValid() ? cell.plain.toString() : cell.text;
    }
}

/// Each cell is made only once, where Qt's proxy would make two for each comparison.
std::vector<std::uint32_t> sortedRows(const CellTableModel::CellSource& source, std::size_t rows, int column,
                                      Qt::SortOrder direction, const std::stop_token& stop) {
    std::vector<SortKey> keys;
    for (std::size_t row = 0; row < rows; ++row) {
        if (stop.stop_requested()) {
            return {};
        }
        keys.push_back(sortKeyOf(source(row, column)));
    }
    std::vector<std::uint32_t> order(rows);
    std::iota(order.begin(), order.end(), 0U);
    std::ranges::stable_sort(order, [&](std::uint32_t left, std::uint32_t right) {
        return direction == Qt::AscendingOrder ? keys[left] < keys[right] : keys[right] < keys[left];
    });
    return order;
}

} // namespace

AnswerTable::AnswerTable(const Context& context, const char* name, const QString& title)
    : AnswerTable(context, name, title, new CellTableModel(nullptr)) {}

AnswerTable::AnswerTable(const Context& context, const char* name, const QString& title, CellTableModel* cells)
    : CompactTableView(cells, title), m_cells(cells), m_filter(new QAction(tr("&Filter by This"), this)) {
    setObjectName(name);
    cells->setParent(this);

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
    m_headings = std::move(headings);
    m_rows = rows;
    m_source = std::move(source);
    m_order = nullptr;
    m_cells->setContent(m_headings, m_rows, m_source);
    m_filter->setEnabled(false);
    sortRows();
    fitColumns();
}

void AnswerTable::allowSorting() {
    horizontalHeader()->setSortIndicator(-1, Qt::DescendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    setSortingEnabled(true);
    connect(horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, &AnswerTable::sortRows);
}

void AnswerTable::sortRows() {
    const int column = horizontalHeader()->sortIndicatorSection();
    if (!isSortingEnabled() || column < 0 || column >= m_cells->columnCount()) {
        m_sorting.cancel();
        return showInOrder(nullptr);
    }
    workOnRows(m_sorting, m_rows,
               [this, source = m_source, rows = m_rows, column,
                direction = horizontalHeader()->sortIndicatorOrder()](const std::stop_token& stop) {
                   return [this, order = std::make_shared<const Order>(
                                     sortedRows(source, rows, column, direction, stop))] { showInOrder(order); };
               });
}

void AnswerTable::showInOrder(std::shared_ptr<const Order> order) {
    if (order == m_order) {
        return;
    }
    const auto current = currentSourceRow();
    const int column = currentIndex().column();
    m_order = std::move(order);
    m_cells->setContent(m_headings, m_rows, [source = m_source, rows = m_order](std::size_t row, int field) {
        return source(rows ? (*rows)[row] : row, field);
    });
    if (current) {
        // The same row stays selected, and the new order is still read from where the view was.
        const bool scrolls = hasAutoScroll();
        const QSignalBlocker unannounced(this);
        setAutoScroll(false);
        setCurrentIndex(indexOfSourceRow(*current, column));
        setAutoScroll(scrolls);
    }
}

QModelIndex AnswerTable::indexOfSourceRow(std::size_t row, int column) const {
    const auto shown = m_order ? std::ranges::find(*m_order, row) - m_order->begin() : static_cast<std::ptrdiff_t>(row);
    return m_cells->index(static_cast<int>(shown), column);
}

std::size_t AnswerTable::sourceRow(const QModelIndex& index) const {
    const auto row = static_cast<std::size_t>(index.row());
    return m_order ? (*m_order)[row] : row;
}

std::optional<std::size_t> AnswerTable::currentSourceRow() const {
    return currentIndex().isValid() ? std::optional(sourceRow(currentIndex())) : std::nullopt;
}

void AnswerTable::selectSourceRow(std::size_t row) {
    setCurrentIndex(indexOfSourceRow(row, 0));
}

AnswerTable::Cell AnswerTable::currentCell() const {
    const auto row = currentSourceRow();
    return row ? m_source(*row, currentIndex().column()) : Cell{};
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
