#include "core/model/import/SqlTokens.h"

#include "core/base/Text.h"

#include <fmt/core.h>

namespace redoscope {

void SqlTokens::skip() {
    m_token = m_lexer.take();
    if (!m_token.closed) {
        throw SqlSyntaxError{
            m_token.kind == Kind::Comment
                ? "a comment is never closed"
                : "a quote is never closed; the statement may be cut short, or the export may lack CSF"};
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

std::string SqlTokens::take(Kind kind, std::string_view description) {
    if (m_token.kind != kind) {
        fail(description);
    }
    return advance();
}

void SqlTokens::fail(std::string_view expected) const {
    constexpr std::size_t longestShown = 40;
    throw SqlSyntaxError{
        fmt::format("expected {}, found {}", expected,
                    m_token.kind == Kind::End ? "the end" : enquote(abbreviated(m_token.value(), longestShown), '\''))};
}

} // namespace redoscope
