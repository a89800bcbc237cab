#include "core/io/Spool.h"

#include "core/io/IoProblems.h"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>

namespace redoscope {
namespace {

constexpr std::size_t heldInMemory = 4U << 20;

std::string temporaryFolder() {
    std::error_code error;
    const auto folder = std::filesystem::temp_directory_path(error);
    return error ? "/tmp" : folder.string();
}

/// Unlike tmpfile(), this honours TMPDIR.
std::FILE* openNameless() {
    std::string path = temporaryFolder() + "/redoscope-XXXXXX";
    const int descriptor = ::mkstemp(path.data());
    if (descriptor < 0) {
        return nullptr;
    }
    ::unlink(path.c_str());
    return ::fdopen(descriptor, "w+b");
}

} // namespace

Spool::~Spool() {
    if (m_file != nullptr) {
        std::fclose(m_file);
    }
}

void Spool::write(std::string_view text) {
    if (failed()) {
        return;
    }
    m_tail += text;
    if (m_tail.size() >= heldInMemory) {
        spill();
    }
}

Result<void> Spool::finish() {
    if (failed()) {
        return failure(problems::unwritable, "a temporary file in " + temporaryFolder(),
                       {std::generic_category().message(m_error)});
    }
    return {};
}

Result<void> Spool::copyTo(Output& output) {
    return finish().and_then([&] { return copyTo(output, 0, m_spilled + m_tail.size()); });
}

Result<void> Spool::copyTo(Output& output, std::uint64_t offset, std::uint64_t length) const {
    constexpr std::uint64_t chunkSize = 1U << 20;
    const std::uint64_t end = offset + length;
    std::string chunk;
    while (offset < std::min(end, m_spilled) && !output.failed()) {
        chunk.resize(std::min(std::min(end, m_spilled) - offset, chunkSize));
        const ssize_t count = ::pread(::fileno(m_file), chunk.data(), chunk.size(), static_cast<off_t>(offset));
        if (count <= 0) {
            return failure(problems::unreadable, "a temporary file in " + temporaryFolder(),
                           {std::generic_category().message(count < 0 ? errno : EIO)});
        }
        chunk.resize(static_cast<std::size_t>(count));
        output.write(chunk);
        offset += chunk.size();
    }
    if (offset >= m_spilled && offset < end) {
        output.write(std::string_view(m_tail).substr(offset - m_spilled, end - offset));
    }
    return {};
}

void Spool::spill() {
    m_file = m_file != nullptr ? m_file : openNameless();
    if (m_file == nullptr || std::fwrite(m_tail.data(), 1, m_tail.size(), m_file) != m_tail.size() ||
        std::fflush(m_file) != 0) {
        m_error = errno != 0 ? errno : EIO;
    }
    m_spilled += m_tail.size();
    m_tail.clear();
}

} // namespace redoscope
