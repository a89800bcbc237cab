#include "core/output/script/LogMinerText.h"

#include "core/base/Text.h"
#include "core/output/script/Literals.h"
#include "core/types/Numbers.h"

#include <algorithm>
#include <utility>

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

/// Builds one statement. Listings make millions, so all is appended to one text.
class Writer {
public:
    Writer(TextBuffer& sql, const NamedChange& change, SqlStyle style) : m_sql(sql), m_change(change), m_style(style) {}

    void insert(State state) {
        begin("insert into ");
        if (m_style.pretty) {
            Clause values{"values", 1, ","};
            for (const NamedColumn& column : m_change.columns) {
                addComparison(values, valueIn(column, state), column);
            }
            return end();
        }
        m_sql.append("(");
        for (const NamedColumn& column : m_change.columns) {
            m_sql.append(&column == m_change.columns.data() ? std::string_view("") : ",");
            addName(column.name);
        }
        m_sql.append(") values (");
        for (const NamedColumn& column : m_change.columns) {
            m_sql.append(&column == m_change.columns.data() ? std::string_view("") : ",");
            addLiteral(valueIn(column, state), column);
        }
        m_sql.append(")");
        end();
    }

    void update(State to) {
        begin("update ");
        Clause set{"set", 2, ","};
        for (const NamedColumn& column : m_change.columns) {
            // Of a compressed row that is rewritten, LogMiner sets only what changes.
            if (column.written && !(m_change.raw.compressed && column.after.sameValueAs(column.before))) {
                addItem(set);
                addName(column.name);
                m_sql.append(" = ");
                addLiteral(valueIn(column, to), column);
            }
        }
        if (set.isEmpty) {
            addItem(set);
        }
        addWhere(to == State::Old ? State::New : State::Old, 2);
        end();
    }

    void remove(State state) {
        begin("delete from ");
        addWhere(state);
        end();
    }

    void lock() {
        begin("select * from ");
        addWhere(State::Old);
        m_sql.append(" for update");
        end();
    }

    void ddl() {
        m_sql.append(m_change.statement);
        end();
    }

    void lobWork() {
        const NamedColumn& column = m_change.columns.front();
        begin("");
        m_sql.append(".");
        addName(column.name);
        addWhere(State::Old);
        m_sql.append(": ", column.after.remark.english());
    }

private:
    /// Its keyword is written with its first item.
    struct Clause {
        std::string_view keyword;
        std::size_t indent = 0;
        std::string_view separator;
        bool isEmpty = true;
    };

    void begin(std::string_view verb) {
        m_sql.append(verb);
        if (!m_change.table.owner.empty()) {
            addName(m_change.table.owner);
            m_sql.append(".");
        }
        addName(m_change.table.name);
    }

    void end() { m_sql.append(m_style.delimiter ? std::string_view(";") : ""); }

    void addName(std::string_view name) {
        if (std::ranges::none_of(name, [](char c) { return c == '"'; })) {
            m_sql.append("\"", name, "\"");
        } else {
            m_sql.append(enquote(name, '"'));
        }
    }

    /// In place of a value that is not logged stands a comment, so that the statement cannot run with a wrong one.
    void addLiteral(const Cell& cell, const NamedColumn& column) {
        if (cell.state == Cell::State::Null) {
            m_sql.append("NULL");
        } else if (cell.state == Cell::State::NotLogged) {
            m_sql.append(comment(cell.remark.empty() ? "not logged" : "not logged: " + cell.remark.english()));
        } else if (!cell.value.decoded()) {
            appendHexToRaw(m_sql, cell.value.text);
        } else {
            const std::string text = logMinerLiteral(cell.value, column.type());
            const bool bare = m_style.pretty && column.type().dataType == DataType::Number && !column.type().quoted &&
                              isFiniteNumber(cell.value.text);
            m_sql.append(bare ? std::string_view(text).substr(1, text.size() - 2) : text);
        }
    }

