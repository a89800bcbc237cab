#include "core/base/Text.h"
#include "core/base/TextBuilding.h"
#include "core/output/script/Literals.h"
#include "core/output/script/TextExpression.h"
#include "core/types/CharacterSets.h"
#include "core/types/Decimal.h"
#include "core/types/Numbers.h"
#include "core/types/Oson.h"
#include "core/types/TimeZones.h"
#include "core/types/Timestamps.h"
#include "core/types/VectorImage.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace redoscope {
namespace {

using Expression = std::optional<std::string>;

constexpr std::size_t longestLiteral = 4000;
/// With MAX_STRING_SIZE = EXTENDED, which a column that is stored as a LOB proves.
constexpr std::size_t longestExtendedString = 32767;
/// Our own limit; it keeps the statement to a size that a server parses readily.
constexpr std::size_t longestClob = 1'000'000;
constexpr std::size_t longestPlainNumber = 44;

/// Takes only what our decoders write. Zero keeps one digit, so that there is one to print.
std::optional<Decimal> parseDecimal(std::string_view text) {
    auto number = parseDecimalNumber(text, {.leadingPlus = false,
                                            .exponentMarks = "e",
                                            .lowestExponent = INT16_MIN,
                                            .highestExponent = INT16_MAX,
                                            .minusAfterPlus = true});
    if (number && number->isZero()) {
        number->digits = "0";
    }
    return number;
}

/// The usual case, which needs no parsing: digits, with perhaps a sign and a point.
bool isPlainNumber(std::string_view text) {
    text.remove_prefix(text.starts_with('-') ? 1 : 0);
    const auto digits = std::ranges::count_if(text, [](char c) { return c >= '0' && c <= '9'; });
    return digits > 0 && std::ssize(text) - digits == (text.find('.') != std::string_view::npos ? 1 : 0);
}

Expression numberExpression(const std::string& text) {
    if (text.size() <= longestPlainNumber && isPlainNumber(text)) {
        return text;
    }
    const auto decimal = parseDecimal(text);
    if (!decimal) {
        return std::nullopt;
    }
    if (text.size() <= longestPlainNumber) {
        return text;
    }
    const std::string_view fraction = std::string_view(decimal->digits).substr(1);
    return fmt::format("{}{}{}{}E{}", decimal->negative ? "-" : "", decimal->digits.front(),
                       fraction.empty() ? "" : ".", fraction, decimal->exponent + static_cast<int>(fraction.size()));
}

/// Goes through a string, since a bare number is a NUMBER first, with less range and a second rounding.
Expression floatExpression(std::string_view text, std::string_view typeName) {
    if (text == floatNotANumber) {
        return fmt::format("{}_NAN", typeName);
    }
    if (text == floatInfinity || text == floatNegativeInfinity) {
        return fmt::format("{}{}_INFINITY", text == floatInfinity ? "" : "-", typeName);
    }
    const auto decimal = parseDecimal(text);
    if (!decimal || text == "-0") { // Oracle turns a negative zero into a positive one.
        return std::nullopt;
    }
    return fmt::format("CAST('{}{}E{}' AS {})", decimal->negative ? "-" : "", decimal->digits, decimal->exponent,
                       typeName);
}

/// For a text that ends in a fraction.
std::string withoutTrailingZeros(std::string text) {
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) {
        text.pop_back();
    }
    return text;
}

// ANSI literals are the one form that NLS_CALENDAR does not touch. For years BC we state mask and calendar instead.

std::string signedYearCall(std::string_view function, std::string_view text, std::string_view afterSeconds) {
    return fmt::format("{}('{}', 'SYYYY-MM-DD HH24:MI:SS{}', 'NLS_CALENDAR=GREGORIAN')", function, text, afterSeconds);
}

std::string dateExpression(const DateTime& time) {
    const std::string text = time.dateText();
    return time.year < 0 ? signedYearCall("TO_DATE", text, "") : concat("CAST(TIMESTAMP '", text, "' AS DATE)");
}

std::string timestampExpression(const DateTime& time) {
    const std::string text = time.timestampText();
    return time.year < 0 ? signedYearCall("TO_TIMESTAMP", text, ".FF9")
                         : concat("TIMESTAMP '", withoutTrailingZeros(text), "'");
}

/// A region is applied to the instant, so that the result holds even where the server's zone rules differ from ours.
Expression zonedExpression(const ZonedTime& time) {
    const auto region = time.region ? regionName(*time.region) : std::nullopt;
    const auto offset = !time.offset && region ? offsetAtWallClock(*region, time.wallClock) : time.offset;
    if (!offset || (time.region && !region)) {
        return std::nullopt;
    }
    const std::string clock = time.wallClock.timestampText();
    const std::string instant =
        time.wallClock.year < 0 ? signedYearCall("TO_TIMESTAMP_TZ", clock + ' ' + offsetText(*offset), ".FF9 TZH:TZM")
                                : fmt::format("TIMESTAMP '{} {}'", withoutTrailingZeros(clock), offsetText(*offset));
    return region ? fmt::format("({} AT TIME ZONE '{}')", instant, *region) : instant;
}

