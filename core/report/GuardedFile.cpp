#include "core/report/GuardedFile.h"

#include "core/dictionary/Dictionary.h"
#include "core/io/FileSystem.h"
#include "core/io/IoProblems.h"
#include "core/log/Catalogue.h"
#include "core/log/LogOpener.h"

#include <algorithm>

namespace redoscope {

Result<void> checkNotAnInput(const std::string& path, const Catalogue* catalogue, const Dictionary& dictionary) {
    const auto isTarget = [&](const std::string& input) { return isSameFile(fileOnDisk(input), path); };
    if (holdsLogs(path) || (catalogue != nullptr && std::ranges::any_of(catalogue->logs(), isTarget, &LogFile::name))) {
        return failure(problems::unwritable, path, {"it is a redo log, and logs are never overwritten"});
    }
    if (std::ranges::any_of(dictionary.sources(), isTarget, &DictionarySource::file)) {
        return failure(problems::unwritable, path, {"it is the dictionary"});
    }
    return {};
}

Result<std::unique_ptr<Output>> createGuardedFile(const std::string& path, const Catalogue* catalogue,
                                                  const Dictionary& dictionary) {
    return checkNotAnInput(path, catalogue, dictionary).and_then([&] { return createFile(path); });
}

} // namespace redoscope
