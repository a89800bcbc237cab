#include "core/logminer/functions/Sql.h"

#include "core/base/Identifiers.h"
#include "core/base/Text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace redoscope::logminer {
namespace {

Message nameOf(SqlType type) {
    constexpr std::array names{"NULL", "NUMBER", "NUMBER", "VARCHAR2", "DATE", "TIMESTAMP", "RAW", "INTERVAL"};
    return type == SqlType::Condition ? Message(msg("a condition")) : names.at(toNumber(type));
}

Sql wrapped(std::string_view function, const Sql& value, SqlType type) {
    return call(function, {&value, 1}, type);
}

/// The type that holds both without a conversion that could fail; nothing if there is none.
std::optional<SqlType> commonType(SqlType left, SqlType right) {
    if (left == right || right == SqlType::Null) {
        return left;
    }
    if (left == SqlType::Null) {
        return right;
    }
    if (isNumeric(left) && isNumeric(right)) {
        return SqlType::Number;
    }
    return isDated(left) && isDated(right) ? std::optional(SqlType::Timestamp) : std::nullopt;
}

/// N > 2.5 is N > 2, and N >= 2.5 is N >= 3.
Sql integerBound(const Sql& value, std::string_view sign, bool onTheRight) {
    if (sign.size() == 1 ? sign == "=" : sign.back() != '=') { // Also for <> and IS.
        return wrapped("ora_whole", value, SqlType::Integer);
    }
    const bool floor = (sign == ">" || sign == "<=") == onTheRight;
    return wrapped(floor ? "ora_whole_below" : "ora_whole_above", value, SqlType::Integer);
}

Sql shifted(const Sql& date, char sign, const Sql& days) {
    const Sql amount = days.type == SqlType::Interval ? days : convert(days, SqlType::Number);
    return call(sign == '+' ? "ora_add_days" : "ora_subtract_days", std::array{date, amount},
                days.type == SqlType::Interval ? date.type : SqlType::Date);
}

} // namespace

QueryError inconsistent(const Sql& value, SqlType expected) {
    if (value.type == SqlType::Interval) {
        return unsupported(msg("an INTERVAL that is not added to a date or taken from one"), value.offset);
    }
    return QueryError(msg("inconsistent types: expected {0}, found {1}", nameOf(expected), nameOf(value.type)),
                      value.offset);
}

std::string listOf(std::span<const Sql> values) {
    std::string list;
    for (const Sql& value : values) {
        list += (list.empty() ? "" : ", ") + value.text;
    }
    return list;
}

Sql call(std::string_view function, std::span<const Sql> arguments, SqlType result) {
    return {fmt::format("{}({})", function, listOf(arguments)), result,
            arguments.empty() ? 0 : arguments.front().offset};
}

Sql convert(Sql value, SqlType to) {
    const SqlType from = value.type;
    if (from == to || from == SqlType::Null || (isDated(from) && isDated(to)) ||
        (from == SqlType::Date && to == SqlType::Text)) {
        value.type = to;
        return value;
    }
    if (to == SqlType::Number && (from == SqlType::Integer || from == SqlType::Text)) {
        return wrapped("ora_to_number", value, to);
    }
    if (to == SqlType::Text && isNumeric(from)) {
        return wrapped("ora_format_number", value, to);
    }
    if (to == SqlType::Text && from == SqlType::Timestamp) {
        return {"(" + value.text + " || '.000000000')", to, value.offset};
    }
    if (to == SqlType::Text && from == SqlType::Raw) {
        return wrapped("ora_rawtohex", value, to);
    }
    if (from == SqlType::Text && (to == SqlType::Raw || isDated(to))) {
        return wrapped(to == SqlType::Raw ? "ora_hextoraw" : "ora_to_date", value, to);
    }
    throw inconsistent(value, to);
}

SqlType unify(std::span<Sql> values) {
    SqlType type = SqlType::Null;
    for (const Sql& value : values) {
        const auto common = commonType(type, value.type);
        if (!common) {
            throw inconsistent(value, type);
        }
        type = *common;
    }
    for (Sql& value : values) {
        value = convert(std::move(value), type);
    }
    return type;
}

SqlType convertToFirst(std::span<Sql> values) {
    const SqlType first = values.front().type;
    for (Sql& value : values) {
        if (!commonType(first, value.type)) {
            value = convert(std::move(value), first == SqlType::Integer ? SqlType::Number : first);
        }
    }
    return unify(values);
}

void makeComparable(Sql& left, std::string_view sign, Sql& right) {
    const auto mayHaveFraction = [](const Sql& value) {
        return value.type == SqlType::Number || value.type == SqlType::Text;
    };
    if (left.type == SqlType::Integer && mayHaveFraction(right)) {
        right = integerBound(right, sign, true);
    } else if (right.type == SqlType::Integer && mayHaveFraction(left)) {
        left = integerBound(left, sign, false);
    } else if (left.padded && right.padded) {
        left.text = "rtrim(" + left.text + ')';
        right.text = "rtrim(" + right.text + ')';
    } else if (!commonType(left.type, right.type)) {
        // Text gives way to any other type.
        Sql& weaker = left.type == SqlType::Text ? left : right;
        weaker = convert(weaker, left.type == SqlType::Text ? right.type : left.type);
    }
}

Sql compare(Sql left, std::string_view sign, Sql right) {
    makeComparable(left, sign, right);
    return {fmt::format("({} {} {})", left.text, sign, right.text), SqlType::Condition, left.offset};
}

Sql arithmetic(const Sql& left, char sign, const Sql& right) {
    const bool additive = sign == '+' || sign == '-';
    if (sign == '-' && isDated(left.type) && isDated(right.type)) {
        if (left.type == SqlType::Timestamp || right.type == SqlType::Timestamp) {
            throw unsupported(msg("the difference of two TIMESTAMPs"), left.offset,
                              msg("add 0 to each to make it a DATE"));
        }
        return call("ora_days_between", std::array{left, right}, SqlType::Number);
    }
    if (additive && isDated(left.type)) {
        return shifted(left, sign, right);
    }
    if (sign == '+' && isDated(right.type)) {
        return shifted(right, sign, left);
    }
    constexpr std::array functions{"ora_add", "ora_subtract", "ora_multiply", "ora_divide"};
    return call(functions.at(std::string_view("+-*/").find(sign)),
                std::array{convert(left, SqlType::Number), convert(right, SqlType::Number)}, SqlType::Number);
}

Sql concatenate(std::span<const Sql> values) {
    std::vector<std::string> parts;
    parts.reserve(values.size());
    for (const Sql& value : values) {
        parts.push_back("ifnull(" + convert(value, SqlType::Text).text + ", '')");
    }
    return {"nullif(" + join(parts, " || ") + ", '')", SqlType::Text, values.front().offset,
            std::ranges::all_of(values, &Sql::padded)};
}

} // namespace redoscope::logminer
