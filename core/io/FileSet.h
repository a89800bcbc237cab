#pragma once

#include "core/io/OutputFile.h"

namespace redoscope {

/// Files that appear under their names together, or not at all.
class FileSet {
public:
    FileSet() = default;
    FileSet(const FileSet&) = delete;
    FileSet& operator=(const FileSet&) = delete;
    /// Removes what is not published.
    ~FileSet();

    /// The output's finish() completes the file, but under another name.
    Result<std::unique_ptr<Output>> create(const std::string& path);
    /// When all are finished.
    Result<void> publish();

private:
    struct File {
        std::string draft;
        std::string path;
    };

    std::vector<File> m_files;
};

} // namespace redoscope
