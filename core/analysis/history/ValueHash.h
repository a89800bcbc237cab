#pragma once

#include "core/model/changes/NamedChange.h"

#include <algorithm>

namespace redoscope {

/// Stands for a list of values in eight bytes, so that millions of rows can be matched up.
class ValueHash {
public:
    ValueHash& add(std::uint64_t number) {
        m_value = (m_value ^ number) * 0x9E3779B97F4A7C15;
        m_value ^= m_value >> 32;
        return *this;
    }

    ValueHash& add(std::string_view text) { return add(std::uint64_t{std::hash<std::string_view>{}(text)}); }

    std::uint64_t value() const { return m_value; }

private:
    std::uint64_t m_value = 1;
};

enum class Moment : std::uint8_t { Before, After };
enum class NullsCount : std::uint8_t { No, Yes };

/// Nothing if one of the columns is not logged, or is a NULL that does not count.
inline std::optional<std::uint64_t> hashOfColumns(ValueHash hash, const NamedChange& change,
                                                  const ColumnNumbers& columns, Moment moment, NullsCount nulls) {
    for (const ColumnNumber number : columns) {
        const auto column = std::ranges::find(change.columns, number, &NamedColumn::number);
        if (column == change.columns.end()) {
            return std::nullopt;
        }
        const Cell& cell = moment == Moment::Before ? column->oldValue() : column->newValue();
        if (!cell.isLogged() || (cell.state == Cell::State::Null && nulls == NullsCount::No)) {
            return std::nullopt;
        }
        hash.add(toNumber(cell.state)).add(cell.value.text);
    }
    return hash.value();
}

inline bool writesAnyOf(const NamedChange& change, const ColumnNumbers& columns) {
    return std::ranges::any_of(change.columns, [&](const NamedColumn& column) {
        return column.written && std::ranges::find(columns, column.number) != columns.end();
    });
}

} // namespace redoscope
