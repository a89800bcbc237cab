#include "core/sql/SafeStatements.h"

#include "core/base/Text.h"
#include "core/sql/Literals.h"

#include <fmt/core.h>

#include <algorithm>

namespace redoscope {
namespace {

struct Refusal {
    std::string reason;
};

/// SQL*Plus before 12.2 takes no line of 2,500 characters; a literal's own lines have up to 2,000.
void appendWrapped(std::string& text, const std::vector<std::string>& items, std::string_view separator) {
    constexpr std::size_t comfortable = 400;
    for (const std::string& item : items) {
        if (&item != &items.front()) {
            text += separator;
        }
        const std::size_t used = text.size() - (text.rfind('\n') + 1);
        if (used + std::min(item.find('\n'), item.size()) > comfortable) {
            text += "\n    ";
        }
        text += item;
    }
}

/// Oracle allows no double quote in a name, and a line break in one could end the statement for SQL*Plus.
std::string checkedName(const std::string& name) {
    if (name.find('"') != std::string::npos || printable(name) != name) {
        throw Refusal{"a name has characters that a script cannot hold safely"};
    }
    return enquote(name, '"');
}

std::string checkedName(const TableName& table) {
    return (table.owner.empty() ? "" : checkedName(table.owner) + '.') + checkedName(table.name);
}

std::string valueOf(const Cell& cell, const NamedColumn& column) {
    if (column.definition == nullptr) {
        throw Refusal{fmt::format("the dictionary does not have column {}", column.number)};
    }
    if (cell.state == Cell::State::Null) {
        return "NULL";
    }
    if (!cell.isLogged()) {
        throw Refusal{fmt::format("the value of {} is not in the logs, or too large", column.name)};
    }
    if (auto literal = safeLiteral(cell.value, column.type())) {
        return std::move(literal->expression);
    }
    throw Refusal{cell.value.decoded() ? fmt::format("no SQL literal gives the value of {} exactly", column.name)
                                       : fmt::format("{} is not decoded: {}", column.name, describe(cell.value.fault))};
}

/// Nothing if SQL cannot test for that value.
std::optional<std::string> conditionFor(const ColumnDefinition& column, const Cell& cell) {
    if (cell.state == Cell::State::Null) {
        return checkedName(column.name) + " is null";
    }
    const auto literal = cell.isLogged() ? safeLiteral(cell.value, column.type) : std::nullopt;
    if (!literal || !literal->comparable) {
        return std::nullopt;
    }
    return checkedName(column.name) + " = " + literal->expression;
}

void refuseIfDoubtful(const NamedChange& change) {
    const ChangeEntry& entry = change.raw.entry;
    if (const std::string caveat = change.caveat(); !caveat.empty()) {
        throw Refusal{caveat};
    }
    if (change.definition == nullptr) {
        throw Refusal{"the table has no name; load a dictionary that has it"};
    }
    for (const NamedColumn& column : change.columns) {
        if (column.definition != nullptr && column.name == placeholderName(column.number)) {
            throw Refusal{fmt::format("column {} has no name", column.number)};
        }
    }
    if (entry.flags.has(ChangeFlag::SegmentOnly)) {
        throw Refusal{"the rows come from a block image that no marker ties to a load; a MOVE looks the same"};
    }
    if (!isRowOperation(entry.operation)) {
        throw Refusal{"only a part of a LOB was changed"};
    }
}

} // namespace

tl::expected<SafeStatement, std::string> SafeStatements::write(const NamedChange& change) {
    const ChangeEntry& entry = change.raw.entry;
    const Operation operation = isUndo() ? opposite(entry.operation) : entry.operation;
    const RowKey key{entry.container, entry.object, change.raw.rowId.value_or(RowId{})};
    const auto tracked = change.raw.rowId ? m_inserted.find(key) : m_inserted.end();
    InsertedRow* inserted = tracked != m_inserted.end() ? &tracked->second : nullptr;

    tl::expected<SafeStatement, std::string> result;
    try {
        refuseIfDoubtful(change);
        if (operation == Operation::Insert) {
            result = insert(change);
        } else if (inserted != nullptr && inserted->pending.empty() && inserted->values.empty()) {
            throw Refusal{"the statement that would have inserted its row is left out"};
        } else {
            result = operation == Operation::Update
                         ? update(change, inserted)
                         : addWhere("delete from " + checkedName(change.table), change, inserted);
        }
    } catch (const Refusal& refusal) {
        result = tl::unexpected(refusal.reason);
    }

    if (operation == Operation::Insert && change.raw.rowId && change.definition != nullptr) {
        m_inserted[key] = {result ? std::vector{change.raw.id} : std::vector<ChangeId>{}};
    } else if (inserted != nullptr && operation == Operation::Delete) {
        m_inserted.erase(tracked);
    } else if (inserted != nullptr && result) {
        inserted->pending.push_back(change.raw.id);
    }
    return result;
}

SafeStatement SafeStatements::insert(const NamedChange& change) const {
    std::vector<std::string> names;
    std::vector<std::string> values;
    for (const NamedColumn& column : change.columns) {
        values.push_back(valueOf(targetValue(column), column));
        names.push_back(checkedName(column.name));
    }
    std::string text = "insert into " + checkedName(change.table) + '(';
    appendWrapped(text, names, ",");
    text += ") values (";
    appendWrapped(text, values, ",");
    return {text + ')'};
}

SafeStatement SafeStatements::update(const NamedChange& change, InsertedRow* inserted) {
    std::vector<std::string> assignments;
    for (const NamedColumn& column : change.columns) {
        // A row that moves logs all its columns. Those with the same bytes need no statement, whatever they hold.
        const ColumnData* before = findColumn(change.raw.before, column.number);
        const ColumnData* after = findColumn(change.raw.after, column.number);
        const bool same = before != nullptr && after != nullptr && before->bytes == after->bytes &&
                          column.before.sameValueAs(column.after) && column.before.remark == column.after.remark;
        if (column.written && !same) {
            const std::string value = valueOf(targetValue(column), column);
            assignments.push_back(checkedName(column.name) + " = " + value);
        }
    }
    if (assignments.empty()) {
        return {};
    }
    std::string text = "update " + checkedName(change.table) + " set ";
    appendWrapped(text, assignments, ", ");
    return addWhere(std::move(text), change, inserted);
}

SafeStatement SafeStatements::addWhere(std::string start, const NamedChange& change, InsertedRow* inserted) {
    const TableDefinition& table = *change.definition;
    KnownRow row;
    for (const NamedColumn& column : change.columns) {
        if (column.definition != nullptr && currentValue(column).isLogged()) {
            row[column.number] = {column.definition, currentValue(column)};
        }
    }
    auto conditions = findByKey(table, row);
    if (!conditions && inserted != nullptr) {
        catchUp(*inserted);
        row.insert(inserted->values.begin(), inserted->values.end());
        conditions = findByKey(table, row);
    }

    // Testing the values that an update replaces stops the script where someone has changed them since.
    const bool byKey = conditions.has_value();
    const bool updates = change.raw.entry.operation == Operation::Update;
    std::vector<std::string> tests = std::move(conditions).value_or(std::vector<std::string>{});
    std::size_t tested = 0;
    for (const auto& [number, known] : row) {
        const bool wanted = !byKey || (updates && findColumn(change.raw.after, number) != nullptr);
        if (const auto condition = wanted ? conditionFor(*known.column, known.cell) : std::nullopt) {
            ++tested;
            if (!byKey || std::ranges::find(tests, *condition) == tests.end()) {
                tests.push_back(*condition);
            }
        }
    }

    SafeStatement statement{std::move(start), true};
    const auto columns = std::ranges::count(table.columns, false, &ColumnDefinition::internal);
    if (!byKey && tested > 0 && tested == static_cast<std::size_t>(columns)) {
        tests.emplace_back("rownum = 1"); // Rows that agree in every column are interchangeable.
    } else if (!byKey) {
        if (!change.raw.rowId || (inserted != nullptr && tested == 0)) {
            throw Refusal{"the logs give neither a key of the row nor a ROWID that would hold"};
        }
        // A row that the script has inserted has another ROWID. All its values that SQL can test have to do.
        statement.usesRowId = inserted == nullptr;
        if (statement.usesRowId) {
            tests.push_back("ROWID = '" + toString(*change.raw.rowId) + '\'');
        }
    }
    statement.text += " where ";
    appendWrapped(statement.text, tests, " and ");
    return statement;
}

std::optional<std::vector<std::string>> SafeStatements::findByKey(const TableDefinition& table,
                                                                  const KnownRow& row) const {
    std::vector<ColumnNumbers> keys;
    for (const KeyChoice& choice : m_options.keys) {
        if (choice.isFor(table)) {
            ColumnNumbers& key = keys.emplace_back();
            for (const std::string& name : choice.columns) {
                key.push_back(table.columnNamed(name) != nullptr ? table.columnNamed(name)->number : ColumnNumber{});
            }
        }
    }
    keys.push_back(table.primaryKey);
    keys.insert(keys.end(), table.uniqueKeys.begin(), table.uniqueKeys.end());

    for (const ColumnNumbers& key : keys) {
        std::vector<std::string> conditions;
        for (const ColumnNumber number : key) {
            // A unique key with a NULL in it need not be unique.
            const auto known = row.find(number);
            if (known != row.end() && known->second.cell.state == Cell::State::Value) {
                if (auto condition = conditionFor(*known->second.column, known->second.cell)) {
                    conditions.push_back(std::move(*condition));
                }
            }
        }
        if (!key.empty() && conditions.size() == key.size()) {
            return conditions;
        }
    }
    return std::nullopt;
}

void SafeStatements::catchUp(InsertedRow& row) {
    for (const ChangeId id : row.pending) {
        const NamedChange earlier = readNamed(m_reader, id);
        for (const NamedColumn& column : earlier.columns) {
            if (column.definition != nullptr && targetValue(column).isLogged()) {
                row.values[column.number] = {column.definition, targetValue(column)};
            }
        }
    }
    row.pending.clear();
}

} // namespace redoscope
