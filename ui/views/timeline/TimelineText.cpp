#include "ui/views/timeline/TimelineText.h"

#include "core/analysis/filter/Selection.h"
#include "core/base/io/FileSystem.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/base/Language.h"
#include "ui/shared/lists/ListFormat.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace redoscope::ui {

QString TimelineText::lane(const TimelineLayout::Lane& lane, bool withThread) {
    if (lane.group == 0) {
        return tr("Thread %1").arg(lane.thread);
    }
    return withThread ? tr("Thread %1, group %2").arg(lane.thread).arg(lane.group) : tr("Group %1").arg(lane.group);
}

QString TimelineText::details(const LogFile& log) {
    const LogHeader& header = log.header;
    QStringList lines{tr("Sequence %1 (%2)").arg(header.sequence).arg(lane({header.thread, header.group}, true)),
                      tr("From %1, SCN %2").arg(timeText(header.firstTime), scnText(header.firstScn))};
    if (log.state == LogState::Open || !header.nextTime) {
        lines << tr("Still open, so its end is not known");
    } else {
        lines << tr("Until %1, SCN %2").arg(timeText(*header.nextTime), scnText(header.nextScn));
    }
    lines << tr("%1, %2").arg(oneLine(fileName(log.name())), sizeText(log.source->size()));
    if (log.truncated) {
        lines << tr("The file is cut short");
    }
    return lines.join(u'\n');
}

QString TimelineText::details(const TimelineLayout::Gap& gap, const Catalogue& catalogue) {
    const LogHeader& after = catalogue.log(gap.after).header;
    return tr("Redo of thread %1 is missing between sequences %2 and %3")
        .arg(after.thread)
        .arg(catalogue.log(gap.before).header.sequence)
        .arg(after.sequence);
}

QString TimelineText::dictionaryBuild(bool begins, bool ends) {
    if (begins) {
        return ends ? tr("dictionary begin, dictionary end") : tr("dictionary begin");
    }
    return ends ? tr("dictionary end") : QString();
}

QString TimelineText::position(const ActivityAxis& axis, double at) {
    return axis.isTime() ? timeText(ActivityAxis::timeAt(at)) : tr("SCN %1").arg(scnText(axis.scnAt(at)));
}

QString TimelineText::length(const ActivityAxis& axis, double units) {
    auto rest = static_cast<std::uint64_t>(std::clamp(std::round(units), 1.0, 0x1p63));
    if (!axis.isTime()) {
        return tr("%1 SCNs", nullptr, plural(rest)).arg(countText(rest));
    }
    const std::array<std::pair<std::uint64_t, QString>, 4> measures{
        {{86'400, tr("%1 d")}, {3600, tr("%1 h")}, {60, tr("%1 min")}, {1, tr("%1 s")}}};
    QStringList parts;
    for (const auto& [seconds, pattern] : measures) {
        if (rest >= seconds && parts.size() < 2) {
            parts << pattern.arg(rest / seconds);
        }
        rest %= seconds;
    }
    return parts.join(u' ');
}

QString TimelineText::span(const ActivityAxis& axis, AxisSpan stretch) {
    const RedoRange range = axis.rangeOf(stretch);
    QString first = position(axis, stretch.begin);
    const double units = std::ceil(stretch.end) - std::floor(stretch.begin);
    if (units <= 1) {
        return first;
    }
    QString last = scnText(range.lastScn);
    if (axis.isTime()) {
        const bool sameDay = timeText(range.lastTime).section(u' ', 0, 0) == first.section(u' ', 0, 0);
        last = sameDay ? timeOfDayText(range.lastTime) : timeText(range.lastTime);
    }
    return tr("%1 to %2 (%3)").arg(first, last, length(axis, units));
}

QString TimelineText::redoRate(const ActivityAxis& axis, std::uint64_t bytes, double units) {
    const auto amount =
        axis.isTime() ? static_cast<std::uint64_t>(std::ceil(static_cast<double>(bytes) / units)) : bytes;
    const QString size = ListFormat::size(amount);
    return axis.isTime() ? tr("%1/s").arg(size) : size;
}

QString TimelineText::activity(const ActivityProfile& profile, const ActivityAxis& axis, AxisSpan stretch) {
    QStringList lines{span(axis, stretch)};
    if (profile.redoBytes.total() > 0) {
        const std::uint64_t bytes = profile.redoBytes.sum(stretch);
        lines << (axis.isTime() ? tr("Redo: %1, or %2").arg(sizeText(bytes), redoRate(axis, bytes, stretch.length()))
                                : tr("Redo: %1").arg(sizeText(bytes)));
    }
    lines << tr("Commits: %1").arg(countText(profile.commits.sum(stretch)))
          << tr("Rollbacks: %1").arg(countText(profile.rollbacks.sum(stretch)))
          << tr("Partial rollbacks: %1").arg(countText(profile.partialRollbacks.sum(stretch)));
    return lines.join(u'\n');
}

QString TimelineText::overview(const ChangeSource& source) {
    const Catalogue& catalogue = source.catalogue();
    std::uint64_t count = 0;
    std::uint64_t bytes = 0;
    const LogFile& first = catalogue.log(catalogue.threads().front().entries.front().log);
    RedoTime begin = first.header.firstTime;
    RedoTime end = begin;
    for (const LogFile& log : catalogue.logs()) {
        if (catalogue.role(log.id) == LogRole::Read) {
            ++count;
            bytes += log.source->size();
            begin = std::min(begin, log.header.firstTime);
            end = std::max(end, log.header.nextTime.value_or(log.header.firstTime));
        }
    }
    const QString firstDay = timeText(begin).section(u' ', 0, 0);
    const QString lastDay = timeText(end).section(u' ', 0, 0);
    const QString days = firstDay == lastDay ? firstDay : tr("%1 to %2").arg(firstDay, lastDay);
    if (!source.has(Capability::LogHeaders)) {
        return tr("Imported from %1  ·  %2").arg(oneLine(fileName(first.name())), days);
    }
    return QStringList{oneLine(first.header.databaseName),
                       tr("Oracle %1").arg(fromUtf8(toString(first.layout.version))),
                       tr("%1 logs", nullptr, plural(count)).arg(countText(count)), sizeText(bytes), days}
        .join(QStringLiteral("  ·  "));
}

} // namespace redoscope::ui
