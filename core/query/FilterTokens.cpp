#include "core/query/FilterSyntax.h"

namespace redoscope {
namespace {

constexpr std::string_view blanks = " \t\r\n";
constexpr std::string_view symbols = "()=<>!,";

/// Moves `at` past the closing quote. A doubled quote stands for itself.
std::string takeQuoted(std::string_view text, std::size_t& at) {
    const std::size_t start = at;
    const char quote = text[at++];
    std::string content;
    for (; at < text.size(); ++at) {
        if (text[at] == quote) {
            ++at;
            if (at == text.size() || text[at] != quote) {
                return content;
            }
        }
        content += text[at];
    }
    throw FilterError{"this quote is never closed", start};
}

} // namespace

std::vector<FilterToken> tokenizeFilter(std::string_view text) {
    using enum FilterToken::Kind;
    const std::string wordEnds = std::string(blanks) + std::string(symbols) + "'\"";
    std::vector<FilterToken> tokens;
    bool isAboutTable = false;
    for (auto at = text.find_first_not_of(blanks); at != std::string_view::npos;
         at = text.find_first_not_of(blanks, at)) {
        const std::size_t start = at;
        if (text[at] == '\'' || text[at] == '"') {
            tokens.push_back({text[start] == '"' ? QuotedName : Text, takeQuoted(text, at), start});
            if (isAboutTable && text[start] == '"' && text.substr(at, 2) == ".\"") { // As in: table = "APP"."CUST".
                tokens.back().text += '.' + takeQuoted(text, ++at);
            }
            continue;
        }
        const bool symbol = symbols.find(text[at]) != std::string_view::npos;
        const std::string_view pair = text.substr(at, 2);
        if (symbol) {
            at += pair == "<=" || pair == ">=" || pair == "<>" || pair == "!=" ? 2 : 1;
        } else {
            at = std::min(text.find_first_of(wordEnds, at), text.size());
        }
        tokens.push_back({symbol ? Symbol : Word, std::string(text.substr(start, at - start)), start});
        if (const FieldName* field = findField(tokens.back().text)) {
            isAboutTable = field->field == FilterField::Table;
        }
    }
    tokens.push_back({End, "", text.size()});
    return tokens;
}

} // namespace redoscope
