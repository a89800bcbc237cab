#include "core/inspect/GatheredBytes.h"

#include "core/io/IoProblems.h"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <stdexcept>
#include <system_error>

namespace redoscope {
namespace {

constexpr std::size_t heldInMemory = 4U << 20;

std::FILE* createNameless() {
    std::string path = std::filesystem::temp_directory_path() / "redoscope-XXXXXX";
    const int descriptor = ::mkstemp(path.data());
    return descriptor >= 0 && ::unlink(path.c_str()) == 0 ? ::fdopen(descriptor, "wb") : nullptr;
}

} // namespace

GatheredBytes::~GatheredBytes() {
    if (m_file != nullptr) {
        std::fclose(m_file);
    }
}

void GatheredBytes::append(Bytes bytes) {
    m_tail.insert(m_tail.end(), bytes.begin(), bytes.end());
    if (m_tail.size() < heldInMemory) {
        return;
    }
    m_file = m_file != nullptr ? m_file : createNameless();
    if (m_file == nullptr || std::fwrite(m_tail.data(), m_tail.size(), 1, m_file) != 1 || std::fflush(m_file) != 0) {
        throw std::system_error(errno, std::generic_category(), "a temporary file cannot be written");
    }
    m_inFile += m_tail.size();
    m_tail.clear();
}

Result<std::size_t> GatheredBytes::read(std::uint64_t offset, std::span<std::uint8_t> buffer) const {
    std::size_t done = 0;
    while (done < buffer.size() && offset + done < m_inFile) {
        const auto count =
            ::pread(::fileno(m_file), buffer.data() + done, buffer.size() - done, static_cast<off_t>(offset + done));
        if (count <= 0) {
            return failure(problems::unreadable, name(), {std::generic_category().message(count < 0 ? errno : EIO)});
        }
        done += static_cast<std::size_t>(count);
    }
    if (done < buffer.size() && offset + done < size()) {
        const Bytes rest = Bytes(m_tail).subspan(offset + done - m_inFile);
        const std::size_t count = std::min(rest.size(), buffer.size() - done);
        std::ranges::copy(rest.first(count), buffer.subspan(done).begin());
        done += count;
    }
    return done;
}

void forEachPiece(const ByteSource& source, const std::function<bool(Bytes)>& take) {
    ByteBuffer piece(std::min<std::uint64_t>(source.size(), 1U << 20));
    for (std::uint64_t offset = 0; offset < source.size(); offset += piece.size()) {
        const auto count = source.read(offset, piece);
        if (!count) {
            throw std::runtime_error(count.error().message());
        }
        if (!take(Bytes(piece).first(*count))) {
            return;
        }
    }
}

} // namespace redoscope
