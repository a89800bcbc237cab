#include "core/synthetic/engine/Container.h"

#include <algorithm>

namespace redoscope::synthetic {
namespace {

constexpr std::uint32_t firstUserId = 106;

} // namespace

Container::Container(ContainerSchema schema, const DatabaseOptions& options)
    : m_schema(std::move(schema)), m_undoSegments(options) {
    m_schema.users.push_back({"SYS", 0});
}

std::uint32_t Container::userId(const std::string& name) {
    std::vector<UserSchema>& users = m_schema.users;
    if (const auto found = std::ranges::find(users, name, &UserSchema::name); found != users.end()) {
        return found->id;
    }
    users.push_back({name, firstUserId + static_cast<std::uint32_t>(users.size())});
    return users.back().id;
}

Cluster& Container::cluster(const std::string& name) {
    const auto [place, isNew] = m_clusters.try_emplace(name);
    if (isNew) {
        place->second = {DataObjectId{toNumber(newObjectId())}, newBlocks()};
    }
    return place->second;
}

Dba Container::newBlocks(std::size_t count) {
    const Dba first{m_nextBlock};
    m_nextBlock += static_cast<std::uint32_t>(count);
    return first;
}

} // namespace redoscope::synthetic
