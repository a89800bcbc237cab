#include "core/analysis/filter/ColumnComparison.h"
#include "core/analysis/filter/FilterSieve.h"
#include "core/analysis/filter/Inquiry.h"
#include "core/analysis/filter/Selector.h"
#include "core/base/Text.h"
#include "core/base/os/Parallel.h"
#include "core/model/import/changes/ImportedTables.h"
#include "core/output/plan/ScriptPlanner.h"
#include "core/output/plan/ScriptProblems.h"

#include <algorithm>
#include <deque>

namespace redoscope {

namespace {

/// Whether a filter holds for a change, or else what would have to be known to say. The likelier come later.
enum class Chance : std::uint8_t {
    None,
    OtherTable,   ///< The object has no name, and the filter names a table that has one.
    ColumnNotSet, ///< It tests new.COLUMN, which the update neither sets nor logs.
    NoSession,
    NoTableName,
    NoValue,
    Renamed, ///< The test holds for the column under the name that it had then.
    Certain,
};

struct Prospect {
    Chance chance = Chance::None;
    /// The column that the chance is about, if there is one.
    std::string column;
};

/// Tells the changes that fail a filter from those that it cannot judge. One judge serves one thread, and its arguments
/// have to outlive it.
class ChanceJudge {
public:
    ChanceJudge(const FilterNode& filter, const TableLineage& lineage);
    ChanceJudge(const ChanceJudge&) = delete;
    ChanceJudge& operator=(const ChanceJudge&) = delete;
    ~ChanceJudge() = default;

    /// Quickly drops most of the changes that have no chance. It reads no row.
    void narrow(std::vector<ChangeId>& changes) { m_sieve.narrow(changes); }
    Prospect prospectOf(ChangeId id);

private:
    Prospect ofNode(const FilterNode& node, bool wanted);
    Prospect ofColumn(const FilterNode& test, bool wanted);
    Chance ofFailedTest(const FilterNode& test, bool wanted);
    const ColumnDefinition* underOtherName(const TableDefinition& table, const std::string& name);

