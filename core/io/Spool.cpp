#include "core/io/Spool.h"

#include "core/io/IoProblems.h"

#include <unistd.h>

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
    if (m_file != nullptr) {
        std::string chunk(heldInMemory, '\0');
        bool sound = std::fseek(m_file, 0, SEEK_SET) == 0;
        while (sound && std::feof(m_file) == 0 && !output.failed()) {
            output.write(std::string_view(chunk).substr(0, std::fread(chunk.data(), 1, chunk.size(), m_file)));
            sound = std::ferror(m_file) == 0;
        }
        m_error = sound ? 0 : EIO;
    }
    output.write(m_tail);
    return finish();
}

void Spool::spill() {
    m_file = m_file != nullptr ? m_file : openNameless();
    if (m_file == nullptr || std::fwrite(m_tail.data(), 1, m_tail.size(), m_file) != m_tail.size() ||
        std::fflush(m_file) != 0) {
        m_error = errno != 0 ? errno : EIO;
    }
    m_tail.clear();
}

} // namespace redoscope
