#include "ui/views/timeline/TimelineLayout.h"

#include "core/redo/log/Catalogue.h"

#include <algorithm>
#include <set>

namespace redoscope::ui {
namespace {

using Lane = TimelineLayout::Lane;

std::vector<Lane> lanesOf(const Catalogue& catalogue) {
    std::set<Lane> lanes;
    for (const ThreadLogs& thread : catalogue.threads()) {
        for (const ThreadLogs::Entry& entry : thread.entries) {
            lanes.insert({thread.thread, catalogue.log(entry.log).header.group});
        }
    }
    return {lanes.begin(), lanes.end()};
}

AxisSpan spanOf(const LogHeader& header, const ActivityAxis& axis) {
    const double begin = axis.positionOf(header.firstScn, header.firstTime);
    const bool ended = axis.isTime() ? header.nextTime.has_value() : header.nextScn != infiniteScn;
    const double end = ended ? axis.positionOf(header.nextScn, header.nextTime.value_or(header.firstTime)) : begin;
    // A log can begin and end within one second, and the wall clock can step back.
    return {begin, std::max(begin + 0.5, end)};
}

/// Gives each open log an end, and the whole its margin.
void settleEnds(TimelineLayout& layout, double latest) {
    AxisSpan whole = layout.bars.front().span;
    for (const TimelineLayout::Bar& bar : layout.bars) {
        whole = {std::min(whole.begin, bar.span.begin), std::max(whole.end, bar.span.end)};
    }
    const double shortestOpen = std::max(1.0, whole.length() * 0.075);
    for (TimelineLayout::Bar& bar : layout.bars) {
        if (bar.open) {
            bar.span.end = std::max(latest, bar.span.begin + shortestOpen);
            whole.end = std::max(whole.end, bar.span.end);
        }
    }
    whole.end = std::max(whole.end, latest);
    const double margin = whole.length() * 0.012;
    layout.whole = {whole.begin - margin, whole.end + margin};
}

} // namespace

TimelineLayout TimelineLayout::of(const Catalogue& catalogue, const ActivityAxis& axis, double latest) {
    TimelineLayout layout{.lanes = lanesOf(catalogue)};
    const auto lanesBefore = [&](const Lane& lane) {
        return static_cast<int>(std::ranges::lower_bound(layout.lanes, lane) - layout.lanes.begin());
    };
    for (const ThreadLogs& thread : catalogue.threads()) {
        const int firstLane = lanesBefore({thread.thread, 0});
        const int lastLane =
            firstLane + static_cast<int>(std::ranges::count(layout.lanes, thread.thread, &Lane::thread)) - 1;
        for (const ThreadLogs::Entry& entry : thread.entries) {
            const LogFile& log = catalogue.log(entry.log);
            const AxisSpan span = spanOf(log.header, axis);
            if (entry.afterGap && &entry != &thread.entries.front()) {
                const Bar& before = layout.bars.back();
                layout.gaps.push_back(
                    {before.log, log.id, firstLane, lastLane, {std::min(before.span.end, span.begin), span.begin}});
            }
            layout.bars.push_back({log.id, log.header.sequence, lanesBefore({thread.thread, log.header.group}), span,
                                   log.state == LogState::Open});
        }
    }
    if (!layout.bars.empty()) {
        settleEnds(layout, latest);
    }
    return layout;
}

const TimelineLayout::Bar* TimelineLayout::barOf(LogId log) const {
    const auto found = std::ranges::find(bars, log, &Bar::log);
    return found != bars.end() ? &*found : nullptr;
}

} // namespace redoscope::ui
