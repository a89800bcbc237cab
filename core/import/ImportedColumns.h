#pragma once

#include "core/changes/NamedChange.h"
#include "core/import/ImportOptions.h"
#include "core/import/Statement.h"

namespace redoscope {

struct ColumnSource {
    Statement statement;
    const LobCall* lobCall = nullptr;
    /// The change takes the statement back.
    bool reversed = false;
    bool dameng = false;
    std::optional<DateOrder> dateOrder;
};

/// Fills the columns and the images of a change whose definition is set.
void addNamedColumns(NamedChange& change, const ColumnSource& source);

/// Fills the images from a statement that has numbered columns and stored bytes.
void addStoredBytes(Change& change, const ColumnSource& source);

} // namespace redoscope
