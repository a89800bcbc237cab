#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

// Text for people is a message: an id with arguments. The command line prints it in English, and the window translates
// it. lupdate gathers the ids from the calls of msg() and msgN().

namespace redoscope {

/// The literal of a call of msg() or msgN(). Using the wrong one of the two is a compile error.
template <bool Counted>
struct MessageLiteral {
    consteval MessageLiteral(const char* literal) : text(literal) {
        bool hasPlural = false;
        for (; *literal != '\0'; ++literal) {
            hasPlural = hasPlural || (literal[0] == '{' && literal[1] != '\0' && literal[2] == '|');
        }
        if (hasPlural != Counted) {
            throw std::logic_error("a text with plural forms needs msgN(), and any other msg()");
        }
    }

    const char* text;
};

/// The English text of a message, which is also the key of its translations. {0} to {9} stand for arguments, and
/// {0|row|rows} for the word that fits the number in argument 0.
class MessageId {
public:
    template <bool Counted>
    constexpr explicit MessageId(MessageLiteral<Counted> literal) : m_text(literal.text) {}

    constexpr const char* english() const { return m_text; }
    constexpr bool operator==(const MessageId& other) const { return std::string_view(m_text) == other.m_text; }

private:
    const char* m_text;
};

class Message;
using Messages = std::vector<Message>;

/// An id with its arguments, which are messages too; or else verbatim text, such as a name or a value, which is never
/// translated. Copies share their content.
class Message {
public:
    enum class Kind : std::uint8_t {
        Verbatim,
        Id,
        List, ///< Its text is the separator between its arguments.
    };

    /// Gives the text of an id in another language, in the plural form for the count if there is one.
    using Translate = std::function<std::string(const std::string& id, std::optional<std::uint64_t> count)>;

    Message() = default;
    Message(MessageId id, Messages arguments = {}) : Message(Kind::Id, id.english(), std::move(arguments)) {}
    Message(std::string verbatim) : Message(Kind::Verbatim, std::move(verbatim), {}) {}
    Message(std::string_view verbatim) : Message(std::string(verbatim)) {}
    Message(const char* verbatim) : Message(std::string(verbatim)) {}
    template <std::integral Number>
        requires(!std::same_as<Number, bool> && !std::same_as<Number, char>)
    Message(Number number) : Message(std::to_string(number)) {}
    Message(Kind kind, std::string text, Messages arguments);

    Kind kind() const;
    /// The id, the verbatim text or the separator.
    const std::string& text() const;
    const Messages& arguments() const;

    bool empty() const { return m_content == nullptr; }
    bool is(MessageId id) const { return kind() == Kind::Id && text() == id.english(); }
    bool operator==(const Message& other) const;
    bool operator<(const Message& other) const { return english() < other.english(); }

    /// These can hold text from the input, so pass them through printable() for a terminal.
    std::string english() const { return translated(nullptr); }
    std::string translated(const Translate& translate) const;

private:
    struct Content;
    std::shared_ptr<const Content> m_content;
};

constexpr MessageId msg(MessageLiteral<false> english) {
    return MessageId(english);
}

/// For a text with plural forms. A translation takes its form from the first of them.
constexpr MessageId msgN(MessageLiteral<true> english) {
    return MessageId(english);
}

/// lupdate would take a literal in second place for a comment, so write such an argument into the text.
template <typename First, typename... Rest>
Message msg(MessageLiteral<false> english, const First& first, const Rest&... rest) {
    return Message(MessageId(english), Messages{Message(first), Message(rest)...});
}

template <typename First, typename... Rest>
Message msgN(MessageLiteral<true> english, const First& first, const Rest&... rest) {
    return Message(MessageId(english), Messages{Message(first), Message(rest)...});
}

/// Leaves out the empty parts.
Message joinMessages(Messages parts, std::string_view separator);

/// Carries a message through code that throws.
class MessageError : public std::runtime_error {
public:
    explicit MessageError(Message message) : std::runtime_error(message.english()), m_message(std::move(message)) {}

    const Message& message() const { return m_message; }

private:
    Message m_message;
};

/// The message of a MessageError, or else the text of any other exception.
Message messageOf(const std::exception& error);

} // namespace redoscope
