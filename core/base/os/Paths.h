#pragma once

#include "core/base/os/File.h"

// What std::filesystem cannot tell or do.
namespace redoscope::os {

/// What changes whenever a file is written or replaced. A copy can keep the time of modification, but not that of the
/// last change of status.
struct FileStamp {
    std::uint64_t device = 0;
    std::uint64_t inode = 0;
    std::int64_t size = 0;
    /// In nanoseconds since 1970.
    std::int64_t modified = 0;
    std::int64_t changed = 0;

    bool operator==(const FileStamp&) const = default;
};

/// Nothing unless it is a regular file.
std::optional<FileStamp> stampOf(const std::string& path);
/// The stamp of the program or shared library that holds this code, even if its file has since been replaced.
std::optional<FileStamp> stampOfOwnCode();

/// Makes the folder if need be. True if it is the user's own, and nobody else can get into it.
bool makePrivateFolder(const std::string& folder);

/// $XDG_CACHE_HOME or ~/.cache; empty if neither is known.
std::string cacheFolder();
std::string temporaryFolder();
/// Where large scratch files go: ours, and those in which SQLite sorts.
std::string bulkFolder();

} // namespace redoscope::os
