#pragma once

#include "core/types/Value.h"

namespace redoscope {

/// The family of a value, if it is certain. Hex is no number, nor is what an export has in quotes.
inline std::optional<ValueKind> certainKindOf(const Value& value, const ColumnType& type) {
    return value.decoded() && !type.quoted ? valueKindOf(type) : std::nullopt;
}

} // namespace redoscope
