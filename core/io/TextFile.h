#pragma once

#include "core/io/ByteSource.h"

namespace redoscope {

namespace problems {
inline constexpr ProblemKind damagedText{"damaged-text", Severity::Error, "its UTF-16 text is damaged or cut short"};
inline constexpr ProblemKind textTooLarge{"text-too-large", Severity::Error, "is too large: the limit is {0} MB"};
inline constexpr ProblemKind lineTooLong{"line-too-long", Severity::Error,
                                         "the line that begins at byte {0} is too long: the limit is {1} MB"};
} // namespace problems

/// Reads text as editors and spreadsheets save it. UTF-16 becomes UTF-8, a byte-order mark is dropped, and every line
/// ending becomes a line feed. Other bytes pass unchecked, since only the caller knows which of them matter.
Result<std::string> readTextFile(const std::string& path);

/// As readTextFile(), for text in which a carriage return can be data.
Result<std::string> readTextKeepingLineEnds(const std::string& path);

/// The same as readTextFile() of the first few kilobytes, to tell what kind of file it is. The last line may be cut.
Result<std::string> readTextStart(const std::string& path);

/// Gives what readTextFile() gives in pieces of whole lines, so that a large file is never in memory at once.
class TextPieces {
public:
    explicit TextPieces(std::string path) : m_path(std::move(path)) {}

    /// Empty at the end. The piece lasts until the next call.
    Result<std::string_view> next();

private:
    /// Reads on from the offset until the piece holds the end of a line, or of the file.
    Result<void> fillPiece();

    std::string m_path;
    std::shared_ptr<const ByteSource> m_file;
    std::uint64_t m_offset = 0;
    std::string m_piece;
};

} // namespace redoscope
