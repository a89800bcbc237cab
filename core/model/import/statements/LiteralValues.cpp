#include "core/model/import/statements/LiteralValues.h"

#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/types/DateText.h"
#include "core/types/Decimal.h"
#include "core/types/Numbers.h"
#include "core/types/Oson.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace redoscope {
namespace {

using Kind = Literal::Kind;
using Text = std::optional<std::string>;

bool isDigits(std::string_view text) {
    return text.find_first_not_of("0123456789") == std::string_view::npos;
}

/// All digits and no exponent, as decodeNumber() writes it.
Text numberText(std::string_view text) {
    // The session's NLS settings can make the point a comma.
    const auto number = parseDecimalNumber(
        text,
        {.leadingPlus = false, .points = ".,", .lowestExponent = -400, .highestExponent = 400, .minusAfterPlus = true});
    return number ? Text(number->plainText()) : std::nullopt;
}

/// Oracle prints a number with no sign but minus, and with no zero before the point or at either end.
bool isOraclesNumber(std::string_view text, std::string_view points = ".", std::size_t mostDigits = 38) {
    if (text == "0") {
        return true;
    }
    text.remove_prefix(text.starts_with('-') ? 1 : 0);
    const std::size_t point = std::min(text.find_first_of(points), text.size());
    const std::string_view fraction = text.substr(std::min(point + 1, text.size()));
    const bool fractionFits = point == text.size() || (!fraction.empty() && !fraction.ends_with('0'));
    return !text.empty() && !text.starts_with('0') && isDigits(text.substr(0, point)) && isDigits(fraction) &&
           fractionFits && point + fraction.size() <= mostDigits;
}

template <typename Float>
Text floatText(std::string text) {
    for (const std::string_view special : {floatNotANumber, floatInfinity, floatNegativeInfinity}) {
        if (equalsIgnoringCase(text, special)) {
            return std::string(special);
        }
    }
    std::ranges::replace(text, ',', '.');
    Float number{};
    const auto parsed = std::from_chars(text.data(), text.data() + text.size(), number);
    if (parsed.ec != std::errc{} || parsed.ptr != text.data() + text.size()) {
        return std::nullopt;
    }
    std::array<char, 32> buffer{};
    return std::string(buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), number).ptr);
}

/// LogMiner writes out a number of this size, so 1.2346E+12 is what some other tool has made of it.
bool isRoundedNumber(std::string_view text) {
    constexpr std::size_t shortestRounded = std::string_view("1.235").size();
    constexpr int mostDigits = 38;
    const std::size_t exponent = text.find_first_of("eE");
    const auto number = exponent != std::string_view::npos && exponent >= shortestRounded
                            ? parseDecimalNumber(text, {.points = ".,"})
                            : std::nullopt;
    return number && !number->isZero() && number->exponent > 0 && number->magnitude() <= mostDigits;
}

/// Years and months, or days, hours, minutes, seconds and a fraction.
Text intervalText(std::string_view text, LiteralForm form) {
    const char sign = text.starts_with('-') ? '-' : '+';
    std::string plain(text.substr(text.find_first_of("+-") == 0 ? 1 : 0));
    const std::size_t point = std::min(plain.find_first_of(".,"), plain.size());
    const std::string fraction = plain.substr(std::min(point + 1, plain.size()));
    plain.resize(point);
    std::ranges::replace_if(plain, [](char character) { return character == '-' || character == ':'; }, ' ');
    std::vector<std::uint32_t> parts;
    for (const std::string_view part : split(plain, ' ')) {
        const auto number = parseInteger<std::uint32_t>(part);
        if (!number) {
            return std::nullopt;
        }
        parts.push_back(*number);
    }
    if (form == LiteralForm::YearToMonth) {
        return parts.size() == 2 && fraction.empty() ? Text(fmt::format("{}{}-{:02}", sign, parts[0], parts[1]))
                                                     : std::nullopt;
    }
    if (parts.size() != 4 || fraction.size() > 9 || !isDigits(fraction)) {
        return std::nullopt;
    }
    return fmt::format("{}{} {:02}:{:02}:{:02}.{:0<9}", sign, parts[0], parts[1], parts[2], parts[3], fraction);
}

Text textOf(const Literal& literal, const ColumnType& type) {
    const auto is = [&](std::initializer_list<Kind> kinds) { return std::ranges::count(kinds, literal.kind) > 0; };
    const auto asItIs = [&](std::initializer_list<Kind> kinds) {
        return is(kinds) ? Text(literal.text) : std::nullopt;
    };
    const bool numeric = is({Kind::Text, Kind::Number});
    if (type.xml) {
        return asItIs({Kind::Xml, Kind::Text, Kind::Clob});
    }
    switch (type.info().literal) {
    case LiteralForm::Number:
        return numeric ? numberText(literal.text) : std::nullopt;
    case LiteralForm::BinaryFloat:
        return numeric ? floatText<float>(literal.text) : std::nullopt;
    case LiteralForm::BinaryDouble:
        return numeric ? floatText<double>(literal.text) : std::nullopt;
    case LiteralForm::YearToMonth:
    case LiteralForm::DayToSecond:
        return is({Kind::YearToMonth, Kind::DayToSecond, Kind::Text}) ? intervalText(literal.text, type.info().literal)
                                                                      : std::nullopt;
    case LiteralForm::Raw:
        return asItIs({Kind::Raw});
    case LiteralForm::Blob:
        return asItIs({Kind::Raw, Kind::Blob});
    case LiteralForm::Clob:
        return asItIs({Kind::Text, Kind::NationalText, Kind::Clob});
    case LiteralForm::Json:
        return asItIs({Kind::Text});
    case LiteralForm::Vector:
        return asItIs({Kind::Vector});
    case LiteralForm::Boolean:
        return asItIs({Kind::Boolean});
    default:
        return type.dataType != DataType::Unknown ? asItIs({Kind::Text, Kind::NationalText}) : std::nullopt;
    }
}

