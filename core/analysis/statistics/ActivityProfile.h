#pragma once

#include "core/analysis/statistics/ActivityAxis.h"
#include "core/base/Problem.h"

#include <stop_token>
#include <vector>

namespace redoscope {

class Index;

/// Amounts along an axis. Any span is summed in logarithmic time, so a chart costs the same at every zoom.
class ActivitySeries {
public:
    /// In any order, and then seal().
    void add(double position, std::uint64_t amount);
    void seal();

    std::uint64_t sum(AxisSpan span) const;
    std::uint64_t total() const { return m_points.empty() ? 0 : m_points.back().amount; }

private:
    struct Point {
        double position = 0;
        /// Once sealed, with that of all points before it.
        std::uint64_t amount = 0;
    };

    std::uint64_t sumBelow(double position) const;

    std::vector<Point> m_points;
};

/// A DDL statement, or a place in a log that could not be read or decoded.
struct ActivityMark {
    double position = 0;
    /// None for a problem.
    ChangeId ddl = ChangeId::None;
    /// For a problem: its place in ActivityProfile::problems, and the log that it is in.
    std::uint32_t problem = 0;
    LogId log{};

    bool isDdl() const { return ddl != ChangeId::None; }
};

/// How busy the database was, Oracle's own work included. It takes no filter.
struct ActivityProfile {
    /// Whole blocks, at the second, or the first SCN of the second, in which they were begun. Empty for an import.
    ActivitySeries redoBytes;
    ActivitySeries commits;
    ActivitySeries rollbacks;
    ActivitySeries partialRollbacks;
    /// By position.
    std::vector<ActivityMark> marks;
    Problems problems;

    /// Of as much as has been indexed. It may read the open log, to find its end. A result after a stop is useless.
    static ActivityProfile of(const Index& index, const ActivityAxis& axis, const std::stop_token& stop = {});
};

} // namespace redoscope
