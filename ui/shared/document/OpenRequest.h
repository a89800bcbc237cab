#pragma once

#include "core/dictionary/loader/DictionaryLoader.h"
#include "core/model/import/ImportOptions.h"
#include "core/model/index/ChangeSource.h"

namespace redoscope::ui {

struct OpenRequest {
    /// Files and folders. Dictionaries among them are recognised by their content.
    std::vector<std::string> paths;
    /// With none, those that lie in the folders among `paths` are loaded.
    std::vector<std::string> dictionaries;
    HistoryChoice choice;
    /// The built-in sample, in place of `paths`.
    bool sample = false;
    /// For exports of V$LOGMNR_CONTENTS among `paths`.
    ImportOptions importing = {};
    DictionaryChoices dictionaryChoices = {};
};

/// What the files of a request turned out to be.
struct OpenedFiles {
    /// With logs and dictionaries sorted apart.
    OpenRequest request;
    /// Null if only dictionaries were given, or if no log can be read.
    SharedSource source;
    /// Why no log can be read.
    Problems failures;
    LoadedDictionary loaded;
};

/// Reads headers and dictionaries, which can take long. If the request holds dictionaries alone, they are loaded on
/// top of `dictionariesInUse`.
OpenedFiles openFiles(OpenRequest request, const std::vector<std::string>& dictionariesInUse);

} // namespace redoscope::ui
