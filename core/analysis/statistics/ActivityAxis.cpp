#include "core/analysis/statistics/ActivityAxis.h"

#include "core/analysis/filter/Selection.h"
#include "core/base/Search.h"
#include "core/redo/log/Catalogue.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace redoscope {
namespace {

constexpr std::uint64_t originStep = 1'000'000'000'000;
constexpr double endless = std::numeric_limits<double>::infinity();

/// How many ticks satisfy a condition that holds up to some point, and then no more.
template <typename Condition>
std::uint32_t ticksWhile(const Column<ClockTick>& clock, Condition holds) {
    return partitionPoint(clock.size(), [&](std::uint32_t tick) { return holds(clock[tick]); });
}

} // namespace

ActivityAxis ActivityAxis::of(Kind wanted, const Catalogue& catalogue) {
    if (wanted == Kind::Time || catalogue.threads().empty()) {
        return {wanted};
    }
    Scn lowest = infiniteScn;
    for (const ThreadLogs& thread : catalogue.threads()) {
        lowest = std::min(lowest, catalogue.log(thread.entries.front().log).header.firstScn);
    }
    return {wanted, Scn{toNumber(lowest) / originStep * originStep}};
}

double ActivityAxis::positionOf(Scn scn, RedoTime time) const {
    if (isTime()) {
        return static_cast<double>(wallClockSeconds(time));
    }
    return static_cast<double>(toNumber(std::max(scn, origin)) - toNumber(origin));
}

Scn ActivityAxis::scnAt(double position) const {
    const auto distance = static_cast<std::uint64_t>(std::clamp(position, 0.0, 0x1p63));
    return Scn{toNumber(origin) + std::min(distance, toNumber(infiniteScn) - toNumber(origin))};
}

RedoTime ActivityAxis::timeAt(double position) {
    const RedoRange all;
    const auto beyond = position < static_cast<double>(wallClockSeconds(all.firstTime)) ? all.firstTime : all.lastTime;
    return fromWallClockSeconds(static_cast<std::int64_t>(std::clamp(position, 0.0, 0x1p40))).value_or(beyond);
}

RedoRange ActivityAxis::rangeOf(AxisSpan span) const {
    const double last = std::max(span.begin, std::ceil(span.end) - 1);
    if (isTime()) {
        return {.firstTime = timeAt(span.begin), .lastTime = timeAt(last)};
    }
    return {.firstScn = scnAt(span.begin), .lastScn = scnAt(last)};
}

AxisSpan ActivityAxis::spanOf(const RedoRange& range, const Column<ClockTick>& clock) const {
    const RedoRange all;
    const auto positionOfTick = [&](std::uint32_t tick) {
        return tick < clock.size() ? positionOf(clock[tick].scn, clock[tick].time) : endless;
    };
    const auto secondOf = [&](Scn scn) {
        const std::uint32_t reached = ticksWhile(clock, [&](const ClockTick& tick) { return tick.scn <= scn; });
        return reached > 0 ? positionOfTick(reached - 1) : -endless;
    };
    const auto scnOfFirstTick = [&](auto isEarlier) {
        return positionOfTick(ticksWhile(clock, [&](const ClockTick& tick) { return isEarlier(tick.time); }));
    };

    AxisSpan span{-endless, endless};
    if (range.firstScn != all.firstScn) {
        span.begin = isTime() ? secondOf(range.firstScn) : positionOf(range.firstScn, {});
    }
    if (range.lastScn != all.lastScn) {
        span.end = (isTime() ? secondOf(range.lastScn) : positionOf(range.lastScn, {})) + 1;
    }
    if (range.firstTime != all.firstTime) {
        span.begin =
            std::max(span.begin, isTime() ? positionOf({}, range.firstTime)
                                          : scnOfFirstTick([&](RedoTime time) { return time < range.firstTime; }));
    }
    if (range.lastTime != all.lastTime) {
        span.end = std::min(span.end, isTime() ? positionOf({}, range.lastTime) + 1
                                               : scnOfFirstTick([&](RedoTime time) { return time <= range.lastTime; }));
    }
    return {span.begin, std::max(span.begin, span.end)};
}

} // namespace redoscope
