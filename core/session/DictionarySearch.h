#pragma once

#include "core/dictionary/Dictionary.h"
#include "core/model/index/ChangeSource.h"

namespace redoscope {

/// The dictionaries that lie in the paths from which the source was opened. `refusals` are the problems of its
/// catalogue; those that say of a dictionary that it is no redo log, or was skipped, are taken out.
std::vector<std::string> findDictionariesAmongLogs(const std::vector<std::string>& paths, const ChangeSource& source,
                                                   Problems& refusals);

/// Why the sources of one such file may not fit the changes; empty if the headers of the logs show that they do.
Message doubtAbout(const std::vector<const DictionarySource*>& ofOneFile, const ChangeSource& changes);

} // namespace redoscope
