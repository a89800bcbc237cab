#pragma once

#include "core/base/io/OutputFile.h"

#include <filesystem>

namespace redoscope {

/// A folder that gets all its files or none. Until they are published, they lie in a folder of drafts within it.
class LoaderFolder {
public:
    explicit LoaderFolder(const std::string& path) : m_path(path) {}
    LoaderFolder(const LoaderFolder&) = delete;
    LoaderFolder& operator=(const LoaderFolder&) = delete;
    /// Unless the files are published, it removes them and the folders that it has made.
    ~LoaderFolder();

    /// Makes the folder if need be. It has to be empty.
    Result<void> open();

    /// Where a file lies until it is published, and where afterwards. `name` can lead through subfolders.
    std::string draftOf(const std::string& name) const { return (m_drafts / name).string(); }
    std::string pathOf(const std::string& name) const { return (m_path / name).string(); }

    /// Moves those of the files and subfolders into place that exist, in this order.
    Result<void> publish(const std::vector<std::string>& names);

private:
    std::filesystem::path m_path;
    /// Empty unless this object has made it.
    std::filesystem::path m_drafts;
    /// The innermost comes first.
    std::vector<std::filesystem::path> m_madeFolders;
    std::vector<std::filesystem::path> m_moved;
};

} // namespace redoscope
