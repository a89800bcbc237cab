#pragma once

#include "core/dictionary/DictionaryFormat.h"

namespace redoscope {

// The checkpoint file of OpenLogReplicator: one JSON object with rows of Oracle's dictionary tables.

bool isCheckpoint(std::string_view start);
void loadCheckpoints(const std::vector<FoundFile>& files, const std::string& encoding, LoaderResult& result);

} // namespace redoscope
