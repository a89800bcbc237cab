#include "core/base/io/TextFile.h"

#include "core/base/Text.h"
#include "core/base/io/FileSystem.h"
#include "core/base/io/PackedText.h"

#include <unicode/ucnv.h>
#include <unicode/ustring.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <span>

namespace redoscope {
namespace {

constexpr std::uint64_t startSize = 8192;
constexpr std::size_t pieceSize = std::size_t{256} * 1024;
constexpr std::size_t longestLine = std::size_t{16} << 20;
constexpr std::size_t mostTextMegabytes = 1024;
constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

/// People mean Microsoft's code page by cp949 or 949, where ICU takes IBM's of the same number.
std::string preferringWindows(const std::string& encoding) {
    const std::string number = encoding.substr(toUpper(encoding).starts_with("CP") ? 2 : 0);
    const std::string windows = "windows-" + number.substr(number.starts_with('-') ? 1 : 0);
    UErrorCode status = U_ZERO_ERROR;
    return ucnv_countAliases(windows.c_str(), &status) > 0 ? windows : encoding;
}

} // namespace

/// One ICU conversion to UTF-8, which takes its bytes in any portions.
class TextConverter {
public:
    explicit TextConverter(const std::string& encoding) {
        UErrorCode status = U_ZERO_ERROR;
        m_converter.adoptInstead(ucnv_open(preferringWindows(encoding).c_str(), &status));
        ucnv_setToUCallBack(m_converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
    }

    bool exists() const { return m_converter.isValid() != 0; }

    /// Stops after the first bytes that do not convert, and then returns false. No bytes mean the end of the text.
    bool append(std::string_view& bytes, std::string& text) {
        const auto isEnd = static_cast<UBool>(bytes.empty());
        UErrorCode status = U_BUFFER_OVERFLOW_ERROR;
        while (status == U_BUFFER_OVERFLOW_ERROR) {
            status = U_ZERO_ERROR;
            const char* source = bytes.data();
            UChar* target = m_units.data() + m_heldBack;
            ucnv_toUnicode(m_converter.getAlias(), &target, m_units.data() + m_units.size(), &source,
                           source + bytes.size(), nullptr, isEnd, &status);
            bytes.remove_prefix(static_cast<std::size_t>(source - bytes.data()));
            if (!appendUnits(static_cast<std::int32_t>(target - m_units.data()), isEnd != 0, text)) {
                return false;
            }
        }
        return status <= U_ZERO_ERROR;
    }

    /// With U+FFFD for whatever does not convert.
    void appendAll(std::string_view bytes, std::string& text) {
        while (!append(bytes, text)) {
            text += lostLetterMark;
            if (bytes.empty()) {
                break;
            }
        }
    }

private:
    static constexpr std::size_t mostUnits = 4096;

    bool appendUnits(std::int32_t count, bool isEnd, std::string& text) {
        // The first half of a surrogate pair waits for the second.
        const UChar last = count > 0 ? m_units.at(static_cast<std::size_t>(count - 1)) : u'\0';
        m_heldBack = !isEnd && U16_IS_LEAD(last) ? 1 : 0;
        std::int32_t length = 0;
        UErrorCode status = U_ZERO_ERROR;
        u_strToUTF8(m_utf8.data(), static_cast<std::int32_t>(m_utf8.size()), &length, m_units.data(),
                    count - m_heldBack, &status);
        m_units.front() = last;
        text.append(m_utf8.data(), status <= U_ZERO_ERROR ? static_cast<std::size_t>(length) : 0);
        return status <= U_ZERO_ERROR;
    }

    icu::LocalUConverterPointer m_converter;
    std::array<UChar, mostUnits> m_units{};
    std::array<char, 3 * mostUnits> m_utf8{};
    std::int32_t m_heldBack = 0;
};

namespace {

/// Empty if there is no such encoding.
std::string convertedLoosely(std::string_view bytes, const std::string& encoding) {
    std::string text;
    if (TextConverter converter(encoding); converter.exists() && !bytes.empty()) {
        converter.appendAll(bytes, text);
    }
    return text;
}

struct TextMark {
    std::string encoding;
    std::string_view bytes;
};

std::optional<TextMark> markOf(std::string_view start) {
    UErrorCode status = U_ZERO_ERROR;
    std::int32_t length = 0;
    start = start.substr(0, startSize);
    const char* name =
        ucnv_detectUnicodeSignature(start.data(), static_cast<std::int32_t>(start.size()), &length, &status);
    return name != nullptr ? std::optional(TextMark{name, start.substr(0, static_cast<std::size_t>(length))})
                           : std::nullopt;
}

/// A binary file has longer runs of zeros, and text with zeros in its values has none around its first line feed.
bool isWideText(std::string_view start) {
    start = start.substr(0, 1024);
    const std::size_t feed = start.find('\n');
    return std::ranges::count(start, '\0') * 4 > std::ssize(start) &&
           start.find(std::string_view("\0\0\0\0", 4)) == std::string_view::npos &&
           (feed == std::string_view::npos || start.substr(0, feed + 2).find('\0') != std::string_view::npos);
}

bool hasAsciiWord(std::string_view text) {
    const auto isLetter = [](char byte) { return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z'); };
    return std::ranges::count_if(text, isLetter) > 2;
}

/// The encoding to convert from. Some wrong choices would convert without an error, and are refused here.
Result<std::string> encodingToUse(const std::string& path, std::string_view start, const TextEncoding& encoding) {
    const auto mark = markOf(start);
    std::string name = encoding.name;
    if (name.empty()) {
        name = mark ? mark->encoding : "UTF-8";
    }
    if (!TextConverter(name).exists()) {
        return failure(problems::noSuchEncoding, path, {name});
    }
    if (encoding.misfit == nullptr) {
        return name;
    }
    if (mark) {
        const std::string read = convertedLoosely(mark->bytes, name);
        const bool agrees = encoding.name.empty() || read.empty() || read == byteOrderMark;
        return agrees ? Result<std::string>(name)
                      : failure(problems::markOfOtherEncoding, path, {mark->encoding, name});
    }
    // Text of the wrong width or byte order has zeros between its letters, or has lost them all.
    if (const std::string read = convertedLoosely(start, name);
        isWideText(read) || (hasAsciiWord(start) && !hasAsciiWord(read))) {
        const ProblemKind* kind = isWideText(start) ? &problems::unmarkedUtf16 : encoding.misfit;
        return tl::unexpected(Problem{.kind = kind, .file = path, .arguments = {name}, .line = 1});
    }
    return name;
}

} // namespace

/// A file's bytes, from front to back.
class BytePortions {
public:
    explicit BytePortions(std::string path) : m_path(std::move(path)) {}

