#include "core/analysis/filter/ColumnComparison.h"
#include "core/analysis/filter/FilterSieve.h"
#include "core/analysis/filter/Selector.h"
#include "core/analysis/filter/Spelling.h"
#include "core/dictionary/TableListing.h"
#include "core/model/changes/ChangeReader.h"
#include "core/model/index/Cursors.h"

#include <algorithm>
#include <unordered_set>

// Filter::check(): finds the tables that each test of a column can meet, and tries the test on their definitions.

namespace redoscope {
namespace {

using NodeKind = FilterNode::Kind;

/// Tests of columns whose answers matter for the same changes.
struct TestScope {
    /// Holds for those changes, and needs only the index.
    FilterNode guard{NodeKind::All};
    /// Scopes with the same number have the same guard.
    std::size_t guardNumber = 0;
    /// A table that lacks one of these columns cannot pass, whatever the tests say.
    std::vector<std::string_view> neededColumns;
    std::vector<const FilterNode*> tests;
};

FilterNode wantedAs(const FilterNode& node, bool wanted) {
    return wanted ? node : FilterNode{NodeKind::Not, {node}};
}

/// A condition on the index alone that holds wherever the node can have the wanted truth. Nothing if that is anywhere.
std::optional<FilterNode> indexedPart(const FilterNode& node, bool wanted) {
    if (!node.readsLogs()) {
        return wantedAs(node, wanted);
    }
    const bool needsAll = node.needsAllChildren(wanted);
    FilterNode part{needsAll ? NodeKind::All : NodeKind::Any};
    for (const FilterNode& child : node.children) {
        if (auto ofChild = indexedPart(child, wanted != (node.kind == NodeKind::Not))) {
            part.children.push_back(std::move(*ofChild));
        } else if (!needsAll) {
            return std::nullopt;
        }
    }
    return part.children.empty() ? std::nullopt : std::optional(std::move(part));
}

bool asksOnlyForTable(const FilterNode& node) {
    if (node.kind == NodeKind::Compare) {
        return node.tests(FieldScope::Table);
    }
    return node.kind != NodeKind::Search && std::ranges::all_of(node.children, asksOnlyForTable);
}

/// The scope of a node's children, within that of the node. Nothing if it is the same.
std::optional<TestScope> scopeWithin(const TestScope& outer, const FilterNode& node, bool wanted) {
    if (node.kind == NodeKind::Not) {
        return std::nullopt;
    }
    TestScope inner;
    const bool needsAll = node.needsAllChildren(wanted);
    for (const FilterNode& child : node.children) {
        if (needsAll && child.testsColumn()) {
            inner.neededColumns.push_back(child.column);
        } else if (auto part = needsAll ? indexedPart(child, wanted) : std::nullopt) {
            inner.guard.children.push_back(std::move(*part));
        } else if (!needsAll && asksOnlyForTable(child)) { // As in: table != 'A' or new.X = 1.
            inner.guard.children.push_back(wantedAs(child, !wanted));
        }
    }
    if (inner.guard.children.empty() && inner.neededColumns.empty()) {
        return std::nullopt;
    }
    std::ranges::copy(outer.guard.children, std::back_inserter(inner.guard.children));
    std::ranges::copy(outer.neededColumns, std::back_inserter(inner.neededColumns));
    return inner;
}

void gatherScopes(const FilterNode& node, bool wanted, std::size_t place, std::vector<TestScope>& scopes) {
    if (node.testsColumn()) {
        scopes[place].tests.push_back(&node);
    } else if (node.readsLogs()) {
        if (auto inner = scopeWithin(scopes[place], node, wanted)) {
            const bool sameGuard = inner->guard.children.size() == scopes[place].guard.children.size();
            inner->guardNumber = sameGuard ? scopes[place].guardNumber : scopes.size();
            place = scopes.size();
            scopes.push_back(std::move(*inner));
        }
        for (const FilterNode& child : node.children) {
            gatherScopes(child, wanted != (node.kind == NodeKind::Not), place, scopes);
        }
    }
}

struct ReachedTable {
    /// Null for the objects that have no definition.
    const TableDefinition* table = nullptr;
    bool isSystem = false;
};

const ColumnDefinition* visibleColumn(const TableDefinition* table, std::string_view name) {
    const ColumnDefinition* column = table != nullptr ? table->columnNamed(name) : nullptr;
    return column != nullptr && !column->internal ? column : nullptr;
}

/// Whether the guard's tests of owner and table, if it has any, let this table through.
bool mayPass(const FilterNode& guard, const TableDefinition& table) {
    const auto passes = [&](const FilterNode& child) { return mayPass(child, table); };
    if (asksOnlyForTable(guard)) {
        return evaluateForTable(guard, {table.owner, table.name}) == Truth::True;
    }
    return guard.kind == NodeKind::Any ? std::ranges::any_of(guard.children, passes)
                                       : guard.kind != NodeKind::All || std::ranges::all_of(guard.children, passes);
}

/// Whether it is a test of order, and its constant looks like a number, with any separators.
bool ordersByNumber(const FilterNode& test) {
    std::string digits = test.operand.text;
    std::erase_if(digits, [](char letter) { return letter == ',' || letter == '.' || letter == ' '; });
    return test.comparison != Comparison::Equal && test.comparison != Comparison::Like &&
           test.comparison != Comparison::IsNull && TypedValue::parse(digits, ValueKind::Number);
}

class FilterChecker {
public:
    FilterChecker(const Index& index, const Dictionary& dictionary, ChangeId first)
        : m_index(index), m_dictionary(dictionary), m_reader(index, dictionary), m_cache(index, dictionary),
          m_first(toNumber(first)), m_isFinal(index.progress().state == IndexState::Complete && m_first == 0) {}

