#include "core/dictionary/DictionaryFormat.h"

#include "core/dictionary/DictionaryProblems.h"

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

} // namespace redoscope
