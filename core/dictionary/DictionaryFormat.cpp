#include "core/dictionary/DictionaryFormat.h"

#include "core/base/io/ClientLines.h"
#include "core/dictionary/DictionaryProblems.h"
#include "core/types/CharacterSets.h"

#include <algorithm>

namespace redoscope {

void LoaderResult::add(Result<DictionarySource> source) {
    if (!source) {
        problems.push_back(source.error());
    } else if (source->tables.empty() && source->versions.empty()) {
        problems.push_back({&redoscope::problems::dictionaryEmpty, source->file});
    } else {
        sources.push_back(std::move(*source));
    }
}

void addOrCount(Problems& problems, Problem problem) {
    const auto first = std::ranges::find_if(
        problems, [&](const Problem& other) { return other.kind == problem.kind && other.file == problem.file; });
    if (first != problems.end()) {
        ++first->occurrences;
    } else {
        problems.push_back(std::move(problem));
    }
}

TextEncoding savedEncoding(const std::string& given) {
    return {encodingNamed(given), &problems::dictionaryEncoding};
}

TextEncoding formatEncoding(const std::string& path, const std::string& given) {
    return textOpeningOf(path) == TextOpening::Wide ? savedEncoding(given)
                                                    : TextEncoding{"", &problems::dictionaryNotUtf8};
}

bool isSqlPlusMessage(std::string_view line) {
    // Backticks come with text that is pasted from a ticket.
    return line.starts_with("--") || line.starts_with("```") || isPromptOrFeedback(line);
}

Problem jsonProblem(JsonFault fault, JsonReader& reader, const std::string& path) {
    Problem problem{.kind = &problems::dictionaryCut, .file = path, .line = reader.line()};
    if (fault != JsonFault::CutShort) {
        problem.kind = fault == JsonFault::TooDeep ? &problems::checkpointTooDeep : &problems::checkpointNotJson;
        problem.arguments = {fault == JsonFault::TooDeep ? std::size_t{deepestJsonFile} : reader.column()};
    }
    return problem;
}

} // namespace redoscope
