#include "core/base/Text.h"
#include "core/logminer/functions/Builtins.h"
#include "core/logminer/functions/QueryError.h"
#include "core/types/TypedValue.h"
#include "core/types/Unicode.h"

#include <unicode/uchar.h>

#include <algorithm>

namespace redoscope::logminer {
namespace {

/// Oracle counts characters, not bytes.
using Characters = std::u32string;
constexpr auto noCharacter = Characters::npos;

Characters charactersOf(std::string_view text) {
    Characters characters;
    characters.reserve(text.size());
    while (!text.empty()) {
        characters += takeCodePoint(text).value_or(U'\uFFFD');
    }
    return characters;
}

Characters charactersOr(Values arguments, std::size_t place, std::string_view otherwise) {
    return charactersOf(place < arguments.size() ? arguments[place].text() : otherwise);
}

std::string textOf(const Characters& characters) {
    std::string text;
    for (const char32_t character : characters) {
        appendUtf8(text, character);
    }
    return text;
}

/// Character by character, so that ß stays one.
Connection::Function mapping(UChar32 (*map)(UChar32)) {
    return [map](Values arguments) {
        Characters characters = charactersOf(arguments[0].text());
        for (char32_t& character : characters) {
            character = static_cast<char32_t>(map(static_cast<UChar32>(character)));
        }
        return SqlValue(textOf(characters));
    };
}

SqlValue substring(Values arguments) {
    const Characters text = charactersOf(arguments[0].text());
    const std::ptrdiff_t position = arguments[1].count();
    const std::ptrdiff_t first = position < 0 ? std::ssize(text) + position : std::max<std::ptrdiff_t>(position - 1, 0);
    const std::ptrdiff_t length = arguments.size() > 2 ? arguments[2].count() : std::ssize(text);
    if (first < 0 || first >= std::ssize(text) || length < 1) {
        return {};
    }
    return textOf(text.substr(static_cast<std::size_t>(first), static_cast<std::size_t>(length)));
}

SqlValue findPosition(Values arguments) {
    const Characters text = charactersOf(arguments[0].text());
    const Characters sought = charactersOf(arguments[1].text());
    const std::ptrdiff_t position = arguments.size() > 2 ? arguments[2].count() : 1;
    int wanted = arguments.size() > 3 ? arguments[3].count() : 1;
    if (wanted < 1) {
        throw QueryError(msg("INSTR counts occurrences from 1"));
    }
    for (std::ptrdiff_t at = position < 0 ? std::ssize(text) + position : position - 1;
         at >= 0 && at < std::ssize(text); at += position < 0 ? -1 : 1) {
        wanted -= text.compare(static_cast<std::size_t>(at), sought.size(), sought) == 0 ? 1 : 0;
        if (wanted == 0) {
            return at + 1;
        }
    }
    return 0;
}

SqlValue replace(Values arguments) {
    std::string_view rest = arguments[0].text();
    const std::string_view sought = arguments[1].text();
    std::string result;
    for (auto at = rest.find(sought); !sought.empty() && at != noCharacter; at = rest.find(sought)) {
        result += rest.substr(0, at);
        result += arguments.size() > 2 ? arguments[2].text() : "";
        rest.remove_prefix(at + sought.size());
    }
    return result + std::string(rest);
}

Connection::Function trimming(bool left, bool right) {
    return [=](Values arguments) {
        Characters text = charactersOf(arguments[0].text());
        const Characters set = charactersOr(arguments, 1, " ");
        text.erase(right ? text.find_last_not_of(set) + 1 : text.size());
        text.erase(0, left ? text.find_first_not_of(set) : 0);
        return SqlValue(textOf(text));
    };
}

Connection::Function padding(bool left) {
    return [=](Values arguments) {
        constexpr int longest = 4000;
        const auto width = static_cast<std::size_t>(std::clamp(arguments[1].count(), 0, longest));
        const Characters text = charactersOf(arguments[0].text()).substr(0, width);
        const Characters pattern = charactersOr(arguments, 2, " ");
        Characters fill(width - text.size(), U' ');
        for (std::size_t i = 0; i < fill.size(); ++i) {
            fill[i] = pattern[i % pattern.size()];
        }
        return SqlValue(textOf(left ? fill + text : text + fill));
    };
}

// The wildcards of a pattern, as values that are no characters.
constexpr char32_t anyText = 0x110000;
constexpr char32_t anyCharacter = 0x110001;

Characters likePattern(std::string_view pattern, const Characters& escape) {
    if (escape.size() > 1) {
        throw QueryError(msg("the ESCAPE of a LIKE has to be one character"));
    }
    Characters result;
    bool escaped = false;
    for (const char32_t character : charactersOf(pattern)) {
        const bool wild = character == '%' || character == '_';
        if (escaped && !wild && !escape.starts_with(character)) {
            break;
        }
        if (!escaped && escape.starts_with(character)) {
            escaped = true;
            continue;
        }
        const char32_t wildcard = character == '%' ? anyText : anyCharacter;
        result += wild && !escaped ? wildcard : character;
        escaped = false;
    }
    if (escaped) {
        throw QueryError(msg("in a LIKE, only %, _ or itself can follow the ESCAPE character"));
    }
    return result;
}

SqlValue like(Values arguments) {
    const Characters text = charactersOf(arguments[0].text());
    const Characters pattern = likePattern(arguments[1].text(), charactersOr(arguments, 2, ""));
    const auto matches = [](char32_t found, char32_t wanted) { return wanted == anyCharacter || wanted == found; };
    // The runs between the % have to follow each other, the first at the front and the last at the end.
    std::u32string_view rest = text;
    for (std::size_t from = 0;;) {
        const std::size_t end = pattern.find(anyText, from);
        const std::u32string_view run = std::u32string_view(pattern).substr(from, end - from);
        if (end == noCharacter) {
            const std::size_t skipped = from > 0 ? rest.size() - std::min(rest.size(), run.size()) : 0;
            return std::ranges::equal(rest.substr(skipped), run, matches);
        }
        const std::u32string_view within = rest.substr(0, from == 0 ? run.size() : noCharacter);
        const auto found = std::ranges::search(within, run, matches);
        if (found.size() != run.size()) {
            return false;
        }
        rest.remove_prefix(static_cast<std::size_t>(found.end() - within.begin()));
        from = end + 1;
    }
}

SqlValue hexToRaw(Values arguments) {
    const std::string_view digits = arguments[0].text();
    const auto raw = TypedValue::parse(digits, ValueKind::Raw);
    const auto bytes = raw ? fromHex(raw->key()) : std::nullopt;
    if (!bytes) {
        const Message fault = msg("invalid hex number: '{0}'", abbreviated(digits, 60));
        throw QueryError(parseXid(digits) ? msg("{0}; the parts of an XID are in XIDUSN, XIDSLT and XIDSQN", fault)
                                          : fault);
    }
    return *bytes;
}

SqlValue asciiCharacter(Values arguments) {
    const int code = arguments[0].count();
    if (code < 0 || code > 0x7F) {
        throw unsupported(msg("CHR outside ASCII"));
    }
    return std::string(1, static_cast<char>(code));
}

/// Cuts between characters, never within one.
SqlValue cutToBytes(Values arguments) {
    const std::string_view text = arguments[0].text();
    std::size_t size = std::min(text.size(), static_cast<std::size_t>(arguments[1].count()));
    while (size > 0 && size < text.size() && (text[size] & 0xC0) == 0x80) {
        --size;
    }
    return text.substr(0, size);
}

SqlValue fitInBytes(Values arguments) {
    const std::string text(arguments[0].text());
    if (text.size() > static_cast<std::size_t>(arguments[1].count())) {
        throw QueryError(msg("{0} does not fit in VARCHAR2({1})", text, arguments[1].count()));
    }
    return text;
}

} // namespace

void addTextFunctions(const Connection& connection) {
    connection.addFunction("ora_cut_to_bytes", cutToBytes);
    connection.addFunction("ora_fit_in_bytes", fitInBytes);
    connection.addFunction("ora_upper", mapping(u_toupper));
    connection.addFunction("ora_lower", mapping(u_tolower));
    connection.addFunction("ora_length", [](Values arguments) { return charactersOf(arguments[0].text()).size(); });
    connection.addFunction("ora_lengthb", [](Values arguments) { return arguments[0].text().size(); });
    connection.addFunction("ora_substr", substring);
    connection.addFunction("ora_instr", findPosition);
    connection.addFunction("ora_replace", replace, Connection::Nulls::ArePassed);
    connection.addFunction("ora_trim", trimming(true, true));
    connection.addFunction("ora_ltrim", trimming(true, false));
    connection.addFunction("ora_rtrim", trimming(false, true));
    connection.addFunction("ora_lpad", padding(true));
    connection.addFunction("ora_rpad", padding(false));
    connection.addFunction("ora_like", like);
    connection.addFunction("ora_chr", asciiCharacter);
    connection.addFunction("ora_hextoraw", hexToRaw);
    connection.addFunction("ora_rawtohex", [](Values arguments) { return toUpper(toHex(arguments[0].bytes())); });
}

} // namespace redoscope::logminer
