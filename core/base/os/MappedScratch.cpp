#include "core/base/os/MappedScratch.h"

#include "core/base/os/File.h"

#include <fcntl.h>
#include <sys/mman.h>

#include <cstdlib>

namespace redoscope::os {

std::string bulkFolder() {
    // /tmp is often memory itself.
    const char* chosen = std::getenv("TMPDIR");
    return chosen != nullptr && *chosen != '\0' ? chosen : "/var/tmp";
}

void* mapScratch(std::size_t bytes) {
    const auto file = File::createUnnamed(bulkFolder());
    // The space is claimed now, because a write to a mapping that finds the disk full kills the program.
    if (!file || file->freeSpace().value_or(0) / 2 < bytes ||
        ::posix_fallocate(static_cast<int>(file->handle()), 0, static_cast<off_t>(bytes)) != 0) {
        return nullptr;
    }
    void* memory = ::mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, static_cast<int>(file->handle()), 0);
    return memory != MAP_FAILED ? memory : nullptr;
}

void unmapScratch(void* memory, std::size_t bytes) {
    ::munmap(memory, bytes);
}

} // namespace redoscope::os
