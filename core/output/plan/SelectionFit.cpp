#include "core/output/plan/SelectionFit.h"

#include "core/analysis/filter/FilterCompletion.h"
#include "core/analysis/filter/FilterEvaluator.h"
#include "core/analysis/filter/Spelling.h"
#include "core/analysis/filter/TimeFit.h"
#include "core/base/Text.h"
#include "core/dictionary/OracleNames.h"
#include "core/dictionary/TableListing.h"
#include "core/model/import/Import.h"
#include "core/output/plan/FilterProblems.h"
#include "core/output/plan/ScriptProblems.h"

#include <fmt/core.h>

#include <algorithm>

namespace redoscope {

namespace {

void refuseWhatExportLacks(Planning& planning, const Selection& selection) {
    const Index& index = planning.index;
    const RedoRange& bounds = selection.range;
    const RedoRange all;
    const std::vector<SignedTest> tests = testsOf(selection.filter);
    const auto isTested = [&](FilterField field) {
        return std::ranges::any_of(tests, [&](const SignedTest& test) { return test.test->field == field; });
    };
    // Where an export has no times, they are all 0.
    const bool hasCommitTimes = std::ranges::any_of(planning.units.leaders(), [&](TransactionId unit) {
        return planning.units.entryOf(unit).lastTime != RedoTime{};
    });
    const bool hasChangeTimes = index.changes().time(ChangeId{0}) != RedoTime{};
    Verdict& verdict = planning.plan.verdict;
    if (!index.has(Capability::Scns) &&
        (bounds.firstScn != all.firstScn || bounds.lastScn != all.lastScn || isTested(FilterField::Scn))) {
        verdict.add(problems::selectsByAbsentScn);
    }
    if ((!hasCommitTimes && (bounds.firstTime != all.firstTime || bounds.lastTime != all.lastTime)) ||
        (!hasChangeTimes && isTested(FilterField::Time))) {
        verdict.add(problems::selectsByAbsentTime);
    } else if (checkTimeBounds(bounds, index.catalogue()) || checkTimeTests(selection.filter, index.source())) {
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
                add(FilterField::User, user);
                add(FilterField::Owner, user);
            }
        }
    }

    bool hasDictionary() const { return m_hasDictionary; }
    const std::set<std::string>& of(FilterField field) { return m_names[field]; }

    bool has(FilterField field, const std::string& name) {
        const bool isSchema = field == FilterField::Owner || field == FilterField::User;
        if (of(field).contains(name) || (isSchema && (name == "SYSTEM" || isOracleSchema(name)))) {
            return true;
        }
        if (!std::exchange(m_hasReadLogs, true)) {
            addFromLogs();
        }
        return of(field).contains(name);
    }

private:
    void add(FilterField field, const std::string& name) { m_names[field].insert(toUpper(name)); }

    void addTable(const TableName& table) {
        add(FilterField::Owner, table.owner);
        add(FilterField::Table, table.name);
        add(FilterField::Table, table.display());
    }

    void addFromLogs() {
        const FilterVocabulary words = FilterVocabulary::of(m_planning.index, m_planning.dictionary);
        for (const auto& [field, names] : {std::pair{FilterField::User, &words.users},
                                           {FilterField::Host, &words.hosts},
                                           {FilterField::Program, &words.programs},
                                           {FilterField::Table, &words.tables}}) {
            for (const std::string& name : *names) {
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
    std::map<FilterField, std::set<std::string>> m_names;
    bool m_hasDictionary = false;
    bool m_hasReadLogs = false;
};

/// What a filter calls the field, if a slip in this test has to be refused; otherwise empty. A mistyped user selects
/// nothing, which does no harm unless it is negated.
std::string_view fieldToCheck(const SignedTest& signedTest) {
    if (signedTest.test->comparison != Comparison::Equal) {
        return {};
    }
    switch (signedTest.test->field) {
    case FilterField::Table:
        return "table";
    case FilterField::Owner:
        return "owner";
    case FilterField::User:
        return signedTest.isNegated ? "user" : "";
    case FilterField::Host:
        return signedTest.isNegated ? "host" : "";
    case FilterField::Program:
        return signedTest.isNegated ? "program" : "";
    default:
        return {};
    }
}

void refuseUnknownNames(Planning& planning, const Filter& filter) {
    std::vector<SignedTest> tests = testsOf(filter);
    std::erase_if(tests, [](const SignedTest& test) { return fieldToCheck(test).empty(); });
    if (tests.empty()) {
        return;
    }
    KnownNames known(planning);
    for (const SignedTest& signedTest : tests) {
        const FilterField field = signedTest.test->field;
        const std::string& name = signedTest.test->operand.text;
        if (known.has(field, toUpper(name))) {
            continue;
        }
        const bool needsDictionary =
            !known.hasDictionary() && (field == FilterField::Table || field == FilterField::Owner);
        planning.plan.verdict.add(
            needsDictionary ? problems::nameNeedsDictionary : problems::unknownName,
            {withSuggestion(fmt::format("{} = '{}'", fieldToCheck(signedTest), name), name, known.of(field))});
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
