#include "core/analysis/filter/ValuePrefilter.h"

#include "core/analysis/filter/ColumnComparison.h"
#include "core/base/Text.h"
#include "core/types/Numbers.h"

#include <algorithm>

namespace redoscope {
namespace {

bool isLetterOrDigit(char c) {
    return (c >= '0' && c <= '9') || (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z');
}

template <typename Belongs>
std::string_view longestRun(std::string_view text, Belongs belongs) {
    std::string_view longest;
    for (auto first = text.begin(); first != text.end();) {
        const auto end = std::find_if_not(first, text.end(), belongs);
        longest = end - first > std::ssize(longest) ? std::string_view(first, end) : longest;
        first = std::find_if(end, text.end(), belongs);
    }
    return longest;
}

bool isStoredAsText(const ColumnType& type) {
    const bool text =
        type.dataType == DataType::Varchar2 || type.dataType == DataType::Varchar || type.dataType == DataType::Char;
    return text && !type.national && !type.holdsLocator() && type.characterSet != CharacterSetId::Al16Utf16;
}

/// All the character sets that we convert store ASCII letters and digits as they are.
std::string_view storedPartOf(std::string_view text, const ColumnType& type) {
    const bool utf8 = type.characterSet == CharacterSetId::Unknown || type.characterSet == CharacterSetId::Al32Utf8;
    return utf8 ? text : longestRun(text, isLetterOrDigit);
}

/// The one way in which a NUMBER is stored. Empty unless that decodes back to the number.
std::string storedNumber(const TypedValue& number) {
    const std::string plain = Decimal::fromKey(number.key()).plainText();
    const std::string_view text = plain;
    const bool negative = text.starts_with('-');
    const std::string_view magnitude = text.substr(negative ? 1 : 0);
    const std::string_view whole = magnitude.substr(0, magnitude.find('.'));
    std::string digits = std::string(whole.size() % 2, '0').append(whole);
    int exponent = static_cast<int>(digits.size() / 2) - 1;
    digits.append(magnitude.substr(std::min(whole.size() + 1, magnitude.size())));
    digits.append(digits.size() % 2, '0');
    for (; digits.starts_with("00"); --exponent) {
        digits.erase(0, 2);
    }
    while (digits.ends_with("00")) {
        digits.resize(digits.size() - 2);
    }
    std::string stored(1, static_cast<char>(negative ? 62 - exponent : 193 + exponent));
    for (std::size_t at = 0; at < digits.size(); at += 2) {
        const int pair = (digits[at] - '0') * 10 + digits[at + 1] - '0';
        stored += static_cast<char>(negative ? 101 - pair : pair + 1);
    }
    stored += negative ? "\x66" : "";
    const auto decoded = decodeNumber(asBytes(stored));
    return decoded == plain ? stored : "";
}

std::string needleOfColumn(const FilterNode& node, const TableDefinition& table) {
    const auto isMeant = [&](const ColumnDefinition& column) { return equalsIgnoringCase(column.name, node.column); };
    // A row that does not fit its definition has columns called COL n, in hex.
    if (std::ranges::count_if(table.columns, isMeant) != 1 || node.testsUnnamedColumn()) {
        return {};
    }
    const ColumnType& type = std::ranges::find_if(table.columns, isMeant)->type;
    const TypedValue* constant = constantFor(node, type);
    if (constant == nullptr || type.encrypted) {
        return {};
    }
    if (node.comparison == Comparison::Equal && type.dataType == DataType::Number) {
        return storedNumber(*constant);
    }
    if (!isStoredAsText(type) || (node.comparison != Comparison::Equal && node.comparison != Comparison::Like)) {
        return {};
    }
    std::string_view literal = node.operand.text;
    if (node.comparison == Comparison::Like) {
        literal = longestRun(literal, [](char c) { return c != '%' && c != '_'; });
    } else if (consistsOf(literal, "0123456789abcdef")) { // Text that is not decoded is equal to its hex.
        return {};
    } else if (constant->kind() == ValueKind::PaddedText) {
        literal = literal.substr(0, literal.find_last_not_of(' ') + 1);
    }
    return std::string(storedPartOf(literal, type));
}

std::string needleOfWord(std::string_view upperWord, const TableDefinition* table) {
    if (table == nullptr) {
        return std::string(upperWord);
    }
    const bool onlyInText =
        std::ranges::any_of(upperWord, [](char c) { return (c > 'F' && c <= 'Z') || (c & 0x80) != 0; });
    std::string_view needle = upperWord;
    for (const ColumnDefinition& column : table->columns) {
        const DataType type = column.type.dataType;
        const bool shownInDigits = type == DataType::Number || type == DataType::Date || type == DataType::Timestamp ||
                                   (type == DataType::Raw && !column.type.holdsLocator());
        if (isStoredAsText(column.type)) {
            needle = storedPartOf(needle, column.type);
        } else if (!shownInDigits || !onlyInText) {
            return {};
        }
    }
    return std::string(needle);
}

bool containsInAnyCase(std::string_view text, std::string_view upperNeedle) {
    constexpr char caseBit = 0x20;
    for (std::size_t at = 0; at + upperNeedle.size() <= text.size(); ++at) {
        if ((text[at] | caseBit) == (upperNeedle.front() | caseBit) &&
            equalsIgnoringCase(text.substr(at, upperNeedle.size()), upperNeedle)) {
            return true;
        }
    }
    return false;
}

} // namespace

ValuePrefilter::ValuePrefilter(const FilterNode& node, const TableDefinition* table) {
    switch (node.kind) {
    case FilterNode::Kind::All:
    case FilterNode::Kind::Any:
        m_needsAllParts = node.kind == FilterNode::Kind::All;
        for (const FilterNode& child : node.children) {
            if (ValuePrefilter part(child, table); !part.isEmpty()) {
                m_parts.push_back(std::move(part));
            } else if (!m_needsAllParts) {
                m_parts.clear();
                break;
            }
        }
        break;
    case FilterNode::Kind::Compare:
        if (table != nullptr && node.testsColumn()) {
            m_needle = needleOfColumn(node, *table);
        }
        break;
    case FilterNode::Kind::Search:
        m_needle = needleOfWord(node.operand.text, table);
        m_anyCase = true;
        break;
    case FilterNode::Kind::Not:
        break;
    }
}

bool ValuePrefilter::foundIn(Bytes record) const {
    if (m_parts.empty()) {
        return m_needle.empty() || (m_anyCase ? containsInAnyCase(asText(record), m_needle)
                                              : asText(record).find(m_needle) != std::string_view::npos);
    }
    const auto isFound = [&](const ValuePrefilter& part) { return part.foundIn(record); };
    return m_needsAllParts ? std::ranges::all_of(m_parts, isFound) : std::ranges::any_of(m_parts, isFound);
}

} // namespace redoscope
