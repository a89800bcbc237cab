#include "ui/views/timeline/TimeTicks.h"

#include "ui/shared/base/DisplayText.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace redoscope::ui {
namespace {

constexpr std::int64_t minute = 60;
constexpr std::int64_t hour = 60 * minute;
constexpr std::int64_t day = 24 * hour;

std::int64_t roundSeconds(double least) {
    constexpr auto steps =
        std::to_array<std::int64_t>({1, 2, 5, 10, 15, 30, minute, 2 * minute, 5 * minute, 10 * minute, 15 * minute,
                                     30 * minute, hour, 2 * hour, 3 * hour, 6 * hour, 12 * hour});
    const auto* found =
        std::ranges::find_if(steps, [&](std::int64_t step) { return static_cast<double>(step) >= least; });
    return found != steps.end() ? *found : static_cast<std::int64_t>(std::ceil(least / day)) * day;
}

} // namespace

double roundStep(const ActivityAxis& axis, double least) {
    if (axis.isTime()) {
        return static_cast<double>(roundSeconds(least));
    }
    const double power = std::pow(10, std::floor(std::log10(std::max(least, 1.0))));
    for (const double factor : {1, 2, 5}) {
        if (power * factor >= least) {
            return power * factor;
        }
    }
    return power * 10;
}

std::vector<TimeTick> scnTicks(const ActivityAxis& axis, AxisSpan span, int most) {
    const double step = roundStep(axis, span.length() / std::max(most, 1));
    const double first = std::ceil(std::max(span.begin, 0.0) / step) * step;
    std::vector<TimeTick> ticks;
    for (int tick = 0; tick <= most && first + tick * step <= span.end; ++tick) {
        ticks.push_back({first + tick * step, scnText(axis.scnAt(first + tick * step))});
    }
    return ticks;
}

std::vector<TimeTick> timeTicks(AxisSpan span, int most) {
    const std::int64_t step = roundSeconds(span.length() / std::max(most, 1));
    std::vector<TimeTick> ticks;
    auto seconds = static_cast<std::int64_t>(std::ceil(span.begin / static_cast<double>(step))) * step;
    for (; static_cast<double>(seconds) <= span.end; seconds += step) {
        const auto time = fromWallClockSeconds(seconds);
        if (!time) {
            continue;
        }
        const QString date = timeText(*time).section(u' ', 0, 0);
        const QString clock = timeOfDayText(*time).chopped(step < minute ? 0 : 3);
        const QString label = span.length() >= day ? date.section(u'-', 1) + u' ' + clock : clock;
        ticks.push_back({static_cast<double>(seconds), step >= day ? date : label});
    }
    return ticks;
}

} // namespace redoscope::ui
