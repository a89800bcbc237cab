#pragma once

#include "core/base/io/OutputFile.h"

namespace redoscope {

class Catalogue;
class Dictionary;

/// As createFile(), but a slip of the hand must not cost the only copy of a log: it refuses any redo log, and the
/// files that are in use. The catalogue can be null.
Result<std::unique_ptr<Output>> createGuardedFile(const std::string& path, const Catalogue* catalogue,
                                                  const Dictionary& dictionary);

/// The refusal alone, for files that another library writes.
Result<void> checkNotAnInput(const std::string& path, const Catalogue* catalogue, const Dictionary& dictionary);

/// Refuses a dictionary among the files and folders that the user gave as such, also one that failed to load.
Result<void> checkNotAGivenDictionary(const std::string& path, const std::vector<std::string>& given);

} // namespace redoscope
