#include "ui/shared/lists/ListFormat.h"

#include "core/model/index/Index.h"
#include "ui/shared/base/DisplayText.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>

namespace redoscope::ui {
namespace {

constexpr std::uint32_t xidsMeasured = 200;
constexpr qsizetype yearLength = 5;
constexpr qsizetype dateLength = 11;

} // namespace

ListFormat ListFormat::of(const Snapshot& snapshot) {
    ListFormat format;
    if (snapshot.index == nullptr) {
        return format;
    }
    const Index& index = *snapshot.index;
    RedoTime earliest{0xFFFFFFFF};
    RedoTime latest{};
    Scn highest{};
    for (const ThreadLogs& thread : index.catalogue().threads()) {
        for (const ThreadLogs::Entry& entry : thread.entries) {
            const LogHeader& header = index.catalogue().log(entry.log).header;
            earliest = std::min(earliest, header.firstTime);
            latest = std::max(latest, header.nextTime.value_or(header.firstTime));
            highest = std::max(highest, header.nextScn != infiniteScn ? header.nextScn : header.firstScn);
        }
    }
    if (const std::uint32_t changes = index.changes().size(); changes > 0) { // An open log's header has no end.
        latest = std::max(latest, index.changes().time(ChangeId{changes - 1}));
        highest = std::max(highest, index.changes().scn(ChangeId{changes - 1}));
    }
    for (const qsizetype length : {yearLength, dateLength}) {
        if (const QString start = timeText(earliest).left(length); timeText(latest).startsWith(start)) {
            format.commonDate = start;
        }
    }
    format.scnSpecimen.fill(u'0', scnText(highest).size());

    const std::uint32_t count = index.transactions().settledCount();
    for (std::uint32_t place = count - std::min(count, xidsMeasured); place < count; ++place) {
        const Xid xid = index.transactions()[index.transactions().settled(place)].xid;
        format.xidSpecimen.fill(u'0', std::max(format.xidSpecimen.size(), fromUtf8(toString(xid)).size()));
    }
    return format;
}

QString ListFormat::time(RedoTime moment) const {
    const QString text = timeText(moment);
    return text.startsWith(commonDate) ? text.mid(commonDate.size()) : text;
}

QString ListFormat::count(std::uint64_t number) {
    if (number < 100'000) {
        return countText(number);
    }
    if (number < 1'000'000) {
        return QCoreApplication::translate("ListFormat", "%1 k").arg(number / 1000);
    }
    const double millions = static_cast<double>(number) / 1e6;
    return QCoreApplication::translate("ListFormat", "%L1 M").arg(millions, 0, 'f', millions < 99 ? 1 : 0);
}

QString ListFormat::size(std::uint64_t bytes) {
    if (bytes < 1024) {
        return QCoreApplication::translate("ListFormat", "%1 B").arg(bytes);
    }
    std::uint64_t shown = bytes;
    while (shown >= 1024) {
        shown /= 1024;
    }
    return QLocale().formattedDataSize(static_cast<qint64>(bytes), shown < 99 ? 1 : 0);
}

QString ListFormat::timeSpecimen() const {
    return timeText({}).mid(commonDate.size());
}

} // namespace redoscope::ui
