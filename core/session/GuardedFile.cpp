#include "core/session/GuardedFile.h"

#include "core/base/io/FileSystem.h"
#include "core/base/io/IoProblems.h"
#include "core/base/io/TextFile.h"
#include "core/dictionary/loader/DictionaryLoader.h"
#include "core/dictionary/mylog/MyLogList.h"
#include "core/dictionary/views/ViewHeader.h"
#include "core/redo/log/Catalogue.h"
#include "core/redo/log/LogOpener.h"

#include <algorithm>
#include <filesystem>

namespace redoscope {
namespace {

Result<void> refuseDictionary(const std::string& path) {
    return failure(problems::unwritable, path, {"it is the dictionary, which is never overwritten"});
}

/// A source has the name of one file, but can come from two, and the second is found without being given. No report
/// of ours has the form of such a half, so whatever could be one is kept.
bool mayBeOtherHalf(const std::string& path, const std::string& dictionaryFile) {
    if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored)) { // Reading from a pipe would wait.
        return false;
    }
    const std::string start = readTextStart(path).value_or("");
    const auto header = viewHeaderIn(start);
    if (header ? !header->missingNames().empty() : listKindOf(start) != ListKind::Columns) {
        return false;
    }
    const std::string other = readTextStart(dictionaryFile).value_or("");
    return header ? viewHeaderIn(other).has_value() : listKindOf(other).has_value();
}

} // namespace

Result<void> checkNotAnInput(const std::string& path, const Catalogue* catalogue, const Dictionary& dictionary) {
    const auto isTarget = [&](const std::string& input) { return isSameFile(fileOnDisk(input), path); };
    if (holdsLogs(path) || (catalogue != nullptr && std::ranges::any_of(catalogue->logs(), isTarget, &LogFile::name))) {
        return failure(problems::unwritable, path, {"it is a redo log, and logs are never overwritten"});
    }
    const auto isRead = [&](const std::string& file) { return isTarget(file) || mayBeOtherHalf(path, file); };
    return std::ranges::any_of(dictionary.sources(), isRead, &DictionarySource::file) ? refuseDictionary(path)
                                                                                      : Result<void>();
}

Result<void> checkNotAGivenDictionary(const std::string& path, const std::vector<std::string>& given) {
    Problems reportedOnLoading;
    const auto isTarget = [&](const FoundFile& file) {
        return isSameFile(file.path, path) ? !file.inFolder || looksLikeDictionary(path)
                                           : !file.inFolder && mayBeOtherHalf(path, file.path);
    };
    return std::ranges::any_of(findFiles(given, reportedOnLoading), isTarget) ? refuseDictionary(path) : Result<void>();
}

Result<std::unique_ptr<Output>> createGuardedFile(const std::string& path, const Catalogue* catalogue,
                                                  const Dictionary& dictionary) {
    return checkNotAnInput(path, catalogue, dictionary).and_then([&] { return createFile(path); });
}

} // namespace redoscope
