#include "core/model/import/statements/LiteralParser.h"

#include "core/base/Bytes.h"
#include "core/base/Text.h"
#include "core/types/Unicode.h"

#include <algorithm>
#include <array>

namespace redoscope {
namespace {

using Kind = Literal::Kind;
using Token = SqlTokens::Kind;
using Named = std::pair<std::string_view, Kind>;

constexpr auto functions = std::to_array<Named>({{"TO_DATE", Kind::Date},
                                                 {"TO_TIMESTAMP", Kind::Timestamp},
                                                 {"TO_TIMESTAMP_TZ", Kind::ZonedTimestamp},
                                                 {"TO_YMINTERVAL", Kind::YearToMonth},
                                                 {"TO_DSINTERVAL", Kind::DayToSecond},
                                                 {"HEXTORAW", Kind::Raw},
                                                 {"UNISTR", Kind::NationalText},
                                                 {"XMLTYPE", Kind::Xml},
                                                 {"TO_VECTOR", Kind::Vector},
                                                 {"EMPTY_CLOB", Kind::Clob},
                                                 {"EMPTY_BLOB", Kind::Blob}});

/// Words that stand before a string. Oracle has no TIME, so its text stays text.
constexpr auto prefixes = std::to_array<Named>(
    {{"DATE", Kind::Date}, {"TIMESTAMP", Kind::Timestamp}, {"DATETIME", Kind::Timestamp}, {"TIME", Kind::Text}});

std::string checkedHex(std::string_view digits) {
    const auto bytes = fromHex(digits);
    if (!bytes) {
        throw SqlSyntaxError{msg("a binary value is not in hex")};
    }
    return toHex(*bytes);
}

/// Each run of escapes is UTF-16, in which one character can take two.
std::string unescaped(std::string_view text) {
    constexpr std::size_t escapeLength = 5;
    std::string plain;
    while (!text.empty()) {
        if (text.front() != '\\' || text.starts_with("\\\\")) {
            plain += text.front();
            text.remove_prefix(text.front() == '\\' ? 2 : 1);
            continue;
        }
        std::string digits;
        while (text.size() >= escapeLength && text.front() == '\\' && text[1] != '\\') {
            digits += text.substr(1, escapeLength - 1);
            text.remove_prefix(escapeLength);
        }
        const auto units = fromHex(digits);
        const auto characters = units && !digits.empty() ? utf16ToUtf8(*units, ByteOrder::Big) : std::nullopt;
        if (!characters) {
            throw SqlSyntaxError{msg("UNISTR has an escape that is no character")};
        }
        plain += *characters;
    }
    return plain;
}

Literal parseCall(SqlTokens& tokens, Kind kind) {
    Literal literal{kind};
    tokens.expect("(");
    if (!literal.isEmptyLob()) {
        literal.text = tokens.take(Token::String, msg("a string"));
    }
    if (tokens.accept(",")) {
        literal.mask = tokens.take(Token::String, msg("a format"));
    }
    tokens.expect(")");
    if (kind == Kind::Raw) {
        literal.text = checkedHex(literal.text);
    }
    // A long value is cut anywhere, even between the two halves of a character.
    while (kind == Kind::NationalText && tokens.accept("||")) {
        tokens.expect("UNISTR");
        tokens.expect("(");
        literal.text += tokens.take(Token::String, msg("a string"));
        tokens.expect(")");
    }
    if (kind == Kind::NationalText) {
        literal.text = unescaped(literal.text);
    }
    if (kind == Kind::ZonedTimestamp && tokens.accept("AT")) {
        tokens.expect("TIME");
        tokens.expect("ZONE");
        literal.text += ' ' + tokens.take(Token::String, msg("a region"));
    } else if (constexpr std::string_view remark = "time zone region ";
               tokens.kind() == Token::Comment && tokens.current().value().starts_with(remark)) {
        literal.text += " #" + tokens.advance().substr(remark.size());
    }
    return literal;
}

Message describeForeignInterval(const std::string& text) {
    return msg("an interval of a kind that Oracle does not have: {0}", text);
}

Literal parseInterval(SqlTokens& tokens) {
    std::string text = tokens.take(Token::String, msg("a string"));
    const auto takeUnit = [&] {
        std::string unit = tokens.take(Token::Word, msg("a unit of time"));
        if (tokens.accept("(")) {
            tokens.take(Token::Number, msg("a precision"));
            tokens.expect(")");
        }
        return unit;
    };
    std::string units = takeUnit();
    units += tokens.accept("TO") ? ' ' + takeUnit() : "";
    if (units != "YEAR MONTH" && units != "DAY SECOND") {
        return {Kind::Missing, describeForeignInterval(text).english(), text};
    }
    return {units == "YEAR MONTH" ? Kind::YearToMonth : Kind::DayToSecond, std::move(text)};
}

Literal parseWord(SqlTokens& tokens) {
    const auto isThis = [&](const Named& named) { return tokens.is(named.first); };
    if (const auto* function = std::ranges::find_if(functions, isThis); function != functions.end()) {
        tokens.skip();
        return parseCall(tokens, function->second);
    }
    if (const auto* prefix = std::ranges::find_if(prefixes, isThis); prefix != prefixes.end()) {
        tokens.skip();
        return {prefix->second, tokens.take(Token::String, msg("a string"))};
    }
    if (tokens.accept("INTERVAL")) {
        return parseInterval(tokens);
    }
    if (tokens.is("TRUE") || tokens.is("FALSE")) {
        return {Kind::Boolean, tokens.advance()};
    }
    if (tokens.accept("OUT_CLOB") || tokens.accept("OUT_BLOB")) {
        return Literal::missing(msg("a LOB whose content is not in the export"));
    }
    if (tokens.accept("UNSUPPORTED")) {
        tokens.expect("TYPE");
        return Literal::missing(msg("a value of a type that LogMiner does not render"));
    }
    if (!tokens.accept("NULL")) {
        tokens.fail(msg("a value"));
    }
    return {};
}

Literal parseCommented(SqlTokens& tokens) {
    std::string comment = tokens.advance();
    if (comment != "JSON") { // Our own exports have a comment in place of a value that is not logged.
        return {Kind::Missing,
                comment.starts_with(missingValueOpening) ? comment.substr(missingValueOpening.size()) : ""};
    }
    Literal literal = tokens.kind() == Token::Comment ? Literal{} : parseLiteral(tokens);
    literal.kind = literal.kind == Kind::Raw || literal.kind == Kind::Blob ? Kind::Json : literal.kind;
    return literal;
}

} // namespace

void SqlTokens::skip() {
    m_token = m_lexer.take();
    if (!m_token.closed) {
        throw SqlSyntaxError{
            m_token.kind == Kind::Comment
                ? msg("a comment is never closed")
                : msg("a quote is never closed; the statement may be cut short, or the export may lack CSF")};
    }
}

std::string SqlTokens::advance() {
    std::string value = m_token.value();
    skip();
    return value;
}

bool SqlTokens::accept(std::string_view wordOrSymbol) {
    const bool found = is(wordOrSymbol);
    if (found) {
        skip();
    }
    return found;
}

void SqlTokens::expect(std::string_view wordOrSymbol) {
    if (!accept(wordOrSymbol)) {
        fail(wordOrSymbol);
    }
}

std::string SqlTokens::take(Kind kind, MessageId description) {
    if (m_token.kind != kind) {
        fail(description);
    }
    return advance();
}

void SqlTokens::fail(const Message& expected) const {
    constexpr std::size_t longestTokenShown = 40;
    const Message found = m_token.kind == Kind::End
                              ? Message(msg("the end"))
                              : Message(enquote(abbreviated(m_token.value(), longestTokenShown), '\''));
    throw SqlSyntaxError{msg("expected {0}, found {1}", expected, found)};
}

bool beginsLiteral(const SqlToken& token) {
    const auto isThis = [&](const Named& named) { return token.is(named.first); };
    return token.kind == Token::String || token.kind == Token::Number || token.kind == Token::Hex ||
           token.kind == Token::Comment || std::ranges::any_of(functions, isThis) ||
           std::ranges::any_of(prefixes, isThis) ||
           token.isAnyOf({"-", "NULL", "INTERVAL", "TRUE", "FALSE", "OUT_CLOB", "OUT_BLOB", "UNSUPPORTED"});
}

Literal parseLiteral(SqlTokens& tokens) {
    switch (tokens.kind()) {
    case Token::String:
        return {tokens.current().isNational() ? Kind::NationalText : Kind::Text, tokens.advance()};
    case Token::Number:
        return {Kind::Number, tokens.advance()};
    case Token::Hex:
        return {Kind::Raw, checkedHex(tokens.advance())};
    case Token::Comment:
        return parseCommented(tokens);
    default:
        return tokens.accept("-") ? Literal{Kind::Number, '-' + tokens.take(Token::Number, msg("a number"))}
                                  : parseWord(tokens);
    }
}

Message remarkOf(const Literal& missing) {
    return missing.mask.empty() ? Message(Message::Kind::Id, missing.text, {}) : describeForeignInterval(missing.mask);
}

} // namespace redoscope
