#pragma once

#include "core/dictionary/DictionaryFormat.h"

namespace redoscope {

// Our own dictionary file, as the export script spools it or writeDictionaryFile() saves it.

bool isDictionaryFile(std::string_view start);
void loadDictionaryFiles(const std::vector<FoundFile>& files, const std::string& encoding, LoaderResult& result);

} // namespace redoscope
