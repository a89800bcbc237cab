#include "core/model/import/text/SpoolLayout.h"

#include "core/base/Identifiers.h"
#include "core/base/Text.h"
#include "core/base/io/ClientLines.h"
#include "core/types/DateText.h"

#include <unicode/uchar.h>

#include <algorithm>

namespace redoscope {
namespace {

constexpr std::string_view blanks = " \x01";
static_assert(blanks.back() == ambiguousBlank);

std::size_t takeWidth(std::string_view& text, TextMeasure measure) {
    const std::size_t bytesBefore = text.size();
    const char32_t character = takeCodePoint(text).value_or(U'?');
    if (character < 0x80 || measure == TextMeasure::Characters) {
        return 1;
    }
    if (measure == TextMeasure::Utf8Bytes) {
        return bytesBefore - text.size();
    }
    const auto width = u_getIntPropertyValue(static_cast<UChar32>(character), UCHAR_EAST_ASIAN_WIDTH);
    return width == U_EA_WIDE || width == U_EA_FULLWIDTH ? 2 : 1;
}

std::string withoutTabs(std::string_view line) {
    constexpr std::size_t tabStop = 8;
    std::string plain;
    for (auto tab = line.find('\t'); tab != std::string_view::npos; tab = line.find('\t')) {
        plain += line.substr(0, tab);
        plain.append(tabStop - widthOf(plain) % tabStop, ambiguousBlank);
        line.remove_prefix(tab + 1);
    }
    return plain.append(line);
}

std::string cellText(std::string_view text, ExportField field) {
    std::string cell(text.substr(0, text.find_last_not_of(blanks) + 1));
    if (!isSqlField(field)) {
        std::ranges::replace(cell, ambiguousBlank, ' ');
    }
    return cell;
}

std::optional<std::vector<std::string>> cutByPlace(const SpoolBand& band, std::string_view line) {
    if (const std::size_t end = line.find_last_not_of(' '); band.framed && end < line.size() && line[end] == '|') {
        line = line.substr(0, end);
    }
    std::vector<std::string> cells;
    std::size_t at = 0;
    const auto takeUpTo = [&](std::size_t end) {
        const std::string_view start = line;
        while (at < end && !line.empty()) {
            at += takeWidth(line, band.measure);
        }
        return start.substr(0, start.size() - line.size());
    };
    for (const SpoolBand::Column& column : band.columns) {
        if (!consistsOf(takeUpTo(column.start), " \x01,;|")) {
            return std::nullopt;
        }
        // Clients differ in how wide they take a character to be, which at the end of a line does no harm.
        const bool last = &column == &band.columns.back();
        cells.push_back(cellText(takeUpTo(last ? std::string::npos : column.start + column.width), column.field));
    }
    return cells;
}

std::optional<std::vector<std::string>> cutByShape(const SpoolBand& band, std::string_view line) {
    const std::string plain = cellText(line, ExportField::Other);
    std::string_view rest = trim(plain);
    std::vector<std::string> cells;
    for (const SpoolBand::Column& column : band.columns) {
        // The longest run of words that is of this column. A time has up to three; NULL has none.
        std::size_t length = 0;
        const bool spaced = isTimeField(column.field);
        for (std::size_t end = 0, words = spaced ? 3 : 1; words > 0 && end < rest.size(); --words) {
            end = std::min(rest.find(' ', end + 1), rest.size());
            length = looksLike(column.field, rest.substr(0, end)) ? end : length;
        }
        cells.emplace_back(rest.substr(0, length));
        rest = trim(rest.substr(length));
    }
    return rest.empty() ? std::optional(cells) : std::nullopt;
}

/// SQL*Plus cuts a heading to the width of its column.
ExportField fieldOfHeading(std::string_view heading, std::size_t width) {
    const ExportField exact = exportFieldNamed(heading);
    if (exact != ExportField::Other || heading.size() < std::max<std::size_t>(width, 5)) {
        return exact;
    }
    for (auto place = static_cast<std::uint8_t>(ExportField::Timestamp); place + 1U < exportFieldCount; ++place) {
        if (columnName(ExportField{place}).starts_with(heading)) {
            return ExportField{place};
        }
    }
    return ExportField::Other;
}

std::optional<SpoolBand> parseBand(std::string_view headings, std::string_view rule) {
    if (!isSpoolRule(rule) || trim(headings).empty()) {
        return std::nullopt;
    }
    const char stroke = rule[rule.find_first_of("-_")];
    const bool framed = trim(rule).ends_with('|') || trim(rule).ends_with('+');
    SpoolBand band{.fitted = framed || stroke == '_', .framed = framed};
    for (std::size_t start = rule.find(stroke); start != std::string_view::npos;) {
        const std::size_t end = std::min(rule.find_first_not_of(stroke, start), rule.size());
        band.columns.push_back({ExportField::Other, start, end - start});
        start = rule.find(stroke, end);
    }
    auto names = band.cut(headings);
    if (!names) {
        band.measure = TextMeasure::Utf8Bytes;
        names = band.cut(headings);
    }
    // A frame can keep a blank between its bars and the text.
    const auto hasMargin = [](const std::string& name) { return name.starts_with(' '); };
    if (framed && names && std::ranges::all_of(*names, hasMargin)) {
        for (SpoolBand::Column& column : band.columns) {
            ++column.start;
            column.width -= std::min<std::size_t>(column.width, 2);
        }
    }
    for (std::size_t place = 0; names && place < names->size(); ++place) {
        band.columns[place].field = fieldOfHeading(trim((*names)[place]), band.columns[place].width);
    }
    return names ? std::optional(band) : std::nullopt;
}

/// By a wrong measure, the columns behind a text that is not ASCII are cut too early or too late.
bool isCutCleanly(const SpoolBand& band, std::string_view line) {
    const auto cells = band.cut(line);
    for (std::size_t place = 0; cells && place < cells->size(); ++place) {
        const ExportField field = band.columns[place].field;
        const std::string& cell = (*cells)[place];
        const bool isLeftAligned = !isNumberField(field) && field != ExportField::Other;
        if (isLeftAligned && field != ExportField::RecordId && cell.starts_with(' ')) {
            return false;
        }
    }
    return cells.has_value();
}

/// As of release 12.2.
std::size_t defaultWidth(ExportField field) {
    switch (field) {
    case ExportField::Timestamp:
    case ExportField::StartTimestamp:
    case ExportField::CommitTimestamp:
        return 19;
    case ExportField::Xid:
    case ExportField::ParentXid:
        return 16;
    case ExportField::Info:
        return 64;
    case ExportField::ContainerName:
        return 384;
    case ExportField::RowId:
        return 18;
    case ExportField::Operation:
    case ExportField::RecordId:
        return 32;
    case ExportField::Other:
        return 10;
    default:
        return isNumberField(field) ? std::max<std::size_t>(10, columnName(field).size()) : 4000;
    }
}

} // namespace

std::size_t widthOf(std::string_view text, TextMeasure measure) {
    std::size_t width = 0;
    while (!text.empty()) {
        width += takeWidth(text, measure);
    }
    return width;
}

bool isSpoolRule(std::string_view line) {
    return line.substr(0, 3).find_first_of("-_") != std::string_view::npos && !line.starts_with(' ') &&
           (consistsOf(line, "- ,;|+") || consistsOf(line, "_ "));
}

TextMeasure measureOf(SpoolLayout layout, std::span<const std::string_view> lines) {
    constexpr std::size_t enoughLines = 2000;
    std::array<std::size_t, textMeasures.size()> votes{};
    std::size_t seen = 0;
    for (const std::string_view line : lines) {
        if (std::ranges::none_of(line, [](char byte) { return (byte & 0x80) != 0; })) {
            continue;
        }
        for (SpoolBand& band : layout) {
            for (const TextMeasure measure : textMeasures) {
                band.measure = measure;
                votes.at(toNumber(measure)) += isCutCleanly(band, line) ? 1 : 0;
            }
        }
        if (++seen == enoughLines) {
            break;
        }
    }
    return textMeasures.at(static_cast<std::size_t>(std::ranges::max_element(votes) - votes.begin()));
}

std::optional<std::vector<std::string>> SpoolBand::cut(std::string_view line) const {
    const std::string plain = withoutTabs(line);
    return placed ? cutByPlace(*this, plain) : cutByShape(*this, plain);
}

bool SpoolBand::hasSql() const {
    return std::ranges::any_of(columns, isSqlField, &Column::field);
}

SpoolLayout parseHeadings(std::span<const std::string_view> lines) {
    SpoolLayout layout;
    for (; lines.size() >= 2; lines = lines.subspan(2)) {
        auto band = parseBand(lines[0], lines[1]);
        if (!band) {
            break;
        }
        layout.push_back(std::move(*band));
        if (layout.back().framed) { // A further rule is a part of the frame.
            break;
        }
    }
    return layout;
}

bool isExportLayout(const SpoolLayout& layout) {
    std::vector<ExportField> fields;
    for (const SpoolBand& band : layout) {
        std::ranges::transform(band.columns, std::back_inserter(fields), &SpoolBand::Column::field);
    }
    return isExportHeader(fields);
}

std::vector<std::string> echoedColumns(std::string_view text) {
    constexpr std::size_t searched = 8192;
    const std::string upper = toUpper(text.substr(0, searched));
    const std::size_t view = upper.find("V$LOGMNR_CONTENTS");
    const std::size_t from = upper.rfind("FROM", view);
    constexpr std::string_view opening = "> SELECT";
    const std::size_t select = upper.rfind(opening, from);
    if (std::max({view, from, select}) == std::string::npos) {
        return {};
    }
    const std::size_t prompt = upper.rfind('\n', select) + 1;
    if (!typedAfterPrompt(std::string_view(upper).substr(prompt, select + opening.size() - prompt))) {
        return {};
    }
    std::vector<std::string> columns(1);
    int depth = 0;
    for (const char character : std::string_view(upper).substr(0, from).substr(select + opening.size())) {
        depth += (character == '(' ? 1 : 0) - (character == ')' ? 1 : 0);
        if (character == ',' && depth == 0) {
            columns.emplace_back();
        } else {
            columns.back() += character == '\n' ? ' ' : character;
        }
    }
    for (std::string& column : columns) { // The numbers and times of further lines go.
        const std::size_t first = std::min(column.find_first_not_of(" *:0123456789"), column.size());
        column = column.substr(first, column.find_last_not_of(" *:0123456789") + 1 - first);
    }
    return columns;
}

SpoolLayout defaultLayout(const std::vector<ExportField>& fields, std::size_t lineSize) {
    SpoolLayout layout;
    std::size_t used = lineSize;
    for (const ExportField field : fields) {
        const std::size_t width = std::min(defaultWidth(field), lineSize);
        if (used + width > lineSize) {
            layout.push_back({.placed = width == lineSize});
            used = 0;
        }
        layout.back().columns.push_back({field, used, width});
        used += width + 1;
    }
    return layout;
}

bool hasKnownShape(ExportField field) {
    return field < ExportField::Owner;
}

bool looksLike(ExportField field, std::string_view text) {
    switch (field) {
    case ExportField::Timestamp:
    case ExportField::StartTimestamp:
    case ExportField::CommitTimestamp: {
        const auto date = DateText::parse(text);
        return date && (date->zone().empty() || date->zone().find_first_of("+-") == 0);
    }
    case ExportField::Xid:
    case ExportField::ParentXid:
        return parseXid(text.substr(text.starts_with("0x") ? 2 : 0)).has_value();
    case ExportField::Operation:
        return consistsOf(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_ ");
    case ExportField::RowId:
        return consistsOf(text, "0123456789") ||
               (text.size() == 18 && consistsOf(toUpper(text), "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+/"));
    case ExportField::RecordId:
        return consistsOf(text, "0123456789abcdefx.");
    default:
        return !isNumberField(field) || consistsOf(text, "0123456789.,E+#");
    }
}

} // namespace redoscope
