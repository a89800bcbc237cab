#pragma once

#include <optional>
#include <string_view>

namespace redoscope {

/// For JSON in files. Real ones are under ten deep, and each level costs a parser some fifty times the byte it takes.
inline constexpr int deepestJsonFile = 100;

/// The offset of the first bracket that opens more than deepestJsonFile levels. It allocates nothing, and leaves it to
/// the parser whether the text is JSON.
std::optional<std::size_t> findTooDeepJson(std::string_view text);

} // namespace redoscope
