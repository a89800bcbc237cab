#include "core/output/restore/LoaderFolder.h"

#include "core/base/io/IoProblems.h"
#include "core/base/os/File.h"
#include "core/output/restore/Restore.h"

namespace redoscope {

Result<void> checkLoaderFolder(const std::string& folder) {
    namespace fs = std::filesystem;
    std::error_code error;
    if (folder.empty()) {
        return failure(problems::unwritable, folder, {msg("the folder has no name")});
    }
    if (fs::symlink_status(folder, error).type() == fs::file_type::not_found) {
        return {};
    }
    if (!error && !fs::is_directory(folder, error)) {
        return failure(problems::unwritable, folder, {msg("it exists, and is not a folder")});
    }
    if (!error && fs::is_empty(folder, error)) {
        return {};
    }
    return failure(problems::unwritable, folder,
                   {error ? os::describe(error) : msg("the folder has files; name a new or an empty one")});
}

LoaderFolder::~LoaderFolder() {
    std::error_code ignored;
    if (!m_drafts.empty()) {
        std::filesystem::remove_all(m_drafts, ignored);
    }
    for (const auto& path : m_moved) {
        std::filesystem::remove_all(path, ignored);
    }
    // One that somebody else has put a file into stays.
    for (const auto& folder : m_madeFolders) {
        std::filesystem::remove(folder, ignored);
    }
}

Result<void> LoaderFolder::open() {
    namespace fs = std::filesystem;
    if (auto empty = checkLoaderFolder(m_path.string()); !empty) {
        return empty;
    }
    std::error_code error;
    fs::path folder;
    for (const fs::path& part : m_path) {
        folder /= part;
        if (!error && !fs::is_directory(folder, error) && fs::create_directory(folder, error)) {
            m_madeFolders.insert(m_madeFolders.begin(), folder);
        }
    }
    // Of two runs that have both found the folder empty, only one can make this.
    if (const fs::path drafts = m_path / "unfinished"; !error && fs::create_directory(drafts, error)) {
        m_drafts = drafts;
        return {};
    }
    return failure(problems::unwritable, m_path.string(),
                   {os::describe(error ? error : std::make_error_code(std::errc::file_exists))});
}

Result<void> LoaderFolder::publish(const std::vector<std::string>& names) {
    for (const std::string& name : names) {
        std::error_code error;
        if (!std::filesystem::exists(m_drafts / name, error) && !error) {
            continue;
        }
        std::filesystem::rename(m_drafts / name, m_path / name, error);
        if (error) {
            return failure(problems::unwritable, pathOf(name), {os::describe(error)});
        }
        m_moved.push_back(m_path / name);
    }
    m_moved.clear();
    m_madeFolders.clear();
    return {};
}

} // namespace redoscope
