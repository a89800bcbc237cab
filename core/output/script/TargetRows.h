#pragma once

#include "core/output/plan/ScriptPlanner.h"

namespace redoscope {

/// A row in the database that the script runs on, at the moment when the script comes to one of its changes.
struct TargetRow {
    enum class Place : std::uint8_t {
        Original,  ///< It is where the logs say.
        Inserted,  ///< The script has inserted it, under another ROWID.
        Gone,      ///< It was deleted later, and the script has not brought it back.
        Displaced, ///< The logs do not show it deleted, but another row has its ROWID later.
    };

    Place place = Place::Original;
    RowValues values;
};

/// Works out target rows from the row timeline and the plan. It is quickest if it is asked in the order of the script.
class TargetRows {
public:
    explicit TargetRows(Planning& planning) : m_planning(planning) {}

    /// The change must have been through adaptForScript().
    TargetRow before(const NamedChange& change);
    /// Nothing if the ROWID of the change names its row, provided that the row is at its original place.
    std::optional<MessageId> whyRowIdFails(const Change& change);

private:
    /// A row's values after so many steps, kept so that a busy row is not read from its start again and again.
    struct Cursor {
        std::size_t steps = 0;
        RowValues values;
    };

    /// The change as far as the script writes it.
    NamedChange readWritten(ChangeId id);
    RowValues valuesForUndo(const RowLife& run);
    RowValues valuesForRedo(const RowLife& run, bool isInserted);
    std::optional<Cursor> takeCursor(const RowLife& run);
    void keepCursor(const RowLife& run, const Cursor& cursor);

    Planning& m_planning;
    /// The key is the first change in the row's life.
    std::map<ChangeId, Cursor> m_cursors;
};

/// An undo runs on the tables as they are after all that the logs and the dictionaries know of, so for it a change
/// takes on the newest names. In both directions, a column that an update leaves as it was needs no statement, and
/// an update is cut to the chosen columns.
void adaptForScript(NamedChange& change, TableLineage& lineage, const Planning& planning,
                    ColumnChoice::Part part = ColumnChoice::Part::Chosen);

} // namespace redoscope
