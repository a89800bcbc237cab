#pragma once

#include "core/base/RedoTime.h"
#include "ui/document/Snapshot.h"

#include <QString>

namespace redoscope::ui {

/// How wide times and numbers have to be for one set of logs. The lists have no room to spare.
struct ListFormat {
    /// A time of the day within which all logs lie, if there is such a day.
    std::optional<RedoTime> onlyDay;
    QString scnSpecimen = QString(8, u'0');
    QString xidSpecimen = QString(9, u'0');

    static ListFormat of(const Snapshot& snapshot);

    /// Without the date if that is the only day.
    QString time(RedoTime moment) const;
    QString timeSpecimen() const;
    /// Briefer than sizeText().
    static QString size(std::uint64_t bytes);
};

} // namespace redoscope::ui
