#include "core/analysis/filter/FilterCompletion.h"
#include "core/analysis/filter/FilterText.h"
#include "tests/fuzz/FuzzTargets.h"
#include "tests/fuzz/Scenarios.h"
#include "tests/support/Mined.h"

namespace redoscope::fuzz {
namespace {

bool runFilter(std::string_view input) {
    static test::Mined mined(tinyLogs());
    static const FilterVocabulary vocabulary = FilterVocabulary::of(mined.index(), mined.dictionary());

    require(completeFilter(input, vocabulary).start <= input.size(), "a completion starts within the text");
    require(Filter::parse(equalsCondition("user", input)).has_value(), "any text can be quoted in a filter");
    const auto filter = Filter::parse(input);
    if (!filter) {
        require(filter.error().offset <= input.size(), "an error lies within the text");
        return false;
    }
    if (const auto unfit = filter->check(mined.index(), mined.dictionary())) {
        require(unfit->offset <= filter->text().size(), "an error lies within the text");
    }
    for (std::uint32_t id = 0; id < mined.index().changes().size(); ++id) {
        filter->matches(ChangeId{id}, mined.reader());
    }
    return true;
}

Seeds filterSeeds() {
    const synthetic::SyntheticLogs logs = tinyLogs();
    Seeds seeds{"Tom or not (undone and rollback)", "user like 'A_%' and host in ('desk7', b) and program is not null",
                "old.LEGS between -1.5e2 and 4 or new.\"NAME\" >= 'O''M'",
                "time > '2026-03-09 08:00' outcome = committed operation != delete",
                "opcode = 11.2 or changed = NAME or thread = 1 and sequence < 101 and block > 2 and con_id = 0"};
    for (const synthetic::LedgerChange& change : logs.ledger.changes) {
        seeds.push_back(bothConditions(tableCondition("ZOO", "PETS"), equalsCondition("xid", toString(change.xid))));
        seeds.push_back(bothConditions(equalsCondition("scn", toString(change.at.scn)),
                                       equalsCondition("rowid", toString(change.rowId.value()))));
    }
    return seeds;
}

} // namespace

const Target filters{"filters", runFilter, filterSeeds, 512};

} // namespace redoscope::fuzz
