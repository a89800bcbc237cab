#pragma once

#include "core/analysis/statistics/ActivityProfile.h"
#include "core/model/index/ChangeSource.h"
#include "core/redo/log/Catalogue.h"
#include "ui/views/timeline/TimelineLayout.h"

#include <QCoreApplication>

namespace redoscope::ui {

/// The timeline's labels and tooltips.
class TimelineText {
    Q_DECLARE_TR_FUNCTIONS(TimelineText)

public:
    static QString lane(const TimelineLayout::Lane& lane, bool withThread);
    static QString details(const LogFile& log);
    static QString details(const TimelineLayout::Gap& gap, const Catalogue& catalogue);
    /// Empty if a build neither begins nor ends in the log.
    static QString dictionaryBuild(bool begins, bool ends);
    /// A time or an SCN.
    static QString position(const ActivityAxis& axis, double at);
    /// Such as "5 min" or "200 SCNs".
    static QString length(const ActivityAxis& axis, double units);
    /// From where to where, and for how long.
    static QString span(const ActivityAxis& axis, AxisSpan stretch);
    /// On the time axis it gives bytes per second, and otherwise the bytes themselves.
    static QString redoRate(const ActivityAxis& axis, std::uint64_t bytes, double units);
    static QString activity(const ActivityProfile& profile, const ActivityAxis& axis, AxisSpan stretch);
    /// One line: database, version, logs and period.
    static QString overview(const ChangeSource& source);
};

} // namespace redoscope::ui
