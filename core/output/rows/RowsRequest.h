#pragma once

#include "core/analysis/filter/Selection.h"

#include <variant>

namespace redoscope {

/// An SCN, or a time by the server's clock.
using PointInTime = std::variant<Scn, RedoTime>;

/// As in Oracle, a time without its seconds is the start of that minute, and a date the start of that day.
std::optional<PointInTime> parsePointInTime(std::string_view text);

/// Which rows of which table are wanted. `rows`, `restore` and the window all say it this way.
struct RowsRequest {
    enum class Kind : std::uint8_t {
        /// The rows as committed at one point.
        AsOf,
        /// The rows that the selected changes deleted, as those found them.
        Deleted,
        /// The values that a DROP COLUMN removed, each with the key of its row.
        DroppedColumn,
    };

    /// TABLE or OWNER.TABLE, under any name that it has had, or "OBJ# n".
    std::string table;
    /// Any object of the table. If it is given, the name is not used.
    std::optional<ObjectKey> object;

    Kind kind = Kind::AsOf;
    /// For AsOf. By default it is just before the table's last DROP or TRUNCATE, or else the end of the logs.
    std::optional<PointInTime> asOf;
    /// For AsOf without a point: just before this DDL, or before the commit of this change's transaction. For a dropped
    /// column: the DDL that dropped it, where several have had its name.
    ChangeId before = ChangeId::None;
    std::string droppedColumn;
    /// It selects changes as for a script. For the kinds other than Deleted, it keeps the rows that have such a change.
    Selection selection;
    /// Keeps the rows whose values, as they are shown, pass it. It can only test new.COLUMN.
    Filter shownValues;

    /// Also gives rows that missing redo may have changed, and those that incomplete transactions deleted.
    bool includeIncomplete = false;
    /// Trusts the table's definition, although the dictionary may not fit its redo.
    bool confirmsDefinition = false;
};

} // namespace redoscope
