#include "core/sql/LogMinerText.h"

#include "core/base/Text.h"
#include "core/sql/Literals.h"
#include "core/values/Numbers.h"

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

enum class State : std::uint8_t { Old, New };

const Cell& valueIn(const NamedColumn& column, State state) {
    return state == State::Old ? column.oldValue() : column.newValue();
}

class Writer {
public:
    Writer(const NamedChange& change, SqlStyle style)
        : m_change(change), m_style(style), m_table(quotedName(change.table)), m_end(style.delimiter ? ";" : "") {}

    std::string insert(State state) const {
        std::vector<std::string> names;
        std::vector<std::string> values;
        for (const NamedColumn& column : m_change.columns) {
            const Cell& cell = valueIn(column, state);
            names.push_back(enquote(column.name, '"'));
            values.push_back(m_style.pretty ? comparison(cell, column) : literal(cell, column));
        }
        if (m_style.pretty) {
            return "insert into " + m_table + clause("values", 1, values, ",") + m_end;
        }
        return "insert into " + m_table + '(' + join(names, ",") + ") values (" + join(values, ",") + ')' + m_end;
    }

    std::string update(State to) const {
        std::vector<std::string> assignments;
        for (const NamedColumn& column : m_change.columns) {
            // Of a compressed row that is rewritten, LogMiner sets only what changes.
            if (column.written && !(m_change.raw.compressed && column.after.sameValueAs(column.before))) {
                assignments.push_back(enquote(column.name, '"') + " = " + literal(valueIn(column, to), column));
            }
        }
        return "update " + m_table + clause("set", 2, assignments, ",") +
               where(to == State::Old ? State::New : State::Old, 2) + m_end;
    }

    std::string remove(State state) const { return "delete from " + m_table + where(state) + m_end; }

    std::string lock() const { return "select * from " + m_table + where(State::Old) + " for update" + m_end; }

    std::string ddl() const { return m_change.statement + m_end; }

    std::string lobWork() const {
        const NamedColumn& column = m_change.columns.front();
        return comment(m_table + '.' + enquote(column.name, '"') + Writer(m_change, {}).where(State::Old) + ": " +
                       column.after.remark);
    }

private:
    /// In place of a value that is not logged stands a comment, so that the statement cannot run with a wrong one.
    std::string literal(const Cell& cell, const NamedColumn& column) const {
        switch (cell.state) {
        case Cell::State::Value: {
            const std::string text = logMinerLiteral(cell.value, column.type());
            const bool bare = m_style.pretty && column.type().dataType == DataType::Number && cell.value.decoded() &&
                              isFiniteNumber(cell.value.text);
            return bare ? text.substr(1, text.size() - 2) : text;
        }
        case Cell::State::Null:
            return "NULL";
        case Cell::State::NotLogged:
            break;
        }
        return comment(cell.remark.empty() ? "not logged" : "not logged: " + cell.remark);
    }

    std::string comparison(const Cell& cell, const NamedColumn& column) const {
        return enquote(column.name, '"') +
               (cell.state == Cell::State::Null ? " IS NULL" : " = " + literal(cell, column));
    }

    std::string clause(const std::string& keyword, std::size_t indent, const std::vector<std::string>& items,
                       const std::string& separator) const {
        const std::string beforeItem = m_style.pretty ? "\n    " : " ";
        return (m_style.pretty ? '\n' + std::string(indent, ' ') : " ") + keyword + beforeItem +
               join(items, separator + beforeItem);
    }

    std::string where(State state, std::size_t indent = 1) const {
        const Change& raw = m_change.raw;
        std::vector<std::string> conditions;
        for (const NamedColumn& column : m_change.columns) {
            const Cell& cell = valueIn(column, state);
            const bool unmentioned = cell.implied && raw.entry.operation == Operation::Update && state == State::Old;
            if (cell.isLogged() && !unmentioned && !column.type().holdsLocator() &&
                !(raw.entry.isRollback() && raw.rowId)) {
                conditions.push_back(comparison(cell, column));
            }
        }
        if (raw.rowId && (m_style.rowId || raw.entry.isRollback())) {
            conditions.push_back("ROWID = '" + toString(*raw.rowId) + '\'');
        } else if (!raw.rowId && conditions.empty()) {
            conditions.push_back(comment("the logs do not tell which row"));
        }
        return conditions.empty() ? "" : clause("where", indent, conditions, " and");
    }

    const NamedChange& m_change;
    SqlStyle m_style;
    std::string m_table;
    std::string m_end;
};

std::string statementOf(const NamedChange& change, SqlStyle style) {
    if (!change.statement.empty() && change.raw.entry.operation != Operation::Ddl) { // Imported, and not understood.
        return change.statement;
    }
    const Writer writer(change, style);
    switch (change.raw.entry.operation) {
    case Operation::Insert:
        return writer.insert(State::New);
    case Operation::Update:
        return writer.update(State::New);
    case Operation::Delete:
        return writer.remove(State::Old);
    case Operation::Ddl:
        return writer.ddl();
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

std::string redoSql(const NamedChange& change, SqlStyle style) {
    const Change& raw = change.raw;
    if (raw.isWhole()) {
        return statementOf(change, style);
    }
    const bool hasValues = !raw.before.empty() || !raw.after.empty() || !change.statement.empty();
    return hasValues ? comment("incomplete: " + change.caveat()) + ' ' + statementOf(change, style) : "Unsupported";
}

std::optional<std::string> undoSql(const NamedChange& change, SqlStyle style) {
    const ChangeEntry& entry = change.raw.entry;
    if (!change.raw.isWhole() || entry.isRollback() || !isRowOperation(entry.operation)) {
        return std::nullopt;
    }
    const Writer writer(change, style);
    if (entry.operation == Operation::Update) {
        return writer.update(State::Old);
    }
    return entry.operation == Operation::Insert ? writer.remove(State::New) : writer.insert(State::Old);
}

} // namespace redoscope
