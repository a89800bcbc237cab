#include "ui/timeline/TimelineText.h"

#include "core/io/FileSystem.h"
#include "ui/base/DisplayText.h"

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

QString TimelineText::overview(const Catalogue& catalogue) {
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
    return QStringList{oneLine(first.header.databaseName),
                       tr("Oracle %1").arg(fromUtf8(toString(first.layout.version))),
                       count == 1 ? tr("1 log") : tr("%1 logs").arg(countText(count)), sizeText(bytes),
                       firstDay == lastDay ? firstDay : tr("%1 to %2").arg(firstDay, lastDay)}
        .join(QStringLiteral("  ·  "));
}

} // namespace redoscope::ui
