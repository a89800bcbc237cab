#pragma once

#include "core/model/changes/NamedChange.h"
#include "core/model/import/ExportedDates.h"

namespace redoscope {

struct ColumnSource {
    Statement statement;
    const LobCall* lobCall = nullptr;
    /// The change takes the statement back.
    bool reversed = false;
    bool dameng = false;
    DateHabits dates;
};

/// Fills the columns and the images of a change whose definition is set.
void addNamedColumns(NamedChange& change, const ColumnSource& source);

/// Fills the images from a statement that has numbered columns and stored bytes.
void addStoredBytes(Change& change, const ColumnSource& source);

} // namespace redoscope
