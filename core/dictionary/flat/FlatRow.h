#pragma once

#include "core/base/RedoTime.h"
#include "core/base/Text.h"

#include <cstdint>
#include <span>

namespace redoscope {

/// Typed access by column name to one row of a flat file. A value that is missing or wrong gives an empty one and is
/// remembered, so that the caller can check once at the end.
class FlatRow {
public:
    /// There are at least as many values as names.
    FlatRow(std::span<const std::string> names, std::span<const std::string_view> values)
        : m_names(names), m_values(values) {}

    bool has(std::string_view column) const;
    bool intact() const { return m_intact; }

    /// The content of a string, which is in the character set of the database.
    std::string text(std::string_view column);

    /// Nothing for NULL. A date that cannot be read leaves the row intact, and gives unreadableAlterationTime().
    std::optional<RedoTime> alterationTime(std::string_view column);

    /// The lowest 64 bits of a set of flags, which can have more.
    std::uint64_t flags(std::string_view column);

    template <typename Number>
    std::optional<Number> optionalNumber(std::string_view column) {
        if constexpr (std::is_enum_v<Number>) {
            const auto number = optionalNumber<std::underlying_type_t<Number>>(column);
            return number ? std::optional(Number{*number}) : std::nullopt;
        } else {
            const std::string_view digits = value(column);
            const auto number = parseInteger<Number>(digits);
            m_intact = m_intact && (number || digits.empty());
            return number;
        }
    }

    template <typename Number>
    Number number(std::string_view column) {
        const auto number = optionalNumber<Number>(column);
        m_intact = m_intact && number;
        return number.value_or(Number{});
    }

private:
    /// Empty for NULL.
    std::string_view value(std::string_view column);

    std::span<const std::string> m_names;
    std::span<const std::string_view> m_values;
    bool m_intact = true;
};

} // namespace redoscope
