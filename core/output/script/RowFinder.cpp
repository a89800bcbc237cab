#include "core/output/script/RowFinder.h"

#include "core/analysis/history/ValueHash.h"
#include "core/output/script/SqlNames.h"

#include <algorithm>

namespace redoscope {

namespace {

constexpr std::string_view nullTest = " is null";

/// With RLOG_APPEND_LOGIC = 3, an update names only its ROWID and the columns that it sets.
bool namesMoreThanItSets(const NamedChange& change, const ColumnNumbers& left) {
    return change.raw.entry.operation != Operation::Update ||
           std::ranges::any_of(change.columns, [&](const NamedColumn& column) {
               return !column.written && std::ranges::count(left, column.number) == 0 && column.oldValue().isLogged();
           });
}

bool isNameable(const TableDefinition& table, ColumnNumber number) {
    const ColumnDefinition* column = table.column(number);
    return column != nullptr && !column->internal;
}

std::string columnTest(const TableDefinition& table, ColumnNumber number, const std::string& test) {
    return concat("\"", checkedName(table.column(number)->name), "\"", test);
}

/// The row can well have another time of day, and a test that is only a safeguard would then find no row.
bool hasAssumedValue(const NamedColumn& column, const ScriptOptions& options) {
    return (options.isUndo() ? column.newValue() : column.oldValue()).isAssumed();
}

std::uint64_t hashOfTest(const std::pair<const ColumnNumber, std::string>& test) {
    return ValueHash().add(test.first).add(test.second).value();
}

} // namespace

std::optional<std::string> testFor(const ColumnType& type, const Cell& cell, const ScriptOptions& options) {
    if (cell.state != Cell::State::Value) {
        return cell.isLogged() ? std::optional(std::string(nullTest)) : std::nullopt;
    }
    const auto literal = isComparable(type) ? safeLiteral(cell.value, type, literalStyle(options)) : std::nullopt;
    return literal ? std::optional(concat(" = ", literal->expression)) : std::nullopt;
}

RowFinder::Condition RowFinder::find(const NamedChange& change) {
    if (mayHaveStrayed(change) && change.raw.entry.operation == Operation::Insert &&
        !m_planning.index.has(Capability::StoredValues)) {
        throw Refusal{msg("a later change can have been to its row, and a DELETE from an export tests no values")};
    }
    if (auto condition = m_planning.plan.overtaken.contains(change.raw.id) ? std::nullopt : findByLoggedKey(change)) {
        return std::move(*condition);
    }
    const ScriptOptions& options = m_planning.options;
    const RowMatch match = options.match;
    const TargetRow target = m_rows.before(change);
    if (target.place == TargetRow::Place::Gone) {
        throw Refusal{msg("its row was deleted later")};
    }
    const Tests row = currentTests(change, target);
    const std::optional<MessageId> rowIdFault = whyRowIdFails(change, target);
    if (match == RowMatch::RowId && !rowIdFault) {
        return byRowId(change, row);
    }
    if (auto condition = match != RowMatch::Columns ? byKey(change, row) : std::nullopt) {
        return std::move(*condition);
    }
    if (match == RowMatch::Key) {
        throw Refusal{msg("the logs give no key of the row")};
    }
    // If a later change can have been to this row, another row may be the one that has these values now.
    const bool whole = (!mayHaveStrayed(change) || target.place == TargetRow::Place::Inserted) && isWhole(change, row);
    if (match != RowMatch::Columns && !rowIdFault &&
        (!whole || m_preferRowIds.contains(m_lineage.tableOf(change.raw.id)))) {
        return byRowId(change, row);
    }
    // Of a row that the script has inserted, all is known that SQL can test. Dameng logs what identifies the row.
    const bool dameng = isFromDameng(m_planning.index);
    const bool valuesDo =
        whole || match == RowMatch::Columns || (dameng && namesMoreThanItSets(change, columnsLeft(change)));
    const bool inserted = target.place == TargetRow::Place::Inserted && !target.values.columns().empty();
    if (row.empty() || (!valuesDo && !inserted)) {
        throw Refusal{rowIdFault.value_or(msg("the logs give no value of the row that SQL can test"))};
    }
    if (!valuesDo && options.dialect == ScriptDialect::Plain && !dameng) {
        throw Refusal{msg("other rows may share the values that SQL can test; the sqlplus dialect checks for that")};
    }
    return byValues(change, row, whole);
}

std::optional<RowFinder::Condition> RowFinder::findByLoggedKey(const NamedChange& change) {
    const RowMatch match = m_planning.options.match;
    const std::vector<ColumnNumbers>& keys = m_lineage.keysOf(*change.definition);
    const auto isWanted = [&](const NamedColumn& column) {
        const auto hasIt = [&](const ColumnNumbers& key) { return std::ranges::find(key, column.number) != key.end(); };
        return takesAway(change, column) || std::ranges::any_of(keys, hasIt);
    };
    return (match == RowMatch::Best || match == RowMatch::Key) && !keys.empty() && !mayHaveStrayed(change)
               ? byKey(change, loggedTests(change, isWanted))
               : std::nullopt;
}

bool RowFinder::mayHaveStrayed(const NamedChange& change) const {
    const auto& strays = m_planning.plan.lastStrays;
    const auto last = strays.empty() ? strays.end() : strays.find(m_lineage.tableOf(change.raw.id));
    return last != strays.end() && last->second > change.raw.id;
}

ColumnNumbers RowFinder::columnsLeft(const NamedChange& change) const {
    ColumnNumbers left;
    if (m_planning.plan.cut.contains(change.raw.id)) {
        NamedChange rest = readNamed(m_lineage.reader(), change.raw.id);
        adaptForScript(rest, m_lineage, m_planning, ColumnChoice::Part::Rest);
        for (const NamedColumn& column : rest.columns) {
            if (column.written) {
                left.push_back(column.number);
            }
        }
    }
    return left;
}

bool RowFinder::takesAway(const NamedChange& change, const NamedColumn& column) const {
    // An export's text can have lost precision, so that its row would never be found by all that an INSERT names.
    const Operation operation = change.raw.entry.operation;
    return column.written && !hasAssumedValue(column, m_planning.options) &&
           (operation == Operation::Update ||
            (operation == Operation::Insert && m_planning.index.has(Capability::StoredValues)));
}

RowFinder::Tests RowFinder::loggedTests(const NamedChange& change,
                                        const std::function<bool(const NamedColumn&)>& isWanted) const {
    Tests row;
    for (const NamedColumn& column : change.columns) {
        const Cell& cell = m_planning.options.isUndo() ? column.newValue() : column.oldValue();
        if (isWanted(column) && column.definition != nullptr && isNameable(*change.definition, column.number)) {
            if (auto test = testFor(column.type(), cell, m_planning.options)) {
                row[column.number] = std::move(*test);
            }
        }
    }
    return row;
}

RowFinder::Tests RowFinder::currentTests(const NamedChange& change, const TargetRow& target) const {
    // What the change logs comes first, unless the row has moved on since. Even then a statement must not remove or
    // replace the values of a conflict.
    const ScriptPlan& plan = m_planning.plan;
    const bool isContested = plan.contested.contains(change.raw.id);
    const bool hasMovedOn = !target.values.columns().empty() &&
                            (plan.overtaken.contains(change.raw.id) || target.place == TargetRow::Place::Inserted);
    Tests row = loggedTests(change, [&](const NamedColumn& column) {
        return !hasMovedOn || (column.written && (isContested || change.raw.entry.operation == Operation::Update));
    });
    for (const auto& [number, known] : target.values.columns()) {
        if (!row.contains(number) && isNameable(*change.definition, number)) {
            if (auto test = testFor(known.type, known.cell, m_planning.options)) {
                row[number] = std::move(*test);
            }
        }
    }
    return row;
}

bool RowFinder::isWhole(const NamedChange& change, const Tests& row) {
    return !row.empty() &&
           std::ssize(row) == std::ranges::count(change.definition->columns, false, &ColumnDefinition::internal) &&
           !m_planning.timeline.rowsOf(m_planning.timeline.tableOf(change.raw.id)).outgrowsDefinition;
}

std::optional<RowFinder::Condition> RowFinder::byKey(const NamedChange& change, const Tests& row) {
    const TableDefinition& table = *change.definition;
    // A unique key with a NULL in it need not be unique.
    const auto hasValue = [&](ColumnNumber number) { return row.contains(number) && row.at(number) != nullTest; };
    for (const ColumnNumbers& key : m_lineage.keysOf(table)) {
        if (!std::ranges::all_of(key, hasValue)) {
            continue;
        }
        Condition condition;
        condition.tests.reserve(row.size());
        for (const ColumnNumber number : key) {
            condition.tests.push_back(columnTest(table, number, row.at(number)));
        }
        for (const NamedColumn& column : change.columns) {
            if (takesAway(change, column) && row.contains(column.number) &&
                std::ranges::find(key, column.number) == key.end()) {
                condition.tests.push_back(columnTest(table, column.number, row.at(column.number)));
            }
        }
        return condition;
    }
    return std::nullopt;
}

RowFinder::Condition RowFinder::byValues(const NamedChange& change, const Tests& row, bool whole) {
    Condition condition{.by = whole ? FoundBy::AllColumns : FoundBy::SomeColumns};
    for (const auto& [number, test] : row) {
        condition.tests.push_back(columnTest(*change.definition, number, test));
    }
    if (whole) {
        condition.tests.emplace_back("rownum = 1"); // Rows that agree in every column are interchangeable.
        auto& interchanged = m_interchanged[m_lineage.tableOf(change.raw.id)];
        std::ranges::for_each(row, [&](const auto& test) { interchanged.insert(hashOfTest(test)); });
    }
    return condition;
}

RowFinder::Condition RowFinder::byRowId(const NamedChange& change, const Tests& row) {
    if (const auto interchanged = m_interchanged.find(m_lineage.tableOf(change.raw.id));
        interchanged != m_interchanged.end() &&
        std::ranges::all_of(row, [&](const auto& test) { return interchanged->second.contains(hashOfTest(test)); })) {
        m_mixed.insert(interchanged->first);
    }
    // Unless an update logs all columns, those that it logs without setting them are a key that the dictionary lacks.
    const auto isComparableColumn = [](const ColumnDefinition& column) {
        return !column.internal && isComparable(column.type);
    };
    const bool testsAllLogged =
        change.raw.entry.operation != Operation::Update ||
        std::ssize(change.columns) < std::ranges::count_if(change.definition->columns, isComparableColumn);
    const ColumnNumbers left = columnsLeft(change);
    Condition condition{.by = FoundBy::RowId};
    for (const NamedColumn& column : change.columns) {
        if ((column.written || testsAllLogged) && !hasAssumedValue(column, m_planning.options) &&
            row.contains(column.number) && std::ranges::count(left, column.number) == 0) {
            condition.tests.push_back(columnTest(*change.definition, column.number, row.at(column.number)));
        }
    }
    condition.tests.push_back("ROWID = '" + toString(*change.raw.rowId) + '\'');
    return condition;
}

std::optional<MessageId> RowFinder::whyRowIdFails(const NamedChange& change, const TargetRow& target) {
    const ScriptOptions& options = m_planning.options;
    const bool isUsable = m_rowIdsHold && change.raw.rowId && target.place == TargetRow::Place::Original &&
                          remappedOwner(change.table.owner, options) == change.table.owner &&
                          m_planning.plan.remapped.find(m_lineage.tableOf(change.raw.id).table) == nullptr &&
                          options.flavor != SqlFlavor::Dameng && !isFromDameng(m_planning.index);
    return isUsable ? m_rows.whyRowIdFails(change.raw)
                    : msg("the logs give neither a key of the row nor a ROWID that would hold");
}

} // namespace redoscope
