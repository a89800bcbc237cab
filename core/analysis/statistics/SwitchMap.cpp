#include "core/analysis/statistics/SwitchMap.h"

#include "core/redo/log/Catalogue.h"

#include <algorithm>
#include <map>

namespace redoscope {
namespace {

constexpr std::int64_t hourSeconds = 3600;
constexpr std::int64_t daySeconds = SwitchMap::hoursPerDay * hourSeconds;
/// So that one header with a wrong year does not squeeze all other days into a corner.
constexpr std::int64_t longestPause = 32 * daySeconds;

} // namespace

SwitchMap::Tally SwitchMap::Day::total() const {
    Tally sum;
    for (const Tally& hour : hours) {
        sum.switches += hour.switches;
        sum.bytes += hour.bytes;
    }
    return sum;
}

AxisSpan SwitchMap::Day::spanOf(int firstHour, int lastHour) const {
    return {static_cast<double>(midnight + firstHour * hourSeconds),
            static_cast<double>(midnight + (lastHour + 1) * hourSeconds)};
}

SwitchMap SwitchMap::of(const Catalogue& catalogue) {
    SwitchMap map;
    std::map<std::int64_t, Day> busyDays;
    for (const ThreadLogs& thread : catalogue.threads()) {
        for (const ThreadLogs::Entry& entry : thread.entries) {
            const LogFile& log = catalogue.log(entry.log);
            const std::int64_t seconds = wallClockSeconds(log.header.firstTime);
            const std::int64_t midnight = seconds - seconds % daySeconds;
            Day& day = busyDays.try_emplace(midnight, Day{midnight}).first->second;
            Tally& tally = day.hours[static_cast<std::size_t>((seconds - midnight) / hourSeconds)];
            ++tally.switches;
            tally.bytes += log.source->size();
            map.peak = std::max(map.peak, tally.switches);
        }
    }
    for (const auto& [midnight, day] : busyDays) {
        if (!map.days.empty() && midnight - map.days.back().midnight <= longestPause) {
            for (std::int64_t quiet = map.days.back().midnight + daySeconds; quiet < midnight; quiet += daySeconds) {
                map.days.push_back({quiet});
            }
        }
        map.days.push_back(day);
    }
    return map;
}

} // namespace redoscope
