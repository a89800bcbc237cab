#pragma once

#include "core/model/index/Entries.h"

#include <string>
#include <variant>

namespace redoscope::ui {

/// What the Data tab is asked to show. Back and Forward return to it, and a case file keeps it.
struct DataPlace {
    enum class Subject : std::uint8_t { Rows, Changes, Deleted, DroppedColumn };
    /// An SCN, a time, or just before a change. None of them stands for the table's default.
    using Point = std::variant<std::monostate, Scn, RedoTime, ChangeId>;

    /// Nothing until a table has been chosen.
    std::optional<ObjectKey> table;
    Subject subject = Subject::Rows;
    std::string droppedColumn;
    Point point;

    bool operator==(const DataPlace&) const = default;
};

/// The point as of which rows are on screen.
struct ShownPoint {
    Scn scn{};
    std::optional<RedoTime> time;

    bool operator==(const ShownPoint&) const = default;
};

} // namespace redoscope::ui
