#pragma once

#include "core/base/Problem.h"

namespace redoscope {

/// MyLOG's two files have one shape, so only their content tells them apart.
enum class ListKind : std::uint8_t { Tables, Columns };

/// A line of LOGTAB.TXT or LOGCOL.TXT.
struct ListRow {
    std::uint32_t line = 0;
    /// Links the two files; it is no object id.
    std::uint32_t tableNumber = 0;
    /// The object id, or the segment column id, which is 0 for a column that is not stored.
    std::uint32_t id = 0;
    /// The name of the table, or of the column.
    std::string name;
    /// The partition's name, or the type's.
    std::string detail;
};

/// Nothing if the start of a file is that of neither list.
std::optional<ListKind> listKindOf(std::string_view start);

/// One line that cannot be read fails the whole list: a table with a column missing would give wrong SQL.
Result<std::vector<ListRow>> readList(const std::string& path, ListKind kind, const std::string& encoding);

} // namespace redoscope
