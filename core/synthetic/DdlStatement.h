#pragma once

#include "core/base/Identifiers.h"

#include <vector>

namespace redoscope::synthetic {

/// Oracle's audit action codes. Any other number will do as well.
enum class DdlCommand : std::uint16_t {
    CreateTable = 1,
    CreateIndex = 9,
    DropTable = 12,
    AlterTable = 15,
    TruncateTable = 85,
};

struct DdlStatement {
    /// A long one is logged in several parts.
    std::string text;
    DdlCommand command = DdlCommand::AlterTable;
    std::string owner;
    std::string objectName;
    ObjectId objectId{};
    /// If false, the statement's transaction is rolled back.
    bool succeeds = true;
    /// Listed before its own object, as the parent of a new table's foreign key can be.
    std::vector<ObjectId> alsoAffects;
};

} // namespace redoscope::synthetic
