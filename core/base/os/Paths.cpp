#include "core/base/os/Paths.h"

#include <dlfcn.h>
#include <link.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>

namespace redoscope::os {
namespace {

std::optional<FileStamp> findStampOfOwnCode() {
    static const char inOwnCode = 0;
    Dl_info symbol{};
    void* module = nullptr;
    const bool found = ::dladdr1(&inOwnCode, &symbol, &module, RTLD_DL_LINKMAP) != 0;
    // The loader has no name for the program itself.
    const std::string library = found ? static_cast<const link_map*>(module)->l_name : "";
    return stampOf(library.empty() ? "/proc/self/exe" : library);
}

/// Taken on loading: later, an upgrade may have replaced the library, or its relative path may lead elsewhere.
const std::optional<FileStamp> ownCodeStamp = findStampOfOwnCode();

} // namespace

std::optional<FileStamp> stampOf(const std::string& path) {
    struct stat status{};
    if (::stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) {
        return std::nullopt;
    }
    const auto nanoseconds = [](const timespec& time) {
        return static_cast<std::int64_t>(static_cast<std::uint64_t>(time.tv_sec) * 1'000'000'000U +
                                         static_cast<std::uint64_t>(time.tv_nsec));
    };
    return FileStamp{status.st_dev, status.st_ino, status.st_size, nanoseconds(status.st_mtim),
                     nanoseconds(status.st_ctim)};
}

std::optional<FileStamp> stampOfOwnCode() {
    return ownCodeStamp;
}

bool makePrivateFolder(const std::string& folder) {
    std::error_code ignored;
    std::filesystem::create_directories(std::filesystem::path(folder).parent_path(), ignored);
    ::mkdir(folder.c_str(), S_IRWXU);
    struct stat status{};
    return ::stat(folder.c_str(), &status) == 0 && S_ISDIR(status.st_mode) && status.st_uid == ::geteuid() &&
           (status.st_mode & (S_IRWXG | S_IRWXO)) == 0;
}

std::string cacheFolder() {
    for (const auto& [variable, below] : {std::pair("XDG_CACHE_HOME", ""), std::pair("HOME", "/.cache")}) {
        if (const char* base = ::secure_getenv(variable); base != nullptr && base[0] == '/') {
            return std::string(base) + below;
        }
    }
    return {};
}

std::string temporaryFolder() {
    std::error_code error;
    const auto folder = std::filesystem::temp_directory_path(error);
    return error ? "/tmp" : folder.string();
}

std::string bulkFolder() {
    // /tmp is often memory itself.
    const char* chosen = std::getenv("TMPDIR");
    return chosen != nullptr && *chosen != '\0' ? chosen : "/var/tmp";
}

} // namespace redoscope::os
