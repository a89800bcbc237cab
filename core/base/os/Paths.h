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
/// Of the program or the shared library that holds this code, also after another file has taken its name.
std::optional<FileStamp> stampOfOwnCode();

/// Makes the folder if need be. True if it is the user's own, and nobody else can get into it.
bool makePrivateFolder(const std::string& folder);

/// Where the user's programs keep what they can make again; empty if there is no such place.
std::string cacheFolder();
std::string temporaryFolder();

} // namespace redoscope::os
