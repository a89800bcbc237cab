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
    /// Points can be added in any order; call seal() after the last.
    void add(double position, std::uint64_t amount);
    void seal();

    std::uint64_t sum(AxisSpan span) const;
    std::uint64_t total() const { return m_points.empty() ? 0 : m_points.back().amount; }

private:
    struct Point {
        double position = 0;
        /// After seal(), this is a running total that includes all earlier points.
        std::uint64_t amount = 0;
    };

    std::uint64_t sumBelow(double position) const;

    std::vector<Point> m_points;
};

/// A DDL statement, or a place in a log that could not be read or decoded.
struct ActivityMark {
    double position = 0;
    /// The DDL statement; None if the mark is for a problem.
    ChangeId ddl = ChangeId::None;
    /// For a problem: its place in ActivityProfile::problems, and the log that it is in.
    std::uint32_t problem = 0;
    LogId log{};

    bool isDdl() const { return ddl != ChangeId::None; }
};

/// How busy the database was, system changes included. It takes no filter.
struct ActivityProfile {
    /// Whole blocks, at the second, or the first SCN of the second, in which they were begun. Empty for an import.
    ActivitySeries redoBytes;
    ActivitySeries commits;
    ActivitySeries rollbacks;
    ActivitySeries partialRollbacks;
    /// Sorted by position.
    std::vector<ActivityMark> marks;
    Problems problems;

    /// Covers what has been indexed so far. It may read the open log, to find its end. After a stop, drop the result.
    static ActivityProfile of(const Index& index, const ActivityAxis& axis, const std::stop_token& stop = {});
};

} // namespace redoscope
