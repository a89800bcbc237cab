#include "core/model/index/ChangeSearch.h"

#include "core/base/Search.h"

namespace redoscope {

RowRange changesAt(const ChangeTable& changes, Scn scn) {
    const std::uint32_t count = changes.size(); // Once, since the table can be growing.
    const std::uint32_t first =
        partitionPoint(count, [&](std::uint32_t row) { return changes.scn(ChangeId{row}) < scn; });
    return {first, partitionPoint(count - first,
                                  [&](std::uint32_t later) { return changes.scn(ChangeId{first + later}) == scn; })};
}

} // namespace redoscope
