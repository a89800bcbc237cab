#pragma once

#include "core/base/Bytes.h"
#include "core/base/Identifiers.h"
#include "core/base/RedoTime.h"
#include "core/types/Decimal.h"

#include <concepts>
#include <variant>

namespace redoscope::logminer {

/// A value on its way into or out of SQLite, in the form that SqlType describes. By default it is NULL.
class SqlValue {
public:
    // Implicit, so that a column or a function can return what it has.
    SqlValue() = default;
    SqlValue(std::integral auto number) : m_value(static_cast<std::int64_t>(number)) {}
    SqlValue(std::same_as<double> auto number) : m_value(number) {}
    SqlValue(std::string text) {
        if (!text.empty()) {
            m_value = std::move(text);
        }
    }
    SqlValue(std::string_view text) : SqlValue(std::string(text)) {}
    SqlValue(const char* text) : SqlValue(std::string(text)) {}
    SqlValue(ByteBuffer bytes) : m_value(std::move(bytes)) {}
    SqlValue(const Decimal& number) : m_value(toBuffer(asBytes(number.key()))) {}
    SqlValue(Scn scn) : SqlValue(scn == infiniteScn ? SqlValue() : SqlValue(toNumber(scn))) {}
    /// The least time is what an export without a TIMESTAMP column has.
    SqlValue(RedoTime time) : SqlValue(time == RedoTime{} ? "" : toString(time, ' ')) {}
    template <typename Value>
    SqlValue(std::optional<Value> value) : SqlValue(value ? SqlValue(std::move(*value)) : SqlValue()) {}

    bool isNull() const { return m_value.index() == 0; }
    /// Null if it is of another kind.
    template <typename Kind>
    const Kind* as() const {
        return std::get_if<Kind>(&m_value);
    }

    // For NULL, these give an empty value or zero.
    std::string_view text() const;
    Bytes bytes() const;
    Decimal number() const;
    /// The number as a position or a length: its fraction is dropped, and it is clamped to a billion either way.
    int count() const;

    /// Orders by kind and then by content, which is not how SQL compares.
    auto operator<=>(const SqlValue&) const = default;

private:
    std::variant<std::monostate, std::int64_t, double, std::string, ByteBuffer> m_value;
};

} // namespace redoscope::logminer
