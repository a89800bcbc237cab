#include "ui/views/data/ChangeDataRows.h"

#include "core/base/Text.h"
#include "core/base/os/Parallel.h"
#include "core/output/rows/RowsListing.h"
#include "core/output/tables/ChangeRows.h"
#include "ui/shared/document/RowSet.h"
#include "ui/views/data/TableChanges.h"

#include <algorithm>
#include <ranges>

namespace redoscope::ui {
namespace {

std::string textAbout(DataColumn::Role role, const Change& change, const TransactionEntry& transaction) {
    const ChangeEntry& entry = change.entry;
    switch (role) {
    case DataColumn::Role::Time:
        return toString(entry.time, ' ');
    case DataColumn::Role::Operation:
        return std::string(toString(entry.operation));
    case DataColumn::Role::Status:
        return std::string(statusWord(entry, transaction));
    case DataColumn::Role::Scn:
        return toString(entry.scn);
    case DataColumn::Role::Xid:
        return entry.transaction != TransactionId::None ? toString(transaction.xid) : "";
    default:
        return change.rowId ? toString(*change.rowId) : "";
    }
}

void takeValue(const NamedColumn& column, Operation operation, DataCell& cell) {
    const bool isNew = column.written && operation != Operation::Delete;
    cell.cell = isNew ? column.after : column.oldValue();
    cell.value = {column.number, isNew};
    cell.isAbsent = false;
    if (isNew && operation != Operation::Insert) {
        cell.replaced = column.oldValue();
    }
}

/// Those that SQL can name, in the user's order.
std::vector<const ColumnDefinition*> visibleColumnsOf(const TableDefinition& table) {
    std::vector<const ColumnDefinition*> columns;
    for (const ColumnDefinition& column : table.columns) {
        if (!column.internal) {
            columns.push_back(&column);
        }
    }
    std::ranges::sort(columns, {}, [](const ColumnDefinition* column) {
        return std::tuple(column->position == 0, column->position, column->number);
    });
    return columns;
}

} // namespace

class ChangeDataRows::ChangeRowReader final : public DataRows::Reader {
public:
    explicit ChangeRowReader(const ChangeDataRows& rows)
        : m_rows(rows), m_reader(*rows.snapshot().index, *rows.snapshot().dictionary) {}

    void read(std::uint32_t place, DataRow& row) override {
        const ChangeId id = m_rows.m_changes[place];
        NamedChange change = readNamed(m_reader, id);
        ignoreUnchangedColumns(change);
        const TransactionEntry transaction = m_reader.index().transactions()[change.raw.entry.transaction];
        const auto places = m_rows.m_places.find(change.definition);
        const bool isDefined = places != m_rows.m_places.end();
        row.change = id;
        row.caveat = change.caveat();
        row.cells.clear();
        row.cells.reserve(m_rows.columns().size());
        for (const DataColumn& column : m_rows.columns()) {
            row.cells.push_back(column.role == DataColumn::Role::Value
                                    ? DataCell{.isAbsent = isDefined, .source = id}
                                    : DataCell::about(textAbout(column.role, change.raw, transaction), id));
        }
        if (isDefined) {
            std::ranges::for_each(places->second, [&](const auto& entry) { row.cells[entry.second].isAbsent = false; });
        }
        for (const NamedColumn& column : change.columns) {
            if (const auto found = m_rows.placeOf(change, column)) {
                takeValue(column, change.raw.entry.operation, row.cells[*found]);
            } else if (row.caveat.empty()) {
                row.caveat = msg("{0} is not in the table's definition; SQL and Row shows its value", column.name);
            }
        }
        m_reader.recycle(std::move(change));
    }

