#include "tests/support/TestFiles.h"

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

namespace redoscope::test {

namespace fs = std::filesystem;

bool isCi() {
    return std::getenv("CI") != nullptr;
}

std::uint64_t numberInVariable(const char* name, std::uint64_t usual) {
    const char* text = std::getenv(name);
    return text != nullptr ? std::stoull(text) : usual;
}

std::string sharedPath(std::string_view relative) {
    return (fs::path(REDOSCOPE_SHARED_DIR) / relative).lexically_normal();
}

std::string sourcePath(std::string_view relative) {
    return fs::path(REDOSCOPE_SOURCE_DIR) / relative;
}

bool haveSharedFiles() {
    return fs::is_directory(sharedPath("real"));
}

std::string readFile(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        throw std::runtime_error("cannot read " + path);
    }
    std::ostringstream content;
    content << file.rdbuf();
    return std::move(content).str();
}

ByteBuffer hex(std::string_view digits) {
    return fromHex(digits).value();
}

TemporaryFolder::TemporaryFolder() : m_path(fs::temp_directory_path() / "redoscope-test-XXXXXX") {
    if (::mkdtemp(m_path.data()) == nullptr) {
        throw std::runtime_error("cannot create " + m_path);
    }
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    fs::remove_all(m_path, ignored);
}

std::string TemporaryFolder::path(std::string_view name) const {
    return fs::path(m_path) / name;
}

std::string TemporaryFolder::write(std::string_view name, std::string_view content) const {
    const fs::path target = path(name);
    fs::create_directories(target.parent_path());
    std::ofstream file(target, std::ios::binary);
    if (!(file << content).flush()) {
        throw std::runtime_error("cannot write " + target.string());
    }
    return target;
}

} // namespace redoscope::test
