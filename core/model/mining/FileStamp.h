#pragma once

#include "core/base/os/Paths.h"
#include "core/model/mining/Indexer.h"
#include "core/redo/log/LogFile.h"

namespace redoscope {

using os::FileStamp;
using os::stampOf;

std::string toString(const FileStamp& stamp);

/// The same text for as long as it is the same log in the same, untouched file.
std::string fingerprintOf(const LogFile& log);
std::string fingerprintOf(const ObjectSet& objects);

} // namespace redoscope
