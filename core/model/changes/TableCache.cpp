#include "core/model/changes/TableCache.h"

#include <algorithm>

namespace redoscope {

TableCache::Entry TableCache::lookUp(ChangeId id, std::uint64_t key) {
    const ChangeEntry change = m_index.changes()[id];
    const TableDefinition* table = tableOf(change, m_dictionary);
    Entry entry{key, Scn{}, infiniteScn, table, isSystemTable(change, table), ++m_lookUps};
    const auto mayTurnAt = [&](Scn scn) {
        if (scn <= change.scn) {
            entry.first = std::max(entry.first, scn);
        } else {
            entry.last = std::min(entry.last, Scn{toNumber(scn) - 1});
        }
    };
    const std::optional<ObjectId> object = objectOf(change, m_dictionary);
    for (const auto& source : m_dictionary.sources()) {
        mayTurnAt(source->origin.scn.value_or(Scn{}));
        if (const auto versions = object ? source->versions.find(*object) : source->versions.end();
            versions != source->versions.end()) {
            for (const TableVersion& version : versions->second) {
                mayTurnAt(version.from);
                mayTurnAt(version.until);
            }
        }
    }
    return entry;
}

} // namespace redoscope
