#pragma once

#include "core/model/ddl/LearnedDictionary.h"

namespace redoscope {

/// The dictionary with which these logs are read, by the command line, the window, following and the library alike.
/// A source without a container gets the one that it is shown to be of, or else names nothing; then learnFromLogs()
/// adds to it. The problems include those of checkDictionary() and unseenIndexOrganized(). The index must be finished.
LearnedDictionary fitDictionary(const Index& index, const Dictionary& loaded, const std::stop_token& stop = {});

} // namespace redoscope
