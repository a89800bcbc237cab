#pragma once

#include "core/log/Catalogue.h"
#include "ui/timeline/TimelineLayout.h"

#include <QCoreApplication>

namespace redoscope::ui {

/// The timeline's labels and tooltips.
class TimelineText {
    Q_DECLARE_TR_FUNCTIONS(TimelineText)

public:
    /// Only numbers from the log go into it: a chart takes its labels for markup.
    static QString lane(const TimelineLayout::Lane& lane, bool withThread);
    static QString details(const LogFile& log);
    static QString details(const TimelineLayout::Gap& gap, const Catalogue& catalogue);
    /// Empty if a build neither begins nor ends in the log.
    static QString dictionaryBuild(bool begins, bool ends);
    /// One line: database, version, logs and period.
    static QString overview(const Catalogue& catalogue);
};

} // namespace redoscope::ui
