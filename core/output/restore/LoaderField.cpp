#include "core/output/restore/LoaderField.h"

#include "core/base/Text.h"
#include "core/output/script/SqlNames.h"
#include "core/types/Decimal.h"
#include "core/types/Numbers.h"
#include "core/types/Timestamps.h"
#include "core/types/Unicode.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace redoscope {
namespace {

// Each of these returns false for a value that it cannot write exactly.

/// The decimal sign follows the session, so a number has none: 19.99 is 1999E-2.
bool appendLoaderNumber(std::string_view text, std::string& record) {
    constexpr std::size_t mostPlainDigits = 38;
    const std::string_view magnitude = text.substr(text.starts_with('-') ? 1 : 0);
    const std::size_t point = std::min(magnitude.find('.'), magnitude.size());
    const std::string_view whole = magnitude.substr(0, point);
    const std::string_view fraction = magnitude.substr(std::min(point + 1, magnitude.size()));
    const auto isDigit = [](char c) { return c >= '0' && c <= '9'; };
    if (!whole.empty() && magnitude.size() <= mostPlainDigits && std::ranges::all_of(whole, isDigit) &&
        std::ranges::all_of(fraction, isDigit)) {
        record.append(text.substr(0, text.size() - magnitude.size() + point));
        if (!fraction.empty()) {
            record.append(fraction).append("E-").append(std::string_view(Digits(fraction.size())));
        }
        return true;
    }
    const auto number = parseDecimalNumber(text, {.minusAfterPlus = true});
    if (number) {
        record += number->isZero()
                      ? "0"
                      : fmt::format("{}{}E{}", number->negative ? "-" : "", number->digits, number->exponent);
    }
    return number.has_value();
}

/// With all 9 or 17 digits, a conversion that is less than perfect still gives the same bits.
template <typename Float>
bool appendLoaderFloat(std::string_view text, std::string& record) {
    Float number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    // Oracle turns a negative zero into a positive one.
    if (!isFiniteNumber(text) || text == "-0" || error != std::errc{} || end != text.data() + text.size()) {
        return false;
    }
    constexpr int places = std::numeric_limits<Float>::max_digits10 - 1;
    std::array<char, 32> buffer{};
    const std::string_view digits(
        buffer.data(),
        std::to_chars(buffer.data(), buffer.data() + buffer.size(), number, std::chars_format::scientific, places).ptr);
    const std::size_t point = digits.find('.');
    const std::string_view written = digits.substr(point + places + 2);
    const int exponent = parseInteger<int>(written.substr(written.starts_with('+') ? 1 : 0)).value() - places;
    record.append(digits.substr(0, point)).append(digits.substr(point + 1, places));
    record.append(exponent < 0 ? "E-" : "E")
        .append(std::string_view(Digits(static_cast<unsigned>(std::abs(exponent)))));
    return true;
}

/// Whether each 0 of the pattern is a digit in the text, after any minus, and each + a sign.
bool hasShapeOf(std::string_view text, std::string_view pattern) {
    text.remove_prefix(text.starts_with('-') ? 1 : 0);
    return std::ranges::equal(text, pattern, [](char c, char wanted) {
        return c == wanted || (wanted == '0' && c >= '0' && c <= '9') || (wanted == '+' && c == '-');
    });
}

constexpr std::string_view shapeOfDate = "0000-00-00 00:00:00";
constexpr std::string_view shapeOfTimestamp = "0000-00-00 00:00:00.000000000";
constexpr std::string_view shapeOfZonedTime = "0000-00-00 00:00:00.000000000 +00:00";

bool appendLoaderTime(std::string_view text, LiteralForm form, std::string& record) {
    const std::string_view withFraction = form == LiteralForm::ZonedTimestamp ? shapeOfZonedTime : shapeOfTimestamp;
    if (hasShapeOf(text, form == LiteralForm::Date ? shapeOfDate : withFraction)) {
        record += text;
        return true;
    }
    // A region would be applied to the wall clock by the server's rules, which need not be those that we used.
    const auto time = parseZonedTime(text);
    if (!time || time->region || time->offset.has_value() != (form == LiteralForm::ZonedTimestamp) ||
        (form == LiteralForm::Date && time->wallClock.nanosecond != 0)) {
        return false;
    }
    record += form == LiteralForm::Date ? time->wallClock.dateText() : time->text();
    return true;
}

/// Without an offset, the session that loads the value would shift it by its own.
bool appendLoaderLocalTime(std::string_view text, std::string_view databaseZone, std::string& record) {
    auto offset = parseOffset(databaseZone);
    if (const auto time = offset ? std::nullopt : parseZonedTime(text)) {
        offset = offsetAtWallClock(databaseZone, time->wallClock);
    }
    if (!offset || !appendLoaderTime(text, LiteralForm::Timestamp, record)) {
        return false;
    }
    record.append(" ").append(offsetText(*offset));
    return true;
}

bool appendLoaderInterval(std::string_view text, std::string& record) {
    record += text.substr(text.starts_with('+') ? 1 : 0);
    return consistsOf(text, "0123456789+-:. ");
}

/// The server takes the digits as one string.
bool appendLoaderHex(std::string_view digits, const ColumnType& type, std::string& record) {
    const std::size_t longestString = type.storedAsLob ? 32767 : 4000;
    if (digits.size() > longestString) {
        return false;
    }
    record += digits;
    return true;
}

void appendEnclosed(std::string_view text, std::string& record) {
    record += '"';
    for (auto quote = text.find('"'); quote != std::string_view::npos; quote = text.find('"')) {
        record.append(text.substr(0, quote + 1)) += '"';
        text.remove_prefix(quote + 1);
    }
    record.append(text) += '"';
}

bool appendLoaderValue(std::string_view text, const ColumnType& type, std::string& record) {
    switch (const LiteralForm form = type.info().literal) {
    case LiteralForm::Number:
        return appendLoaderNumber(text, record);
    case LiteralForm::BinaryFloat:
        return appendLoaderFloat<float>(text, record);
    case LiteralForm::BinaryDouble:
        return appendLoaderFloat<double>(text, record);
    case LiteralForm::String:
        appendEnclosed(text, record);
        return true;
    case LiteralForm::Raw:
        return appendLoaderHex(text, type, record);
    case LiteralForm::Date:
    case LiteralForm::Timestamp:
    case LiteralForm::ZonedTimestamp:
        return appendLoaderTime(text, form, record);
    case LiteralForm::LocalTimestamp:
        return appendLoaderLocalTime(text, type.databaseZone, record);
    case LiteralForm::YearToMonth:
    case LiteralForm::DayToSecond:
        return appendLoaderInterval(text, record);
    default:
        return false;
    }
}

bool hasLoaderField(const ColumnType& type) {
    switch (type.info().literal) {
    case LiteralForm::None:
    case LiteralForm::RowId:
    case LiteralForm::UniversalRowId:
    case LiteralForm::Boolean:
    case LiteralForm::Json:
    case LiteralForm::Vector:
        return type.xml;
    case LiteralForm::LocalTimestamp:
        return parseOffset(type.databaseZone) || regionNamed(type.databaseZone);
    default:
        return !type.quoted;
    }
}

} // namespace

