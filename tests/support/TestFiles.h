#pragma once

#include "core/base/Bytes.h"

#include <string>

namespace redoscope::test {

/// Whether the variable CI is set. There a test that lacks something has to fail, and not to skip.
bool isCi();

/// For property tests, which REDOSCOPE_SEEDS=5000 makes search longer.
std::uint64_t numberInVariable(const char* name, std::uint64_t usual);

/// A path below the folder of real logs and reference tools, which is not part of the project and may be absent.
std::string sharedPath(std::string_view relative);
bool haveSharedFiles();
/// A path below the project's own folder.
std::string sourcePath(std::string_view relative);

/// Begins a GoogleTest test that reads sharedPath(). In CI it fails in place of skipping.
#define SKIP_WITHOUT_SHARED_FILES()                                                                                    \
    if (!::redoscope::test::haveSharedFiles()) {                                                                       \
        ASSERT_FALSE(::redoscope::test::isCi()) << "CI needs " << ::redoscope::test::sharedPath("real");               \
        GTEST_SKIP() << "needs " << ::redoscope::test::sharedPath("real");                                             \
    }

/// These throw on failure.
std::string readFile(const std::string& path);
ByteBuffer hex(std::string_view digits);

/// A new folder that is removed, with its content, at the end of the scope.
class TemporaryFolder {
public:
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    const std::string& path() const { return m_path; }
    std::string path(std::string_view name) const;

    /// Returns the path of the new file.
    std::string write(std::string_view name, std::string_view content) const;
    std::string write(std::string_view name, Bytes content) const { return write(name, asText(content)); }

private:
    std::string m_path;
};

} // namespace redoscope::test
