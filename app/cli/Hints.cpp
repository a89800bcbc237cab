#include "app/cli/Hints.h"

#include "core/analysis/filter/FilterCompletion.h"
#include "core/analysis/filter/FilterSyntax.h"
#include "core/analysis/filter/Spelling.h"
#include "core/base/Text.h"

#include <fmt/core.h>

#include <algorithm>

namespace redoscope::cli {
namespace {

bool isAmong(std::string_view name, const std::set<std::string>& known) {
    return std::ranges::any_of(known, [&](const std::string& other) { return equalsIgnoringCase(other, name); });
}

void doubtNames(Job& job, const FilterNode& node, const FilterVocabulary& known) {
    for (const FilterNode& child : node.children) {
        doubtNames(job, child, known);
    }
    // The vocabulary has neither unnamed columns nor those of system tables.
    if (!node.column.empty() && !node.testsUnnamedColumn() && !isAmong(node.column, known.columns)) {
        const std::string doubt = "no user's table in the logs is known to have a column " + node.column;
        job.say(withSuggestion(doubt, node.column, known.columns).english());
    }
    if (node.field == nullptr || !node.field->isName() || node.comparison != Comparison::Equal) {
        return;
    }
    const std::set<std::string>& names = known.namesOf(node.field);
    std::string name = node.operand.text;
    if (node.field == FilterField::table && !names.contains(name)) { // It can be OWNER.TABLE.
        name.erase(0, name.find('.') + 1);
    }
    if (!isAmong(name, names)) {
        const std::string doubt = fmt::format("no row change in the logs has the {} {}", node.field->name, name);
        job.say(withSuggestion(doubt, name, names).english());
    }
}

} // namespace

std::optional<ExitStatus> refuseUnfitSelection(Job& job) {
    if (job.arguments().paths.empty()) {
        return std::nullopt;
    }
    const Filter& filter = job.arguments().selection.filter;
    if (const auto fault = checkTimeBounds(job.arguments().selection.range, job.source())) {
        return job.fail(fault->english());
    }
    if (const auto error = checkTimeTests(filter, job.source())) {
        return job.fail(error->message.english());
    }
    if (filter.isEmpty() || !filter.root()->readsLogs()) {
        return std::nullopt;
    }
    const Index& index = job.index(); // The logs can add to the dictionary.
    const auto error = filter.check(index, job.dictionary());
    if (!error) {
        return std::nullopt;
    }
    return job.refuse(fmt::format("--filter: at character {}: {}", error->offset + 1, error->message.english()));
}

void explainEmptyResult(Job& job) {
    if (const auto& traits = outputFormat(job.arguments().format).traits; !traits.isForPeople && !traits.isWorkbook) {
        return;
    }
    const Selection& selection = job.arguments().selection;
    const auto isInRange = [&](const LogFile& log) { return overlaps(selection.range, log); };
    if (std::ranges::none_of(job.catalogue().logs(), isInRange)) {
        job.say("nothing matches: the range lies outside the logs; the command 'logs' shows what they cover");
        return;
    }
    job.say("nothing matches");
    if (!selection.filter.isEmpty()) {
        doubtNames(job, *selection.filter.root(), FilterVocabulary::of(job.index(), job.dictionary()));
    }
}

} // namespace redoscope::cli
