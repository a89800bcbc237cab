#include "ui/dictionary/DictionarySaving.h"

#include "core/dictionary/DictionaryFile.h"
#include "core/index/Index.h"
#include "core/io/FileSystem.h"
#include "core/query/TypedNames.h"
#include "ui/base/SavingProblems.h"

#include <algorithm>

namespace redoscope::ui {
namespace {

enum class TypedFiles { Replace, Keep };

bool isInput(const Snapshot& snapshot, const std::string& path, TypedFiles typedFiles) {
    const auto isTarget = [&](const std::string& file) { return isSameFile(file, path); };
    const auto isKept = [&](const auto& source) {
        return (source->precedence != Precedence::User || typedFiles == TypedFiles::Keep) && isTarget(source->file);
    };
    return std::ranges::any_of(snapshot.dictionary->sources(), isKept) ||
           (snapshot.index != nullptr &&
            std::ranges::any_of(snapshot.index->catalogue().logs(), isTarget, &LogFile::name));
}

template <typename Write>
Result<void> save(const Snapshot& snapshot, const std::string& path, TypedFiles typedFiles, const Write& write) {
    if (isInput(snapshot, path, typedFiles)) {
        return failure(overwritesInput, path);
    }
    return createFile(path).and_then([&](const std::unique_ptr<Output>& output) {
        write(*output);
        return output->finish();
    });
}

} // namespace

Result<void> saveTypedNames(const Snapshot& snapshot, const std::string& path) {
    return save(snapshot, path, TypedFiles::Replace, [&](Output& output) {
        writeDictionaryFile(withTypedNames({}, typedNamesIn(*snapshot.dictionary), snapshot.index->catalogue()),
                            output);
    });
}

Result<void> saveExportScript(const Snapshot& snapshot, const std::string& path) {
    return save(snapshot, path, TypedFiles::Keep, [](Output& output) { output.write(dictionaryExportScript()); });
}

} // namespace redoscope::ui
