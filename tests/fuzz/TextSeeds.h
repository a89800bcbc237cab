#pragma once

#include <string>
#include <string_view>

// Forms of a text that a fuzzer would not find by itself.
namespace redoscope::fuzz {

/// For ASCII text.
std::string markedUtf16(std::string_view text);

/// The text is stored in it as it is, so that mutations reach it.
std::string gzipped(std::string_view text);

} // namespace redoscope::fuzz
