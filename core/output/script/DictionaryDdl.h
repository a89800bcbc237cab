#pragma once

#include "core/base/io/OutputFile.h"
#include "core/model/index/Index.h"
#include "core/output/script/CreateTable.h"

namespace redoscope {

/// A table as it last was.
struct FinalDefinition {
    /// Nothing if its dictionary applies in every container.
    std::optional<ContainerId> container;
    ObjectId object{};
    /// It points into the dictionary.
    const TableDefinition* table = nullptr;
    bool isDropped = false;
    /// Nothing if it is not known, or the SCNs are not the database's.
    std::optional<Scn> droppedAt;
};

/// The tables that have had that name, sorted by owner and name. Without a name, all but those that Oracle maintains.
/// `index` shows which tables were dropped, and is null if there are no logs.
std::vector<FinalDefinition> finalDefinitions(const Dictionary& dictionary, const Index* index, std::string_view name);

/// Writes a CREATE TABLE for each. Returns a warning for each table that gets only a comment.
Problems writeCreateTables(const std::vector<FinalDefinition>& tables, Output& output);

} // namespace redoscope
