#pragma once

#include "core/base/RedoTime.h"
#include "ui/shared/document/Snapshot.h"

#include <QString>

namespace redoscope::ui {

/// How wide times and numbers have to be for one set of logs. The lists have no room to spare.
struct ListFormat {
    /// How the dates of all logs begin: with the whole date, with the year, or with nothing.
    QString commonDate;
    QString scnSpecimen = QString(8, u'0');
    QString xidSpecimen = QString(9, u'0');

    static ListFormat of(const Snapshot& snapshot);

    /// Leaves out the part of the date that all logs share.
    QString time(RedoTime moment) const;
    QString timeSpecimen() const;
    /// Briefer than countText() and sizeText(). Counts below 100,000 are exact.
    static QString count(std::uint64_t number);
    static QString size(std::uint64_t bytes);
};

} // namespace redoscope::ui
