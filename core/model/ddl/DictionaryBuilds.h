#pragma once

#include "core/model/ddl/LearnedDictionary.h"

namespace redoscope {

/// Lists the dictionary builds in the logs, and adds a source for each complete one.
void addDictionaryBuilds(const Index& index, LearnedDictionary& learned, const std::stop_token& stop);

} // namespace redoscope
