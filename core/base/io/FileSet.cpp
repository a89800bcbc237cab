#include "core/base/io/FileSet.h"

#include "core/base/io/IoProblems.h"
#include "core/base/os/File.h"
#include "core/base/os/Process.h"

#include <fmt/core.h>

#include <filesystem>
#include <utility>

namespace redoscope {
namespace {

namespace fs = std::filesystem;

Result<void> checkReplaceable(const std::string& path) {
    std::error_code ignored;
    if (fs::exists(path, ignored) && !fs::is_regular_file(path, ignored)) {
        return failure(problems::unwritable, path, {msg("it exists, and is not a file")});
    }
    return {};
}

} // namespace

FileSet::~FileSet() {
    for (const File& file : m_files) {
        std::remove(file.draft.c_str());
    }
}

Result<std::unique_ptr<Output>> FileSet::create(const std::string& path) {
    if (const auto replaceable = checkReplaceable(path); !replaceable) {
        return tl::unexpected(replaceable.error());
    }
    m_files.push_back({fmt::format("{}.{}.draft", path, os::processId()), path});
    return createFile(m_files.back().draft).map_error([&](Problem problem) {
        problem.file = path;
        return problem;
    });
}

Result<void> FileSet::publish() {
    // All earlier files go first, so that not even a crash leaves a mix of old and new ones under the names.
    for (const auto step : {setEarlierAside, giveName}) {
        for (File& file : m_files) {
            auto done = step(file);
            if (done) {
                continue;
            }
            if (const auto left = takeBack()) {
                Message& cause = done.error().arguments.front();
                cause = msg("{0}; an earlier file is now {1}", cause, *left);
            }
            return done;
        }
    }
    for (const File& file : m_files) {
        if (!file.earlier.empty()) {
            std::remove(file.earlier.c_str());
        }
    }
    m_files.clear();
    return {};
}

Result<void> FileSet::setEarlierAside(File& file) {
    std::error_code error;
    if (fs::symlink_status(file.path, error).type() == fs::file_type::not_found) {
        return {};
    }
    if (auto replaceable = checkReplaceable(file.path); !replaceable) {
        return replaceable;
    }
    if (const fs::file_status replaced = fs::status(file.path, error); fs::is_regular_file(replaced)) {
        fs::permissions(file.draft, replaced.permissions(), error);
    }
    const std::string aside = fmt::format("{}.{}.earlier", file.path, os::processId());
    fs::rename(file.path, aside, error);
    if (error) {
        return failure(problems::unwritable, file.path, {os::describe(error)});
    }
    file.earlier = aside;
    return {};
}

Result<void> FileSet::giveName(File& file) {
    std::error_code error;
    fs::rename(file.draft, file.path, error);
    if (error) {
        return failure(problems::unwritable, file.path, {os::describe(error)});
    }
    file.isPublished = true;
    return {};
}

std::optional<std::string> FileSet::takeBack() {
    std::optional<std::string> left;
    for (File& file : m_files) {
        if (std::exchange(file.isPublished, false)) {
            std::remove(file.path.c_str());
        }
        const std::string earlier = std::exchange(file.earlier, {});
        if (!earlier.empty() && std::rename(earlier.c_str(), file.path.c_str()) != 0) {
            left = earlier;
        }
    }
    return left;
}

} // namespace redoscope
