#include "core/sql/SafeStatements.h"

#include "core/base/TextBuilding.h"
#include "core/sql/SqlNames.h"
#include "core/sql/StagedLob.h"

#include <fmt/core.h>

#include <algorithm>

namespace redoscope {
namespace {

void refuseIfDoubtful(const NamedChange& change) {
    const ChangeEntry& entry = change.raw.entry;
    if (const std::string caveat = change.caveat(); !caveat.empty()) {
        throw Refusal{caveat};
    }
    if (change.definition == nullptr) {
        throw Refusal{"the table has no name; load a dictionary that has it"};
    }
    for (const NamedColumn& column : change.columns) {
        if (column.definition != nullptr && column.name.starts_with("COL ") &&
            column.name == placeholderName(column.number)) {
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

/// Without a dictionary, a small LOB looks like any other value in quotes.
bool isSurelyComparable(const ColumnType& type) {
    const bool quoted =
        type.dataType == DataType::Varchar2 || type.dataType == DataType::Number || type.dataType == DataType::Raw;
    return isComparable(type) && (type.length || !quoted);
}

/// The definition of an export's table has the columns of all times, and a DELETE need not name them all. Oracle's does
/// name each that the table has and that SQL can compare.
void keepColumnsOfItsTime(NamedChange& change, DdlTimeline& timeline) {
    for (const ColumnDefinition& column : change.definition->columns) {
        const auto named = std::ranges::find(change.columns, column.number, &NamedColumn::number);
        if (named != change.columns.end()) {
            if (!named->oldValue().isLogged() && timeline.lackedColumn(change, column.name)) {
                change.columns.erase(named);
            }
        } else if (!column.internal && !isSurelyComparable(column.type) &&
                   !timeline.lackedColumn(change, column.name)) {
            throw Refusal{fmt::format("the value of {} is not in the export", column.name)};
        }
    }
}

void addWhere(SafeStatement& statement, const RowFinder::Condition& condition, TextBuffer& text) {
    statement.usesRowId = condition.by == FoundBy::RowId;
    statement.foundBy = condition.by;
    text.append(" where ");
    WrappedList tests(text, " and ");
    for (const std::string& test : condition.tests) {
        tests.add(test);
    }
}

} // namespace

tl::expected<SafeStatement, std::string> SafeStatements::write(NamedChange change, bool testAll) {
    try {
        TextBuffer text;
        SafeStatement statement = compose(change, text);
        if (statement.findsRow) {
            addWhere(statement, m_finder.find(change, testAll), text);
        }
        statement.text = text.view();
        m_history.noteWritten(change);
        return statement;
    } catch (const Refusal& refusal) {
        leaveOut(change);
        return tl::unexpected(refusal.reason);
    }
}

std::optional<SafeStatement> SafeStatements::draft(NamedChange& change) {
    try {
        TextBuffer text;
        SafeStatement statement = compose(change, text);
        if (statement.findsRow) {
            const auto condition = m_finder.findByLoggedKey(change, false);
            if (!condition) {
                return std::nullopt;
            }
            addWhere(statement, *condition, text);
        }
        statement.text = text.view();
        return statement;
    } catch (const Refusal&) {
        return std::nullopt; // write() will meet it again, and report it in its place.
    }
}

bool SafeStatements::acceptDraft(ChangeId id) {
    const bool inserts = m_source.statementFor(m_source.index().changes().operation(id)) == Operation::Insert;
    if (!inserts && m_history.mayLackInsert(id)) {
        return false;
    }
    m_history.noteWritten(id);
    return true;
}

SafeStatement SafeStatements::compose(NamedChange& change, TextBuffer& text) {
    const Operation logged = change.raw.entry.operation;
    const Operation operation = m_source.statementFor(logged);
    refuseIfDoubtful(change);
    if (m_source.options().isUndo() && logged == Operation::Delete && !m_source.index().catalogue().hasBytes()) {
        keepColumnsOfItsTime(change, m_timeline);
    }
    m_source.adapt(change);
    SafeStatement statement{.table = change.definition};
    if (operation == Operation::Insert) {
        insert(change, statement, text);
    } else if (operation == Operation::Update) {
        update(change, statement, text);
    } else {
        text.append("delete from ");
        appendQualifiedName(text, change.table, m_source.options());
    }
    statement.findsRow = operation != Operation::Insert && text.size() > 0;
    return statement;
}

void SafeStatements::insert(const NamedChange& change, SafeStatement& statement, TextBuffer& text) const {
    if (change.columns.empty()) {
        throw Refusal{"none of its columns is known"};
    }
    text.append("insert into ");
    appendQualifiedName(text, change.table, m_source.options());
    text.append("(");
    WrappedList names(text, ",");
    for (const NamedColumn& column : change.columns) {
        names.add("\"", checkedName(column.name), "\"");
    }
    text.append(") values (");
    WrappedList values(text, ",");
    for (const NamedColumn& column : change.columns) {
        values.add(valueOf(column, statement));
    }
    text.append(")");
}

void SafeStatements::update(const NamedChange& change, SafeStatement& statement, TextBuffer& text) const {
    if (std::ranges::none_of(change.columns, &NamedColumn::written)) {
        return;
    }
    text.append("update ");
    appendQualifiedName(text, change.table, m_source.options());
    text.append(" set ");
    WrappedList assignments(text, ", ");
    for (const NamedColumn& column : change.columns) {
        if (column.written) {
            const std::string value = valueOf(column, statement);
            assignments.add("\"", checkedName(column.name), "\" = ", value);
        }
    }
}

std::string SafeStatements::valueOf(const NamedColumn& column, SafeStatement& statement) const {
    const ScriptOptions& options = m_source.options();
    const Cell& cell = options.isUndo() ? column.oldValue() : column.newValue();
    if (column.definition == nullptr) {
        throw Refusal{fmt::format("the dictionary does not have column {}", column.number)};
    }
    if (cell.state == Cell::State::Null) {
        return "NULL";
    }
    if (!cell.isLogged()) {
        throw Refusal{fmt::format("the value of {} is not in the logs, or too large", column.name)};
    }
    if (!cell.value.decoded()) {
        throw Refusal{fmt::format("{} is not decoded: {}", column.name, describe(cell.value.fault))};
    }
    const bool stageable = options.flavor != SqlFlavor::Dameng && isWorthStaging(cell.value, column.type());
    if (stageable && options.dialect == ScriptDialect::SqlPlus) {
        StagedLob lob = stageLob(cell.value, column.type(), column.number);
        statement.prologue += lob.fill;
        statement.epilogue += lob.release;
        return std::move(lob.variable);
    }
    if (auto literal = safeLiteral(cell.value, column.type(), literalStyle(options))) {
        return std::move(literal->expression);
    }
    throw Refusal{stageable
                      ? fmt::format("{} is too large for a literal; the sqlplus dialect can write it", column.name)
                      : fmt::format("no SQL literal gives the value of {} exactly", column.name)};
}

} // namespace redoscope
