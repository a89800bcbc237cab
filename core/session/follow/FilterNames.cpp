#include "core/session/follow/FilterNames.h"

#include "core/analysis/filter/FilterEvaluator.h"
#include "core/analysis/filter/Spelling.h"
#include "core/base/Text.h"
#include "core/dictionary/OracleNames.h"
#include "core/dictionary/TableListing.h"
#include "core/model/changes/Names.h"

#include <algorithm>

namespace redoscope {
namespace {

using Definitions = std::vector<const TableDefinition*>;

/// The placeholders of unnamed objects, UNKNOWN and "OBJ# 73001", need no dictionary and do not count.
bool testsTableName(const FilterNode& node) {
    const std::string name = toUpper(node.operand.text);
    return node.kind == FilterNode::Kind::Compare &&
           ((node.field == FilterField::table && name.find("OBJ#") == std::string::npos) ||
            (node.field == FilterField::owner && name != "UNKNOWN"));
}

/// Empty unless it tests a column by its name.
std::string_view testedColumnName(const FilterNode& node) {
    const bool isChanged = node.kind == FilterNode::Kind::Compare && node.field == FilterField::changed &&
                           node.comparison == Comparison::Equal;
    const std::string_view name = isChanged ? node.operand.text : node.column;
    return toUpper(name).starts_with("COL ") ? std::string_view() : name;
}

bool testsAnyName(const FilterNode& node) {
    return testsTableName(node) || !testedColumnName(node).empty() || std::ranges::any_of(node.children, testsAnyName);
}

bool isOnlyOfTableNames(const FilterNode& node) {
    return node.children.empty() ? testsTableName(node) : std::ranges::all_of(node.children, isOnlyOfTableNames);
}

bool isConfinedToTables(const FilterNode& node) {
    switch (node.kind) {
    case FilterNode::Kind::All:
        return std::ranges::any_of(node.children, isConfinedToTables);
    case FilterNode::Kind::Any:
        return std::ranges::all_of(node.children, isConfinedToTables);
    default:
        return testsTableName(node) && node.field == FilterField::table && node.comparison == Comparison::Equal;
    }
}

bool letsTablePass(const FilterNode& node, const TableDefinition* table) {
    return evaluateForTable(node, {table->owner, table->name}) == Truth::True;
}

std::optional<Message> findUnknownTable(const FilterNode& test, const Definitions& tables) {
    const bool isOwner = test.field == FilterField::owner;
    std::set<std::string> known;
    for (const TableDefinition* table : tables) {
        if (letsTablePass(test, table)) {
            return std::nullopt;
        }
        known.insert(isOwner ? table->owner : table->name);
    }
    const std::string& name = test.operand.text;
    const Message fault = isOwner ? msg("no dictionary has the filter's owner {0}", name)
                                  : msg("no dictionary has the filter's table {0}", name);
    return withSuggestion(fault, name, known);
}

std::optional<Message> findUnknownColumn(std::string_view name, const Definitions& tables) {
    std::set<std::string> known;
    for (const TableDefinition* table : tables) {
        if (table->columnNamed(name) != nullptr) {
            return std::nullopt;
        }
        std::ranges::transform(table->columns, std::inserter(known, known.end()), &ColumnDefinition::name);
    }
    return withSuggestion(msg("no dictionary has the filter's column {0}", name), name, known);
}

/// `meant` are the tables that the conditions around the node let pass.
std::optional<Message> findUnknownIn(const FilterNode& node, bool wanted, const Definitions& all,
                                     const Definitions& meant) {
    if (const std::string_view column = testedColumnName(node); !column.empty()) {
        return findUnknownColumn(column, meant);
    }
    if (testsTableName(node)) { // To rule out a table that does not exist loses no row.
        return wanted && node.comparison == Comparison::Equal ? findUnknownTable(node, all) : std::nullopt;
    }
    Definitions narrowed;
    for (const FilterNode& child : node.children) {
        if (wanted && node.kind == FilterNode::Kind::All && narrowed.empty() && isOnlyOfTableNames(child)) {
            std::ranges::copy_if(meant, std::back_inserter(narrowed),
                                 [&](const TableDefinition* table) { return letsTablePass(child, table); });
        }
    }
    for (const FilterNode& child : node.children) {
        if (auto unknown = findUnknownIn(child, wanted != (node.kind == FilterNode::Kind::Not), all,
                                         narrowed.empty() ? meant : narrowed)) {
            return unknown;
        }
    }
    return std::nullopt;
}

} // namespace

bool needsNames(const Filter& filter) {
    return !filter.isEmpty() && testsAnyName(*filter.root());
}

bool listsItsTables(const Filter& filter) {
    return !filter.isEmpty() && isConfinedToTables(*filter.root());
}

bool namesUsersTable(const Dictionary& dictionary) {
    const auto isUsers = [](const TableDefinition& table) {
        return !table.oracleMaintained && !isOracleTableName(table.owner, table.name);
    };
    const auto hasUsersVersion = [&](const auto& entry) {
        return std::ranges::any_of(
            entry.second, [&](const TableVersion& version) { return version.table && isUsers(*version.table); });
    };
    return std::ranges::any_of(dictionary.sources(), [&](const auto& source) {
        return source->precedence != Precedence::BuiltIn &&
               (std::ranges::any_of(source->tables, [&](const auto& entry) { return isUsers(*entry.second); }) ||
                std::ranges::any_of(source->versions, hasUsersVersion));
    });
}

std::optional<Message> findUnknownName(const Filter& filter, const Dictionary& dictionary) {
    Definitions tables;
    std::ranges::transform(listTables(dictionary), std::back_inserter(tables), &ListedTable::table);
    return filter.isEmpty() ? std::nullopt : findUnknownIn(*filter.root(), true, tables, tables);
}

} // namespace redoscope
