#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace redoscope {

/// Lays out a JSON object or array over lines, a piece at a time. It changes nothing but the blanks between tokens, so
/// numbers keep their digits and members their order.
class JsonIndenter {
public:
    /// Nothing once the text has proved not to be JSON.
    std::optional<std::string> take(std::string_view piece);
    /// Whether what it has taken is one whole document.
    bool isComplete() const { return m_expect == Expect::End; }

private:
    enum class Expect { Document, Value, FirstValue, Key, FirstKey, Colon, Separator, End, Nothing };
    enum class Token { None, String, Escape, Word };

    bool continueToken(char letter, std::string& text);
    bool beginToken(char letter, std::string& text);
    bool beginValue(char letter, std::string& text);
    bool close(char letter, std::string& text);
    void breakLine(std::string& text) const;

    Expect m_expect = Expect::Document;
    Token m_token = Token::None;
    /// The brackets that are still to come, the innermost last.
    std::string m_closers;
};

} // namespace redoscope
