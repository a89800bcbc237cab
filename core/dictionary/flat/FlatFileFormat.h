#pragma once

#include "core/dictionary/DictionaryFormat.h"

namespace redoscope {

// The flat file of DBMS_LOGMNR_D.BUILD: pseudo-SQL with the rows of Oracle's dictionary tables.

bool isFlatFile(std::string_view start);
void loadFlatFiles(const std::vector<FoundFile>& files, const std::string& encoding, LoaderResult& result);

} // namespace redoscope
