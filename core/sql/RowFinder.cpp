#include "core/sql/RowFinder.h"

#include "core/sql/SqlNames.h"

#include <algorithm>

namespace redoscope {
namespace {

bool isWhole(const KnownRow& row, const TableDefinition& table) {
    return !row.empty() && std::ssize(row) == std::ranges::count(table.columns, false, &ColumnDefinition::internal);
}

/// With RLOG_APPEND_LOGIC = 3, an update names only its ROWID and the columns that it sets.
bool namesMoreThanItSets(const NamedChange& change) {
    return change.raw.entry.operation != Operation::Update ||
           std::ranges::any_of(change.columns, [](const NamedColumn& column) {
               return !column.written && column.oldValue().isLogged();
           });
}

void addTests(const KnownRow& row, const TableDefinition& table, std::vector<std::string>& tests) {
    for (const auto& [number, test] : row) {
        if (const ColumnDefinition* column = table.column(number)) {
            tests.push_back(concat("\"", checkedName(column->name), "\"", test));
        }
    }
}

} // namespace

RowFinder::Condition RowFinder::find(const NamedChange& change, bool testAll) {
    if (m_history.lacksInsert(change)) {
        throw Refusal{"the statement that would have inserted its row is left out"};
    }
    if (auto condition = findByLoggedKey(change, testAll)) {
        return std::move(*condition);
    }

    const RowMatch match = m_source.options().match;
    const TableDefinition& table = *change.definition;
    KnownRow row = loggedValues(change, Columns::All);
    const bool prefersRowId = m_preferRowIds.contains(m_source.tableOf(change.raw.id));
    RowHistory::Past past;
    if (!isWhole(row, table) || prefersRowId || match == RowMatch::RowId) {
        past = m_history.recall(change);
        row.insert(past.values.begin(), past.values.end());
    }
    if (match == RowMatch::RowId && rowIdHolds(change, past)) {
        return byRowId(change);
    }
    if (auto condition = match != RowMatch::Columns ? byKey(change, row, testAll) : std::nullopt) {
        return std::move(*condition);
    }
    if (match == RowMatch::Key) {
        throw Refusal{"the logs give no key of the row"};
    }
    if (match != RowMatch::Columns && (prefersRowId || !isWhole(row, table)) && rowIdHolds(change, past)) {
        return byRowId(change);
    }
    // Of a row that the script has inserted, all is known that SQL can test. Dameng logs what identifies the row.
    const bool valuesDo = isWhole(row, table) || match == RowMatch::Columns ||
                          (isFromDameng(m_source.index()) && namesMoreThanItSets(change));
    const bool inserted = past.row == RowHistory::Past::Row::Inserted && !past.values.empty();
    if (row.empty() || (!valuesDo && !inserted)) {
        throw Refusal{"the logs give neither a key of the row nor a ROWID that would hold"};
    }
    if (!valuesDo && m_source.options().dialect == ScriptDialect::Plain && !isFromDameng(m_source.index())) {
        throw Refusal{"other rows may share the values that SQL can test; the sqlplus dialect checks for that"};
    }
    return byValues(change, row);
}

std::optional<RowFinder::Condition> RowFinder::findByLoggedKey(const NamedChange& change, bool testAll) {
    const RowMatch match = m_source.options().match;
    return match == RowMatch::Best || match == RowMatch::Key
               ? byKey(change, loggedValues(change, Columns::OfKeys), testAll)
               : std::nullopt;
}

KnownRow RowFinder::loggedValues(const NamedChange& change, Columns which) {
    const std::vector<ColumnNumbers>& keys = m_source.keysOf(*change.definition);
    const auto isWanted = [&](const NamedColumn& column) {
        const auto hasIt = [&](const ColumnNumbers& key) { return std::ranges::find(key, column.number) != key.end(); };
        if (which == Columns::OfKeys) {
            return std::ranges::any_of(keys, hasIt);
        }
        return which == Columns::All || (column.written && change.raw.entry.operation == Operation::Update);
    };
    KnownRow row;
    for (const NamedColumn& column : change.columns) {
        const Cell& cell = m_source.options().isUndo() ? column.newValue() : column.oldValue();
        if (auto test = isWanted(column) ? testFor(column, cell, m_source.options()) : std::nullopt) {
            row[column.number] = std::move(*test);
        }
    }
    return row;
}

std::optional<RowFinder::Condition> RowFinder::byKey(const NamedChange& change, const KnownRow& row, bool testAll) {
    const TableDefinition& table = *change.definition;
    // A unique key with a NULL in it need not be unique.
    const auto hasValue = [&](ColumnNumber number) {
        return row.contains(number) && row.at(number) != nullTest && table.column(number) != nullptr;
    };
    for (const ColumnNumbers& key : m_source.keysOf(table)) {
        if (!std::ranges::all_of(key, hasValue)) {
            continue;
        }
        // Testing the values that an update replaces stops the script where someone has changed them since.
        KnownRow others = loggedValues(change, testAll ? Columns::All : Columns::Written);
        Condition condition;
        condition.tests.reserve(key.size() + others.size());
        for (const ColumnNumber number : key) {
            condition.tests.push_back(concat("\"", checkedName(table.column(number)->name), "\"", row.at(number)));
            others.erase(number);
        }
        addTests(others, table, condition.tests);
        return condition;
    }
    return std::nullopt;
}

RowFinder::Condition RowFinder::byValues(const NamedChange& change, const KnownRow& row) {
    Condition condition{.by = isWhole(row, *change.definition) ? FoundBy::AllColumns : FoundBy::SomeColumns};
    addTests(row, *change.definition, condition.tests);
    if (condition.by == FoundBy::AllColumns) {
        condition.tests.emplace_back("rownum = 1"); // Rows that agree in every column are interchangeable.
        m_interchanged.insert(m_source.tableOf(change.raw.id));
    }
    return condition;
}

RowFinder::Condition RowFinder::byRowId(const NamedChange& change) {
    if (const TableKey table = m_source.tableOf(change.raw.id); m_interchanged.contains(table)) {
        m_mixed.insert(table);
    }
    Condition condition{.by = FoundBy::RowId};
    addTests(loggedValues(change, Columns::All), *change.definition, condition.tests);
    condition.tests.push_back("ROWID = '" + toString(*change.raw.rowId) + '\'');
    return condition;
}

bool RowFinder::rowIdHolds(const NamedChange& change, const RowHistory::Past& past) const {
    const ScriptOptions& options = m_source.options();
    return m_rowIdsHold && change.raw.rowId && past.row == RowHistory::Past::Row::Original &&
           remappedOwner(change.table.owner, options) == change.table.owner && options.flavor != SqlFlavor::Dameng &&
           !isFromDameng(m_source.index());
}

} // namespace redoscope
