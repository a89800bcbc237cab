#include "core/query/Clock.h"

#include "core/base/Search.h"
#include "core/index/Index.h"

namespace redoscope {

std::optional<RedoTime> timeAtScn(const Index& index, Scn scn) {
    const Column<ClockTick>& ticks = index.clock();
    const std::uint32_t after = partitionPoint(ticks.size(), [&](std::uint32_t row) { return ticks[row].scn <= scn; });
    return after > 0 ? std::optional(ticks[after - 1].time) : std::nullopt;
}

} // namespace redoscope