    const std::string& path() const { return m_path; }

    /// Empty at the end. They last until the next call.
    Result<std::string_view> next() {
        if (m_file == nullptr) {
            const auto file = openUnpacked(m_path, SeveralMembers::Refuse);
            if (!file) {
                return tl::unexpected(file.error());
            }
            m_file = *file;
            m_buffer.resize(std::min<std::uint64_t>(pieceSize, m_file->size() + 1));
        }
        return m_file->read(m_offset, m_buffer).map([&](std::size_t count) {
            m_offset += count;
            return asText(Bytes(m_buffer).first(count));
        });
    }

private:
    std::string m_path;
    std::shared_ptr<const ByteSource> m_file;
    std::uint64_t m_offset = 0;
    ByteBuffer m_buffer;
};

/// A file's text, from front to back.
class TextPortions {
public:
    TextPortions(std::string path, TextEncoding encoding) : m_bytes(std::move(path)), m_encoding(std::move(encoding)) {}

    /// False at the end.
    Result<bool> appendTo(std::string& text) {
        const auto bytes = m_bytes.next();
        const auto opened = bytes.and_then([&](std::string_view start) { return open(start); });
        if (!opened) {
            return tl::unexpected(opened.error());
        }
        const std::size_t before = text.size();
        bool converts = true;
        if (std::string_view rest = *bytes; m_encoding.misfit != nullptr) {
            converts = m_converter->append(rest, text);
        } else {
            m_converter->appendAll(rest, text);
        }
        const std::string_view added = std::string_view(text).substr(before);
        m_feeds += static_cast<std::uint32_t>(std::ranges::count(added, '\n'));
        m_returns += m_feeds == 0 ? static_cast<std::uint32_t>(std::ranges::count(added, '\r')) : 0;
        return converts ? Result<bool>(!bytes->empty()) : failureHere(*m_encoding.misfit, m_encoding.name);
    }

    tl::unexpected<Problem> failureHere(const ProblemKind& kind, Message argument) const {
        const std::uint32_t line = (m_feeds > 0 ? m_feeds : m_returns) + 1;
        return tl::unexpected(
            Problem{.kind = &kind, .file = m_bytes.path(), .arguments = {std::move(argument)}, .line = line});
    }

private:
    Result<void> open(std::string_view start) {
        if (m_converter != nullptr) {
            return {};
        }
        return encodingToUse(m_bytes.path(), start.substr(0, startSize), m_encoding).map([&](std::string name) {
            m_converter = std::make_unique<TextConverter>(name);
            m_encoding.name = std::move(name);
        });
    }

