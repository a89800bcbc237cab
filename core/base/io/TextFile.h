#pragma once

#include "core/base/io/ByteSource.h"

// The one way in for the text files that users bring. They can be compressed, or lie in a zip or tar file.
namespace redoscope {

namespace problems {
inline constexpr ProblemKind noSuchEncoding{"text-encoding", Severity::Error,
                                            msg("no encoding is called {0}; --encoding takes names such as GB18030")};
inline constexpr ProblemKind unmarkedUtf16{
    "text-encoding", Severity::Error,
    msg("the text is not {0}; if it is UTF-16 without a byte-order mark, give --encoding UTF-16LE or UTF-16BE")};
inline constexpr ProblemKind markOfOtherEncoding{
    "text-encoding", Severity::Error,
    msg("has the byte-order mark of {0}, but --encoding says {1}; --dictionary-encoding is for dictionaries alone")};
inline constexpr ProblemKind textTooLarge{"text-too-large", Severity::Error, msg("is too large: the limit is {0} MB")};
inline constexpr ProblemKind lineTooLong{"line-too-long", Severity::Error,
                                         msg("this line is too long: the limit is {0} MB")};
} // namespace problems

/// U+FFFD, which programs write in the place of a letter that they could not convert.
inline constexpr std::string_view lostLetterMark = "\xEF\xBF\xBD";

struct TextEncoding {
    /// A name that ICU knows. Without one, a byte-order mark decides, or else the text is UTF-8. Nothing is guessed.
    std::string name;
    /// What to report for bytes that do not convert; its argument is the encoding. Without one, they become U+FFFD.
    const ProblemKind* misfit = nullptr;
};

/// Returns the text in UTF-8, without a byte-order mark, and with a line feed for every line ending.
Result<std::string> readTextFile(const std::string& path, const TextEncoding& encoding);

/// As readTextFile(), for text in which a carriage return can be data.
Result<std::string> readTextKeepingLineEnds(const std::string& path, const TextEncoding& encoding);

/// Gives what readTextFile() gives in pieces of whole lines, so that a large file is never in memory at once.
class TextPieces {
public:
    TextPieces(std::string path, TextEncoding encoding);
    ~TextPieces();

    /// Empty at the end. The piece lasts until the next call.
    Result<std::string_view> next();

private:
    struct State;
    std::unique_ptr<State> m_state;
};

/// The text of a file whose encoding is not known, so only its ASCII can be trusted. It shows the kind and the shape
/// of a file, but no name or value may come from it. Line ends are kept.
Result<std::string> readTextOutline(const std::string& path);

/// The first few kilobytes of the outline, with line feeds, to tell what kind of file it is. The last line may be cut.
Result<std::string> readTextStart(const std::string& path);

/// How a file begins. Text with a zero in every other byte is wide: most likely UTF-16 that lost its mark.
enum class TextOpening : std::uint8_t { Plain, Marked, Wide };
TextOpening textOpeningOf(const std::string& path);

/// For a format that states its own character set: readTextFile() without the conversion.
Result<std::string> readUnconvertedText(const std::string& path);

} // namespace redoscope
