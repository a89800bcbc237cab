#pragma once

#include "core/base/Bytes.h"

namespace redoscope {

std::optional<std::string> decodeRowId(Bytes stored);

/// A physical rowid has the usual 18 characters; a logical or foreign one starts with an asterisk.
std::optional<std::string> decodeUniversalRowId(Bytes stored);

} // namespace redoscope
