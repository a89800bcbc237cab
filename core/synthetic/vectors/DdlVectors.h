#pragma once

#include "core/synthetic/DdlStatement.h"
#include "core/synthetic/log/RecordBody.h"

namespace redoscope::synthetic {

std::size_t ddlParts(const DdlStatement& statement);

/// 24.1. Parts are counted from 0 here.
void addDdlPart(RecordBody& record, Xid xid, std::string_view user, std::uint32_t userId, const DdlStatement& statement,
                std::size_t part);

} // namespace redoscope::synthetic
