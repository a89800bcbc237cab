#pragma once

#include "core/base/Message.h"

#include <set>
#include <string>
#include <string_view>

namespace redoscope {

/// The message, followed by " (did you mean ORDERS?)" if one of the known names is close to the mistyped one.
Message withSuggestion(const Message& message, std::string_view mistyped, const std::set<std::string>& known);

} // namespace redoscope
