#pragma once

#include "core/base/Identifiers.h"
#include "core/base/RedoTime.h"

namespace redoscope {

class Index;

/// What the server's clock showed at an SCN. Nothing before the first record.
std::optional<RedoTime> timeAtScn(const Index& index, Scn scn);

} // namespace redoscope
