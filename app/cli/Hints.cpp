#include "app/cli/Hints.h"

#include "core/analysis/filter/FilterCompletion.h"
#include "core/analysis/filter/FilterSyntax.h"
#include "core/analysis/filter/Spelling.h"
#include "core/analysis/filter/TimeFit.h"
#include "core/base/Text.h"

#include <fmt/core.h>

#include <algorithm>

namespace redoscope::cli {
namespace {

bool isAmong(std::string_view name, const std::set<std::string>& known) {
    return std::ranges::any_of(known, [&](const std::string& other) { return equalsIgnoringCase(other, name); });
}

/// Empty if the name occurs.
std::string doubtAbout(std::string_view kind, std::string_view name, const std::set<std::string>& known) {
    return isAmong(name, known)
               ? std::string()
               : withSuggestion(fmt::format("no row change in the logs has the {} {}", kind, name), name, known);
}

std::string doubtAbout(const FilterNode& test, const FilterVocabulary& known) {
    const std::string& name = test.operand.text;
    if (test.comparison != Comparison::Equal) {
        return {};
    }
    switch (test.field) {
    case FilterField::Table:
        return doubtAbout("table", known.tables.contains(name) ? name : name.substr(name.find('.') + 1), known.tables);
    case FilterField::Owner:
        return doubtAbout("owner", name, known.owners);
    case FilterField::User:
        return doubtAbout("user", name, known.users);
    case FilterField::Host:
        return doubtAbout("host", name, known.hosts);
    case FilterField::Program:
        return doubtAbout("program", name, known.programs);
    default:
        return {};
    }
}

void doubtNames(Job& job, const FilterNode& node, const FilterVocabulary& known) {
    for (const FilterNode& child : node.children) {
        doubtNames(job, child, known);
    }
    if (node.kind != FilterNode::Kind::Compare) {
        return;
    }
    // The vocabulary has neither unnamed columns nor those of Oracle's own tables.
    const bool isNamedColumn = !node.column.empty() && !toUpper(node.column).starts_with("COL ");
    if (isNamedColumn && !isAmong(node.column, known.columns)) {
        job.say(withSuggestion("no user's table in the logs is known to have a column " + node.column, node.column,
                               known.columns));
    } else if (const std::string doubt = doubtAbout(node, known); !doubt.empty()) {
        job.say(doubt);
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
    job.fail(fmt::format("--filter: at character {}: {}", error->offset + 1, error->message.english()));
    return ExitStatus::WrongUsage;
}

void explainEmptyResult(Job& job) {
    if (job.arguments().format != Format::Table) {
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
