#include "ui/views/dictionary/DictionarySaving.h"

#include "core/analysis/filter/TypedNames.h"
#include "core/dictionary/native/DictionaryFile.h"
#include "core/session/Session.h"

namespace redoscope::ui {

Result<void> saveTypedNames(const Session& session, const std::string& path) {
    return session.createFile(path, Session::Saving::Names).and_then([&](const std::unique_ptr<Output>& file) {
        writeDictionaryFile(withTypedNames({}, typedNamesIn(session.dictionary()), session.index()->catalogue()),
                            *file);
        return file->finish();
    });
}

Result<void> saveExportScript(const Session& session, const std::string& path) {
    return session.createFile(path).and_then([](const std::unique_ptr<Output>& file) {
        file->write(dictionaryExportScript());
        return file->finish();
    });
}

} // namespace redoscope::ui
