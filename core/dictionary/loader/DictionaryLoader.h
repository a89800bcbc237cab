#pragma once

#include "core/dictionary/Dictionary.h"

namespace redoscope {

struct LoadedDictionary {
    Dictionary dictionary;
    /// A file that cannot be used is an error here; the others are still loaded.
    Problems problems;
};

/// Loads files and folders, telling the kind of each file by its content. In a folder, files that are no dictionary
/// are skipped.
LoadedDictionary loadDictionary(const std::vector<std::string>& paths, const DictionaryChoices& choices = {});

/// Whether loadDictionary() would take the file, judging by its first bytes.
bool looksLikeDictionary(const std::string& path);

} // namespace redoscope