    const FilterNode& m_filter;
    const FilterNode m_guard;
    TableLineage m_lineage;
    TableCache m_tables;
    FilterSieve m_sieve;
    /// The change that is being judged, and its values once they are read.
    ChangeId m_id = ChangeId::None;
    std::optional<NamedChange> m_named;
};

/// A condition on the index alone that holds wherever the node has a chance of the wanted truth.
FilterNode guardOfChances(const FilterNode& node, bool wanted) {
    using enum FilterNode::Kind;
    if (!node.children.empty()) {
        FilterNode guard{node.needsAllChildren(wanted) ? All : Any};
        for (const FilterNode& child : node.children) {
            guard.children.push_back(guardOfChances(child, wanted != (node.kind == Not)));
        }
        return guard;
    }
    if (node.readsLogs()) {
        return {All};
    }
    FilterNode guard{Any, {wanted ? node : FilterNode{Not, {node}}}};
    if (node.tests(FieldScope::Session)) {
        guard.children.push_back({.field = node.field, .comparison = Comparison::IsNull});
    } else if (node.tests(FieldScope::Table)) {
        guard.children.push_back({.field = FilterField::owner, .comparison = Comparison::IsNull});
        guard.children.push_back({.field = FilterField::owner, .operand = {tableName({}, nullptr).owner}});
    }
    return guard;
}

/// For a test of the table or the owner, and an object that has no definition.
Chance chanceOfUnnamed(const FilterNode& test) {
    const std::string name = toUpper(test.operand.text);
    if (name.find("OBJ# ") != std::string::npos || name == tableName({}, nullptr).owner) {
        return Chance::None;
    }
    const bool namesTable = test.field == FilterField::table && test.comparison == Comparison::Equal;
    return namesTable ? Chance::OtherTable : Chance::NoTableName;
}

/// `column` is null if the change tells nothing of it.
Chance chanceOfValue(const NamedChange& change, const NamedColumn* column, const FilterNode& test, bool wanted) {
    const bool isOld = test.field == FilterField::oldValue;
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
    const bool needsAll = node.needsAllChildren(wanted);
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
    if (test.tests(FieldScope::Session)) {
        return evaluate(test, m_id, m_lineage.reader()) == Truth::Unknown ? Chance::NoSession : Chance::None;
    }
    const Operation operation = m_lineage.index().changes().operation(m_id);
    if (operation == Operation::Ddl) {
        return Chance::None;
    }
    const TableDefinition* table = m_tables.of(m_id).table;
    if (table != nullptr) {
        return test.field == FilterField::owner && table->owner.empty() ? Chance::NoTableName : Chance::None;
    }
    if (test.tests(FieldScope::Table)) {
        return wanted ? chanceOfUnnamed(test) : Chance::None;
    }
    const bool needsNames = test.field == FilterField::changed && operation == Operation::Update &&
                            toUpper(test.operand.text).find("COL ") == std::string::npos;
    return needsNames ? Chance::NoTableName : Chance::None;
}

Prospect ChanceJudge::ofColumn(const FilterNode& test, bool wanted) {
    const Operation operation = m_lineage.index().changes().operation(m_id);
    if (operation == Operation::Ddl ||
        operation == (test.field == FilterField::oldValue ? Operation::Insert : Operation::Delete)) {
        return {};
    }
    const TableDefinition* table = m_tables.of(m_id).table;
    if (table == nullptr && !test.testsUnnamedColumn()) {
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

struct SkippedKind {
    /// Certain for a system change that matches the filter.
    Chance chance = Chance::None;
    std::string table;
    std::string column;
    bool isOnlyMarked = false;

    auto operator<=>(const SkippedKind&) const = default;
};

using SkippedCounts = std::map<SkippedKind, std::uint64_t>;

class SkippedChangeSearch {
public:
    SkippedChangeSearch(Planning& planning, const Selection& selection)
        : m_planning(planning), m_plan(planning.plan), m_bounds(selection.range),
          m_filter(selection.filter.withXids([&](Xid xid) { return planning.units.familyOf(xid); })),
          m_selectsNothing(m_plan.changes.size() == 0 && m_plan.needless.size() == 0 && m_plan.orphans.empty()) {
        for (const auto& [test, isNegated] : testsOf(m_filter)) {
            m_canLack = m_canLack || test->field->canBeMissing();
            if (test->field == FilterField::table && test->comparison == Comparison::Equal && !isNegated) {
                m_namedTables.children.push_back(*test);
            }
        }
    }

    void run() {
        if (m_canLack || m_selectsNothing) {
            report(count());
        }
    }

private:
    SkippedCounts count() const {
        std::deque<ChanceJudge> judges;
        for (unsigned worker = 0; worker < workerCount(); ++worker) {
            judges.emplace_back(*m_filter.root(), m_planning.lineage);
        }
        std::vector<SkippedCounts> counts(judges.size());
        const auto countBatch = [&](unsigned worker, std::size_t row, std::size_t end) {
            std::vector<ChangeId> changes(end - row);
            std::ranges::generate(changes, [&] { return static_cast<ChangeId>(row++); });
            judges[worker].narrow(changes);
            for (const ChangeId id : changes) {
                consider(id, judges[worker], counts[worker]);
            }
        };
        const auto keepGoing = [this] { return m_planning.progress.advance(0); };
        forEachBatch(m_planning.units.changeCount(), Selector::bestCount, keepGoing, countBatch);
        SkippedCounts sum;
        for (const SkippedCounts& ofWorker : counts) {
            for (const auto& [kind, number] : ofWorker) {
                sum[kind] += number;
            }
        }
        return sum;
    }

    /// For a system change. What DDL does to the dictionary is meant only by a filter that names the table.
    bool isAskedFor(const ChangeEntry& entry, const TableDefinition* table) const {
        if (table == nullptr || entry.operation == Operation::Ddl) {
            return false;
        }
        const bool isDictionaryWork =
            (table->owner == "SYS" && table->name.find('$') != std::string::npos) ||
            m_planning.index.transactions().flags(entry.transaction).has(TransactionFlag::Recursive);
        return (m_selectsNothing && !isDictionaryWork) ||
               evaluateForTable(m_namedTables, {table->owner, table->name}) == Truth::True;
    }

    void consider(ChangeId id, ChanceJudge& judge, SkippedCounts& counts) const {
        if (m_plan.changes.contains(id) || m_plan.needless.contains(id) || m_planning.harmlessChanges.contains(id) ||
            !hasEffect(id, m_planning.index) || !m_planning.isWithinBounds(id, m_bounds)) {
            return;
        }
        const ChangeEntry entry = m_planning.index.changes()[id];
        const TableDefinition* table = tableOf(entry, m_planning.dictionary);
        const bool isUsers = m_planning.isUsersChange(id);
        if (!isUsers && !isAskedFor(entry, table)) {
            return;
        }
        Prospect prospect = judge.prospectOf(id);
        if (prospect.chance == Chance::None || (prospect.chance == Chance::Certain) == isUsers) {
            return;
        }
        if (prospect.chance == Chance::OtherTable && m_selectsNothing) {
            prospect.chance = Chance::NoTableName;
        }
        ++counts[{prospect.chance, tableName(entry, table).display(), std::move(prospect.column),
                  !isUsers && isOnlyMarkedAsSystem(*table)}];
    }

    const ProblemKind& reasonFor(const SkippedKind& kind) const {
        switch (kind.chance) {
        case Chance::OtherTable:
            return problems::unnamedNotSelected;
        case Chance::ColumnNotSet:
            return m_selectsNothing ? problems::unjudgedValue : problems::columnNotSet;
        case Chance::NoSession:
            return problems::unjudgedSession;
        case Chance::NoTableName:
            return problems::unjudgedTable;
        case Chance::NoValue:
            return problems::unjudgedValue;
        case Chance::Renamed:
            return problems::unjudgedRenamed;
        default:
            return kind.isOnlyMarked ? problems::markedTableSkipped : problems::systemChangesSkipped;
        }
    }

    void report(const SkippedCounts& counts) {
        for (auto next = counts.begin(); next != counts.end();) {
            const SkippedKind& kind = next->first;
            // These can be of any number of tables, so the first stands for all.
            const bool isSummed = kind.chance == Chance::NoSession || kind.chance == Chance::NoTableName ||
                                  kind.chance == Chance::OtherTable;
            std::uint64_t number = 0;
            do {
                number += next++->second;
            } while (isSummed && next != counts.end() && next->first.chance == kind.chance);
            m_plan.verdict.add(reasonFor(kind), {number, kind.table, kind.column});
            if (kind.isOnlyMarked) {
                m_plan.unconfirmedTables.push_back(kind.table);
            }
        }
    }

    Planning& m_planning;
    ScriptPlan& m_plan;
    RedoRange m_bounds;
    Filter m_filter;
    bool m_selectsNothing;
    bool m_canLack = false;
    FilterNode m_namedTables{FilterNode::Kind::Any};
};

} // namespace

void reportSkippedChanges(Planning& planning, const Selection& selection) {
    if (!selection.hasPicks() && !selection.filter.isEmpty()) {
        SkippedChangeSearch(planning, selection).run();
    }
}

} // namespace redoscope
