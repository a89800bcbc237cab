#pragma once

#include "core/base/Bytes.h"

namespace redoscope {

/// +2021-10
std::optional<std::string> decodeYearToMonth(Bytes stored);

/// -2 12:23:34.456789000
std::optional<std::string> decodeDayToSecond(Bytes stored);

} // namespace redoscope
