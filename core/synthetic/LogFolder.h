#pragma once

#include "core/base/Problem.h"

namespace redoscope::synthetic {

/// A folder that takes files one by one. The first error is kept, and later files are dropped.
class LogFolder {
public:
    /// Creates the folder if need be.
    explicit LogFolder(std::string path);

    void write(std::string_view name, std::string_view content);
    bool failed() const { return !m_paths; }

    /// The files written so far.
    const Result<std::vector<std::string>>& paths() const { return m_paths; }

private:
    std::string m_path;
    Result<std::vector<std::string>> m_paths;
};

} // namespace redoscope::synthetic