/// Without the zone of the database, the session that runs the script would shift the value by its own.
Expression localZoneExpression(const DateTime& time, std::string_view databaseZone) {
    if (const auto offset = parseOffset(databaseZone)) {
        return zonedExpression({time, offset});
    }
    return zonedExpression({time, std::nullopt, regionNamed(databaseZone)});
}

Expression timeExpression(std::string_view text, const ColumnType& type) {
    const auto time = parseZonedTime(text);
    if (!time) {
        return std::nullopt;
    }
    switch (type.info().literal) {
    case LiteralForm::Date:
        return dateExpression(time->wallClock);
    case LiteralForm::Timestamp:
        return timestampExpression(time->wallClock);
    case LiteralForm::LocalTimestamp:
        return localZoneExpression(time->wallClock, type.databaseZone);
    default:
        return zonedExpression(*time);
    }
}

/// Sizes are stated only where the defaults, two leading digits and six of fraction, would not hold the value.
Expression intervalExpression(std::string text, std::string_view leadingField, std::string_view trailingField) {
    if (text.empty() || !consistsOf(text, "0123456789+-:. ")) {
        return std::nullopt;
    }
    const bool manyLeadingDigits = text.find_first_of("- ", 1) > std::string_view("+99").size();
    bool manyFractionDigits = false;
    if (const auto point = text.find('.'); point != std::string::npos) {
        text = withoutTrailingZeros(text);
        manyFractionDigits = text.size() > point + std::string_view(".999999").size();
    }
    return fmt::format("INTERVAL '{}' {}{} TO {}{}", text.substr(text.starts_with('+') ? 1 : 0), leadingField,
                       manyLeadingDigits ? "(9)" : "", trailingField, manyFractionDigits ? "(9)" : "");
}

CharacterForm formOf(const ColumnType& type, LiteralStyle style) {
    if (type.national) {
        return CharacterForm::National;
    }
    return style.ascii ? CharacterForm::Database : CharacterForm::Verbatim;
}

/// What came out of any column but a LONG fits a string or a LOB of the same database.
std::size_t longestText(const ColumnType& type) {
    return type.info().storage == DataTypeInfo::Storage::Long ? longestLiteral : longestClob;
}

/// An empty string is NULL, so it has no expression.
bool isWritable(std::string_view text, std::size_t limit) {
    return !text.empty() && text.size() <= limit && isValidUtf8(text);
}

Expression shortText(std::string_view text, CharacterForm form, std::size_t limit) {
    return isWritable(text, limit) ? Expression(stringExpression(text, form)) : std::nullopt;
}

Expression longText(std::string_view text, CharacterForm form = CharacterForm::Database) {
    return isWritable(text, longestClob) ? Expression(clobExpression(text, form)) : std::nullopt;
}

Expression call(std::string_view function, const Expression& argument, std::string_view furtherArguments = "") {
    return argument ? Expression(fmt::format("{}({}{})", function, *argument, furtherArguments)) : std::nullopt;
}

Expression rawExpression(std::string_view digits, const ColumnType& type) {
    const bool extended = type.info().literal == LiteralForm::Raw && type.storedAsLob;
    return call("HEXTORAW",
                shortText(digits, CharacterForm::Database, extended ? longestExtendedString : longestLiteral));
}

Expression jsonExpression(const Value& value) {
    const auto json = decodeOson(value.image);
    return json && json->standardTypesOnly ? call("JSON", longText(json->text)) : std::nullopt;
}

Expression vectorExpression(const Value& value) {
    const auto vector = decodeVector(value.image);
    if (!vector || !vector->finite) {
        return std::nullopt;
    }
    return call("TO_VECTOR", longText(vector->text),
                fmt::format(", {}, {}{}", vector->dimensions, vector->format, vector->sparse ? ", SPARSE" : ""));
}

Expression disputedTextExpression(Bytes stored, const ColumnType& type) {
    if (stored.size() > longestText(type)) {
        return std::nullopt;
    }
    if (type.xml) {
        return call("XMLTYPE", storedClobExpression(stored, type.characterSet));
    }
    return type.info().literal == LiteralForm::Clob ? storedClobExpression(stored, type.characterSet)
                                                    : storedStringExpression(stored, type.characterSet);
}

