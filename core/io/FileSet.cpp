#include "core/io/FileSet.h"

#include "core/io/IoProblems.h"
#include "core/os/Process.h"

#include <fmt/core.h>

#include <filesystem>

namespace redoscope {

namespace fs = std::filesystem;

FileSet::~FileSet() {
    for (const File& file : m_files) {
        std::remove(file.draft.c_str());
    }
}

Result<std::unique_ptr<Output>> FileSet::create(const std::string& path) {
    std::error_code ignored;
    if (fs::exists(path, ignored) && !fs::is_regular_file(path, ignored)) {
        return failure(problems::unwritable, path, {"it exists, and is not a file"});
    }
    m_files.push_back({fmt::format("{}.{}.draft", path, os::processId()), path});
    return createFile(m_files.back().draft).map_error([&](Problem problem) {
        problem.file = path;
        return problem;
    });
}

Result<void> FileSet::publish() {
    for (auto file = m_files.begin(); file != m_files.end(); ++file) {
        std::error_code error;
        if (const fs::file_status replaced = fs::status(file->path, error); fs::is_regular_file(replaced)) {
            fs::permissions(file->draft, replaced.permissions(), error);
        }
        fs::rename(file->draft, file->path, error);
        if (error) {
            for (auto published = m_files.begin(); published != file; ++published) {
                std::remove(published->path.c_str());
            }
            return failure(problems::unwritable, file->path, {error.message()});
        }
    }
    m_files.clear();
    return {};
}

} // namespace redoscope
