#pragma once

#include "core/model/import/text/ExportFields.h"

#include <array>
#include <span>

namespace redoscope {

/// Stands for a blank that may have been a tab or a line break.
inline constexpr char ambiguousBlank = '\x01';

/// What a client counts when it pads a text.
enum class TextMeasure : std::uint8_t {
    /// A Chinese character takes two, as on a terminal.
    Cells,
    /// Each character takes one, as in SQLcl, SQL Developer and DBeaver.
    Characters,
    Utf8Bytes,
};

inline constexpr std::array textMeasures{TextMeasure::Cells, TextMeasure::Characters, TextMeasure::Utf8Bytes};

std::size_t widthOf(std::string_view text, TextMeasure measure = TextMeasure::Cells);

/// The columns that a client puts side by side. A row that is wider than the line has several such bands, one
/// below the other.
struct SpoolBand {
    struct Column {
        ExportField field = ExportField::Other;
        /// Start and width are in character cells.
        std::size_t start = 0;
        std::size_t width = 0;

        bool operator==(const Column&) const = default;
    };

    std::vector<Column> columns;
    /// Without headings the places are not known, and the columns are told apart by the shape of their values.
    bool placed = true;
    TextMeasure measure = TextMeasure::Cells;
    /// The client made each column as wide as its text, as SQLcl and DBeaver do.
    bool fitted = false;
    /// Each line ends in a bar.
    bool framed = false;

    /// The text of each column, without the blanks at its end. Nothing if the line is not one of this band.
    std::optional<std::vector<std::string>> cut(std::string_view line) const;
    bool hasSql() const;

    bool operator==(const SpoolBand&) const = default;
};

using SpoolLayout = std::vector<SpoolBand>;

/// The headings and their rules at the start of these lines, two lines for each band; empty if there are none.
SpoolLayout parseHeadings(std::span<const std::string_view> lines);

bool isExportLayout(const SpoolLayout& layout);

/// Whether the line is one that underlines headings, or frames a table.
bool isSpoolRule(std::string_view line);

/// The measure by which most of these lines fit the layout.
TextMeasure measureOf(SpoolLayout layout, std::span<const std::string_view> lines);

/// The select list of a query on the view that the spool shows at its prompt; empty if there is none.
std::vector<std::string> echoedColumns(std::string_view text);

/// How SQL*Plus lays out these columns with its default settings.
SpoolLayout defaultLayout(const std::vector<ExportField>& fields, std::size_t lineSize);

/// Whether the field is a number, a time or an identifier, whose shape tells it from a piece of a statement.
bool hasKnownShape(ExportField field);
bool looksLike(ExportField field, std::string_view text);

} // namespace redoscope
