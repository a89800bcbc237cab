#include "core/analysis/filter/FilterCompletion.h"
#include "core/analysis/filter/FilterEvaluator.h"
#include "core/analysis/filter/Spelling.h"
#include "core/base/Text.h"
#include "core/dictionary/OracleNames.h"
#include "core/dictionary/TableListing.h"
#include "core/output/plan/ScriptPlanner.h"
#include "core/output/plan/ScriptProblems.h"

#include <fmt/core.h>

#include <algorithm>

namespace redoscope {

namespace {

void refuseWhatExportLacks(Planning& planning, const Selection& selection) {
    const Index& index = planning.index;
    const RedoRange& bounds = selection.range;
    const RedoRange all;
    bool testsScn = false;
    bool testsTime = false;
    for (const auto& [test, isNegated] : testsOf(selection.filter)) {
        testsScn = testsScn || test->field->needs == Capability::Scns;
        testsTime = testsTime || test->field->type == FieldType::Time;
    }
    // Where an export has no times, they are all 0.
    const bool hasCommitTimes = std::ranges::any_of(planning.units.leaders(), [&](TransactionId unit) {
        return planning.units.entryOf(unit).lastTime != RedoTime{};
    });
    const bool hasChangeTimes = index.changes().time(ChangeId{0}) != RedoTime{};
    Verdict& verdict = planning.plan.verdict;
    if (!index.has(Capability::Scns) &&
        (bounds.firstScn != all.firstScn || bounds.lastScn != all.lastScn || testsScn)) {
        verdict.add(problems::selectsByAbsentScn);
    }
    if ((!hasCommitTimes && (bounds.firstTime != all.firstTime || bounds.lastTime != all.lastTime)) ||
        (!hasChangeTimes && testsTime)) {
        verdict.add(problems::selectsByAbsentTime);
    } else if (checkTimeBounds(bounds, index.source()) || checkTimeTests(selection.filter, index.source())) {
        verdict.add(problems::selectsWithinDay);
    }
}

/// The names that a filter can mean, in capitals.
class KnownNames {
public:
    explicit KnownNames(Planning& planning) : m_planning(planning) {
        for (const ListedTable& listed : listTables(planning.dictionary)) {
            addTable({listed.table->owner, listed.table->name});
            m_hasDictionary = m_hasDictionary || listed.source->precedence != Precedence::BuiltIn;
        }
        for (const auto& [key, table] : planning.timeline.tables().all()) {
            addTable(tableName({.object = key.object}, key.table));
        }
        for (const auto& source : planning.dictionary.sources()) {
            for (const auto& [id, user] : source->users) {
                add(FilterField::user, user);
                add(FilterField::owner, user);
            }
        }
    }

    bool hasDictionary() const { return m_hasDictionary; }
    const std::set<std::string>& of(const FilterField* field) { return m_names[field]; }

    bool has(const FilterField* field, const std::string& name) {
        const bool isSchema = field == FilterField::owner || field == FilterField::user;
        if (of(field).contains(name) || (isSchema && (name == "SYSTEM" || isOracleSchema(name)))) {
            return true;
        }
        if (!std::exchange(m_hasReadLogs, true)) {
            addFromLogs();
        }
        return of(field).contains(name);
    }

private:
    void add(const FilterField* field, const std::string& name) { m_names[field].insert(toUpper(name)); }

    void addTable(const TableName& table) {
        add(FilterField::owner, table.owner);
        add(FilterField::table, table.name);
        add(FilterField::table, table.display());
    }

    void addFromLogs() {
        const FilterVocabulary words = FilterVocabulary::of(m_planning.index, m_planning.dictionary);
        for (const auto& [field, names] : words.names) {
            for (const std::string& name : names) {
                add(field, name);
            }
        }
        for (std::uint32_t row = 0; row < m_planning.units.changeCount(); ++row) {
            if (const ChangeId id{row}; m_planning.index.changes().operation(id) == Operation::Ddl) {
                addTable(readNamed(m_planning.lineage.reader(), id).table);
            }
        }
    }

    Planning& m_planning;
    std::map<const FilterField*, std::set<std::string>> m_names;
    bool m_hasDictionary = false;
    bool m_hasReadLogs = false;
};

/// Whether a typing error in the test has to be refused. A mistyped name of a session selects nothing, which does no
/// harm unless it is negated.
bool needsKnownName(const SignedTest& signedTest) {
    const FilterNode& test = *signedTest.test;
    return test.comparison == Comparison::Equal &&
           (test.tests(FieldScope::Table) || (test.tests(FieldScope::Session) && signedTest.isNegated));
}

void refuseUnknownNames(Planning& planning, const Filter& filter) {
    std::vector<SignedTest> tests = testsOf(filter);
    std::erase_if(tests, [](const SignedTest& test) { return !needsKnownName(test); });
    if (tests.empty()) {
        return;
    }
    KnownNames known(planning);
    for (const SignedTest& signedTest : tests) {
        const FilterField* field = signedTest.test->field;
        const std::string& name = signedTest.test->operand.text;
        if (known.has(field, toUpper(name))) {
            continue;
        }
        const bool needsDictionary = !known.hasDictionary() && field->scope == FieldScope::Table;
        planning.plan.verdict.add(needsDictionary ? problems::nameNeedsDictionary : problems::unknownName,
                                  {withSuggestion(fmt::format("{} = '{}'", field->name, name), name, known.of(field))});
    }
}

} // namespace

void refuseUnfitSelection(Planning& planning, const Selection& selection) {
    if (selection.hasPicks()) {
        return;
    }
    if (!planning.index.has(Capability::EveryChange) && planning.units.changeCount() > 0) {
        refuseWhatExportLacks(planning, selection);
    }
    refuseUnknownNames(planning, selection.filter);
    if (const auto fault = selection.filter.check(planning.index, planning.dictionary);
        fault && !planning.plan.verdict.has(problems::selectsWithinDay)) {
        planning.plan.verdict.add(problems::unfitFilter, {fault->message});
    }
}

} // namespace redoscope
