#include "app/cli/Hints.h"

#include "core/base/Text.h"
#include "core/dictionary/DictionaryLoader.h"
#include "core/io/FileSystem.h"
#include "core/log/LogProblems.h"
#include "core/query/FilterCompletion.h"
#include "core/query/FilterSyntax.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <utility>

namespace redoscope::cli {
namespace {

/// How many letters have to be added, dropped or replaced.
std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
            diagonal = std::exchange(row[i], std::min({replaced, row[i] + 1, row[i - 1] + 1}));
        }
    }
    return row.back();
}

bool isAmong(std::string_view name, const std::set<std::string>& known) {
    return std::ranges::any_of(known, [&](const std::string& other) { return equalsIgnoringCase(other, name); });
}

/// Empty if the name occurs.
std::string doubtAbout(std::string_view kind, std::string_view name, const std::set<std::string>& known) {
    return isAmong(name, known)
               ? std::string()
               : fmt::format("no row change in the logs has the {} {}{}", kind, name, suggestionFor(name, known));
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
        job.say("no user's table in the logs is known to have a column " + node.column +
                suggestionFor(node.column, known.columns));
    } else if (const std::string doubt = doubtAbout(node, known); !doubt.empty()) {
        job.say(doubt);
    }
}

} // namespace

std::string suggestionFor(std::string_view mistyped, const std::set<std::string>& known) {
    constexpr std::size_t mostSlips = 2;
    const auto distance = [wanted = toUpper(mistyped)](const std::string& name) {
        return editDistance(wanted, toUpper(name));
    };
    const auto closest = std::ranges::min_element(known, {}, distance);
    const bool isClose = closest != known.end() && distance(*closest) <= std::min(mostSlips, mistyped.size() / 2);
    return isClose ? fmt::format(" (did you mean {}?)", *closest) : std::string();
}

std::optional<std::string> describeWithAdvice(const Problem& problem, const Dictionary& dictionary) {
    std::string_view advice;
    if (problem.is(problems::otherDatabase)) {
        advice = "; choose one with --dbid";
    } else if (problem.is(problems::filesPassedOver) && looksLikeDictionary(problem.file)) {
        const auto isThisFile = [&](const auto& source) {
            return isSameFile(source->file, problem.file) || fileName(source->originalFile) == fileName(problem.file);
        };
        if (std::ranges::none_of(dictionary.sources(), isThisFile)) {
            advice = "; it looks like a dictionary, which --dictionary loads";
        } else if (problem.occurrences == 1) {
            return std::nullopt;
        }
    }
    return fmt::format("{}: {}{}", toString(problem.kind->severity), problem.message(), advice);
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
        doubtNames(job, parseFilter(selection.filter.text()), FilterVocabulary::of(job.index(), job.dictionary()));
    }
}

} // namespace redoscope::cli
