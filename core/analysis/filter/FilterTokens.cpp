#include "core/analysis/filter/FilterSyntax.h"
#include "core/base/SqlLexer.h"

namespace redoscope {
namespace {

bool isFilterSymbol(const SqlToken& token) {
    return token.kind == SqlToken::Kind::Symbol && token.text.find_first_of("()=<>!,") == 0;
}

/// A bare word, such as a date, an XID or a ROWID, is a run of these with no blank between them.
bool isPartOfBareWord(const SqlToken& token) {
    return token.kind != SqlToken::Kind::End && !token.isQuoted() && !isFilterSymbol(token);
}

std::string closedValue(const SqlToken& token) {
    if (!token.closed) {
        throw FilterError{"this quote is never closed", token.offset};
    }
    return token.value();
}

} // namespace

std::vector<FilterToken> tokenizeFilter(std::string_view text) {
    using enum FilterToken::Kind;
    std::vector<FilterToken> tokens;
    bool isAboutTable = false;
    SqlLexer lexer(text, SqlLexer::Comments::Keep);
    for (SqlToken token = lexer.take(); token.kind != SqlToken::Kind::End; token = lexer.take()) {
        if (token.kind == SqlToken::Kind::String && token.text.front() != '\'') { // Filters have no N'' or q''.
            token = {SqlToken::Kind::Word, token.text.substr(0, token.text.find('\'')), token.offset};
            lexer = lexer.from(token.end());
        }
        if (token.isQuoted()) {
            const bool isName = token.kind == SqlToken::Kind::QuotedName;
            tokens.push_back({isName ? QuotedName : Text, closedValue(token), token.offset});
            if (isAboutTable && isName && text.substr(token.end(), 2) == ".\"") { // As in: table = "APP"."CUST".
                lexer.take();
                tokens.back().text += '.' + closedValue(lexer.take());
            }
            continue;
        }
        std::size_t end = token.end();
        while (isPartOfBareWord(token) && lexer.peek().offset == end && isPartOfBareWord(lexer.peek())) {
            end = lexer.take().end();
        }
        tokens.push_back({isFilterSymbol(token) ? Symbol : Word,
                          std::string(text.substr(token.offset, end - token.offset)), token.offset});
        if (const FieldName* field = findField(tokens.back().text)) {
            isAboutTable = field->field == FilterField::Table;
        }
    }
    tokens.push_back({End, "", text.size()});
    return tokens;
}

} // namespace redoscope
