#include "core/synthetic/LogFolder.h"

#include "core/base/io/IoProblems.h"
#include "core/base/io/OutputFile.h"

#include <filesystem>

namespace redoscope::synthetic {

LogFolder::LogFolder(std::string path) : m_path(std::move(path)) {
    std::error_code error;
    std::filesystem::create_directories(m_path, error);
    if (error) {
        m_paths = failure(problems::unwritable, m_path, {error.message()});
    }
}

void LogFolder::write(std::string_view name, std::string_view content) {
    if (failed()) {
        return;
    }
    std::string path = std::filesystem::path(m_path) / name;
    const auto written = createFile(path).and_then([content](const std::unique_ptr<Output>& output) {
        output->write(content);
        return output->finish();
    });
    if (written) {
        m_paths->push_back(std::move(path));
    } else {
        m_paths = tl::unexpected(written.error());
    }
}

} // namespace redoscope::synthetic
