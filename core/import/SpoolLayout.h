#pragma once

#include "core/import/ExportFields.h"

#include <span>

namespace redoscope {

/// Stands for a blank that may have been a tab or a line break.
inline constexpr char doubtfulBlank = '\x01';

/// The columns that SQL*Plus or disql put side by side. A row that is wider than the line has several such bands, one
/// below the other.
struct SpoolBand {
    struct Column {
        ExportField field = ExportField::Other;
        /// In character cells.
        std::size_t start = 0;
        std::size_t width = 0;

        bool operator==(const Column&) const = default;
    };

    std::vector<Column> columns;
    /// Without headings the places are not known, and the columns are told apart by their looks.
    bool placed = true;
    /// The client took each byte of UTF-8 for a cell.
    bool paddedByBytes = false;

    /// The text of each column, without the blanks at its end. Nothing if the line is not one of this band.
    std::optional<std::vector<std::string>> cut(std::string_view line) const;
    bool hasSql() const;

    bool operator==(const SpoolBand&) const = default;
};

using SpoolLayout = std::vector<SpoolBand>;

/// The headings and their rules at the start of these lines, two lines for each band; empty if there are none.
SpoolLayout parseHeadings(std::span<const std::string_view> lines);

bool isExportLayout(const SpoolLayout& layout);

/// The select list of a query on the view that the spool shows at its prompt; empty if there is none.
std::vector<std::string> echoedColumns(std::string_view text);

/// How SQL*Plus lays out these columns when it is left to itself.
SpoolLayout defaultLayout(const std::vector<ExportField>& fields, std::size_t lineSize);

/// Whether the field is a number, a time or an identifier, whose looks tell it from a piece of a statement.
bool hasKnownLook(ExportField field);
bool looksLike(ExportField field, std::string_view text);

/// How many character cells a text takes.
std::size_t cellsOf(std::string_view text);

} // namespace redoscope
