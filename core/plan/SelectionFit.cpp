#include "core/plan/SelectionFit.h"

#include "core/base/Text.h"
#include "core/dictionary/OracleNames.h"
#include "core/dictionary/TableListing.h"
#include "core/import/Import.h"
#include "core/plan/FilterProblems.h"
#include "core/plan/ScriptProblems.h"
#include "core/query/FilterCompletion.h"
#include "core/query/FilterEvaluator.h"
#include "core/query/Spelling.h"

#include <fmt/core.h>

#include <algorithm>

namespace redoscope {

namespace {

constexpr std::uint32_t secondsOfDay = 24 * 60 * 60;

bool beginsDay(std::uint64_t time) {
    return time % secondsOfDay == 0;
}

bool testsWholeDays(const FilterNode& test) {
    const Comparison how = test.comparison;
    const bool usesFirst = how != Comparison::Greater && how != Comparison::LessOrEqual;
    const bool usesLast = how != Comparison::Less && how != Comparison::GreaterOrEqual;
    return (!usesFirst || beginsDay(test.operand.low)) && (!usesLast || beginsDay(test.operand.high + 1));
}

/// How well an export tells some times. Where it has none they are all 0, and where it has only days, all midnight.
struct ExportedTimes {
    bool hasDays = false;
    bool hasTimesOfDay = false;

    void add(RedoTime time) {
        hasDays = hasDays || time != RedoTime{};
        hasTimesOfDay = hasTimesOfDay || !beginsDay(toNumber(time));
    }

    const ProblemKind* faultFor(bool wholeDays) const {
        if (!hasDays) {
            return &problems::selectsByAbsentTime;
        }
        return hasTimesOfDay || wholeDays ? nullptr : &problems::selectsWithinDay;
    }
};

void refuseWhatExportLacks(Planning& planning, const Selection& selection) {
    const Index& index = planning.index;
    const auto refuse = [&verdict = planning.plan.verdict](const ProblemKind* kind) {
        if (kind != nullptr && !verdict.has(*kind)) {
            verdict.add(*kind);
        }
    };
    ExportedTimes ofCommits;
    for (const TransactionId unit : planning.units.leaders()) {
        ofCommits.add(planning.units.entryOf(unit).lastTime);
    }
    ExportedTimes ofChanges;
    for (std::uint32_t row = 0; row < planning.units.changeCount(); ++row) {
        ofChanges.add(index.changes().time(ChangeId{row}));
    }
    const ProblemKind* scnFault = hasTrueScns(index.catalogue()) ? nullptr : &problems::selectsByAbsentScn;
    const RedoRange& bounds = selection.range;
    const RedoRange all;
    if (bounds.firstScn != all.firstScn || bounds.lastScn != all.lastScn) {
        refuse(scnFault);
    }
    if (bounds.firstTime != all.firstTime) {
        refuse(ofCommits.faultFor(beginsDay(toNumber(bounds.firstTime))));
    }
    if (bounds.lastTime != all.lastTime) {
        refuse(ofCommits.faultFor(beginsDay(toNumber(bounds.lastTime) + 1)));
    }
    for (const SignedTest& signedTest : testsOf(selection.filter)) {
        if (const FilterNode& test = *signedTest.test; test.field == FilterField::Scn) {
            refuse(scnFault);
        } else if (test.field == FilterField::Time) {
            refuse(ofChanges.faultFor(testsWholeDays(test)));
        }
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
    if (!planning.index.catalogue().hasBytes() && planning.units.changeCount() > 0) {
        refuseWhatExportLacks(planning, selection);
    }
    refuseUnknownNames(planning, selection.filter);
    if (const auto fault = selection.filter.check(planning.index, planning.dictionary)) {
        planning.plan.verdict.add(problems::unfitFilter, {fault->message});
    }
}

} // namespace redoscope
