#include "core/sql/RowNames.h"

#include "core/sql/ValueHash.h"

#include <algorithm>

namespace redoscope {
namespace {

ColumnNumbers visibleColumns(const TableDefinition& table) {
    ColumnNumbers numbers;
    for (const ColumnDefinition& column : table.columns) {
        if (!column.internal) {
            numbers.push_back(column.number);
        }
    }
    return numbers;
}

void addKey(RowNames& names, ValueHash hash, const NamedChange& change, const ColumnNumbers& key, NullsCount nulls) {
    for (const ColumnNumber number : key) {
        hash.add(number);
    }
    for (const Moment moment : {Moment::Before, Moment::After}) {
        const Operation without = moment == Moment::Before ? Operation::Insert : Operation::Delete;
        if (const auto name = change.raw.entry.operation != without ? hashOfColumns(hash, change, key, moment, nulls)
                                                                    : std::nullopt) {
            names.keys.push_back(*name);
        }
    }
}

/// The values that the change gives the columns or takes from them, under the parent's names and in any order.
std::optional<std::uint64_t> referenceTo(ValueHash parent, const std::vector<std::string>& parentColumns,
                                         const NamedChange& change, const ColumnNumbers& columns, Moment moment) {
    const Operation operation = change.raw.entry.operation;
    const auto isSet = [&](const NamedColumn& column) {
        return column.written && std::ranges::find(columns, column.number) != columns.end();
    };
    const bool applies = operation == Operation::Update
                             ? std::ranges::any_of(change.columns, isSet)
                             : operation == (moment == Moment::After ? Operation::Insert : Operation::Delete);
    if (!applies || parentColumns.size() != columns.size()) {
        return std::nullopt;
    }
    std::uint64_t sum = 0;
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const auto hash =
            hashOfColumns(ValueHash(parent).add(parentColumns[i]), change, {columns[i]}, moment, NullsCount::No);
        if (!hash) {
            return std::nullopt;
        }
        sum += *hash;
    }
    return sum;
}

} // namespace

RowNames rowNamesOf(ChangeId id, ScriptSource& source) {
    const NamedChange change = source.read(id);
    const TableDefinition& table = *source.tableOf(id).table;
    const auto hashOfTable = [&](const std::string& owner, const std::string& name) {
        return ValueHash().add(toNumber(change.raw.entry.container)).add(owner).add(name);
    };
    const ValueHash ofTable = hashOfTable(table.owner, table.name);

    RowNames names;
    const auto note = [](std::vector<std::uint64_t>& list, std::optional<std::uint64_t> name) {
        if (name) {
            list.push_back(*name);
        }
    };
    if (change.raw.rowId) {
        names.rowId = ValueHash(ofTable).add(toString(*change.raw.rowId)).value();
    }
    for (const ColumnNumbers& key : source.keysOf(table)) {
        addKey(names, ofTable, change, key, NullsCount::No);
        std::vector<std::string> columnNames;
        columnNames.reserve(key.size());
        for (const ColumnNumber number : key) {
            columnNames.push_back(table.column(number) != nullptr ? table.column(number)->name : "");
        }
        note(names.keys, referenceTo(ofTable, columnNames, change, key, Moment::After));
        note(names.endedKeys, referenceTo(ofTable, columnNames, change, key, Moment::Before));
    }
    // Dameng may give a ROWID for inserts only.
    if (names.keys.empty() && (!names.rowId || isFromDameng(source.index()))) {
        addKey(names, ofTable, change, visibleColumns(table), NullsCount::Yes);
    }
    for (const ForeignKey& key : table.foreignKeys) {
        const ValueHash parent = hashOfTable(key.parentOwner, key.parentTable);
        note(names.parents, referenceTo(parent, key.parentColumns, change, key.columns, Moment::After));
        note(names.formerParents, referenceTo(parent, key.parentColumns, change, key.columns, Moment::Before));
    }
    return names;
}

} // namespace redoscope
