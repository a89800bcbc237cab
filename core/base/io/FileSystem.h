#pragma once

#include "core/base/io/ByteSource.h"

namespace redoscope {

/// Opens a regular file for reading. It is never mapped, so a file that shrinks or vanishes gives a
/// problem and not a SIGBUS. Any number of files can be open: descriptors come from a small pool.
Result<std::shared_ptr<const ByteSource>> openFile(const std::string& path);

struct FoundFile {
    std::string path;
    /// Found in a folder, rather than named by the user.
    bool inFolder = false;
};

/// The files that the paths name, and those below the folders among them, each once.
std::vector<FoundFile> findFiles(const std::vector<std::string>& paths, Problems& problems);

/// The last part of a path.
std::string_view fileName(std::string_view path);

bool isSameFile(const std::string& left, const std::string& right);

} // namespace redoscope