    void addItem(Clause& clause) {
        const bool isFirst = std::exchange(clause.isEmpty, false);
        if (m_style.pretty) {
            addPrettyItem(clause, isFirst);
        } else if (isFirst) {
            m_sql.append(" ", clause.keyword, " ");
        } else {
            m_sql.append(clause.separator, " ");
        }
    }

    void addPrettyItem(const Clause& clause, bool isFirst) {
        if (isFirst) {
            m_sql.append("\n", std::string(clause.indent, ' '), clause.keyword, "\n    ");
        } else {
            m_sql.append(clause.separator, "\n    ");
        }
    }

    void addComparison(Clause& clause, const Cell& cell, const NamedColumn& column) {
        addItem(clause);
        addName(column.name);
        m_sql.append(cell.state == Cell::State::Null ? std::string_view(" IS ") : " = ");
        addLiteral(cell, column);
    }

    void addWhere(State state, std::size_t indent = 1) {
        const Change& raw = m_change.raw;
        Clause where{"where", indent, " and"};
        for (const NamedColumn& column : m_change.columns) {
            const Cell& cell = valueIn(column, state);
            const bool unmentioned = cell.implied && raw.entry.operation == Operation::Update && state == State::Old;
            if ((cell.isLogged() || cell.isInexact()) && !unmentioned && !column.type().holdsLocator() &&
                !(raw.entry.isRollback() && raw.rowId)) {
                addComparison(where, cell, column);
            }
        }
        if (raw.rowId && (m_style.rowId || raw.entry.isRollback())) {
            addItem(where);
            m_sql.append("ROWID = '");
            appendText(m_sql, *raw.rowId);
            m_sql.append("'");
        } else if (!raw.rowId && where.isEmpty) {
            addItem(where);
            m_sql.append(comment("the logs do not tell which row"));
        }
    }

    TextBuffer& m_sql;
    const NamedChange& m_change;
    SqlStyle m_style;
};

void appendStatement(TextBuffer& sql, const NamedChange& change, SqlStyle style) {
    if (!change.statement.empty() && change.raw.entry.operation != Operation::Ddl) { // Imported, and not understood.
        return sql.append(change.statement);
    }
    Writer writer(sql, change, style);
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
        if (!change.raw.lobWork || change.columns.empty()) {
            return sql.append("Unsupported");
        }
        TextBuffer work;
        Writer(work, change, {}).lobWork();
        sql.append(comment(work.view()));
    }
}

} // namespace

std::string quotedName(const TableName& table) {
    return (table.owner.empty() ? "" : enquote(table.owner, '"') + '.') + enquote(table.name, '"');
}

void appendRedoSql(TextBuffer& sql, const NamedChange& change, SqlStyle style) {
    const Change& raw = change.raw;
    if (raw.isWhole()) {
        appendStatement(sql, change, style);
    } else if (!raw.before.empty() || !raw.after.empty() || !change.statement.empty()) {
        sql.append(comment("incomplete: " + change.caveat().english()), " ");
        appendStatement(sql, change, style);
    } else {
        sql.append("Unsupported");
    }
}

bool appendUndoSql(TextBuffer& sql, const NamedChange& change, SqlStyle style) {
    const ChangeEntry& entry = change.raw.entry;
    if (!change.raw.isWhole() || entry.isRollback() || !isRowOperation(entry.operation)) {
        return false;
    }
    Writer writer(sql, change, style);
    if (entry.operation == Operation::Update) {
        writer.update(State::Old);
    } else if (entry.operation == Operation::Insert) {
        writer.remove(State::New);
    } else {
        writer.insert(State::Old);
    }
    return true;
}

std::string redoSql(const NamedChange& change, SqlStyle style) {
    TextBuffer sql;
    appendRedoSql(sql, change, style);
    return sql.text();
}

std::optional<std::string> undoSql(const NamedChange& change, SqlStyle style) {
    TextBuffer sql;
    return appendUndoSql(sql, change, style) ? std::optional(sql.text()) : std::nullopt;
}

} // namespace redoscope
