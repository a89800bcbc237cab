#include "ui/views/data/DataModel.h"

#include "core/base/Text.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/document/FreedAside.h"
#include "ui/shared/texts/ChangeText.h"
#include "ui/shared/texts/TransactionText.h"
#include "ui/views/data/ChangeDataRows.h"
#include "ui/views/data/DataText.h"

#include <QDeadlineTimer>
#include <QTimer>

#include <algorithm>

namespace redoscope::ui {
namespace {

constexpr int rowsPerDataPage = 16;
/// So many pages fill the tallest screen, with some to spare on either side.
constexpr int fewestDataPages = 20;
constexpr int dataCellsKept = 50'000;

void shortenForGrid(Cell& cell) {
    cell.value = {abbreviated(cell.value.text, longestValueInGrid), cell.value.fault};
}

Flags<TextStyle> styleOf(const DataColumn& column) {
    using Role = DataColumn::Role;
    const auto kind = valueKindOf(column.type);
    return Flags<TextStyle>()
        .set(TextStyle::RightAligned,
             kind == ValueKind::Number || kind == ValueKind::BinaryFloat || kind == ValueKind::BinaryDouble)
        .set(TextStyle::Monospace, column.role == Role::Scn || column.role == Role::Xid || kind == ValueKind::RowId);
}

/// The columns take their widths from rows that are spread over the whole table.
std::vector<ListColumn> measuredColumns(const DataRows& rows, const std::stop_token& stop) {
    constexpr std::uint64_t mostSamples = 400;
    constexpr qsizetype widest = 44;
    std::vector<ListColumn> columns;
    columns.reserve(rows.columns().size());
    for (const DataColumn& column : rows.columns()) {
        columns.push_back({column.title(), QStringLiteral("0000"), styleOf(column)});
    }
    const auto reader = rows.reader();
    const std::uint64_t samples = std::min<std::uint64_t>(rows.size(), mostSamples);
    const QDeadlineTimer deadline(std::chrono::milliseconds(200));
    DataRow row;
    for (std::uint64_t sample = 0; sample < samples && !deadline.hasExpired() && !stop.stop_requested(); ++sample) {
        reader->read(static_cast<std::uint32_t>((sample + 1) * rows.size() / samples - 1), row);
        for (std::size_t at = 0; at < columns.size(); ++at) {
            const DataCell& cell = row.cells[at];
            const QString old = cell.replaced ? DataText::value(*cell.replaced).text + QStringLiteral(" → 0") : "";
            if (const QString text = old + DataText::value(cell.cell).text.left(widest) + u'0';
                text.size() > columns[at].specimen.size()) {
                columns[at].specimen = text.left(cell.replaced ? widest + widest / 4 : widest);
            }
        }
    }
    return columns;
}

std::optional<std::size_t> placeAmong(const std::vector<DataColumn>& columns, const DataColumn& wanted) {
    const auto found = std::ranges::find_if(columns, [&](const DataColumn& column) { return column.isSameAs(wanted); });
    return found != columns.end() ? std::optional<std::size_t>(found - columns.begin()) : std::nullopt;
}

} // namespace

DataModel::DataModel() : RowListModel({}), m_readSoon(new QTimer(this)) {
    m_readSoon->setSingleShot(true);
    connect(m_readSoon, &QTimer::timeout, this, &DataModel::readWantedPages);
    for (const JobSlot* slot : {&m_loadJob, &m_pageJob}) {
        connect(slot, &JobSlot::failed, this, [this](const QString& cause) {
            clear();
            Q_EMIT failed(cause);
        });
    }
}

void DataModel::load(Source source) {
    m_source = std::move(source);
    m_loadJob.start([this, source = m_source, sorting = m_sorting, screen = m_screen(),
                     present = rowCount() > 0 ? m_rows.rows->columns() : std::vector<DataColumn>()](const Job& job) {
        const auto next = std::make_shared<Loaded>();
        next->rows.rows = job.isCancelled() ? nullptr : source(job.stopToken());
        if (job.isCancelled()) {
            return;
        }
        const DataRows& rows = *next->rows.rows;
        if (const auto column = sorting ? placeAmong(rows.columns(), sorting->first) : std::nullopt) {
            next->rows.places = makeFreedAside<BulkVector<std::uint32_t>>(
                sortedPlaces(rows, *column, sorting->second, job.stopToken()));
        }
        const bool keepsColumns = std::ranges::equal(rows.columns(), present, std::mem_fn(&DataColumn::isSameAs));
        if (!keepsColumns) {
            next->columns = measuredColumns(rows, job.stopToken());
        }
        // If there are fewer rows now, the view will scroll back.
        const int height = std::max(screen.second - screen.first, 4 * rowsPerDataPage);
        const int first =
            keepsColumns ? std::max(0, std::min(screen.first, static_cast<int>(rows.size()) - height)) : 0;
        std::deque<int> pages;
        for (int page = first / rowsPerDataPage; page <= (first + height) / rowsPerDataPage; ++page) {
            pages.push_back(page);
        }
        next->pages = readPages(next->rows, pages, job.stopToken());
        job.post([this, next] { take(std::move(*next)); });
    });
    Q_EMIT statusChanged();
}

void DataModel::cancel() {
    m_loadJob.cancel();
    m_source = nullptr;
    Q_EMIT statusChanged();
}

void DataModel::clear() {
    m_loadJob.cancel();
    m_sorting.reset();
    take({});
}

DataModel::Pages DataModel::readPages(const OrderedRows& rows, const std::deque<int>& numbers,
                                      const std::stop_token& stop) {
    const auto reader = rows.rows->reader();
    Pages pages;
    for (const int number : numbers) {
        const auto first = static_cast<std::uint32_t>(number * rowsPerDataPage);
        for (auto at = first; at < std::min(first + rowsPerDataPage, rows.size()) && !stop.stop_requested(); ++at) {
            DataRow& row = pages[number].emplace_back();
            reader->read(rows.placeAt(at), row);
            for (DataCell& cell : row.cells) {
                shortenForGrid(cell.cell);
                if (cell.replaced) {
                    shortenForGrid(*cell.replaced);
                }
            }
        }
    }
    return pages;
}

// With the same columns, the model is not reset: that would lose the widths and the place on screen.
void DataModel::take(Loaded next) {
    const auto count = static_cast<int>(next.rows.size());
    const auto adopt = [&] {
        m_pageJob.cancel();
        m_isReading = false;
        m_wanted.clear();
        m_pages.clear();
        m_source = nullptr;
        m_rows = std::move(next.rows);
        keep(std::move(next.pages));
    };
    if (next.rows.rows == nullptr || !next.columns.empty()) {
        beginResetModel();
        m_format = next.rows.rows != nullptr ? ListFormat::of(next.rows.rows->snapshot()) : ListFormat();
        for (std::size_t at = 0; at < next.columns.size(); ++at) {
            if (const DataColumn::Role role = next.rows.rows->columns()[at].role; role == DataColumn::Role::Time) {
                next.columns[at].specimen = m_format.timeSpecimen();
            } else if (role == DataColumn::Role::Wholeness) {
                next.columns[at].specimen =
                    std::max(tr("partial"), tr("whole"),
                             [](const auto& one, const auto& other) { return one.size() < other.size(); }) +
                    "000";
            } else if (role == DataColumn::Role::Status) {
                next.columns[at].specimen = TransactionText::longestOutcome() + u'0';
            } else if (role == DataColumn::Role::Operation) {
                next.columns[at].specimen += "00";
            }
        }
        resetColumns(std::move(next.columns));
        m_pages.setMaxCost(std::max(fewestDataPages, dataCellsKept / rowsPerDataPage / std::max(columnCount(), 1)));
        adopt();
        resetRows(count);
        endResetModel();
    } else {
        if (count < rowCount()) {
            dropRows(count, rowCount() - count, [] {});
        }
        adopt();
        addRows(rowCount(), count - rowCount());
    }
    announceNewTexts();
    Q_EMIT statusChanged();
    Q_EMIT loaded();
}

void DataModel::keep(Pages pages) {
    for (auto& [number, page] : pages) {
        m_pages.insert(number, new Page(std::move(page)));
    }
}

const DataRow* DataModel::rowAt(int row) const {
    if (row < 0 || row >= rowCount()) {
        return nullptr;
    }
    const int number = row / rowsPerDataPage;
    // The neighbours are read ahead, so that scrolling finds them there.
    for (const int page : {number - 1, number + 1, number}) {
        want(page);
    }
    const Page* page = m_pages.object(number);
    return page != nullptr ? &(*page)[row % rowsPerDataPage] : nullptr;
}

void DataModel::want(int page) const {
    if (page < 0 || page > (rowCount() - 1) / rowsPerDataPage || m_pages.contains(page) ||
        std::ranges::count(m_wanted, page) > 0) {
        return;
    }
    m_wanted.push_back(page);
    if (m_wanted.size() > fewestDataPages) {
        m_wanted.pop_front();
    }
    m_readSoon->start();
}

void DataModel::readWantedPages() {
    std::erase_if(m_wanted, [this](int page) { return m_pages.contains(page); });
    if (m_isReading || m_wanted.empty()) {
        return;
    }
    m_isReading = true;
    m_pageJob.start([this, rows = m_rows, numbers = std::exchange(m_wanted, {})](const Job& job) {
        job.post([this, pages = std::make_shared<Pages>(readPages(rows, numbers, job.stopToken()))] {
            m_isReading = false;
            keep(std::move(*pages));
            announceNewTexts();
            readWantedPages();
        });
    });
}

// A third click on the same title brings back the order of the logs.
void DataModel::sort(int column, Qt::SortOrder order) {
    if (m_rows.rows == nullptr) {
        return;
    }
    const bool isThirdClick =
        sorting()->first == column && order != m_sorting.value_or(Sorting()).second &&
        order == headerData(column, Qt::Horizontal, Qt::InitialSortOrderRole).value<Qt::SortOrder>();
    m_sorting =
        column < 0 || isThirdClick ? std::nullopt : std::optional(Sorting(m_rows.rows->columns()[column], order));
    Q_EMIT readFromTop();
    load(m_source != nullptr ? m_source : [rows = m_rows.rows](const std::stop_token&) { return rows; });
}

std::optional<std::pair<int, Qt::SortOrder>> DataModel::sorting() const {
    const auto column =
        m_sorting && m_rows.rows != nullptr ? placeAmong(m_rows.rows->columns(), m_sorting->first) : std::nullopt;
    return column ? std::pair(static_cast<int>(*column), m_sorting->second) : std::pair(-1, Qt::AscendingOrder);
}

QVariant DataModel::data(const QModelIndex& index, int role) const {
    const DataRow* row = index.isValid() && role == Qt::ToolTipRole ? rowAt(index.row()) : nullptr;
    if (row == nullptr || m_rows.rows->columns()[index.column()].role != DataColumn::Role::Value) {
        return RowListModel::data(index, role);
    }
    return plainToolTip(
        DataText::details(m_rows.rows->columns()[index.column()], row->cells[index.column()], m_rows.rows->snapshot()));
}

StyledText DataModel::cell(int row, int column) const {
    const DataRow* read = rowAt(row);
    if (read == nullptr) {
        return {column == 0 ? QStringLiteral("…") : QString(), ColorRole::Muted};
    }
    if (m_rows.rows->columns()[column].role != DataColumn::Role::Value) {
        return cellAbout(*read, column);
    }
    const DataCell& own = read->cells[column];
    StyledText text = own.isAbsent ? StyledText{QStringLiteral("–"), ColorRole::Muted} : DataText::value(own.cell);
    if (own.replaced) {
        text.color = ColorRole::NewValue;
        text.style.set(TextStyle::Bold);
    }
    if (read->change != ChangeId::None && m_rows.rows->snapshot().index->changes()[read->change].isUndone()) {
        text.color = ColorRole::Muted;
        text.style.set(TextStyle::Struck, own.cell.isLogged());
    }
    return text;
}

StyledText DataModel::cellAbout(const DataRow& row, int column) const {
    const Index& index = *m_rows.rows->snapshot().index;
    const ChangeEntry change = row.change != ChangeId::None ? index.changes()[row.change] : ChangeEntry();
    switch (m_rows.rows->columns()[column].role) {
    case DataColumn::Role::Wholeness:
        return row.isPartial ? StyledText{tr("partial"), ColorRole::Warning, {}, "warning"}
                             : StyledText{tr("whole"), ColorRole::Muted};
    case DataColumn::Role::Time:
        return {m_format.time(change.time)};
    case DataColumn::Role::Operation:
        return {ChangeText::operation(change), ChangeText::operationColor(change),
                Flags<TextStyle>().set(TextStyle::Struck, change.isUndone()), row.caveat.empty() ? nullptr : "warning"};
    case DataColumn::Role::Status: {
        if (const QString state = ChangeText::state(change); !state.isEmpty()) {
            return {state, ColorRole::Warning};
        }
        const TransactionEntry transaction = index.transactions()[change.transaction];
        const StyledText outcome = TransactionText::outcome(transaction);
        return {outcome.text, transaction.outcome == Outcome::Committed ? ColorRole::Muted : outcome.color};
    }
    default:
        StyledText text = DataText::value(row.cells[column].cell);
        text.color = ColorRole::Muted;
        return text;
    }
}

std::optional<StyledText> DataModel::replaced(int row, int column) const {
    const DataRow* read = rowAt(row);
    if (read == nullptr || !read->cells[column].replaced) {
        return std::nullopt;
    }
    const Cell& old = *read->cells[column].replaced;
    StyledText text = DataText::value(old);
    text.color = old.isLogged() ? ColorRole::OldValue : ColorRole::Muted;
    return text;
}

QString DataModel::details(int row) const {
    const DataRow* read = rowAt(row);
    if (read == nullptr) {
        return {};
    }
    if (read->change == ChangeId::None) {
        return read->isPartial ? tr("The logs do not tell every value of this row.")
                               : tr("The logs tell every value of this row.");
    }
    const Snapshot& snapshot = m_rows.rows->snapshot();
    return (ChangeText::details(snapshot.index->changes()[read->change], snapshot) + u'\n' + translated(read->caveat))
        .trimmed();
}

Focus DataModel::focusAt(int row) const {
    const DataRow* read = rowAt(row);
    return read != nullptr ? read->cells.front().source : Focus();
}

std::optional<int> DataModel::reveal(const Focus& focus) {
    const auto* rows = dynamic_cast<const ChangeDataRows*>(m_rows.rows.get());
    const auto* change = std::get_if<ChangeId>(&focus);
    if (rows == nullptr || change == nullptr || !std::ranges::binary_search(rows->changes(), *change)) {
        return std::nullopt;
    }
    const auto place = std::ranges::lower_bound(rows->changes(), *change) - rows->changes().begin();
    return static_cast<int>(m_rows.places == nullptr
                                ? place
                                : std::ranges::find(*m_rows.places, static_cast<std::uint32_t>(place)) -
                                      m_rows.places->begin());
}

// A range must not span the changes of other tables, which the shared filter does not hide.
void DataModel::addPicks(int firstRow, int lastRow, Picks& picks) const {
    const auto* rows = dynamic_cast<const ChangeDataRows*>(m_rows.rows.get());
    for (int row = firstRow; rows != nullptr && row <= lastRow; ++row) {
        const std::uint32_t id = toNumber(rows->changes()[m_rows.placeAt(row)]);
        if (!picks.changes.empty() && picks.changes.back().first + picks.changes.back().count == id) {
            ++picks.changes.back().count;
        } else {
            picks.changes.push_back({id, 1});
        }
    }
}

std::function<void(RowPrinter&, const Job&)> DataModel::rowWriter() const {
    return [rows = m_rows](RowPrinter& printer, const Job& job) {
        const auto reader = rows.rows->reader();
        for (std::uint32_t row = 0; row < rows.size() && !job.isCancelled(); ++row) {
            if (!reader->print(rows.placeAt(row), printer)) {
                return;
            }
        }
    };
}

} // namespace redoscope::ui
