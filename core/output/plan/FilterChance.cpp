#include "core/output/plan/FilterChance.h"

#include "core/analysis/filter/ColumnComparison.h"
#include "core/base/Text.h"
#include "core/model/import/changes/ImportedTables.h"

namespace redoscope {

namespace {

bool isOfSession(FilterField field) {
    return field == FilterField::User || field == FilterField::Host || field == FilterField::Program;
}

bool isOfTableName(FilterField field) {
    return field == FilterField::Table || field == FilterField::Owner;
}

bool needsEveryChild(const FilterNode& node, bool wanted) {
    return node.kind == FilterNode::Kind::Not || (node.kind == FilterNode::Kind::All) == wanted;
}

/// A condition on the index alone that holds wherever the node has a chance of the wanted truth.
FilterNode guardOfChances(const FilterNode& node, bool wanted) {
    using enum FilterNode::Kind;
    if (!node.children.empty()) {
        FilterNode guard{needsEveryChild(node, wanted) ? All : Any};
        for (const FilterNode& child : node.children) {
            guard.children.push_back(guardOfChances(child, wanted != (node.kind == Not)));
        }
        return guard;
    }
    if (node.readsLogs()) {
        return {All};
    }
    FilterNode guard{Any, {wanted ? node : FilterNode{Not, {node}}}};
    if (isOfSession(node.field)) {
        guard.children.push_back({.field = node.field, .comparison = Comparison::IsNull});
    } else if (isOfTableName(node.field)) {
        guard.children.push_back({.field = FilterField::Owner, .comparison = Comparison::IsNull});
        guard.children.push_back({.field = FilterField::Owner, .operand = {tableName({}, nullptr).owner}});
    }
    return guard;
}

/// For a test of the table or the owner, and an object that has no definition.
Chance chanceOfUnnamed(const FilterNode& test) {
    const std::string name = toUpper(test.operand.text);
    if (name.find("OBJ# ") != std::string::npos || name == tableName({}, nullptr).owner) {
        return Chance::None;
    }
    const bool namesTable = test.field == FilterField::Table && test.comparison == Comparison::Equal;
    return namesTable ? Chance::OtherTable : Chance::NoTableName;
}

/// `column` is null if the change tells nothing of it.
Chance chanceOfValue(const NamedChange& change, const NamedColumn* column, const FilterNode& test, bool wanted) {
    const bool isOld = test.field == FilterField::OldValue;
    if (column != nullptr) {
        const Cell& cell = isOld ? column->oldValue() : column->newValue();
        if (const Truth truth = compareCell(cell, column->definition, test); truth != Truth::Unknown) {
            return truth == truthOf(wanted) ? Chance::Certain : Chance::None;
        }
        if (cell.isLogged()) {
            return cell.value.text.empty() && cell.value.decoded() ? Chance::None : Chance::NoValue;
        }
    }
    const Operation operation = change.raw.entry.operation;
    const bool maySet = operation == Operation::Insert || operation == Operation::Unsupported || change.mismatch ||
                        (column != nullptr && column->written);
    return isOld || maySet ? Chance::NoValue : Chance::ColumnNotSet;
}

} // namespace

bool canBeMissing(FilterField field) {
    return isOfSession(field) || isOfTableName(field) || field == FilterField::OldValue ||
           field == FilterField::NewValue || field == FilterField::Changed;
}

ChanceJudge::ChanceJudge(const FilterNode& filter, const TableLineage& lineage)
    : m_filter(filter), m_guard(guardOfChances(filter, true)),
      m_lineage(lineage.index(), lineage.dictionary(), lineage.keyChoices()),
      m_tables(lineage.index(), lineage.dictionary()), m_sieve(&m_guard, m_lineage.reader(), m_tables) {}

Prospect ChanceJudge::prospectOf(ChangeId id) {
    m_id = id;
    m_named.reset();
    return ofNode(m_filter, true);
}

Prospect ChanceJudge::ofNode(const FilterNode& node, bool wanted) {
    if (node.testsColumn()) {
        return ofColumn(node, wanted);
    }
    if (node.children.empty()) {
        return {evaluate(node, m_id, m_lineage.reader()) == truthOf(wanted) ? Chance::Certain
                                                                            : ofFailedTest(node, wanted)};
    }
    // Conditions that all have to hold are as likely as the least likely, and alternatives as the likeliest.
    const bool needsAll = needsEveryChild(node, wanted);
    Prospect result{needsAll ? Chance::Certain : Chance::None};
    for (const FilterNode& child : node.children) {
        Prospect prospect = ofNode(child, wanted != (node.kind == FilterNode::Kind::Not));
        if (needsAll ? prospect.chance < result.chance : prospect.chance > result.chance) {
            result = std::move(prospect);
        }
        if (result.chance == (needsAll ? Chance::None : Chance::Certain)) {
            break;
        }
    }
    return result;
}

Chance ChanceJudge::ofFailedTest(const FilterNode& test, bool wanted) {
    if (test.kind != FilterNode::Kind::Compare || test.comparison == Comparison::IsNull) {
        return Chance::None;
    }
    if (isOfSession(test.field)) {
        return evaluate(test, m_id, m_lineage.reader()) == Truth::Unknown ? Chance::NoSession : Chance::None;
    }
    const Operation operation = m_lineage.index().changes().operation(m_id);
    if (operation == Operation::Ddl) {
        return Chance::None;
    }
    const TableDefinition* table = m_tables.of(m_id).table;
    if (table != nullptr) {
        return test.field == FilterField::Owner && table->owner.empty() ? Chance::NoTableName : Chance::None;
    }
    if (isOfTableName(test.field)) {
        return wanted ? chanceOfUnnamed(test) : Chance::None;
    }
    const bool needsNames = test.field == FilterField::Changed && operation == Operation::Update &&
                            toUpper(test.operand.text).find("COL ") == std::string::npos;
    return needsNames ? Chance::NoTableName : Chance::None;
}

Prospect ChanceJudge::ofColumn(const FilterNode& test, bool wanted) {
    const Operation operation = m_lineage.index().changes().operation(m_id);
    if (operation == Operation::Ddl ||
        operation == (test.field == FilterField::OldValue ? Operation::Insert : Operation::Delete)) {
        return {};
    }
    const TableDefinition* table = m_tables.of(m_id).table;
    if (table == nullptr && !toUpper(test.column).starts_with("COL ")) {
        return {Chance::NoTableName};
    }
    const ColumnDefinition* renamed = nullptr;
    if (table != nullptr && table->columnNamed(test.column) == nullptr) {
        renamed = underOtherName(*table, test.column);
        // An export that has no whole row of a table does not tell all of its columns.
        if (renamed == nullptr && table->columnNamed(otherColumnsName) == nullptr) {
            return {};
        }
    }
    if (!m_named) {
        m_named = readNamed(m_lineage.reader(), m_id);
    }
    const std::string& name = renamed != nullptr ? renamed->name : test.column;
    const Chance chance = chanceOfValue(*m_named, testedColumn(*m_named, name), test, wanted);
    return {renamed != nullptr && chance == Chance::Certain ? Chance::Renamed : chance, name};
}

/// The table's column that has that name at another time; null if there is none.
const ColumnDefinition* ChanceJudge::underOtherName(const TableDefinition& table, const std::string& name) {
    for (const auto& [from, other] : m_lineage.versionsOf(m_id)) {
        const ColumnDefinition* there = other != nullptr ? other->columnNamed(name) : nullptr;
        const ColumnDefinition* here = there != nullptr ? table.column(there->number) : nullptr;
        if (here != nullptr && !here->internal && here->type.dataType == there->type.dataType &&
            other->columnNamed(here->name) == nullptr) {
            return here;
        }
    }
    return nullptr;
}

} // namespace redoscope
