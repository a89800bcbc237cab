#pragma once

#include "core/base/RedoTime.h"
#include "core/base/TextBuilding.h"
#include "core/base/io/CsvLine.h"
#include "core/base/io/OutputFile.h"

#include <concepts>
#include <memory>
#include <optional>
#include <span>

namespace redoscope {

/// One value of a row. By default it is null.
struct Datum {
    enum class Kind : std::uint8_t {
        Null,
        Number,
        Text,
        Json,
        /// A date and time without a zone. Only a workbook tells it from text.
        Time,
    };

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
    Datum(RedoTime time) : Datum(Kind::Time, toString(time)) {}
    template <typename Value>
    Datum(std::optional<Value> value) : Datum(value ? Datum(std::move(*value)) : Datum()) {}
    Datum(Kind ofKind, std::string value) : kind(ofKind), text(std::move(value)) {}

    static Datum json(std::string json) { return {Kind::Json, std::move(json)}; }
    /// A JSON array of strings.
    static Datum array(std::span<const std::string> texts);
    /// Null for an empty text.
    static Datum known(std::string value) { return value.empty() ? Datum() : Datum(std::move(value)); }
};

/// Turns rows into the text of one format.
class FormatPrinter {
public:
    FormatPrinter(Output& output, CsvGuard /*guard*/) : m_output(output) {}
    virtual ~FormatPrinter() = default;

    virtual void add(std::string_view key, Datum value) = 0;
    virtual void endRow() = 0;
    /// Writes the rows that it has held back. More can follow.
    virtual void finish() {}

    // A printer that keeps no values can override these to save the copy. See RowPrinter.
    virtual void addView(std::string_view key, Datum::Kind kind, std::string_view text) {
        add(key, {kind, std::string(text)});
    }
    virtual void addWord(std::string_view key, std::string_view word) { add(key, word); }

    Output& output() const { return m_output; }

private:
    Output& m_output;
};

enum class Format : std::uint8_t { Table, Csv, JsonLines, Xlsx };

/// A row of the table of formats in RowPrinter.cpp. --format, exports, following and the save dialogs all go by it.
struct OutputFormat {
    struct Traits {
        /// It has only the columns that fit a screen.
        bool isForPeople = false;
        /// Its first line names the columns. Without one, each row stands alone, and any thread can print it.
        bool hasHeader = false;
        /// Its printer applies the CsvGuard.
        bool guardsFormulas = false;
        /// Arrays and objects are values of their own in it, and not text.
        bool nests = false;
        /// It is one binary file, which is whole only at the end: it suits neither a terminal nor following.
        bool isWorkbook = false;
    };

    Format id;
    /// For --format. Resume files store it.
    std::string_view name;
    /// For save dialogs. This and `suffixes` are empty for a format that is not offered for files.
    std::string_view label;
    /// With their dots and with blanks between them, the usual one first.
    std::string_view suffixes;
    std::unique_ptr<FormatPrinter> (*makePrinter)(Output&, CsvGuard);
    Traits traits;

    std::string_view suffix() const { return suffixes.substr(0, suffixes.find(' ')); }
};

std::span<const OutputFormat> outputFormats();
const OutputFormat& outputFormat(Format format);
/// These ignore case. `suffixes` is written as in OutputFormat.
bool hasSuffixAmong(std::string_view path, std::string_view suffixes);
std::optional<Format> formatOfFile(std::string_view path);

/// Where a column is printed: in the formats for programs, in the table for people, or in both.
enum class Shown : std::uint8_t { Always, InData, InTable };

/// Prints rows as they come, in any of the formats. A row names its own columns; all rows have the same.
class RowPrinter {
public:
    /// CSV whose header turns out to be that of an export gets CsvGuard::SignedApostrophe in place of Apostrophe.
    RowPrinter(Format format, Output& output, CsvGuard guard = CsvGuard::Apostrophe)
        : m_traits(outputFormat(format).traits), m_printer(outputFormat(format).makePrinter(output, guard)) {}

    const OutputFormat::Traits& traits() const { return m_traits; }
    bool prints(Shown shown) const {
        return shown == Shown::Always || (shown == Shown::InTable) == m_traits.isForPeople;
    }

    RowPrinter& add(std::string_view key, Datum value, Shown shown = Shown::Always) {
        if (prints(shown)) {
            m_printer->add(key, std::move(value));
        }
        return *this;
    }

    /// Saves the Datum, for rows that are printed by the million.
    void addView(std::string_view key, Datum::Kind kind, std::string_view text, Shown shown = Shown::Always) {
        if (prints(shown)) {
            m_printer->addView(key, kind, text);
        }
    }

    /// Saves the escaping too. The word has to be printable ASCII with no quote or backslash.
    void addWord(std::string_view key, std::string_view word, Shown shown = Shown::Always) {
        if (prints(shown)) {
            m_printer->addWord(key, word);
        }
    }

    /// False once the output has failed.
    bool endRow() {
        m_printer->endRow();
        return !m_printer->output().failed();
    }

    void finish() { m_printer->finish(); }

private:
    OutputFormat::Traits m_traits;
    std::unique_ptr<FormatPrinter> m_printer;
};

} // namespace redoscope
