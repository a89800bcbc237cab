#include "core/base/io/ScratchFile.h"

#include "core/base/io/IoProblems.h"
#include "core/base/os/Paths.h"

namespace redoscope {
namespace {

tl::unexpected<Problem> scratchError(const ProblemKind& kind, const std::string& folder, std::error_code error) {
    const Message cause = os::describe(error);
    const bool canMove = &kind == &problems::unwritable && folder == os::temporaryFolder();
    return failure(kind, "a temporary file in " + folder,
                   {canMove ? msg("{0}; TMPDIR can name another folder", cause) : cause});
}

} // namespace

Result<std::shared_ptr<ScratchFile>> ScratchFile::create(const std::string& folder) {
    const std::string place = folder.empty() ? os::temporaryFolder() : folder;
    auto file = os::File::createUnnamed(place);
    if (!file) {
        return folder.empty() ? scratchError(problems::unwritable, place, file.error()) : create();
    }
    return std::make_shared<ScratchFile>(std::move(*file), place);
}

Result<std::shared_ptr<ScratchFile>> ScratchFile::createNamed() {
    const std::string place = os::temporaryFolder();
    std::string path = place + "/redoscope-";
    auto file = os::File::createUnique(path);
    if (!file) {
        return scratchError(problems::unwritable, place, file.error());
    }
    return std::make_shared<ScratchFile>(std::move(*file), place, path);
}

Result<void> ScratchFile::appendTo(std::shared_ptr<ScratchFile>& file, Bytes bytes) {
    return (file != nullptr ? file : create()).and_then([&](const std::shared_ptr<ScratchFile>& present) {
        file = present;
        return file->append(bytes).map([](std::uint64_t) {});
    });
}

ScratchFile::~ScratchFile() {
    if (!m_path.empty()) {
        std::remove(m_path.c_str());
    }
}

Result<std::uint64_t> ScratchFile::size() const {
    const auto size = m_file.size();
    return size ? Result<std::uint64_t>(*size) : scratchError(problems::unreadable, m_folder, size.error());
}

Result<std::uint64_t> ScratchFile::append(Bytes bytes) {
    const std::uint64_t offset = m_appended.fetch_add(bytes.size());
    const auto written = m_file.writeAt(offset, bytes);
    return written ? Result<std::uint64_t>(offset) : scratchError(problems::unwritable, m_folder, written.error());
}

Result<void> ScratchFile::read(std::uint64_t offset, std::span<std::uint8_t> buffer) const {
    const auto count = m_file.readAt(offset, buffer);
    if (count == buffer.size()) {
        return {};
    }
    return scratchError(problems::unreadable, m_folder, count ? make_error_code(std::errc::io_error) : count.error());
}

} // namespace redoscope
