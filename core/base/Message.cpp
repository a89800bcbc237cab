#include "core/base/Message.h"

#include "core/base/Text.h"

namespace redoscope {
namespace {

/// {0} or {0|row|rows}.
struct Placeholder {
    std::size_t start = 0;
    std::size_t end = 0;
    std::size_t argument = 0;
    /// Such as "row|rows"; empty where the argument itself is meant.
    std::string_view forms;
};

std::optional<Placeholder> findPlaceholder(std::string_view text, std::size_t from, std::size_t arguments) {
    for (auto start = text.find('{', from); start < text.size(); start = text.find('{', start + 1)) {
        const std::size_t close = text.find('}', start);
        if (close == std::string_view::npos) {
            break;
        }
        const auto argument = static_cast<std::size_t>(text[start + 1] - '0');
        if (argument < std::min<std::size_t>(arguments, 10) && (close == start + 2 || text[start + 2] == '|')) {
            return Placeholder{start, close + 1, argument,
                               close > start + 2 ? text.substr(start + 3, close - start - 3) : ""};
        }
    }
    return std::nullopt;
}

std::optional<std::uint64_t> countOf(std::string_view id, const Messages& arguments) {
    for (auto found = findPlaceholder(id, 0, arguments.size()); found;
         found = findPlaceholder(id, found->end, arguments.size())) {
        if (!found->forms.empty()) {
            return parseInteger<std::uint64_t>(arguments[found->argument].text()).value_or(0);
        }
    }
    return std::nullopt;
}

} // namespace

struct Message::Content {
    Kind kind;
    std::string text;
    Messages arguments;
};

Message::Message(Kind kind, std::string text, Messages arguments) {
    if (kind == Kind::List ? !arguments.empty() : !text.empty()) {
        m_content = std::make_shared<Content>(Content{kind, std::move(text), std::move(arguments)});
    }
}

Message::Kind Message::kind() const {
    return empty() ? Kind::Verbatim : m_content->kind;
}

const std::string& Message::text() const {
    static const std::string none;
    return empty() ? none : m_content->text;
}

const Messages& Message::arguments() const {
    static const Messages none;
    return empty() ? none : m_content->arguments;
}

bool Message::operator==(const Message& other) const {
    return kind() == other.kind() && text() == other.text() && arguments() == other.arguments();
}

std::string Message::translated(const Translate& translate) const {
    if (kind() == Kind::Verbatim || (arguments().empty() && !translate)) {
        return text();
    }
    std::string result;
    if (kind() == Kind::List) {
        for (const Message& part : arguments()) {
            result += (&part == arguments().data() ? "" : text()) + part.translated(translate);
        }
        return result;
    }
    const std::string pattern = translate ? translate(text(), countOf(text(), arguments())) : text();
    std::size_t from = 0;
    while (const auto found = findPlaceholder(pattern, from, arguments().size())) {
        const Message& argument = arguments()[found->argument];
        result.append(pattern, from, found->start - from);
        if (found->forms.empty()) {
            result += argument.translated(translate);
        } else {
            const std::size_t bar = found->forms.find('|');
            result += argument.text() == "1" ? found->forms.substr(0, bar) : found->forms.substr(bar + 1);
        }
        from = found->end;
    }
    return result.append(pattern, from);
}

Message joinMessages(Messages parts, std::string_view separator) {
    std::erase_if(parts, [](const Message& part) { return part.empty(); });
    return parts.size() == 1 ? parts.front() : Message(Message::Kind::List, std::string(separator), std::move(parts));
}

Message messageOf(const std::exception& error) {
    const auto* ours = dynamic_cast<const MessageError*>(&error);
    return ours != nullptr ? ours->message() : Message(error.what());
}

} // namespace redoscope