Expression expressionFor(const Value& value, const ColumnType& type, LiteralStyle style) {
    const std::string& text = value.text;
    if (goesBackAsBytes(value, type)) {
        return disputedTextExpression(value.image, type);
    }
    if (type.xml) {
        return call("XMLTYPE", longText(text));
    }
    switch (type.info().literal) {
    case LiteralForm::Number:
        return numberExpression(text);
    case LiteralForm::BinaryFloat:
        return floatExpression(text, "BINARY_FLOAT");
    case LiteralForm::BinaryDouble:
        return floatExpression(text, "BINARY_DOUBLE");
    case LiteralForm::String:
    case LiteralForm::RowId:
    case LiteralForm::UniversalRowId:
        return shortText(text, formOf(type, style), longestText(type));
    case LiteralForm::Clob:
        return text.empty() ? "EMPTY_CLOB()" : longText(text, formOf(type, style));
    case LiteralForm::Blob:
        return text.empty() ? "EMPTY_BLOB()" : rawExpression(text, type);
    case LiteralForm::Raw:
        return rawExpression(text, type);
    case LiteralForm::Date:
    case LiteralForm::Timestamp:
    case LiteralForm::ZonedTimestamp:
    case LiteralForm::LocalTimestamp:
        return timeExpression(text, type);
    case LiteralForm::YearToMonth:
        return intervalExpression(text, "YEAR", "MONTH");
    case LiteralForm::DayToSecond:
        return intervalExpression(text, "DAY", "SECOND");
    case LiteralForm::Boolean:
        return text == "TRUE" || text == "FALSE" ? Expression(text) : std::nullopt;
    case LiteralForm::Json:
        return jsonExpression(value);
    case LiteralForm::Vector:
        return vectorExpression(value);
    case LiteralForm::None:
        break;
    }
    return std::nullopt;
}

/// The casts only relabel the bytes, so the column gets back what it held, whatever its character set is. A LOB is
/// left out: its stored bytes are a locator, or content in an encoding of the LOB's own.
Expression storedTextExpression(const Value& value, const ColumnType& type) {
    constexpr std::array faults{ValueFault::CharacterSetNotNamed, ValueFault::NationalSetNotNamed,
                                ValueFault::UnknownCharacterSet};
    if (type.holdsLocator() || type.xml) {
        return std::nullopt;
    }
    // What is no text to ICU can still be text to Oracle.
    if (hasDisputedCodes(type.characterSet) &&
        (value.fault == ValueFault::InvalidText || value.fault == ValueFault::UnknownCharacterSet)) {
        const auto stored = fromHex(value.text);
        return stored && !stored->empty() ? disputedTextExpression(*stored, type) : std::nullopt;
    }
    if (std::ranges::find(faults, value.fault) == faults.end()) {
        return std::nullopt;
    }
    return call(type.national ? "UTL_RAW.CAST_TO_NVARCHAR2" : "UTL_RAW.CAST_TO_VARCHAR2",
                rawExpression(value.text, type));
}

/// In the forms that Dameng's own LogMiner writes. Its dates have no time of day, and it has no regions.
Expression damengTime(std::string_view text, const ColumnType& type) {
    const auto time = parseZonedTime(text);
    if (!time || time->wallClock.year < 0 || time->region || type.info().literal == LiteralForm::LocalTimestamp) {
        return std::nullopt;
    }
    constexpr std::string_view midnight = " 00:00:00";
    const std::string clock = withoutTrailingZeros(time->wallClock.timestampText());
    if (type.info().literal == LiteralForm::Date && clock.ends_with(midnight)) {
        return fmt::format("DATE'{}'", clock.substr(0, clock.size() - midnight.size()));
    }
    return fmt::format("TIMESTAMP'{}{}'", clock, time->offset ? ' ' + offsetText(*time->offset) : "");
}

Expression damengExpression(const Value& value, const ColumnType& type) {
    const std::string& text = value.text;
    switch (type.xml ? LiteralForm::None : type.info().literal) {
    case LiteralForm::Number:
    case LiteralForm::BinaryFloat:
    case LiteralForm::BinaryDouble:
        return numberExpression(text);
    case LiteralForm::String:
    case LiteralForm::Clob:
        // Here an empty string is not NULL.
        return text.empty() ? "''" : shortText(text, CharacterForm::Verbatim, longestExtendedString);
    case LiteralForm::Raw:
    case LiteralForm::Blob:
        return !text.empty() && text.size() <= longestExtendedString && consistsOf(text, "0123456789abcdefABCDEF")
                   ? Expression("0x" + toUpper(text))
                   : std::nullopt;
    case LiteralForm::Date:
    case LiteralForm::Timestamp:
    case LiteralForm::ZonedTimestamp:
    case LiteralForm::LocalTimestamp:
        return damengTime(text, type);
    case LiteralForm::YearToMonth:
    case LiteralForm::DayToSecond:
    case LiteralForm::Boolean:
        return expressionFor(value, type, {});
    default:
        return std::nullopt;
    }
}

} // namespace

std::optional<SafeLiteral> safeLiteral(const Value& value, const ColumnType& type, LiteralStyle style) {
    Expression expression;
    if (type.quoted && value.decoded()) {
        expression = logMinerLiteral(value, type);
    } else if (style.flavor != SqlFlavor::Dameng) {
        expression = value.decoded() ? expressionFor(value, type, style) : storedTextExpression(value, type);
    } else if (value.decoded() && !goesBackAsBytes(value, type)) {
        expression = damengExpression(value, type);
    }
    if (!expression) {
        return std::nullopt;
    }
    return SafeLiteral{std::move(*expression), isComparable(type)};
}

} // namespace redoscope
