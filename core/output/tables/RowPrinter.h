#pragma once

#include "core/base/RedoTime.h"
#include "core/base/TextBuilding.h"
#include "core/base/io/CsvLine.h"
#include "core/base/io/OutputFile.h"

#include <concepts>

namespace redoscope {

enum class Format : std::uint8_t { Table, Csv, JsonLines };

/// One value of a row. By default it is null.
struct Datum {
    enum class Kind : std::uint8_t { Null, Number, Text, Json };

    Kind kind = Kind::Null;
    std::string text;

    // Implicit, so that a row reads as a list of its values.
    Datum() = default;
    Datum(std::string value) : kind(Kind::Text), text(std::move(value)) {}
    Datum(std::string_view value) : kind(Kind::Text), text(value) {}
    Datum(const char* value) : kind(Kind::Text), text(value) {}
    Datum(std::same_as<bool> auto value) : kind(Kind::Json), text(value ? std::string_view("true") : "false") {}
    template <std::unsigned_integral Number>
        requires(!std::same_as<Number, bool>)
    Datum(Number value) : kind(Kind::Number), text(std::string_view(Digits(value))) {}
    Datum(Scn scn) : Datum(scn == infiniteScn ? Datum() : Datum(toNumber(scn))) {}
    Datum(RedoTime time) : Datum(toString(time)) {}
    template <typename Value>
    Datum(std::optional<Value> value) : Datum(value ? Datum(std::move(*value)) : Datum()) {}

    static Datum json(std::string json);
    /// Null for an empty text.
    static Datum known(std::string value) { return value.empty() ? Datum() : Datum(std::move(value)); }
};

/// Where a column is printed. A table has to fit a screen; CSV and JSON Lines have all that there is.
enum class Shown : std::uint8_t { Always, InData, InTable };

/// Prints rows as they come, in any of the formats. A row names its own columns; all rows have the same.
class RowPrinter {
public:
    /// Guards are signed where the headings turn out to be those of an export.
    RowPrinter(Format format, Output& output, CsvGuard guard = CsvGuard::Apostrophe)
        : m_format(format), m_guard(guard), m_output(output) {}

    Format format() const { return m_format; }
    bool prints(Shown shown) const {
        return shown == Shown::Always || (shown == Shown::InTable) == (m_format == Format::Table);
    }

    RowPrinter& add(std::string_view key, Datum value, Shown shown = Shown::Always);

    // For rows that are printed by the million: JSON gets these values without a Datum in between.
    RowPrinter& addText(std::string_view key, std::string_view text, Shown shown = Shown::Always);
    /// For a text of our own making, of printable ASCII with no quote or backslash.
    RowPrinter& addWord(std::string_view key, std::string_view word, Shown shown = Shown::Always);
    /// A number, JSON or null, as its kind says.
    RowPrinter& addBare(std::string_view key, Datum::Kind kind, std::string_view text, Shown shown = Shown::Always);

    /// False once the output has failed.
    bool endRow();
    void finish();

private:
    /// The key with the punctuation around it.
    std::string_view nextJsonKey(std::string_view key);
    void addToRow(std::string_view key, Datum value);
    void printCsv();
    void flushTable();

    Format m_format;
    CsvGuard m_guard;
    Output& m_output;
    std::vector<std::string> m_keys;
    std::vector<Datum> m_row;
    std::uint64_t m_rows = 0;

    /// JSON goes straight into its line.
    TextBuffer m_line;
    std::size_t m_column = 0;

    /// A table's first rows are held back to measure its columns. Later rows can only widen them.
    std::vector<std::vector<Datum>> m_held;
    std::vector<std::size_t> m_widths;
};

} // namespace redoscope
