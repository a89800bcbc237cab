#pragma once

#include "core/log/LogFile.h"

namespace redoscope {

/// What changes whenever a file is written or replaced. A copy can keep the time of modification, but not that of the
/// last change of status.
struct FileStamp {
    std::uint64_t device = 0;
    std::uint64_t inode = 0;
    std::int64_t size = 0;
    /// In nanoseconds.
    std::int64_t modified = 0;
    std::int64_t changed = 0;

    bool operator==(const FileStamp&) const = default;
};

/// Nothing unless it is a regular file.
std::optional<FileStamp> stampOf(const std::string& path);
std::string toString(const FileStamp& stamp);

/// The same text for as long as it is the same log in the same, untouched file.
std::string fingerprintOf(const LogFile& log);

} // namespace redoscope
