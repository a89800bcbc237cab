#pragma once

#include "core/base/Identifiers.h"

namespace redoscope {

/// Takes 48212391, 48,212,391, 0x2dfa9a7, and a dump's wrap and base, 0x0000.02dfa9a7.
std::optional<Scn> parseScn(std::string_view text);

} // namespace redoscope
