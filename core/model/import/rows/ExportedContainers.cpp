#include "core/model/import/rows/ExportedContainers.h"

#include "core/base/Text.h"
#include "core/model/index/ChangeSource.h"

#include <algorithm>
#include <array>

namespace redoscope {
namespace {

/// More containers than any database has, and few enough for the ids that we make up.
constexpr std::size_t mostContainers = 5000;

std::array<std::string, 4> partsOf(const ExportedContainer& container) {
    return {container.id != ContainerId{} ? std::to_string(toNumber(container.id)) : "", container.name, container.uid,
            container.dbid};
}

/// Whether the two have a part in common, and differ in none that both have.
bool isSameContainer(const ExportedContainer& left, const ExportedContainer& right) {
    const auto ours = partsOf(left);
    const auto theirs = partsOf(right);
    bool shared = false;
    for (std::size_t part = 0; part < ours.size(); ++part) {
        if (!ours[part].empty() && !theirs[part].empty()) {
            if (ours[part] != theirs[part]) {
                return false;
            }
            shared = true;
        }
    }
    return shared;
}

ContainerId freeIdFor(const ExportedContainer& container, const ExportedContainers& taken) {
    if (container.id != ContainerId{} && !taken.contains(container.id)) {
        return container.id;
    }
    ContainerId id = firstPlaceholderContainer;
    while (taken.contains(id)) {
        id = static_cast<ContainerId>(toNumber(id) + 1);
    }
    return id;
}

} // namespace

std::optional<ContainerId> ContainerCollector::add(ExportedContainer container) {
    if (m_provisional.size() == mostContainers && !m_provisional.contains(container)) {
        return std::nullopt;
    }
    return m_provisional.try_emplace(std::move(container), static_cast<ContainerId>(m_provisional.size()))
        .first->second;
}

ExportedContainers ContainerCollector::finish() {
    // The fullest descriptions come first, so that those that lack a part can join them.
    std::vector<std::pair<ExportedContainer, ContainerId>> seen(m_provisional.begin(), m_provisional.end());
    std::ranges::stable_sort(seen, {}, [](const auto& entry) { return std::ranges::count(partsOf(entry.first), ""); });
    m_ids.assign(seen.size(), ContainerId{});
    ExportedContainers containers;
    for (const auto& entry : seen) {
        const ExportedContainer& container = entry.first;
        if (container == ExportedContainer{}) {
            continue;
        }
        auto same = std::ranges::find_if(containers,
                                         [&](const auto& known) { return isSameContainer(known.second, container); });
        if (same == containers.end()) {
            same = containers.emplace(freeIdFor(container, containers), container).first;
        }
        same->second.name = same->second.name.empty() ? container.name : same->second.name;
        m_ids[toNumber(entry.second)] = same->first;
    }
    return containers;
}

ContainerMatch matchOf(const DictionaryOrigin& origin, ContainerId id, const ExportedContainers& containers) {
    const auto found = containers.find(id);
    if (found == containers.end()) {
        return ContainerMatch::Possible;
    }
    const ExportedContainer& container = found->second;
    const auto uid = parseInteger<std::uint32_t>(container.uid);
    const bool bothNamed = !container.name.empty() && !origin.containerName.empty();
    if ((uid && uid == origin.containerUid) ||
        (bothNamed && equalsIgnoringCase(container.name, origin.containerName))) {
        return ContainerMatch::Named;
    }
    if (bothNamed || (uid && origin.containerUid)) {
        return ContainerMatch::Other;
    }
    if (origin.databaseId && origin.databaseId == parseInteger<std::uint32_t>(container.dbid)) {
        return ContainerMatch::Named;
    }
    if (origin.container == id) {
        return ContainerMatch::SameId;
    }
    // A CON_ID cannot be compared with a made-up id, so it is ruled out only by there being a choice.
    const bool possible = !origin.container || (isPlaceholder(id) && containers.size() == 1);
    return possible ? ContainerMatch::Possible : ContainerMatch::Other;
}

} // namespace redoscope