    BytePortions m_bytes;
    TextEncoding m_encoding;
    std::unique_ptr<TextConverter> m_converter;
    std::uint32_t m_feeds = 0;
    /// They end the lines of a file that has no line feed.
    std::uint32_t m_returns = 0;
};

namespace {

/// Calls `append` until it returns false.
template <typename Append>
Result<std::string> gatherText(const std::string& path, Append append) {
    constexpr std::uint64_t mostBytes = std::uint64_t{mostTextMegabytes} << 20;
    // Only the size of a packed file's text cannot be told before it is read.
    const auto file = openFile(path);
    std::string text;
    while (text.size() <= mostBytes && (!file || (*file)->size() <= mostBytes)) {
        if (const Result<bool> more = append(text); more != true) {
            return more.map([&](bool) { return std::move(text); });
        }
    }
    return failure(problems::textTooLarge, path, {mostTextMegabytes});
}

Result<std::string> readAllBytes(const std::string& path) {
    BytePortions portions(path);
    return gatherText(path, [&](std::string& text) {
        return portions.next().map([&](std::string_view bytes) {
            text += bytes;
            return !bytes.empty();
        });
    });
}

Result<std::string> readFirstBytes(const std::string& path) {
    return openUnpacked(path, SeveralMembers::TakeFirst)
        .and_then([](const auto& file) { return readStart(*file, startSize); })
        .map([](const ByteBuffer& bytes) { return std::string(asText(bytes)); });
}

std::string withoutMarks(std::string text) {
    constexpr char dosEndOfFile = '\x1A';
    std::size_t start = 0;
    while (std::string_view(text).substr(start).starts_with(byteOrderMark)) {
        start += byteOrderMark.size();
    }
    text.erase(0, start);
    text.resize(text.size() - (text.ends_with(dosEndOfFile) ? 1 : 0));
    return text;
}

std::string outlineOf(std::string bytes) {
    if (const auto mark = markOf(bytes)) {
        return withoutMarks(convertedLoosely(bytes, mark->encoding));
    }
    if (isWideText(bytes)) {
        std::erase(bytes, '\0');
    }
    return withoutMarks(std::move(bytes));
}

/// Works in place, since a dictionary can have hundreds of megabytes.
std::string withPlainLines(std::string text) {
    std::string_view rest = text;
    std::size_t size = 0;
    while (!rest.empty()) {
        const std::string_view line = rest.substr(0, rest.find('\r'));
        if (line.data() != &text[size]) {
            std::memmove(&text[size], line.data(), line.size());
        }
        size += line.size();
        rest.remove_prefix(line.size());
        if (!rest.empty()) {
            rest.remove_prefix(rest.starts_with("\r\n") ? 2 : 1);
            text[size++] = '\n';
        }
    }
    text.resize(size);
    return text;
}

} // namespace

Result<std::string> readTextFile(const std::string& path, const TextEncoding& encoding) {
    return readTextKeepingLineEnds(path, encoding).map(withPlainLines);
}

Result<std::string> readTextKeepingLineEnds(const std::string& path, const TextEncoding& encoding) {
    TextPortions portions(path, encoding);
    return gatherText(path, [&](std::string& text) { return portions.appendTo(text); }).map(withoutMarks);
}

struct TextPieces::State {
    TextPortions portions;
    /// The start of a line that has not ended yet.
    std::string rest;
    std::string piece;
};

TextPieces::TextPieces(std::string path, TextEncoding encoding)
    : m_state(std::make_unique<State>(State{{std::move(path), std::move(encoding)}})) {}

TextPieces::~TextPieces() = default;

Result<std::string_view> TextPieces::next() {
    auto& [portions, rest, piece] = *m_state;
    for (std::size_t end = 0; rest.size() <= longestLine;) {
        const auto more = portions.appendTo(rest);
        if (!more) {
            return tl::unexpected(more.error());
        }
        // A carriage return at the very end may yet be followed by a line feed.
        const std::string_view whole(rest.data(), rest.size() - (rest.ends_with('\r') ? 1 : 0));
        end = *more ? whole.find_last_of("\r\n") + 1 : rest.size();
        if (end > 0 || !*more) {
            piece = withPlainLines(withoutMarks(rest.substr(0, end)));
            rest.erase(0, end);
            return piece;
        }
    }
    return portions.failureHere(problems::lineTooLong, longestLine >> 20);
}

Result<std::string> readTextOutline(const std::string& path) {
    return readAllBytes(path).map(outlineOf);
}

Result<std::string> readTextStart(const std::string& path) {
    return readFirstBytes(path).map(outlineOf).map(withPlainLines);
}

TextOpening textOpeningOf(const std::string& path) {
    const std::string start = readFirstBytes(path).value_or("");
    if (markOf(start)) {
        return TextOpening::Marked;
    }
    return isWideText(start) ? TextOpening::Wide : TextOpening::Plain;
}

Result<std::string> readUnconvertedText(const std::string& path) {
    return readAllBytes(path).map(withoutMarks).map(withPlainLines);
}

} // namespace redoscope
