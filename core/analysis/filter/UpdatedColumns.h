#pragma once

#include "core/dictionary/TableDefinition.h"
#include "core/model/index/Entries.h"

namespace redoscope {

class ChangeReader;

/// Which columns an update tells of. Both lists ascend.
struct UpdatedColumns {
    ColumnNumbers written;
    /// Logged only to identify the row.
    ColumnNumbers supplemental;
    /// False if the lists do not show what the statement did: the row was compressed, or is not decoded.
    bool telling = false;
};

/// Much cheaper than readNamed(), since no value is decoded.
UpdatedColumns readUpdatedColumns(ChangeReader& reader, ChangeId update);

/// "STATUS, TOTAL", without internal columns. The table can be null.
std::string columnList(const ColumnNumbers& columns, const TableDefinition* table);

} // namespace redoscope
