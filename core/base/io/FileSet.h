#pragma once

#include "core/base/io/OutputFile.h"

namespace redoscope {

/// Files that appear under their names together, or not at all. In that case the files that had those names stay.
class FileSet {
public:
    FileSet() = default;
    FileSet(const FileSet&) = delete;
    FileSet& operator=(const FileSet&) = delete;
    /// Removes what is not published.
    ~FileSet();

    /// The output's finish() completes the file, but under another name.
    Result<std::unique_ptr<Output>> create(const std::string& path);
    /// Gives the files their names. Call it when all outputs are finished.
    Result<void> publish();

private:
    struct File {
        std::string draft;
        std::string path;
        /// Where the file that had the name waits until all are published; empty if there is none.
        std::string earlier;
        bool isPublished = false;
    };

    static Result<void> setEarlierAside(File& file);
    static Result<void> giveName(File& file);
    /// Undoes publish(). If an earlier file cannot get its name back, this returns where it is left.
    std::optional<std::string> takeBack();

    std::vector<File> m_files;
};

} // namespace redoscope
