#pragma once

#include "core/model/ddl/TableEdit.h"
#include "core/model/index/Index.h"

#include <stop_token>

namespace redoscope {

/// What the committed changes to one container's dictionary amount to.
struct DictionaryChanges {
    /// An object whose changes are those of a table: a partition, or the index that stores an index-organized table.
    struct Part {
        Scn scn{};
        /// A partition has the owner and name of its table, and the generated name of such an index has its id.
        std::string owner;
        std::string name;
        std::optional<ObjectId> table;
    };

    /// Each table's edits are in commit order.
    std::map<ObjectId, std::vector<TableEdit>> tables;
    std::map<ObjectId, Part> parts;
    /// Each segment that a table or partition has had. One that several have had maps to 0.
    std::unordered_map<DataObjectId, ObjectId> segments;
    std::unordered_map<std::uint32_t, std::string> users;
    std::unordered_map<ObjectId, NamedObject> sequences;
};

/// DDL changes the dictionary's tables by ordinary row changes, whose layouts we know in advance. Its text is not
/// parsed.
std::map<ContainerId, DictionaryChanges> readDictionaryChanges(const Index& index, const Dictionary& known,
                                                               const std::stop_token& stop);

} // namespace redoscope
