#include "core/analysis/filter/TypeGuesser.h"

#include "core/base/Text.h"
#include "core/types/LobLocator.h"
#include "core/types/Numbers.h"
#include "core/types/Value.h"

#include <algorithm>

namespace redoscope {
namespace {

bool isAlphanumeric(std::uint8_t byte) {
    return (byte >= '0' && byte <= '9') || (byte >= 'A' && byte <= 'Z') || (byte >= 'a' && byte <= 'z');
}

/// Many short byte strings are valid numbers, but of a size that nobody stores.
bool isPlausibleNumber(Bytes stored, std::string_view text) {
    constexpr std::size_t mostWholeDigits = 38;
    constexpr std::string_view tiny = "0.000000000000";
    text.remove_prefix(text.starts_with('-') ? 1 : 0);
    // The longest negative numbers lack the closing byte that tells the others from a code such as a serial number.
    constexpr std::size_t longest = 21;
    const bool isCode = stored.size() == longest && std::ranges::all_of(stored, isAlphanumeric);
    return isFiniteNumber(text) && !isCode && !text.starts_with(tiny) &&
           std::min(text.find('.'), text.size()) <= mostWholeDigits;
}

/// Five bytes of text can be a valid interval of millions of years. The leading count is stored plus 2^31.
bool isPlausibleInterval(Bytes stored) {
    const std::uint16_t top = loadU16(stored.data(), ByteOrder::Big);
    return top == 0x8000 || top == 0x7FFF;
}

bool isPlausibleText(std::string_view text) {
    while (!text.empty()) {
        const char32_t character = takeCodePoint(text).value_or(0);
        const bool isBlank = character == '\t' || character == '\n' || character == '\r';
        if (!isBlank && (character < ' ' || (character >= 0x7F && character < 0xA0))) {
            return false;
        }
    }
    return true;
}

/// Nearly any even number of bytes is UTF-16. Only a character of the first 256, with its zero byte, speaks for it.
bool showsUtf16(Bytes stored) {
    for (std::size_t at = 0; at < stored.size(); at += 2) {
        if (stored[at] == 0) {
            return true;
        }
    }
    return false;
}

bool fitsLob(Bytes stored, const ColumnType& type) {
    const auto locator = parseLobLocator(stored);
    if (!locator) {
        return false;
    }
    if (type.hasCharacterSet()) {
        return locator->kind == (type.national ? LobLocator::Kind::NClob : LobLocator::Kind::Clob);
    }
    return locator->kind == LobLocator::Kind::Blob && decodeValue(stored, type).fault != ValueFault::Malformed;
}

bool fits(Bytes stored, const ColumnType& type) {
    if (type.holdsLocator()) {
        return fitsLob(stored, type);
    }
    Value value = decodeValue(stored, type);
    if (value.fault == ValueFault::CharacterSetNotNamed) { // This suggests that it is text, but not which.
        value = decodeValue(stored, {type.dataType, CharacterSetId::Al32Utf8});
    }
    if (!value.decoded()) {
        return false;
    }
    if (type.hasCharacterSet()) {
        return isPlausibleText(value.text) && (!type.national || showsUtf16(stored));
    }
    const auto kind = type.info().kind;
    if (kind == ValueKind::YearToMonth || kind == ValueKind::DayToSecond) {
        return isPlausibleInterval(stored);
    }
    return kind != ValueKind::Number || isPlausibleNumber(stored, value.text);
}

} // namespace

TypeGuesser::TypeGuesser(CharacterSetId databaseCharacterSet) {
    m_candidates.reserve(dataTypes().size());
    for (const DataTypeInfo& info : dataTypes()) {
        if (info.guessed && info.nationalName.empty()) {
            m_candidates.push_back({info.code});
        } else if (info.guessed) {
            m_candidates.push_back({info.code, databaseCharacterSet});
            m_candidates.push_back({info.code, CharacterSetId::Al16Utf16, true});
        }
    }
}

void TypeGuesser::see(Bytes stored) {
    m_sawValue = true;
    const auto locator = parseLobLocator(stored);
    m_sawLobContent = m_sawLobContent || (locator && !locator->inlineData.empty());
    std::erase_if(m_candidates, [&](const ColumnType& type) { return !fits(stored, type); });
}

ColumnType TypeGuesser::guess() const {
    if (!m_sawValue) {
        return {};
    }
    // The locators of JSON and VECTOR values are those of a BLOB; only content tells them apart.
    const auto best = std::ranges::find_if(m_candidates, [&](const ColumnType& type) {
        return m_sawLobContent || type.hasCharacterSet() || type.info().kind != ValueKind::Text;
    });
    return best != m_candidates.end() ? *best : ColumnType{DataType::Raw};
}

} // namespace redoscope
