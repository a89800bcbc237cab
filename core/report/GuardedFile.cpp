#include "core/report/GuardedFile.h"

#include "core/dictionary/DictionaryLoader.h"
#include "core/io/FileSystem.h"
#include "core/io/IoProblems.h"
#include "core/log/Catalogue.h"
#include "core/log/LogOpener.h"

#include <algorithm>

namespace redoscope {
namespace {

Result<void> refuseDictionary(const std::string& path) {
    return failure(problems::unwritable, path, {"it is the dictionary, which is never overwritten"});
}

} // namespace

Result<void> checkNotAnInput(const std::string& path, const Catalogue* catalogue, const Dictionary& dictionary) {
    const auto isTarget = [&](const std::string& input) { return isSameFile(fileOnDisk(input), path); };
    if (holdsLogs(path) || (catalogue != nullptr && std::ranges::any_of(catalogue->logs(), isTarget, &LogFile::name))) {
        return failure(problems::unwritable, path, {"it is a redo log, and logs are never overwritten"});
    }
    return std::ranges::any_of(dictionary.sources(), isTarget, &DictionarySource::file) ? refuseDictionary(path)
                                                                                        : Result<void>();
}

Result<void> checkNotAGivenDictionary(const std::string& path, const std::vector<std::string>& given) {
    Problems reportedOnLoading;
    const auto isTarget = [&](const FoundFile& file) {
        return isSameFile(file.path, path) && (!file.inFolder || looksLikeDictionary(path));
    };
    return std::ranges::any_of(findFiles(given, reportedOnLoading), isTarget) ? refuseDictionary(path) : Result<void>();
}

Result<std::unique_ptr<Output>> createGuardedFile(const std::string& path, const Catalogue* catalogue,
                                                  const Dictionary& dictionary) {
    return checkNotAnInput(path, catalogue, dictionary).and_then([&] { return createFile(path); });
}

} // namespace redoscope
