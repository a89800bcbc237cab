#include "core/mining/FileStamp.h"

#include "core/log/LogOpener.h"

#include <fmt/core.h>
#include <sys/stat.h>

namespace redoscope {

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

std::string toString(const FileStamp& stamp) {
    return fmt::format("{}:{}:{}:{}:{}", stamp.device, stamp.inode, stamp.size, stamp.modified, stamp.changed);
}

std::string fingerprintOf(const LogFile& log) {
    const LogHeader& header = log.header;
    const auto stamp = stampOf(fileOnDisk(log.name()));
    return fmt::format("{} {} {} {} {} {} {} {} {}", stamp ? toString(*stamp) : log.name(), header.databaseId,
                       header.incarnation.resetlogsId, header.thread, header.sequence, toString(header.firstScn),
                       toString(header.nextScn), log.endBlock, toString(log.state));
}

} // namespace redoscope
