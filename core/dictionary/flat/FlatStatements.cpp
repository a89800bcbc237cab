#include "core/dictionary/flat/FlatStatements.h"

#include "core/base/SqlLexer.h"
#include "core/base/Text.h"
#include "core/dictionary/DictionaryFormat.h"

#include <algorithm>
#include <array>

namespace redoscope {
namespace {

using Kind = FlatStatement::Kind;

constexpr std::string_view blanks = " \t\n";
/// In the order of Kind.
constexpr auto keywords = std::to_array<std::string_view>({"CREATE_TABLE", "INSERT_INTO", "CREATE_INDEX"});

std::string_view withoutBlanks(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string_view firstWord(std::string_view text) {
    text = withoutBlanks(text);
    return text.substr(0, text.find_first_of(" \t\n("));
}

Kind kindOf(std::string_view line) {
    const std::string_view word = firstWord(line);
    const auto* found =
        std::ranges::find_if(keywords, [&](std::string_view keyword) { return equalsIgnoringCase(keyword, word); });
    return static_cast<Kind>(found - keywords.begin());
}

/// The place of the bracket in a final ");".
std::optional<std::size_t> closingBracket(std::string_view text) {
    const auto last = text.find_last_not_of(blanks);
    if (last == std::string_view::npos || last == 0 || text[last] != ';') {
        return std::nullopt;
    }
    const auto bracket = text.find_last_not_of(blanks, last - 1);
    return bracket != std::string_view::npos && text[bracket] == ')' ? std::optional(bracket) : std::nullopt;
}

FlatStatement parse(Kind kind, std::uint32_t line, std::string_view text) {
    constexpr std::string_view suffix = "_TABLE";
    text = withoutBlanks(text).substr(keywords.at(static_cast<std::size_t>(kind)).size());
    FlatStatement statement{kind, line, toUpper(firstWord(text))};
    if (statement.table.ends_with(suffix)) {
        statement.table.resize(statement.table.size() - suffix.size());
    }
    const auto opening = text.find('(');
    if (const auto closing = closingBracket(text); closing && opening < *closing) {
        statement.body = text.substr(opening + 1, *closing - opening - 1);
    }
    return statement;
}

/// Where the value that the text starts with ends: at a comma outside quotes and brackets, or at the end.
std::optional<std::size_t> valueEnd(std::string_view text) {
    SqlLexer lexer(text, SqlLexer::Comments::Keep);
    for (int depth = 0;;) {
        const SqlToken token = lexer.take();
        if (depth == 0 && (token.kind == SqlToken::Kind::End || token.text == ",")) {
            return token.offset;
        }
        if (token.kind == SqlToken::Kind::End || !token.closed) {
            return std::nullopt;
        }
        depth += static_cast<int>(token.text == "(") - static_cast<int>(token.text == ")");
    }
}

} // namespace

std::optional<FlatStatement> FlatStatements::next() {
    while (!m_rest.empty()) {
        const std::string_view start = m_rest;
        const std::string_view first = trim(takeLine());
        const std::uint32_t line = m_line;
        if (first.empty() || first.starts_with('#') || isSqlPlusMessage(first)) {
            continue;
        }
        const Kind kind = kindOf(first);
        if (kind == Kind::StrayLine) {
            return FlatStatement{kind, line};
        }
        const auto taken = [&] { return start.substr(0, start.size() - m_rest.size()); };
        while (!m_rest.empty() && !closingBracket(taken()) &&
               kindOf(m_rest.substr(0, m_rest.find('\n'))) == Kind::StrayLine) {
            takeLine();
        }
        return parse(kind, line, taken());
    }
    return std::nullopt;
}

std::string_view FlatStatements::takeLine() {
    const std::string_view line = m_rest.substr(0, m_rest.find('\n'));
    m_rest.remove_prefix(std::min(line.size() + 1, m_rest.size()));
    ++m_line;
    return line;
}

std::vector<std::string> declaredColumns(std::string_view body) {
    std::vector<std::string> names;
    for (const std::string_view declaration : insertedValues(body).value_or(std::vector<std::string_view>())) {
        names.push_back(toUpper(SqlLexer(declaration).take().value()));
    }
    return names;
}

std::optional<std::vector<std::string_view>> insertedValues(std::string_view body) {
    constexpr std::size_t usualCount = 48;
    std::vector<std::string_view> values;
    values.reserve(usualCount);
    while (const auto end = valueEnd(body)) {
        values.push_back(withoutBlanks(body.substr(0, *end)));
        if (*end == body.size()) {
            return values;
        }
        body.remove_prefix(*end + 1);
    }
    return std::nullopt;
}

std::optional<std::vector<std::string_view>> insertedValuesAround(std::string_view body, std::size_t freeText,
                                                                  std::size_t count) {
    // Two rows that have run together would give the start of one and the end of the other.
    if (body.find(keywords[static_cast<std::size_t>(Kind::Insert)]) != std::string_view::npos) {
        return std::nullopt;
    }
    std::vector<std::string_view> values;
    while (values.size() < freeText) {
        const auto end = valueEnd(body);
        if (end.value_or(body.size()) == body.size()) {
            return std::nullopt;
        }
        values.push_back(withoutBlanks(body.substr(0, *end)));
        body.remove_prefix(*end + 1);
    }
    // The values after it are short, which bounds the search.
    constexpr std::size_t longestTail = 8192;
    for (auto comma = body.rfind(',');
         comma != std::string_view::npos && comma > 0 && body.size() - comma < longestTail;
         comma = body.rfind(',', comma - 1)) {
        const std::string_view text = withoutBlanks(body.substr(0, comma));
        const auto tail = insertedValues(body.substr(comma + 1));
        if (tail && freeText + 1 + tail->size() == count && text.starts_with('\'') && text.ends_with('\'')) {
            values.push_back(text);
            values.insert(values.end(), tail->begin(), tail->end());
            return values;
        }
    }
    return std::nullopt;
}

} // namespace redoscope
