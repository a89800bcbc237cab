#include "core/dictionary/views/ViewSheet.h"

#include "core/base/Text.h"
#include "core/base/io/ClientLines.h"
#include "core/dictionary/DictionaryFormat.h"
#include "core/dictionary/DictionaryProblems.h"
#include "core/dictionary/views/SheetNumber.h"

#include <algorithm>
#include <functional>

namespace redoscope {
namespace {

constexpr std::size_t longestCellEcho = 60;

bool isOneOf(std::string_view text, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words, [&](std::string_view word) { return equalsIgnoringCase(text, word); });
}

/// As SQL Developer, DBeaver and DataGrip write NULL.
bool isNullMark(std::string_view text) {
    return isOneOf(text, {"(null)", "[NULL]", "<null>"});
}

/// Such as 2026-03-09 10:00:00, which cannot be the start of a later one.
bool isWholeTime(std::string_view text) {
    return text.size() == 19 && text[13] == ':' && text[16] == ':';
}

bool holdsName(ViewField field) {
    using enum ViewField;
    return field == Owner || field == ObjectName || field == TableName || field == ColumnName;
}

} // namespace

ViewSheet::ViewSheet(std::string path, const CsvReader& text, ViewHeader header)
    : m_path(std::move(path)), m_text(text), m_atHeader(text), m_header(std::move(header)) {}

bool ViewSheet::nextRow() {
    while (!m_problem && m_text.nextLine()) {
        const std::string_view line = withoutByteOrderMark(m_text.line());
        if (const auto selected = selectedRowCount(line)) {
            if (*selected != m_rows) {
                fail(problems::wrongRowCount, {*selected, m_rows});
            }
            m_rows = 0;
        }
        // SQL*Plus repeats the header on each page.
        if (!isSqlPlusMessage(line) && !line.starts_with("# ") && line != m_atHeader.line()) {
            ++m_rows;
            return splitRow();
        }
    }
    return false;
}

bool ViewSheet::splitRow() {
    const std::size_t width = m_header.width;
    if (!m_text.split(m_header.separator, m_fields)) {
        fail(problems::unclosedQuote);
    } else if (m_fields.size() < width && m_text.endsAbruptly()) {
        fail(problems::dictionaryCut);
    } else if (m_fields.size() < width || !std::all_of(m_fields.begin() + static_cast<std::ptrdiff_t>(width),
                                                       m_fields.end(), std::mem_fn(&std::string_view::empty))) {
        fail(problems::wrongFieldCount, {width, m_fields.size()});
    } else if (m_text.endsAbruptly() && m_fields.size() == width && !m_text.line().ends_with('"')) {
        warnIfLastFieldMayBeCut();
    }
    return !m_problem;
}

void ViewSheet::warnIfLastFieldMayBeCut() {
    if (isOneOf(m_fields.back(), {"Y", "N", "YES", "NO"}) || isWholeTime(m_fields.back())) {
        return;
    }
    for (std::size_t field = 0; field < viewFieldCount; ++field) {
        if (std::ranges::count(m_header.places.at(field), m_header.width - 1) > 0) {
            m_warning = {
                .kind = &problems::lastLineUnfinished,
                .file = m_path,
                .arguments = {headerName(static_cast<ViewField>(field)), abbreviated(m_fields.back(), longestCellEcho)},
                .line = line()};
        }
    }
}

std::string_view ViewSheet::cell(ViewField field) const {
    return m_header.has(field) ? m_fields[m_header.places.at(toNumber(field)).front()] : std::string_view();
}

std::string_view ViewSheet::text(ViewField field) {
    const std::string_view value = cell(field);
    for (const std::size_t place : m_header.places.at(toNumber(field))) {
        if (m_fields[place] != value) {
            fail(problems::repeatedHeader, {headerName(field)});
        }
    }
    // These are the sign of rows that have run together, or of what a terminal has left in the text.
    const auto isAlien = [](unsigned char byte) { return byte == '"' || byte < ' '; };
    expect(std::ranges::none_of(trim(value), isAlien), field);
    const bool null = isNullMark(value) || (!holdsName(field) && equalsIgnoringCase(value, "NULL"));
    // A spreadsheet pads inside the quotes too.
    return null ? std::string_view() : trim(value);
}

std::optional<bool> ViewSheet::yesOrNo(ViewField field) {
    const std::string_view value = text(field);
    const bool yes = isOneOf(value, {"YES", "Y", "TRUE"});
    expect(yes || isOneOf(value, {"NO", "N", "FALSE", ""}), field);
    return value.empty() ? std::nullopt : std::optional(yes);
}

std::optional<RedoTime> ViewSheet::alterationTime(ViewField field) {
    // Not text(): a date that cannot be read must not fail the whole file.
    const std::string_view value = trim(cell(field));
    if (isNullMark(value) || isOneOf(value, {"", "NULL"})) {
        return std::nullopt;
    }
    std::optional<AlterationTimes>& times = m_times.at(toNumber(field));
    if (!times) {
        times.emplace();
        for (ViewSheet sheet(m_path, m_atHeader, m_header); sheet.nextRow();) {
            times->observe(sheet.cell(field));
        }
    }
    return times->latest(value);
}

std::optional<std::int64_t> ViewSheet::wholeNumber(ViewField field) {
    const std::string_view value = text(field);
    const auto number = parseSheetNumber(value);
    expect(number || value.empty(), field);
    if (number && number->ambiguous && !hasNoDecimals(field)) {
        fail(problems::ambiguousNumber, {headerName(field), value});
    }
    return number ? std::optional(number->value) : std::nullopt;
}

/// If a column were formatted with three decimals, all its numbers would end in three zeros.
bool ViewSheet::hasNoDecimals(ViewField field) {
    std::optional<bool>& known = m_noDecimals.at(toNumber(field));
    if (!known) {
        known = false;
        for (ViewSheet sheet(m_path, m_atHeader, m_header); !*known && sheet.nextRow();) {
            const std::string_view value = trim(sheet.cell(field));
            known = parseSheetNumber(value) && !value.ends_with(",000") && !value.ends_with(".000");
        }
    }
    return *known;
}

void ViewSheet::expect(bool condition, ViewField field) {
    if (!condition) {
        fail(problems::badCell, {headerName(field), abbreviated(cell(field), longestCellEcho)});
    }
}

void ViewSheet::fail(const ProblemKind& kind, Messages arguments) {
    if (!m_problem) {
        m_problem = {.kind = &kind, .file = m_path, .arguments = std::move(arguments), .line = line()};
    }
}

} // namespace redoscope
