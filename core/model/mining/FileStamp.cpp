#include "core/model/mining/FileStamp.h"

#include "core/redo/log/LogOpener.h"

#include <fmt/core.h>

namespace redoscope {

std::string toString(const FileStamp& stamp) {
    return fmt::format("{}:{}:{}:{}:{}", stamp.device, stamp.inode, stamp.size, stamp.modified, stamp.changed);
}

std::string fingerprintOf(const LogFile& log) {
    const LogHeader& header = log.header;
    const auto stamp = stampOf(fileOnDisk(log.name()));
    return fmt::format("{} {} {} {} {} {} {} {} {} {} {}", stamp ? toString(*stamp) : log.name(), header.databaseId,
                       header.incarnation.resetlogsId, header.thread, header.sequence, toString(header.firstScn),
                       toString(header.nextScn), log.endBlock, toString(log.state), log.truncated,
                       toString(log.layout.version));
}

std::string fingerprintOf(const ObjectSet& objects) {
    std::string key;
    for (const auto& [object, container] : objects) {
        key += fmt::format("{}.{},", toNumber(object), container ? int{toNumber(*container)} : -1);
    }
    return key;
}

} // namespace redoscope
