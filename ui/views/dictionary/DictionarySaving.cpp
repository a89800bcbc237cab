#include "ui/views/dictionary/DictionarySaving.h"

#include "core/analysis/filter/TypedNames.h"
#include "core/dictionary/native/DictionaryFile.h"
#include "core/model/index/Index.h"
#include "core/session/GuardedFile.h"

namespace redoscope::ui {
namespace {

/// Names the files of the loaded dictionaries, but for those that hold only typed-in names.
Dictionary filesOfOthers(const Dictionary& dictionary) {
    Dictionary others;
    for (const auto& source : dictionary.sources()) {
        if (source->precedence != Precedence::User) {
            others.add({.file = source->file});
        }
    }
    return others;
}

template <typename Write>
Result<void> save(const Snapshot& snapshot, const std::string& path, const Dictionary& kept, const Write& write) {
    const Catalogue* catalogue = snapshot.index != nullptr ? &snapshot.index->catalogue() : nullptr;
    return createGuardedFile(path, catalogue, kept).and_then([&](const std::unique_ptr<Output>& output) {
        write(*output);
        return output->finish();
    });
}

} // namespace

Result<void> saveTypedNames(const Snapshot& snapshot, const std::string& path) {
    return save(snapshot, path, filesOfOthers(*snapshot.dictionary), [&](Output& output) {
        writeDictionaryFile(withTypedNames({}, typedNamesIn(*snapshot.dictionary), snapshot.index->catalogue()),
                            output);
    });
}

Result<void> saveExportScript(const Snapshot& snapshot, const std::string& path) {
    return save(snapshot, path, *snapshot.dictionary, [](Output& output) { output.write(dictionaryExportScript()); });
}

} // namespace redoscope::ui