    std::optional<FilterError> check(const TestScope& scope) {
        // A list of a thousand composite keys has as many scopes, which all meet the same tables.
        auto [known, isNew] = m_reached.try_emplace(scope.guardNumber);
        if (isNew) {
            known->second = tablesPassing(scope.guard);
        }
        const std::vector<ReachedTable>& tables = known->second;
        for (const FilterNode* test : scope.tests) {
            if (auto error = check(*test, scope, tables)) {
                return error;
            }
        }
        return std::nullopt;
    }

private:
    /// In the order of their first changes.
    std::vector<ReachedTable> tablesPassing(const FilterNode& guard) {
        std::vector<ReachedTable> tables;
        std::unordered_set<const TableDefinition*> seen;
        std::vector<std::uint64_t> seenEntries(TableCache::slots);
        FilterSieve sieve(&guard, m_reader, m_cache);
        ChangeCursor keys(m_index.changes());
        std::vector<ChangeId> changes;
        for (std::uint32_t row = m_first, end = m_index.changes().size(); row < end; changes.clear()) {
            for (; row < end && changes.size() < Selector::bestCount; ++row) {
                if (keys.operation(ChangeId{row}) != Operation::Ddl) {
                    changes.push_back(ChangeId{row});
                }
            }
            sieve.narrow(changes);
            for (const ChangeId id : changes) {
                const TableCache::Entry& entry = m_cache.of(id, keys);
                if (std::exchange(seenEntries[entry.serial % TableCache::slots], entry.serial) != entry.serial &&
                    seen.insert(entry.table).second) {
                    tables.push_back({entry.table, entry.isSystem.value_or(false)});
                }
            }
        }
        return tables;
    }

    std::optional<FilterError> check(const FilterNode& test, const TestScope& scope,
                                     const std::vector<ReachedTable>& tables) const {
        std::vector<ReachedTable> having;
        std::ranges::copy_if(tables, std::back_inserter(having), [&](const ReachedTable& reached) {
            return visibleColumn(reached.table, test.column) != nullptr;
        });
        if (having.empty()) {
            return checkAbsent(test, scope, tables);
        }
        // That OBJ$.STATUS is a number is no reason to refuse new.STATUS = 'PAID'.
        if (!std::ranges::all_of(having, &ReachedTable::isSystem)) {
            std::erase_if(having, [](const ReachedTable& reached) { return reached.isSystem; });
        }
        for (const ReachedTable& reached : having) {
            const auto isThere = [&](std::string_view name) { return visibleColumn(reached.table, name) != nullptr; };
            Message message = faultFor(test, *reached.table);
            if (!message.empty() && std::ranges::all_of(scope.neededColumns, isThere)) {
                return FilterError{std::move(message), test.operand.offset};
            }
        }
        return std::nullopt;
    }

    Message faultFor(const FilterNode& test, const TableDefinition& table) const {
        const ColumnDefinition& column = *visibleColumn(&table, test.column);
        const bool fromRedo = m_index.has(Capability::StoredValues);
        const auto statesType = [&](const ListedTable& listed) {
            return listed.source->precedence != Precedence::Followed && listed.table->name == table.name &&
                   (listed.table->owner.empty() || listed.table->owner == table.owner) &&
                   listed.table->columnNamed(column.name) != nullptr;
        };
        // An export quotes its numbers, and those with a decimal comma pass for text.
        if (!fromRedo && valueKindOf(column.type) == ValueKind::Text && ordersByNumber(test) &&
            std::ranges::none_of(listTables(m_dictionary), statesType)) {
            return msg("the export does not tell whether column {0} holds numbers or text, which differ in "
                       "order; load a dictionary, or list the values with 'in'",
                       table.displayName() + '.' + column.name);
        }
        return faultOf(test, table, column, fromRedo);
    }

