#pragma once

#include <cstdint>
#include <forward_list>
#include <string>
#include <string_view>
#include <vector>

namespace redoscope {

/// Spreadsheets and web pages pad with it.
constexpr std::string_view utf8NoBreakSpace = "\u00A0";

/// The separators that are recognised, the likeliest first.
constexpr std::string_view csvSeparators = ",;\t|";

/// Without blanks, tabs and no-break spaces at either end.
std::string_view withoutPadding(std::string_view text);

/// What becomes of the blanks around a field that has no quotes. A long statement can be cut anywhere, and needs them.
enum class CsvBlanks : std::uint8_t { Dropped, Kept };

/// A field that, if it has no quotes, takes all the separators that its line has too many.
struct GreedyField {
    std::size_t place = std::string::npos;
    std::size_t fieldsAfter = 0;
};

/// Walks through a text of delimited records, with libcsv. A line is looked at first and split only if it is a record,
/// since a title or a prompt can have a stray quote. A copy goes on from the same place.
class CsvReader {
public:
    explicit CsvReader(std::string_view text, CsvBlanks blanks = CsvBlanks::Dropped) : m_text(text), m_blanks(blanks) {}

    /// Goes on in the next piece of a text, once nextLine() has come to the end of this one.
    void continueWith(std::string_view piece);

    /// Moves to the next line that holds more than padding and separators. False at the end.
    bool nextLine();
    /// The current line without its line ending. After split(), it is the whole record.
    std::string_view rawLine() const;
    /// The same without the blanks around it.
    std::string_view line() const;
    std::uint32_t lineNumber() const { return m_lineNumber; }
    /// True if the text ends in this record, without a line break.
    bool endsAbruptly() const { return m_end == m_text.size(); }

    /// Splits the record that starts on this line; inside double quotes it can go on over further lines. Not every
    /// program doubles the quotes inside a field, so only one at its end closes it. The fields last until the next
    /// call. False if a quote is never closed; the last field is then the rest of the line.
    bool split(char separator, std::vector<std::string_view>& fields, GreedyField greedy = {});

private:
    std::size_t lineEnd(std::size_t from) const;
    std::string_view bareField(std::size_t start, std::size_t end) const;
    std::size_t greedyEnd(std::size_t start, char separator, std::size_t fieldsAfter) const;

    std::string_view m_text;
    CsvBlanks m_blanks;
    std::size_t m_start = 0;
    std::size_t m_end = 0;
    bool m_started = false;
    std::uint32_t m_lineNumber = 0;
    /// How many lines the current record takes.
    std::uint32_t m_lines = 1;
    /// The fields that had doubled quotes. All others are views of the text.
    std::forward_list<std::string> m_unescaped;
};

} // namespace redoscope
