#include "core/output/script/SafeStatements.h"

#include "core/base/Text.h"
#include "core/base/TextBuilding.h"
#include "core/output/script/CellExpression.h"
#include "core/output/script/SqlNames.h"

#include <algorithm>
#include <utility>

namespace redoscope {
namespace {

void refuseIfDoubtful(const NamedChange& change) {
    const ChangeEntry& entry = change.raw.entry;
    if (const Message caveat = change.caveat(); !caveat.empty()) {
        throw Refusal{caveat};
    }
    if (change.definition == nullptr) {
        throw Refusal{msg("the table has no name; load a dictionary that has it")};
    }
    for (const NamedColumn& column : change.columns) {
        if (column.definition != nullptr && column.name.starts_with("COL ") &&
            column.name == placeholderName(column.number)) {
            throw Refusal{msg("column {0} has no name", column.number)};
        }
    }
    if (entry.flags.has(ChangeFlag::SegmentOnly)) {
        throw Refusal{msg("the rows come from a block image that no marker ties to a load; a MOVE looks the same")};
    }
    if (!isRowOperation(entry.operation)) {
        throw Refusal{msg("only a part of a LOB was changed")};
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
void keepColumnsOfItsTime(NamedChange& change, const LoggedTable& table) {
    for (const ColumnDefinition& column : change.definition->columns) {
        const auto named = std::ranges::find(change.columns, column.number, &NamedColumn::number);
        if (named != change.columns.end()) {
            if (!named->oldValue().isLogged() && table.lackedColumn(change.raw.id, column.name)) {
                change.columns.erase(named);
            }
        } else if (!column.internal && !isSurelyComparable(column.type) &&
                   !table.lackedColumn(change.raw.id, column.name)) {
            throw Refusal{msg("the value of {0} is not in the export", column.name)};
        }
    }
}

/// One arm of each CASE in the statement for a cycle.
struct CycleArm {
    std::vector<std::string> tests;
    std::map<std::string, std::string> values;
};

void appendTests(const std::vector<std::string>& tests, TextBuffer& text) {
    WrappedList list(text, " and ");
    std::ranges::for_each(tests, [&list](const std::string& test) { list.add(test); });
}

void appendCycle(const std::vector<CycleArm>& arms, TextBuffer& text) {
    std::set<std::string> columns;
    for (const CycleArm& arm : arms) {
        std::ranges::for_each(arm.values, [&](const auto& value) { columns.insert(value.first); });
    }
    for (const std::string& column : columns) {
        text.append(column == *columns.begin() ? std::string_view(" set") : ",", "\n    ", column, " = case");
        for (const CycleArm& arm : arms) {
            if (const auto value = arm.values.find(column); value != arm.values.end()) {
                text.append("\n      when ");
                appendTests(arm.tests, text);
                text.append(" then\n        ", value->second);
            }
        }
        text.append("\n      else ", column, " end");
    }
    for (const CycleArm& arm : arms) {
        text.append(&arm == arms.data() ? std::string_view("\n  where (") : "\n     or (");
        appendTests(arm.tests, text);
        text.append(")");
    }
}

} // namespace

tl::expected<SafeStatement, Message> SafeStatements::write(NamedChange change) {
    try {
        TextBuffer text;
        SafeStatement statement = compose(change, text);
        if (statement.rows > 0) {
            addWhere(change, m_finder.find(change), statement, text);
        }
        refuseStaleNames(change, text.view());
        statement.text = text.view();
        return statement;
    } catch (const Refusal& refusal) {
        return tl::unexpected(refusal.reason);
    }
}

std::optional<SafeStatement> SafeStatements::writeCycle(std::span<const ChangeId> updates) {
    if (updates.size() > mostRowsOfCycle) {
        return std::nullopt;
    }
    SafeStatement statement{.rows = updates.size()};
    TextBuffer text;
    std::vector<CycleArm> arms;
    std::set<std::uint32_t> rows;
    for (const ChangeId id : updates) {
        NamedChange change = readNamed(m_lineage.reader(), id);
        adaptForScript(change, m_lineage, m_planning);
        if (change.raw.entry.operation != Operation::Update ||
            (statement.table != nullptr && statement.table != change.definition)) {
            return std::nullopt;
        }
        if (std::exchange(statement.table, change.definition) == nullptr) {
            text.append("update ");
            appendQualifiedName(text, targetOf(change));
        }
        RowFinder::Condition condition = m_finder.find(change);
        statement.foundBy = std::max(statement.foundBy, condition.by);
        CycleArm& arm = arms.emplace_back(CycleArm{std::move(condition.tests)});
        // The arms of a CASE must be of one type that SQL can compare, and of one character set.
        bool fits =
            (condition.by == FoundBy::Key || condition.by == FoundBy::RowId) && rows.insert(m_finder.rowOf(id)).second;
        for (const NamedColumn& column : change.columns) {
            if (column.written) {
                fits = fits && isComparable(column.type()) && !column.type().national;
                arm.values[quotedName(column.name)] = valueOf(column, statement);
            }
        }
        if (!fits) {
            return std::nullopt;
        }
    }
    appendCycle(arms, text);
    statement.text = text.view();
    return statement;
}

std::optional<SafeStatement> SafeStatements::draft(NamedChange& change) {
    try {
        TextBuffer text;
        SafeStatement statement = compose(change, text);
        if (statement.rows > 0) {
            const auto condition = m_finder.findByLoggedKey(change);
            if (!condition) {
                return std::nullopt;
            }
            addWhere(change, *condition, statement, text);
        }
        refuseStaleNames(change, text.view());
        statement.text = text.view();
        return statement;
    } catch (const Refusal&) {
        return std::nullopt; // write() will meet it again, and report it in its place.
    }
}

TableName SafeStatements::targetOf(const NamedChange& change) const {
    return redoscope::targetOf(change.table, m_lineage.tableOf(change.raw.id).table, m_planning);
}

const LoggedTable& SafeStatements::tableOf(const NamedChange& change) const {
    return m_planning.timeline.tables()[m_lineage.tableOf(change.raw.id)];
}

std::vector<const TableEvent*> SafeStatements::unfollowedDdl(const NamedChange& change) const {
    std::vector<const TableEvent*> found;
    const bool isExport = !m_planning.index.has(Capability::EveryChange);
    for (const TableEvent& event : tableOf(change).events) {
        const DdlEffect& effect = event.effect;
        const bool isRenamed = effect.kind == DdlEffect::Kind::ColumnRenamed;
        // An export names columns as they were at the change. A dictionary names them as they were when it was taken.
        const bool isStale = event.ddl > change.raw.id ? m_options.isUndo() : isRenamed && !isExport;
        if ((isRenamed || effect.kind == DdlEffect::Kind::ColumnDropped) && isStale &&
            change.definition->columnNamed(effect.column) != nullptr &&
            (isExport || m_lineage.isOnlyVersion(change.raw.id, *change.definition))) {
            found.push_back(&event);
        }
    }
    return found;
}

void SafeStatements::refuseStaleNames(const NamedChange& change, std::string_view statement) const {
    for (const TableEvent* event : unfollowedDdl(change)) {
        if (statement.find(quotedName(event->effect.column)) != std::string_view::npos) {
            throw Refusal{msg("column {0} was renamed or dropped, and only the text of the DDL tells that",
                              event->effect.column)};
        }
    }
}

SafeStatement SafeStatements::compose(NamedChange& change, TextBuffer& text) {
    const Operation logged = change.raw.entry.operation;
    const Operation operation = m_options.statementFor(logged);
    refuseIfDoubtful(change);
    if (m_options.isUndo() && logged == Operation::Delete && !m_planning.index.has(Capability::EveryChange)) {
        keepColumnsOfItsTime(change, tableOf(change));
    }
    adaptForScript(change, m_lineage, m_planning);
    for (const TableEvent* event : unfollowedDdl(change)) {
        if (event->effect.kind == DdlEffect::Kind::ColumnRenamed) {
            break; // From here on, a name can be that of another column.
        }
        std::erase_if(change.columns, [&](const NamedColumn& column) { return column.name == event->effect.column; });
    }
    SafeStatement statement{.table = change.definition};
    if (operation == Operation::Insert) {
        insert(change, statement, text);
    } else if (operation == Operation::Update) {
        update(change, statement, text);
    } else {
        text.append("delete from ");
        appendQualifiedName(text, targetOf(change));
    }
    statement.rows = operation != Operation::Insert && text.size() > 0 ? 1 : 0;
    return statement;
}

void SafeStatements::addWhere(const NamedChange& change, const RowFinder::Condition& condition,
                              SafeStatement& statement, TextBuffer& text) const {
    statement.foundBy = condition.by;
    text.append(" where ");
    appendTests(condition.tests, text);
    if (m_options.isUndo() && change.raw.entry.operation == Operation::Insert) {
        for (const ForeignKeyLink& link : m_planning.constraints.of(m_lineage.tableOf(change.raw.id)).children) {
            if (const auto guard = link.cascades() ? guardAgainst(link, change) : std::nullopt) {
                text.append("\n    and ", *guard);
            }
        }
    }
}

std::optional<std::string> SafeStatements::guardAgainst(const ForeignKeyLink& link, const NamedChange& change) const {
    const auto testOf = [&](ColumnNumber number) -> std::optional<std::string> {
        const auto column = std::ranges::find(change.columns, number, &NamedColumn::number);
        const bool hasValue = column != change.columns.end() && column->newValue().state == Cell::State::Value;
        return hasValue ? testFor(column->type(), column->newValue(), m_options) : std::nullopt;
    };
    const TableDefinition& child = *link.child.table;
    // A child that stays in place refers to the original of a remapped table, and not to the one in its place.
    if (isReplaced(*link.parent.table, m_planning) && staysInPlace(child, m_planning)) {
        return std::nullopt;
    }
    std::vector<std::string> tests;
    std::vector<std::string> ofItself;
    for (std::size_t place = 0; place < link.parentColumns.size(); ++place) {
        const ColumnDefinition* column = child.column(link.key->columns[place]);
        const auto test = testOf(link.parentColumns[place]);
        if (column == nullptr || !test) {
            return std::nullopt;
        }
        tests.push_back(quotedName(column->name) + *test);
        if (link.child == link.parent && testOf(column->number) == test) {
            ofItself.push_back(quotedName(child.column(link.parentColumns[place])->name) + *test);
        }
    }
    if (ofItself.size() == tests.size()) { // A row that refers to itself does not stand in its own way.
        tests.push_back("case when " + join(ofItself, " and ") + " then 1 end is null");
    }
    TextBuffer text;
    text.append("not exists (select 1 from ",
                qualifiedName(redoscope::targetOf({child.owner, child.name}, &child, m_planning)), " where ");
    appendTests(tests, text);
    text.append(")");
    return text.text();
}

bool SafeStatements::hasIdentity(const NamedChange& change) const {
    const TableDefinition& table = *change.definition;
    const auto isNamed = [&](const std::string& name) {
        const TableName target = targetOf(change);
        return isNameOf(name, table) || equalsIgnoringCase(name, target.name) ||
               equalsIgnoringCase(name, target.display());
    };
    return std::ranges::any_of(
               table.columns,
               [](const ColumnDefinition& column) { return column.identity || column.identityAlways; }) ||
           std::ranges::any_of(m_options.identityTables, isNamed) ||
           std::ranges::any_of(tableOf(change).events, [](const TableEvent& event) {
               return event.effect.kind == DdlEffect::Kind::GotIdentity;
           });
}

void SafeStatements::insert(const NamedChange& change, SafeStatement& statement, TextBuffer& text) const {
    if (change.columns.empty()) {
        throw Refusal{msg("none of its columns is known")};
    }
    text.append("insert into ");
    appendQualifiedName(text, targetOf(change));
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
    // Dameng allows this for one table at a time. Around each INSERT, it holds however the script is split.
    if (m_options.flavor == SqlFlavor::Dameng && hasIdentity(change)) {
        const std::string command = "set identity_insert " + qualifiedName(targetOf(change));
        statement.prologue += command + " on;\n";
        statement.epilogue += command + " off;\n";
    }
}

void SafeStatements::update(const NamedChange& change, SafeStatement& statement, TextBuffer& text) const {
    if (std::ranges::none_of(change.columns, &NamedColumn::written)) {
        return;
    }
    text.append("update ");
    appendQualifiedName(text, targetOf(change));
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
    const Cell& cell = m_options.isUndo() ? column.oldValue() : column.newValue();
    if (column.definition == nullptr) {
        throw Refusal{msg("the dictionary does not have column {0}", column.number)};
    }
    return cellExpression(cell, {column.name, column.number, column.type()}, m_options, statement);
}

} // namespace redoscope