    /// For a column that none of the tables has.
    std::optional<FilterError> checkAbsent(const FilterNode& test, const TestScope& scope,
                                           const std::vector<ReachedTable>& tables) const {
        if (test.testsUnnamedColumn()) {
            Message message = faultWithoutType(test);
            return message.empty() ? std::nullopt : std::optional(FilterError{std::move(message), test.operand.offset});
        }
        // The filter is right, and finds nothing, if the table that it means has no changes, or none so far.
        const auto isMeant = [&](const ListedTable& listed) {
            return listed.source->precedence != Precedence::BuiltIn &&
                   visibleColumn(listed.table, test.column) != nullptr && mayPass(scope.guard, *listed.table);
        };
        if (!m_isFinal || tables.empty() || std::ranges::any_of(listTables(m_dictionary), isMeant)) {
            return std::nullopt;
        }
        std::set<std::string> known;
        for (const ReachedTable& reached : tables) {
            if (reached.table != nullptr && !reached.isSystem) {
                std::ranges::transform(reached.table->columns, std::inserter(known, known.end()),
                                       &ColumnDefinition::name);
            }
        }
        const Message message = msg("no table that the filter can match is known to have a column {0}", test.column);
        return FilterError{withSuggestion(message, test.column, known), test.offset};
    }

    const Index& m_index;
    const Dictionary& m_dictionary;
    ChangeReader m_reader;
    TableCache m_cache;
    std::uint32_t m_first;
    /// Whether the changes that are looked at are all that there will be.
    bool m_isFinal;
    std::unordered_map<std::size_t, std::vector<ReachedTable>> m_reached;
};

/// `border` is a RedoTime's number: the first second on the later side of a bound.
std::optional<Message> faultOfBorder(std::uint64_t border, const ChangeSource& source) {
    const CoarseTimes* times = source.coarseTimes();
    if (times == nullptr || border % times->seconds == 0) {
        return std::nullopt;
    }
    return msg("the export has no time of day that is exact enough to select by, since its times lack {0}; "
               "export TIMESTAMP with HH24:MI:SS, or select by SCN",
               times->lack);
}

} // namespace

std::optional<Message> checkTimeBounds(const RedoRange& range, const ChangeSource& source) {
    const auto fault = faultOfBorder(toNumber(range.firstTime), source);
    return fault || range.lastTime == RedoRange{}.lastTime
               ? fault
               : faultOfBorder(std::uint64_t{toNumber(range.lastTime)} + 1, source);
}

std::optional<FilterError> checkTimeTests(const Filter& filter, const ChangeSource& source) {
    for (const SignedTest& signedTest : testsOf(filter)) {
        const FilterNode& test = *signedTest.test;
        const Comparison how = test.comparison;
        if (test.field->type != FieldType::Time || how == Comparison::IsNull) {
            continue;
        }
        const bool usesFirst = how != Comparison::Greater && how != Comparison::LessOrEqual;
        const bool usesLast = how != Comparison::Less && how != Comparison::GreaterOrEqual;
        auto fault = usesFirst ? faultOfBorder(test.operand.low, source) : std::nullopt;
        if (!fault && usesLast) {
            fault = faultOfBorder(test.operand.high + 1, source);
        }
        if (fault) {
            return FilterError{std::move(*fault), test.operand.offset};
        }
    }
    return std::nullopt;
}

std::optional<FilterError> Filter::check(const Index& index, const Dictionary& dictionary, ChangeId first) const {
    if (auto error = checkTimeTests(*this, index.source())) {
        return error;
    }
    std::vector<TestScope> scopes(1);
    if (!isEmpty()) {
        gatherScopes(*m_root, true, 0, scopes);
    }
    std::erase_if(scopes, [](const TestScope& scope) { return scope.tests.empty(); });
    if (scopes.empty()) {
        return std::nullopt;
    }
    FilterChecker checker(index, dictionary, first);
    for (const TestScope& scope : scopes) {
        if (auto error = checker.check(scope)) {
            return error;
        }
    }
    return std::nullopt;
}

} // namespace redoscope
