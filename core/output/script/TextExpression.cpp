#include "core/output/script/TextExpression.h"

#include "core/base/Text.h"
#include "core/base/TextBuilding.h"
#include "core/types/CharacterSets.h"
#include "core/types/Unicode.h"

#include <fmt/core.h>

#include <algorithm>

namespace redoscope {
namespace {

/// SQL*Plus ignores a line of 2,500 characters. A line ends with the term that takes it past this, and a term is cut
/// at about this length too.
constexpr std::size_t preferredLine = 900;
constexpr std::size_t longestString = 4000;
/// Fits one string in every character set: none needs more than twice the bytes that UTF-8 does.
constexpr std::size_t clobPieceBytes = longestString / 2;
constexpr std::size_t longestRawInSql = 2000;

bool standsForItself(char32_t character) {
    return character >= ' ' && character <= '~' && character != '&';
}

class Concatenation {
public:
    void add(std::string_view term) {
        if (!m_text.empty()) {
            const bool full = m_text.size() - m_lineStart >= preferredLine;
            m_text += full ? " ||\n" : " || ";
            m_lineStart = full ? m_text.size() : m_lineStart;
        }
        m_text += term;
    }

    std::string take() { return std::move(m_text); }

private:
    std::string m_text;
    std::size_t m_lineStart = 0;
};

std::string takeAsciiTerm(std::string_view& text) {
    std::size_t count = 0;
    for (std::size_t width = 0; count < text.size() && width < preferredLine && standsForItself(text[count]); ++count) {
        width += text[count] == '\'' ? 2 : 1;
    }
    std::string term = count == 0 ? fmt::format("CHR({})", int{text.front()}) : enquote(text.substr(0, count), '\'');
    text.remove_prefix(std::max<std::size_t>(count, 1));
    return term;
}

std::string takeUnistrTerm(std::string_view& text, CharacterForm form) {
    std::string escaped;
    while (!text.empty() && escaped.size() < preferredLine) {
        const char32_t character = takeCodePoint(text).value();
        if (standsForItself(character) && character != '\\') {
            escaped.append(character == '\'' ? 2 : 1, static_cast<char>(character));
        } else {
            escaped += unistrEscape(character);
        }
    }
    // Left national, the string would hold only 2,000 characters, and a comparison with it could not use an index.
    return form == CharacterForm::National ? fmt::format("UNISTR('{}')", escaped)
                                           : fmt::format("TO_CHAR(UNISTR('{}'))", escaped);
}

std::string takeVerbatimTerm(std::string_view& text) {
    std::string_view rest = text;
    for (std::size_t width = 0; !rest.empty() && width < preferredLine;) {
        std::string_view next = rest;
        const char32_t character = takeCodePoint(next).value();
        if (character < 0x80 ? !standsForItself(character) : isControl(character)) {
            break;
        }
        width += character == '\'' ? 2 : rest.size() - next.size();
        rest = next;
    }
    if (rest.size() < text.size()) {
        const std::string_view run = text.substr(0, text.size() - rest.size());
        text = rest;
        return enquote(run, '\'');
    }
    const char32_t character = takeCodePoint(text).value();
    return character < 0x80 ? fmt::format("CHR({})", std::uint32_t{character})
                            : fmt::format("TO_CHAR(UNISTR('{}'))", unistrEscape(character));
}

/// Takes up to clobPieceBytes off the text, without cutting a character.
std::string_view takeClobPiece(std::string_view& text) {
    std::size_t size = std::min(text.size(), clobPieceBytes);
    while (size < text.size() && (text[size] & 0xC0) == 0x80) {
        --size;
    }
    const std::string_view piece = text.substr(0, size);
    text.remove_prefix(size);
    return piece;
}

/// Takes as much off the text as a RAW holds in SQL. The cast only relabels the bytes.
std::string takeStoredTerm(Bytes& text, CharacterSetId characterSet) {
    const std::size_t size = wholeCharactersIn(text, longestRawInSql, characterSet);
    const std::string digits = toHex(text.first(size));
    text = text.subspan(size);
    return fmt::format("UTL_RAW.CAST_TO_VARCHAR2(HEXTORAW({}))", stringExpression(digits, CharacterForm::Database));
}

/// Concatenates the terms that `take` makes of the text, each on a line of its own.
std::string joinTerms(auto text, const auto& take, auto how) {
    std::vector<std::string> terms;
    while (!text.empty()) {
        terms.push_back(take(text, how));
    }
    return join(terms, " ||\n");
}

} // namespace

std::string stringExpression(std::string_view text, CharacterForm form) {
    const auto isPlain = [](char c) { return standsForItself(static_cast<unsigned char>(c)) && c != '\''; };
    if (!text.empty() && text.size() < preferredLine && std::ranges::all_of(text, isPlain)) {
        return concat("'", text, "'");
    }
    const bool ascii = isAscii(asBytes(text));
    Concatenation terms;
    while (!text.empty()) {
        if (ascii) {
            terms.add(takeAsciiTerm(text));
        } else {
            terms.add(form == CharacterForm::Verbatim ? takeVerbatimTerm(text) : takeUnistrTerm(text, form));
        }
    }
    return terms.take();
}

std::string clobExpression(std::string_view text, CharacterForm form) {
    const bool oneBytePerCharacter = form != CharacterForm::National && isAscii(asBytes(text));
    const bool fitsOneString = text.size() <= (oneBytePerCharacter ? longestString : clobPieceBytes);
    return fitsOneString ? stringExpression(text, form) : joinTerms(text, takeClobTerm, form);
}

std::string takeClobTerm(std::string_view& text, CharacterForm form) {
    return fmt::format("{}({})", form == CharacterForm::National ? "TO_NCLOB" : "TO_CLOB",
                       stringExpression(takeClobPiece(text), form));
}

std::string storedStringExpression(Bytes text, CharacterSetId characterSet) {
    return joinTerms(text, takeStoredTerm, characterSet);
}

std::string storedClobExpression(Bytes text, CharacterSetId characterSet) {
    return joinTerms(text, text.size() <= longestRawInSql ? takeStoredTerm : takeStoredClobTerm, characterSet);
}

std::string takeStoredClobTerm(Bytes& text, CharacterSetId characterSet) {
    return fmt::format("TO_CLOB({})", takeStoredTerm(text, characterSet));
}

std::string unistrEscape(char32_t character) {
    const std::uint32_t code = character;
    if (code <= 0xFFFF) {
        return fmt::format("\\{:04X}", code);
    }
    return fmt::format("\\{:04X}\\{:04X}", 0xD800 + ((code - 0x10000) >> 10), 0xDC00 + (code & 0x3FF));
}

} // namespace redoscope
