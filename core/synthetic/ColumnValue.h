#pragma once

#include "core/base/Bytes.h"
#include "core/base/RedoTime.h"
#include "core/types/ColumnType.h"

#include <concepts>

namespace redoscope::synthetic {

/// A stored value; nothing for NULL.
using Cell = std::optional<ByteBuffer>;

/// Takes [-]digits[.digits][E[-]digits] with up to 20 pairs of digits. Throws std::invalid_argument otherwise.
ByteBuffer encodeNumber(std::string_view decimal);
/// A year before 1 AD is negative.
ByteBuffer encodeDate(const CivilTime& time);
ByteBuffer encodeTimestamp(const CivilTime& time, std::uint32_t nanoseconds);

/// A value as a scenario spells it: 42, "text", "19.99" for a NUMBER column, a CivilTime for a DATE, any bytes (such
/// as those of encodeTimestamp), or std::nullopt. As in Oracle, an empty text is NULL, except in a LOB.
class ColumnValue {
public:
    ColumnValue() = default;
    ColumnValue(std::nullopt_t /*null*/) {}
    template <std::integral Integer>
    ColumnValue(Integer number) : m_bytes(encodeNumber(std::to_string(number))) {}
    template <std::integral Integer>
    ColumnValue(std::optional<Integer> number) : ColumnValue(number ? ColumnValue(*number) : ColumnValue()) {}
    ColumnValue(std::string_view text) : m_bytes(toBuffer(asBytes(text))), m_isText(true) {}
    ColumnValue(const char* text) : ColumnValue(std::string_view(text)) {}
    ColumnValue(const std::string& text) : ColumnValue(std::string_view(text)) {}
    ColumnValue(const CivilTime& time) : m_bytes(encodeDate(time)) {}
    ColumnValue(ByteBuffer bytes) : m_bytes(std::move(bytes)) {}

    /// What a column of the type stores. For a LOB it is the content, which in a CLOB is UTF-16.
    Cell storedAs(DataType type) const;

private:
    Cell m_bytes;
    bool m_isText = false;
};

using ColumnValues = std::vector<ColumnValue>;

} // namespace redoscope::synthetic
