#include "core/analysis/inspect/JsonIndenter.h"

namespace redoscope {
namespace {

/// Indentation makes the text grow with the square of the depth.
constexpr std::size_t deepest = 200;

/// Of a number, or of a word such as true.
bool isWordLetter(char letter) {
    return (letter >= '0' && letter <= '9') || (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
           letter == '+' || letter == '-' || letter == '.';
}

bool isBlank(char letter) {
    return letter == ' ' || letter == '\t' || letter == '\n' || letter == '\r';
}

} // namespace

std::optional<std::string> JsonIndenter::take(std::string_view piece) {
    std::string text;
    for (const char letter : piece) {
        if (!continueToken(letter, text) && !isBlank(letter) && !beginToken(letter, text)) {
            m_expect = Expect::Nothing;
            break;
        }
    }
    return m_expect != Expect::Nothing ? std::optional(std::move(text)) : std::nullopt;
}

bool JsonIndenter::continueToken(char letter, std::string& text) {
    if (m_token == Token::None || (m_token == Token::Word && !isWordLetter(letter))) {
        m_token = Token::None;
        return false;
    }
    text += letter;
    if (m_token == Token::Escape) {
        m_token = Token::String;
    } else if (letter == '\\') {
        m_token = Token::Escape;
    } else if (letter == '"') {
        m_token = Token::None;
    }
    return true;
}

bool JsonIndenter::beginToken(char letter, std::string& text) {
    switch (m_expect) {
    case Expect::Document:
        return (letter == '{' || letter == '[') && beginValue(letter, text);
    case Expect::FirstKey:
    case Expect::FirstValue:
        if (close(letter, text)) {
            return true;
        }
        breakLine(text);
        m_expect = m_expect == Expect::FirstKey ? Expect::Key : Expect::Value;
        return beginToken(letter, text);
    case Expect::Value:
        return beginValue(letter, text);
    case Expect::Key:
        text += letter;
        m_token = Token::String;
        m_expect = Expect::Colon;
        return letter == '"';
    case Expect::Colon:
        text += ": ";
        m_expect = Expect::Value;
        return letter == ':';
    case Expect::Separator:
        if (letter != ',') {
            return close(letter, text);
        }
        text += letter;
        breakLine(text);
        m_expect = m_closers.back() == '}' ? Expect::Key : Expect::Value;
        return true;
    default:
        return false;
    }
}

bool JsonIndenter::beginValue(char letter, std::string& text) {
    text += letter;
    if (letter == '{' || letter == '[') {
        m_closers += letter == '{' ? '}' : ']';
        m_expect = letter == '{' ? Expect::FirstKey : Expect::FirstValue;
        return m_closers.size() <= deepest;
    }
    m_token = letter == '"' ? Token::String : Token::Word;
    m_expect = Expect::Separator;
    return letter == '"' || isWordLetter(letter);
}

bool JsonIndenter::close(char letter, std::string& text) {
    if (letter != m_closers.back()) {
        return false;
    }
    m_closers.pop_back();
    if (m_expect == Expect::Separator) {
        breakLine(text);
    }
    text += letter;
    m_expect = m_closers.empty() ? Expect::End : Expect::Separator;
    return true;
}

void JsonIndenter::breakLine(std::string& text) const {
    text.append(1, '\n').append(2 * m_closers.size(), ' ');
}

} // namespace redoscope
