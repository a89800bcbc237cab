#include "core/model/import/text/FixedExport.h"

#include "core/base/Text.h"
#include "core/base/io/ClientLines.h"
#include "core/model/import/statements/Statement.h"
#include "core/model/import/text/ExportText.h"

#include <algorithm>

namespace redoscope {
namespace {

struct FixedHeader {
    std::string_view line;
    std::uint32_t number = 0;
    std::vector<ExportField> fields;
    /// In characters.
    std::vector<std::size_t> widths;
};

FixedHeader asFixedHeader(std::string_view line, std::uint32_t number) {
    FixedHeader header{line, number};
    // A blank within a name, as in a CSV heading "Sql Redo", is a single one.
    if (line.starts_with(' ') || line.find("  ") == std::string_view::npos ||
        line.find_first_of(",;|\t") != std::string_view::npos) {
        return header;
    }
    std::vector<std::string> names;
    while (!line.empty()) {
        const std::size_t width = std::min(line.find_first_not_of(' ', line.find(' ')), line.size());
        names.emplace_back(line.substr(0, width));
        header.widths.push_back(width);
        line.remove_prefix(width);
    }
    header.fields = exportFieldsNamed(names);
    return header;
}

/// Takes the header, and all above it, off the front.
std::optional<FixedHeader> takeFixedHeader(std::string_view& text) {
    constexpr std::uint32_t mostLinesAbove = 100;
    for (std::uint32_t number = 1; number <= mostLinesAbove && !text.empty(); ++number) {
        const std::string_view line = takeLine(text);
        FixedHeader header = asFixedHeader(line, number);
        const auto known = std::ssize(header.fields) - std::ranges::count(header.fields, ExportField::Other);
        if (known > 1 && isExportHeader(header.fields) && !isClientMessage(line) && !isEchoedQuery(line)) {
            return header;
        }
    }
    return std::nullopt;
}

/// Takes up to that many characters of the current line off the front.
std::string_view takeFixedWidth(std::string_view& text, std::size_t width) {
    const std::string_view start = text;
    for (; width > 0 && !text.empty() && text.front() != '\n'; --width) {
        takeCodePoint(text);
    }
    return start.substr(0, start.size() - text.size());
}

/// Whether the quote at that place is followed by the end of the line, or by padding and the next field.
bool closesFixedField(std::string_view text, std::size_t quote) {
    const std::size_t next = text.find_first_not_of(" \r", quote + 1);
    return next == std::string_view::npos || text[next] == '\n' || next > quote + 2 ||
           (next == quote + 2 && text[next] == '"');
}

/// Takes a field in quotes off the front. The quotes inside it are all doubled, or none is.
std::optional<std::string> takeFixedQuoted(std::string_view& text) {
    std::string undoubled;
    bool doubles = true;
    for (std::size_t from = 1, quote = text.find('"', 1); quote != std::string_view::npos;
         quote = text.find('"', from)) {
        undoubled.append(text, from, quote - from);
        const bool paired = text.substr(quote + 1).starts_with('"');
        // A statement that overflows its column has no padding before the next one.
        const bool touches = paired && text[quote - 1] == ';' && beginsRowStatement(text.substr(quote + 2, 7));
        if (touches || (!paired && closesFixedField(text, quote))) {
            std::string field = doubles ? std::move(undoubled) : std::string(text.substr(1, quote - 1));
            text.remove_prefix(quote + 1);
            return field;
        }
        doubles = doubles && paired;
        undoubled += '"';
        from = quote + (doubles ? 2 : 1);
    }
    return std::nullopt;
}

/// False if the fields do not fit the header.
bool takeFixedRow(std::string_view& text, const FixedHeader& header, ExportRow& row) {
    bool hasBareSql = false;
    for (std::size_t place = 0; place < header.fields.size(); ++place) {
        const ExportField field = header.fields[place];
        const bool last = place + 1 == header.fields.size();
        const std::string_view start = text;
        const std::string_view cell = takeFixedWidth(text, last ? text.size() : header.widths[place]);
        const std::string_view bare = trim(cell);
        if (header.line.starts_with('"') && bare.starts_with('"')) {
            const std::size_t afterCell = text.size();
            text = start.substr(cell.find('"'));
            const auto value = takeFixedQuoted(text);
            if (!value) {
                text = {};
                return false;
            }
            while (text.size() > afterCell && text.starts_with(' ')) {
                text.remove_prefix(1);
            }
            row.set(field, *value);
            continue;
        }
        // Without quotes, only its delimiter shows that a statement was not cut to fit.
        const bool isCut = beginsStatement(bare) && !bare.ends_with(';');
        if (isSqlField(field) && isCut) {
            return false;
        }
        hasBareSql = hasBareSql || (isSqlField(field) && !bare.empty());
        row.set(field, bare);
    }
    row.inexact = hasBareSql && row[ExportField::Continued] == "1";
    return trim(text.substr(0, text.find('\n'))).empty();
}

} // namespace

bool isFixedExport(std::string_view text) {
    return takeFixedHeader(text).has_value();
}

void readFixedExport(std::string_view text, ImportLog& log, const TakeExportRow& take) {
    const auto header = takeFixedHeader(text);
    if (!header) {
        return;
    }
    RowCounter counter(log);
    for (std::uint32_t number = header->number + 1; !text.empty();) {
        const std::string_view start = text;
        const std::string_view line = withoutByteOrderMark(takeLine(text));
        if (!trim(line).empty() && line != header->line && !counter.takeMessage(line, number)) {
            text = start;
            counter.countRow();
            if (ExportRow row{number}; takeFixedRow(text, *header, row)) {
                take(row);
            } else {
                log.add(problems::badExportRow, number,
                        {msg("it does not fit the header, or is cut short; export as CSV")});
            }
            takeLine(text);
        }
        number += static_cast<std::uint32_t>(std::ranges::count(start.substr(0, start.size() - text.size()), '\n'));
    }
}

} // namespace redoscope