std::optional<LoaderField> LoaderField::of(const ColumnDefinition& column, CharacterSetId databaseSet) {
    if (!hasLoaderField(column.type)) {
        return std::nullopt;
    }
    return LoaderField(column, databaseSet == CharacterSetId::Al32Utf8 || databaseSet == CharacterSetId::Utf8);
}

void LoaderField::append(const Value& value, std::string& record) const {
    checkText(value);
    // An empty field is NULL.
    if (value.text.empty() || !appendLoaderValue(value.text, m_column->type, record)) {
        refuse();
    }
}

void LoaderField::checkText(const Value& value) const {
    const ColumnType& type = m_column->type;
    // National text can lose what the database character set lacks, on its way through that.
    if (goesBackAsBytes(value, type) || (type.national && !m_holdsAllCharacters && !isAscii(asBytes(value.text)))) {
        throw Refusal{
            msg("SQL*Loader may convert characters of {0} to others; restore them with a script", m_column->name)};
    }
}

void LoaderField::refuse() const {
    throw Refusal{msg("SQL*Loader may not load the value of {0} exactly; try a script", m_column->name)};
}

std::string LoaderField::declaration(std::size_t longest) const {
    switch (m_column->type.info().literal) {
    case LiteralForm::Date:
        return R"(DATE "SYYYY-MM-DD HH24:MI:SS")";
    case LiteralForm::Timestamp:
        return R"(TIMESTAMP(9) "SYYYY-MM-DD HH24:MI:SS.FF9")";
    case LiteralForm::ZonedTimestamp:
    case LiteralForm::LocalTimestamp:
        return R"(TIMESTAMP(9) WITH TIME ZONE "SYYYY-MM-DD HH24:MI:SS.FF9 TZH:TZM")";
    case LiteralForm::YearToMonth:
        return "INTERVAL YEAR(9) TO MONTH";
    case LiteralForm::DayToSecond:
        return "INTERVAL DAY(9) TO SECOND(9)";
    default:
        return fmt::format("CHAR({})", std::max<std::size_t>(longest, 1));
    }
}

std::size_t LoaderField::bindBytes(std::size_t longest) {
    constexpr std::size_t undeclaredLength = 255;
    constexpr std::size_t lengthAndPadding = 16;
    return std::max(longest, undeclaredLength) + lengthAndPadding;
}

} // namespace redoscope
