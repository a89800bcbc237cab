#pragma once

#include <string>
#include <string_view>

namespace redoscope {

/// Some databases do not double the quotes inside a string. This gives a statement or a LOB block as it should have
/// been written. A string stays as it is if the statement goes on after it; any other ends at the first quote after
/// which the statement does go on, and the buffer of a LOB write where its amount says.
///
/// A string whose content is in doubt becomes the comment that stands for a value that is not logged. Where its end is
/// in doubt, this throws SqlSyntaxError.
std::string withQuotesDoubled(std::string_view text);

} // namespace redoscope
