#include "core/analysis/filter/UnnamedObjects.h"

#include "core/model/changes/Names.h"

#include <algorithm>
#include <map>

namespace redoscope {

bool needsTableName(const ChangeEntry& change) {
    return change.object != ObjectId{} && change.operation != Operation::Ddl && change.operation != Operation::Lock &&
           !change.flags.has(ChangeFlag::Folded);
}

std::vector<UnnamedObject> findUnnamedObjects(const Index& index, const Dictionary& dictionary,
                                              const std::stop_token& stop) {
    std::map<ObjectKey, UnnamedObject> found;
    const std::uint32_t count = index.changes().size();
    for (std::uint32_t place = 0; place < count && !stop.stop_requested(); ++place) {
        const ChangeEntry change = index.changes()[ChangeId{place}];
        if (needsTableName(change) && tableOf(change, dictionary) == nullptr) {
            const ObjectKey key{change.container, change.object};
            UnnamedObject& object = found.try_emplace(key, UnnamedObject{key}).first->second;
            ++object.changes;
            object.isSystem = object.isSystem && isSystemChange(change, index, dictionary);
        }
    }

    std::vector<UnnamedObject> objects;
    objects.reserve(found.size());
    for (const auto& entry : found) {
        objects.push_back(entry.second);
    }
    std::ranges::sort(objects, [](const UnnamedObject& left, const UnnamedObject& right) {
        return std::tie(left.isSystem, right.changes, left.key) < std::tie(right.isSystem, left.changes, right.key);
    });
    return objects;
}

} // namespace redoscope
