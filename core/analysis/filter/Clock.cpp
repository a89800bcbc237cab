#include "core/analysis/filter/Clock.h"

#include "core/base/Search.h"
#include "core/model/index/Index.h"

#include <algorithm>

namespace redoscope {

std::optional<RedoTime> timeAtScn(const Index& index, Scn scn) {
    const Column<ClockTick>& ticks = index.clock();
    const std::uint32_t after = partitionPoint(ticks.size(), [&](std::uint32_t row) { return ticks[row].scn <= scn; });
    return after > 0 ? std::optional(ticks[after - 1].time) : std::nullopt;
}

std::optional<RedoTime> ServerClock::timeAt(Scn scn) {
    load();
    const auto after = std::ranges::upper_bound(m_readings, scn, {}, &Reading::scn);
    if (after == m_readings.begin() || (scn > std::prev(after)->scn && std::prev(after)->endsRedo)) {
        return std::nullopt;
    }
    return std::prev(after)->time;
}

std::optional<Scn> ServerClock::scnAt(RedoTime time) {
    load();
    const auto reached = std::ranges::find_if(m_readings, [&](const Reading& known) { return known.time >= time; });
    if (reached != m_readings.end() && reached->time == time) {
        return reached->scn;
    }
    if (reached == m_readings.end() || reached == m_readings.begin() || std::prev(reached)->endsRedo) {
        return std::nullopt;
    }
    return std::max(std::prev(reached)->scn, Scn{toNumber(reached->scn) - 1});
}

void ServerClock::load() {
    if (!m_readings.empty()) {
        return;
    }
    const Column<ClockTick>& clock = m_index.clock();
    m_readings.reserve(clock.size());
    for (std::uint32_t place = 0; place < clock.size(); ++place) {
        m_readings.push_back({clock[place].scn, clock[place].time});
    }
    for (const ThreadLogs& thread : m_index.catalogue().threads()) {
        for (std::size_t i = 0; i < thread.entries.size(); ++i) {
            const LogHeader& log = m_index.catalogue().log(thread.entries[i].log).header;
            const bool last = i + 1 == thread.entries.size() || thread.entries[i + 1].afterGap;
            m_readings.push_back({log.firstScn, log.firstTime});
            if (last && log.nextTime) {
                m_readings.push_back({log.nextScn, *log.nextTime, true});
            }
        }
    }
    std::erase_if(m_readings, [](const Reading& known) { return known.time == RedoTime{}; });
    std::ranges::stable_sort(m_readings, {}, [](const Reading& known) { return std::pair(known.scn, known.time); });
}

} // namespace redoscope
