#pragma once

#include "core/base/Identifiers.h"

#include <stop_token>
#include <vector>

namespace redoscope {

class Dictionary;
class Index;
struct ChangeEntry;

struct UnnamedObject {
    ObjectKey key;
    /// The number of its changes for which the dictionary has no table.
    std::uint32_t changes = 0;
    /// All of those are system changes.
    bool isSystem = true;
};

/// Whether the change is listed and is to the rows of an object, so that a table definition would name it.
bool needsTableName(const ChangeEntry& change);

/// Users' objects first, and the busiest first. It reads no log. Once stopped, it returns what it has counted.
std::vector<UnnamedObject> findUnnamedObjects(const Index& index, const Dictionary& dictionary,
                                              const std::stop_token& stop = {});

} // namespace redoscope
