#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace redoscope {

/// Spreadsheets and web pages pad with it.
constexpr std::string_view noBreakSpace = "\u00A0";

/// Walks through a large text of delimited records without copying it. A line is looked at first and split only if it
/// is a record, since a title or a prompt can have a stray quote.
class DelimitedText {
public:
    explicit DelimitedText(std::string_view text) : m_text(text) {}

    /// Goes on in the next piece of a text, once nextLine() has come to the end of this one.
    void continueWith(std::string_view piece);

    /// Moves to the next line that holds more than padding and separators. False at the end.
    bool nextLine();
    /// Without its padding.
    std::string_view line() const;
    std::uint32_t lineNumber() const { return m_lineNumber; }
    /// True if the text ends in this record, without a line break.
    bool endsAbruptly() const { return m_end == m_text.size(); }

    /// Splits the record that starts on this line; inside double quotes it can go on over further lines. Padding and
    /// the outer quotes are removed, and inner quotes stay as they are. False if a quote is never closed.
    bool split(char separator, std::vector<std::string_view>& fields);

private:
    std::size_t lineEnd(std::size_t from) const;

    std::string_view m_text;
    std::size_t m_start = 0;
    std::size_t m_end = 0;
    bool m_started = false;
    std::uint32_t m_lineNumber = 0;
    /// How many lines the current record takes.
    std::uint32_t m_lines = 1;
};

} // namespace redoscope
