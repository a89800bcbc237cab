#pragma once

#include "core/model/index/Column.h"
#include "core/model/index/Entries.h"

namespace redoscope {

class Catalogue;
struct RedoRange;

/// A part of an ActivityAxis. Its end is not included.
struct AxisSpan {
    double begin = 0;
    double end = 0;

    double length() const { return end - begin; }
    double centre() const { return begin + length() / 2; }
    bool operator==(const AxisSpan&) const = default;
};

/// Puts redo on a line: by wallClockSeconds(), which no time zone ever shifts, or by SCN. A second or an SCN is one
/// unit long.
struct ActivityAxis {
    enum class Kind : std::uint8_t { Time, Scn };

    Kind kind = Kind::Time;
    /// SCNs count from here, since a double does not hold the largest exactly. It is a round number.
    Scn origin{};

    static ActivityAxis of(Kind wanted, const Catalogue& catalogue);

    bool isTime() const { return kind == Kind::Time; }
    double positionOf(Scn scn, RedoTime time) const;
    /// Positions as times on a time axis, and as SCNs on an SCN axis. Both are clamped to what redo can hold.
    Scn scnAt(double position) const;
    static RedoTime timeAt(double position);

    /// Every second, or SCN, that the span touches.
    RedoRange rangeOf(AxisSpan span) const;
    /// An end that the range leaves open is infinite. Limits of the other kind are found through the clock, to the
    /// second.
    AxisSpan spanOf(const RedoRange& range, const Column<ClockTick>& clock) const;

    bool operator==(const ActivityAxis&) const = default;
};

} // namespace redoscope
