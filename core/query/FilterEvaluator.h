#pragma once

#include "core/query/FilterSyntax.h"

namespace redoscope {

/// As in SQL, a comparison with what is NULL or not logged is neither true nor false, and so is its negation.
enum class Truth : std::uint8_t { False, Unknown, True };

/// What a filter means. Selector has faster ways, but takes each of its verdicts from here.
Truth evaluate(const FilterNode& node, ChangeId change, ChangeReader& reader);

/// For a comparison of a field that is a number.
Truth compareNumber(std::optional<std::uint64_t> value, const FilterNode& node);

} // namespace redoscope