DataType dataTypeOfTime(const Literal& literal) {
    const auto date = DateText::parse(literal.text, literal.mask);
    if (date && !date->zone().empty()) {
        return DataType::TimestampWithZone;
    }
    if (literal.kind == Kind::ZonedTimestamp) {
        return DataType::TimestampWithLocalZone;
    }
    return literal.kind == Kind::Date ? DataType::Date : DataType::Timestamp;
}

} // namespace

bool isPrintedNumber(std::string_view text) {
    const std::size_t exponent = std::min(text.find("E+"), text.find("E-"));
    if (exponent == std::string_view::npos) {
        return isOraclesNumber(text, ".,", text.size());
    }
    // Before an exponent, zeros fill the width.
    const std::string_view whole = text.substr(0, std::min(text.find_first_of(".,"), exponent));
    return isOraclesNumber(whole, ".", 1) && numberText(text);
}

bool isTimeLiteral(const Literal& literal) {
    return literal.kind == Kind::Date || literal.kind == Kind::Timestamp || literal.kind == Kind::ZonedTimestamp;
}

bool isTimeType(const ColumnType& type) {
    return isTimeKind(type.info().kind);
}

bool hasLostLetters(std::string_view text) {
    return text.find("\xEF\xBF\xBD") != std::string_view::npos;
}

ColumnType typeOf(const Literal& literal, bool quotedNumbers) {
    switch (literal.kind) {
    case Kind::Text:
        return quotedNumbers && isOraclesNumber(literal.text) ? ColumnType{.dataType = DataType::Number, .quoted = true}
                                                              : ColumnType{DataType::Varchar2};
    case Kind::NationalText:
        return {.dataType = DataType::Varchar2, .national = true};
    case Kind::Number:
        return {DataType::Number};
    case Kind::YearToMonth:
        return {DataType::IntervalYearToMonth};
    case Kind::DayToSecond:
        return {DataType::IntervalDayToSecond};
    case Kind::Raw:
        return {DataType::Raw};
    case Kind::Clob:
        return {DataType::Clob};
    case Kind::Blob:
        return {DataType::Blob};
    case Kind::Json:
        return {DataType::Json};
    case Kind::Xml:
        return {.dataType = DataType::Clob, .xml = true};
    case Kind::Vector:
        return {DataType::Vector};
    case Kind::Boolean:
        return {DataType::Boolean};
    default:
        return {isTimeLiteral(literal) ? dataTypeOfTime(literal) : DataType::Unknown};
    }
}

ColumnType widened(const ColumnType& earlier, const ColumnType& later) {
    using enum DataType;
    constexpr auto steps = std::to_array<std::pair<DataType, DataType>>(
        {{Number, Varchar2}, {Number, Clob}, {Varchar2, Clob}, {Raw, Blob}, {Date, Timestamp}});
    const bool widens =
        earlier.dataType == Unknown || std::ranges::count(steps, std::pair(earlier.dataType, later.dataType)) > 0;
    ColumnType type = widens ? later : earlier;
    type.national = earlier.national || later.national;
    type.quoted = type.dataType == Number && (earlier.quoted || later.quoted);
    return type;
}

LiteralReading readLiteral(const Literal& literal, const ColumnType& type, const DateHabits& habits) {
    // UNISTR has its letters as escapes, so there U+FFFD is what the column holds.
    if (literal.kind != Kind::NationalText && hasLostLetters(literal.text)) {
        return {{}, LiteralReading::Doubt::Other, msg("has lost letters in a conversion of its character set")};
    }
    if (isTimeType(type)) {
        return isTimeLiteral(literal) || literal.kind == Kind::Text ? readDate(literal, type, habits)
                                                                    : LiteralReading{};
    }
    if (type.info().literal == LiteralForm::Number && literal.kind == Kind::Text && isRoundedNumber(literal.text)) {
        return {{}, LiteralReading::Doubt::Other, msg("is rounded")};
    }
    if (type.info().literal == LiteralForm::Json && literal.kind == Kind::Json) {
        ByteBuffer image = fromHex(literal.text).value_or(ByteBuffer{});
        auto json = image.empty() ? DecodedJson{} : decodeOson(image);
        return {json ? Value{std::move(json->text), ValueFault::None, std::move(image)}
                     : Value{literal.text, ValueFault::Malformed}};
    }
    auto text = textOf(literal, type);
    return {text ? std::optional(Value{std::move(*text)}) : std::nullopt};
}

} // namespace redoscope
