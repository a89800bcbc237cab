#pragma once

#include "core/dictionary/Dictionary.h"

namespace redoscope {

/// One version of one table in one source. The pointers live as long as any copy of the dictionary.
struct ListedTable {
    const DictionarySource* source = nullptr;
    const TableDefinition* table = nullptr;
    /// The id of the table itself. If the source does not tell it from the ids of its parts, the lowest of them.
    ObjectId object{};
    /// Its partitions, and the index and overflow segment of an index-organized table.
    std::vector<ObjectId> otherObjects;
    /// Nothing where the definition has no known start, or no known end.
    std::optional<Scn> from;
    std::optional<Scn> until;
};

/// Lists all tables, sorted by container, owner and name; the versions of a table come oldest first.
std::vector<ListedTable> listTables(const Dictionary& dictionary);

} // namespace redoscope
