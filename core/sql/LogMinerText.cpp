#include "core/sql/LogMinerText.h"

#include "core/base/Text.h"
#include "core/sql/Literals.h"

namespace redoscope {
namespace {

/// A comment whose text cannot end it early.
std::string comment(std::string_view text) {
    std::string safe = printable(text);
    for (auto end = safe.find("*/"); end != std::string::npos; end = safe.find("*/", end)) {
        safe.insert(end + 1, " ");
    }
    return "/* " + safe + " */";
}

/// In place of a value that is not logged stands a comment, so that the statement cannot run with a wrong one.
std::string literal(const Cell& cell, const NamedColumn& column) {
    switch (cell.state) {
    case Cell::State::Value:
        return logMinerLiteral(cell.value, column.type());
    case Cell::State::Null:
        return "NULL";
    case Cell::State::NotLogged:
        break;
    }
    return comment(cell.remark.empty() ? "not logged" : "not logged: " + cell.remark);
}

enum class State : std::uint8_t { Old, New };

const Cell& valueIn(const NamedColumn& column, State state) {
    return state == State::Old ? column.oldValue() : column.newValue();
}

class Writer {
public:
    explicit Writer(const NamedChange& change) : m_change(change), m_table(quotedName(change.table)) {}

    std::string insert(State state) const {
        std::vector<std::string> names;
        std::vector<std::string> values;
        for (const NamedColumn& column : m_change.columns) {
            names.push_back(enquote(column.name, '"'));
            values.push_back(literal(valueIn(column, state), column));
        }
        return "insert into " + m_table + '(' + join(names, ",") + ") values (" + join(values, ",") + ");";
    }

    std::string update(State to) const {
        std::vector<std::string> assignments;
        for (const NamedColumn& column : m_change.columns) {
            // Of a compressed row that is rewritten, LogMiner sets only what changes.
            if (column.written && !(m_change.raw.compressed && column.after.sameValueAs(column.before))) {
                assignments.push_back(enquote(column.name, '"') + " = " + literal(valueIn(column, to), column));
            }
        }
        return "update " + m_table + " set " + join(assignments, ", ") +
               where(to == State::Old ? State::New : State::Old) + ';';
    }

    std::string remove(State state) const { return "delete from " + m_table + where(state) + ';'; }

    std::string lock() const { return "select * from " + m_table + where(State::Old) + " for update;"; }

    std::string lobWork() const {
        const NamedColumn& column = m_change.columns.front();
        return comment(m_table + '.' + enquote(column.name, '"') + where(State::Old) + ": " + column.after.remark);
    }

private:
    std::string where(State state) const {
        const Change& raw = m_change.raw;
        std::vector<std::string> conditions;
        for (const NamedColumn& column : m_change.columns) {
            const Cell& cell = valueIn(column, state);
            const bool unmentioned = cell.implied && raw.entry.operation == Operation::Update && state == State::Old;
            if (cell.isLogged() && !unmentioned && !column.type().holdsLocator() &&
                !(raw.entry.isRollback() && raw.rowId)) {
                conditions.push_back(enquote(column.name, '"') +
                                     (cell.state == Cell::State::Null ? " IS NULL" : " = " + literal(cell, column)));
            }
        }
        if (raw.rowId) {
            conditions.push_back("ROWID = '" + toString(*raw.rowId) + '\'');
        }
        return " where " + (conditions.empty() ? comment("the logs do not tell which row") : join(conditions, " and "));
    }

    const NamedChange& m_change;
    std::string m_table;
};

std::string statementOf(const NamedChange& change) {
    const Writer writer(change);
    switch (change.raw.entry.operation) {
    case Operation::Insert:
        return writer.insert(State::New);
    case Operation::Update:
        return writer.update(State::New);
    case Operation::Delete:
        return writer.remove(State::Old);
    case Operation::Ddl:
        return change.statement + ';';
    case Operation::Lock:
        return writer.lock();
    default:
        return change.raw.lobWork && !change.columns.empty() ? writer.lobWork() : "Unsupported";
    }
}

} // namespace

std::string quotedName(const TableName& table) {
    return (table.owner.empty() ? "" : enquote(table.owner, '"') + '.') + enquote(table.name, '"');
}

std::string redoSql(const NamedChange& change) {
    const Change& raw = change.raw;
    if (raw.isWhole()) {
        return statementOf(change);
    }
    const bool hasValues = !raw.before.empty() || !raw.after.empty() || !change.statement.empty();
    return hasValues ? comment("incomplete: " + change.caveat()) + ' ' + statementOf(change) : "Unsupported";
}

std::optional<std::string> undoSql(const NamedChange& change) {
    const ChangeEntry& entry = change.raw.entry;
    if (!change.raw.isWhole() || entry.isRollback() || !isRowOperation(entry.operation)) {
        return std::nullopt;
    }
    const Writer writer(change);
    if (entry.operation == Operation::Update) {
        return writer.update(State::Old);
    }
    return entry.operation == Operation::Insert ? writer.remove(State::New) : writer.insert(State::Old);
}

} // namespace redoscope
