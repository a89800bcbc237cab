#include "translations/tool/Literals.h"

#include <QRegularExpression>

#include <vector>

namespace redoscope::translations {
namespace {

struct Token {
    /// Of a literal, without quotes.
    QString text;
    bool isLiteral = false;
    /// A literal that is part of an earlier one's pattern.
    bool isTaken = false;

    bool is(const char* symbol) const { return !isLiteral && text == symbol; }
};

/// Literals side by side become one. Comments, includes, raw literals and static_assert give none.
std::vector<Token> tokensOf(const QString& code) {
    static const QRegularExpression token(
        R"re(R"(\w*)\(.*?\)\1"|//[^\n]*|/\*.*?\*/|#include[^\n]*|static_assert\(.*?\);)re"
        R"re(|"((?:\\.|[^"\\])*)"|\d[\w'.]*|'((?:\\.|[^'\\])+)'|\w+|::|\+=|\+\+|\S)re",
        QRegularExpression::DotMatchesEverythingOption);
    std::vector<Token> tokens;
    for (const auto& match : token.globalMatch(code)) {
        const bool isLiteral = match.hasCaptured(2) || match.hasCaptured(3);
        QString text = isLiteral ? match.captured(2) + match.captured(3) : match.captured();
        if (isLiteral) {
            text.replace("\\\"", "\"").replace("\\'", "'").replace("\\n", "\n");
        }
        if (isLiteral && !tokens.empty() && tokens.back().isLiteral) {
            tokens.back().text += text;
        } else if (isLiteral || !text.startsWith("//")) {
            tokens.push_back({text, isLiteral});
        }
    }
    return tokens;
}

std::size_t endOfOperand(const std::vector<Token>& tokens, std::size_t at) {
    for (int depth = 0; at < tokens.size(); ++at) {
        const Token& token = tokens[at];
        depth += token.is("(") || token.is("[") || token.is("{") ? 1 : 0;
        depth -= token.is(")") || token.is("]") || token.is("}") ? 1 : 0;
        if (depth < 0 || (depth == 0 && (token.is("+") || token.is(",") || token.is(";") || token.is(":")))) {
            break;
        }
    }
    return at;
}

/// The sum that the literal at a place is the first literal of.
QString sumFrom(std::vector<Token>& tokens, std::size_t at) {
    static const QRegularExpression follows("^[ ;,]");
    QString text = tokens[at].text;
    if ((at > 0 && tokens[at - 1].is("+")) || text.contains(follows)) {
        text.prepend("{}");
    }
    ++at;
    while (at + 1 < tokens.size() && tokens[at].is("+")) {
        Token& operand = tokens[at + 1];
        operand.isTaken = operand.isLiteral;
        text += operand.isLiteral ? operand.text : "{}";
        at = endOfOperand(tokens, at + 1);
    }
    return text.endsWith(u' ') ? text + "{}" : text;
}

/// Places side by side cannot be told apart in a finished text, so they become one.
QString numbered(const QString& text) {
    static const QRegularExpression places(R"((?:\{(?::[^}]*)?\})+)");
    static const QRegularExpression numberedPlace(R"(\{\d\})");
    const QStringList parts = text.split(places);
    qsizetype next = text.count(numberedPlace);
    QString pattern = parts.front();
    for (const QString& part : parts.mid(1)) {
        pattern += QString("{%1}").arg(next) + part;
        ++next;
    }
    return pattern;
}

} // namespace

QStringList patternsInCode(const QString& code) {
    std::vector<Token> tokens = tokensOf(code);
    QStringList patterns;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (tokens[at].isLiteral && !tokens[at].isTaken) {
            patterns << numbered(sumFrom(tokens, at));
        }
    }
    return patterns;
}

} // namespace redoscope::translations
