#include "core/base/Text.h"
#include "core/base/TextBuilding.h"
#include "core/output/script/Literals.h"
#include "core/output/script/TextExpression.h"
#include "core/types/NumberFormat.h"
#include "core/types/Numbers.h"
#include "core/types/Timestamps.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

namespace redoscope {
namespace {

// What Oracle takes where an interval column is declared without sizes.
constexpr std::int16_t defaultLeadingDigits = 2;
constexpr std::int16_t defaultFractionDigits = 6;

std::string inQuotes(std::string_view text) {
    return enquote(text, '\'');
}

std::string hexToRaw(std::string_view digits) {
    TextBuffer text;
    appendHexToRaw(text, digits);
    return text.text();
}

std::string blobLiteral(std::string_view digits) {
    return digits.empty() ? "EMPTY_BLOB()" : hexToRaw(digits);
}

template <typename Float>
std::string floatLiteral(std::string_view text) {
    Float number{};
    std::from_chars(text.data(), text.data() + text.size(), number);
    if (!isFiniteNumber(text) || number == 0) {
        return inQuotes(text == floatNotANumber ? "Nan" : text);
    }
    const std::string scientific = fmt::format("{:.{}e}", number, std::numeric_limits<Float>::max_digits10 - 1);
    const auto parts = split(scientific, 'e');
    const std::string_view mantissa = parts.front().substr(0, parts.front().find_last_not_of('0') + 1);
    return fmt::format("'{}{}E{}{:0>3}'", mantissa, mantissa.ends_with('.') ? "0" : "", parts.back().front(),
                       parts.back().substr(1));
}

std::string nationalLiteral(std::string_view text) {
    std::string escaped;
    while (!text.empty()) {
        const char32_t character = takeCodePoint(text).value_or(U'?');
        if (character < 0x80 && character != '\\') {
            escaped += static_cast<char>(character);
        } else {
            escaped += unistrEscape(character);
        }
    }
    return "UNISTR(" + inQuotes(escaped) + ')';
}

std::string withMask(std::string_view function, std::string_view text, std::string_view afterSeconds) {
    return concat(function, "(", inQuotes(text), text.starts_with('-') ? ", 'S" : ", '", "YYYY-MM-DD HH24:MI:SS",
                  afterSeconds, "')");
}

std::string zonedLiteral(std::string_view text) {
    const auto time = parseZonedTime(text);
    if (!time || !time->offset) {
        return withMask("TO_TIMESTAMP_TZ", text, ".FF9 TZR");
    }
    std::string instant = withMask("TO_TIMESTAMP_TZ", ZonedTime{time->wallClock, time->offset}.text(), ".FF9 TZH:TZM");
    if (!time->region) {
        return instant;
    }
    const auto name = regionName(*time->region);
    return name ? fmt::format("{} AT TIME ZONE '{}'", instant, *name)
                : fmt::format("{} /* time zone region {} */", instant, static_cast<int>(*time->region));
}

/// Pads the years or days to the column's precision, and cuts the fraction to its scale where only zeros are lost.
std::string intervalLiteral(std::string_view function, std::string text, const ColumnType& type) {
    const auto digits = [](std::int16_t declared) { return static_cast<std::size_t>(std::clamp<int>(declared, 0, 9)); };
    if (const auto point = text.find('.'); point != std::string::npos) {
        const std::size_t last =
            std::max(text.find_last_not_of('0'), point + digits(type.scale.value_or(defaultFractionDigits)));
        text.resize(last == point ? point : last + 1, '0');
    }
    if (const auto end = text.find_first_of("- ", 1); end != std::string::npos) {
        const std::size_t wanted = digits(type.precision.value_or(defaultLeadingDigits));
        text.insert(1, wanted - std::min(wanted, end - 1), '0');
    }
    return fmt::format("{}({})", function, inQuotes(text));
}

} // namespace

std::string logMinerLiteral(const Value& value, const ColumnType& type) {
    const std::string& text = value.text;
    if (!value.decoded()) {
        return hexToRaw(text);
    }
    if (type.xml && !text.empty()) {
        return "XMLTYPE(" + inQuotes(text) + ')';
    }
    switch (type.info().literal) {
    case LiteralForm::Number:
        return inQuotes(withoutLeadingZero(text));
    case LiteralForm::BinaryFloat:
        return floatLiteral<float>(text);
    case LiteralForm::BinaryDouble:
        return floatLiteral<double>(text);
    case LiteralForm::String:
        return type.national ? nationalLiteral(text) : inQuotes(text);
    case LiteralForm::Clob:
        return text.empty() ? "EMPTY_CLOB()" : inQuotes(text);
    case LiteralForm::Raw:
        return hexToRaw(text);
    case LiteralForm::Blob:
        return blobLiteral(text);
    case LiteralForm::Date:
        return withMask("TO_DATE", text, "");
    case LiteralForm::Timestamp:
        return withMask("TO_TIMESTAMP", text, ".FF9");
    case LiteralForm::LocalTimestamp:
        return withMask("TO_TIMESTAMP_TZ", text, ".FF9");
    case LiteralForm::ZonedTimestamp:
        return zonedLiteral(text);
    case LiteralForm::YearToMonth:
        return intervalLiteral("TO_YMINTERVAL", text, type);
    case LiteralForm::DayToSecond:
        return intervalLiteral("TO_DSINTERVAL", text, type);
    case LiteralForm::UniversalRowId:
        return "Unsupported Type";
    case LiteralForm::Json:
        return "/* JSON */ " +
               (value.image.empty() && !text.empty() ? inQuotes(text) : blobLiteral(toHex(value.image)));
    case LiteralForm::Vector:
        return text.empty() ? blobLiteral(text) : "TO_VECTOR(" + inQuotes(text) + ')';
    case LiteralForm::Boolean:
        return text;
    case LiteralForm::RowId:
    case LiteralForm::None:
        break;
    }
    return inQuotes(text);
}

} // namespace redoscope