    bool print(std::uint32_t place, RowPrinter& printer) override {
        const ChangeId id = m_rows.m_changes[place];
        if (printer.traits().nests) {
            addChange(printer, readNamed(m_reader, id), m_reader.index(), m_reader.dictionary());
            return printer.endRow();
        }
        constexpr std::array keys{"", "", "row_id", "time", "operation", "status", "scn", "xid"};
        const Operation operation = m_reader.index().changes().operation(id);
        read(place, m_row);
        for (std::size_t at = 0; at < m_row.cells.size(); ++at) {
            const DataColumn& column = m_rows.columns()[at];
            const DataCell& cell = m_row.cells[at];
            if (column.role != DataColumn::Role::Value) {
                printer.add(keys.at(toNumber(column.role)), datumOf(cell.cell, column.type));
                continue;
            }
            const std::string_view suffix = column.isDropped ? " (dropped)" : "";
            const bool hasOld = !cell.isAbsent && operation != Operation::Insert;
            const bool hasNew = !cell.isAbsent && operation != Operation::Delete;
            printer.add(concat("old.", column.name, suffix),
                        hasOld ? datumOf(cell.replaced ? *cell.replaced : cell.cell, column.type) : Datum());
            printer.add(concat("new.", column.name, suffix), hasNew ? datumOf(cell.cell, column.type) : Datum());
        }
        return printer.add("notes", Datum::known(m_row.caveat.empty() ? "" : m_row.caveat.english())).endRow();
    }

private:
    const ChangeDataRows& m_rows;
    ChangeReader m_reader;
    DataRow m_row;
};

ChangeDataRows::ChangeDataRows(const Snapshot& snapshot, ObjectKey table, const RowSet& listed,
                               const std::vector<CellFilter>& filters, const std::stop_token& stop)
    : DataRows(snapshot) {
    TableChanges all(snapshot, table);
    all.forEach(
        [&](ChangeId id) {
            ++m_unfilteredCount;
            if (listed.contains(toNumber(id))) {
                m_changes.push_back(id);
            }
        },
        stop);
    for (const DataColumn::Role role :
         {DataColumn::Role::Time, DataColumn::Role::Operation, DataColumn::Role::Status}) {
        addColumn(DataColumn::about(role));
    }
    addDefinedColumns(all.versions());
    if (all.versions().empty() || !snapshot.index->has(Capability::StoredValues)) {
        addColumnsOfChanges(stop);
    }
    for (const DataColumn::Role role : {DataColumn::Role::Scn, DataColumn::Role::Xid, DataColumn::Role::RowId}) {
        addColumn(DataColumn::about(role));
    }
    keepPassing(filters, stop);
}

void ChangeDataRows::addDefinedColumns(const std::vector<std::pair<Scn, const TableDefinition*>>& versions) {
    const TableDefinition* later = nullptr;
    for (const auto& [from, version] : std::views::reverse(versions)) {
        const TableDefinition& table = *version;
        Places& places = m_places[&table];
        for (const ColumnDefinition* column : visibleColumnsOf(table)) {
            const ColumnDefinition* next = later != nullptr ? successorOf(*column, table, *later) : nullptr;
            if (next != nullptr) {
                places.try_emplace(column->number, m_places.at(later).at(next->number));
            } else if (places.try_emplace(column->number, columns().size()).second) {
                addColumn({.name = column->name, .type = column->type, .isDropped = later != nullptr});
            }
        }
        later = &table;
    }
}

// Without a definition, only the changes tell which columns there are. Those of an export can add to its definition.
void ChangeDataRows::addColumnsOfChanges(const std::stop_token& stop) {
    using Found = std::map<std::pair<ColumnNumber, std::string>, ColumnType>;
    std::vector<Found> found(workerCount());
    const std::vector<KeyChoice> noKeys;
    LineagePool pool(TableLineage(*snapshot().index, *snapshot().dictionary, noKeys),
                     [&] { return !stop.stop_requested(); });
    pool.forEach(m_changes.size(), [&](unsigned worker, TableLineage& lineage, std::size_t place) {
        const NamedChange change = readNamed(lineage.reader(), m_changes[place]);
        for (const NamedColumn& column : change.columns) {
            if (!placeOf(change, column)) {
                found[worker].try_emplace({column.number, column.name}, column.type());
            }
        }
    });
    Found all;
    std::ranges::for_each(found, [&](Found& part) { all.merge(part); });
    for (const auto& [key, type] : all) {
        if (std::ranges::count(columns(), key.second, &DataColumn::name) == 0) {
            addColumn({.name = key.second, .type = type});
        }
    }
}

std::optional<std::size_t> ChangeDataRows::placeOf(const NamedChange& change, const NamedColumn& column) const {
    const auto places = m_places.find(change.definition);
    if (places != m_places.end() && column.definition != nullptr &&
        change.definition->column(column.number) == column.definition && places->second.contains(column.number)) {
        return places->second.at(column.number);
    }
    const auto named = std::ranges::find_if(columns(), [&](const DataColumn& own) {
        return own.role == DataColumn::Role::Value && own.name == column.name;
    });
    return named != columns().end() ? std::optional<std::size_t>(named - columns().begin()) : std::nullopt;
}

void ChangeDataRows::keepPassing(const std::vector<CellFilter>& filters, const std::stop_token& stop) {
    if (filters.empty()) {
        return;
    }
    std::vector<std::size_t> tested;
    tested.reserve(filters.size());
    for (const CellFilter& filter : filters) {
        const auto isTested = [&](const DataColumn& column) { return column.isSameAs(filter.column); };
        tested.push_back(static_cast<std::size_t>(std::ranges::find_if(columns(), isTested) - columns().begin()));
    }
    const DataCell absent{.isAbsent = true};
    visit(
        [&](unsigned, std::uint32_t place, DataRow& row) {
            for (std::size_t at = 0; at < filters.size(); ++at) {
                if (!filters[at].passes(tested[at] < row.cells.size() ? row.cells[tested[at]] : absent)) {
                    m_changes[place] = ChangeId::None;
                }
            }
        },
        stop);
    std::erase(m_changes, ChangeId::None);
}

std::unique_ptr<DataRows::Reader> ChangeDataRows::reader() const {
    return std::make_unique<ChangeRowReader>(*this);
}

} // namespace redoscope::ui
