#include "core/import/DelimitedExport.h"

#include "core/base/Text.h"
#include "core/import/ExportText.h"
#include "core/import/SpoolChatter.h"
#include "core/io/CsvLine.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace redoscope {
namespace {

constexpr std::string_view separators = ",;\t|";
constexpr std::uint32_t mostTitleLines = 100;

/// Takes a field in double quotes off the front. Not every program doubles the quotes inside, so only one at the end
/// of a field closes it.
std::optional<std::string> takeQuoted(std::string_view& text, char separator) {
    std::string field;
    for (std::size_t from = 1, quote = text.find('"', 1); quote != std::string_view::npos;
         quote = text.find('"', from)) {
        field.append(text, from, quote - from);
        const std::size_t next = std::min(text.find_first_not_of(" \r", quote + 1), text.size());
        if (next == text.size() || text[next] == separator || text[next] == '\n') {
            text.remove_prefix(next);
            return field;
        }
        field += '"';
        from = quote + (text[quote + 1] == '"' ? 2 : 1);
    }
    return std::nullopt;
}

/// Takes a record off the front. Unlike a dictionary's, its fields keep their blanks and carriage returns, since a
/// long statement can be cut anywhere. The field at `bareSql`, if it has no quotes, takes all separators that the
/// line has too many. False if a quote is never closed.
bool takeRecord(std::string_view& text, char separator, std::vector<std::string>& fields, std::size_t width = 0,
                std::size_t bareSql = std::string::npos) {
    fields.clear();
    for (bool more = true; more;) {
        const std::size_t start = std::min(text.find_first_not_of(' '), text.size());
        if (text.substr(start).starts_with('"')) {
            text.remove_prefix(start);
            auto field = takeQuoted(text, separator);
            if (!field) {
                return false;
            }
            fields.push_back(std::move(*field));
        } else {
            const std::array ends{separator, '\n'};
            std::size_t end = std::min(text.find_first_of(std::string_view(ends.data(), ends.size())), text.size());
            if (fields.size() == bareSql) {
                const std::string_view line = text.substr(0, text.find('\n'));
                std::size_t last = line.size();
                for (std::size_t after = bareSql + 1; after < width && last > end; ++after) {
                    last = line.rfind(separator, last - 1);
                }
                end = last;
            }
            const bool endsLine = end == text.size() || text[end] == '\n';
            fields.emplace_back(text.substr(0, endsLine && end > 0 && text[end - 1] == '\r' ? end - 1 : end));
            text.remove_prefix(end);
        }
        more = text.starts_with(separator);
        text.remove_prefix(text.empty() ? 0 : 1);
    }
    return true;
}

std::optional<DelimitedLayout> asHeader(std::string_view line) {
    std::optional<DelimitedLayout> best;
    std::ptrdiff_t mostKnown = 0;
    for (const char separator : separators) {
        std::string_view rest = line;
        std::vector<std::string> headings;
        if (!takeRecord(rest, separator, headings)) {
            continue;
        }
        std::vector<ExportField> fields = exportFieldsNamed(headings);
        const auto known = std::ssize(fields) - std::ranges::count(fields, ExportField::Other);
        if (known > mostKnown && isExportHeader(fields)) {
            mostKnown = known;
            best = {separator, std::move(fields)};
        }
    }
    return best;
}

bool isFiller(std::string_view line) {
    return line.find_first_not_of(" \t\f,;|\"") == std::string_view::npos;
}

/// The separator is the one that cuts the first row into these columns.
std::optional<DelimitedLayout> withoutHeader(std::string_view text, std::vector<ExportField> fields) {
    std::uint32_t skipped = 0;
    for (std::string_view rest = text; !rest.empty(); ++skipped) {
        text = rest;
        if (const std::string_view line = takeLine(rest); !isFiller(line) && !isClientChatter(line)) {
            break;
        }
    }
    for (const char separator : separators) {
        std::string_view rest = text;
        std::vector<std::string> first;
        if (fields.size() > 1 && takeRecord(rest, separator, first) && first.size() == fields.size()) {
            return DelimitedLayout{separator, std::move(fields), skipped};
        }
    }
    return std::nullopt;
}

/// Where the only column of SQL is; a second one would leave it open which of them a stray separator belongs to.
std::size_t onlySqlPlace(const std::vector<ExportField>& fields) {
    return std::ranges::count_if(fields, isSqlField) == 1
               ? static_cast<std::size_t>(std::ranges::find_if(fields, isSqlField) - fields.begin())
               : std::string::npos;
}

/// Whether we wrote these rows, with guards. One row cannot tell, since a tool that quotes all text seems to sign it.
/// In another tool's file, an apostrophe is a part of its value: a piece of a long statement can begin with '-5'.
bool isOwnGuardedCsv(std::string_view text, const DelimitedLayout& layout) {
    bool isSigned = false;
    std::vector<std::string> fields;
    for (std::string_view start = text; !text.empty() && takeRecord(text, layout.separator, fields); start = text) {
        if (fields.size() != layout.fields.size()) {
            continue;
        }
        const std::string_view line = start.substr(0, start.size() - text.size());
        if (!isOwnCsvLine(line.substr(0, line.find_last_not_of("\r\n") + 1), fields)) {
            return false;
        }
        isSigned = isSigned || std::ranges::any_of(fields, looksGuarded);
    }
    return isSigned;
}

/// Takes our own guards off. Most files have nothing like one, and are not read a second time.
class GuardRemover {
public:
    GuardRemover(std::string_view rows, const DelimitedLayout& layout) : m_rows(rows), m_layout(layout) {}

    void restore(std::vector<std::string>& fields) {
        if (std::ranges::none_of(fields, looksGuarded)) {
            return;
        }
        if (!std::exchange(m_isJudged, true)) {
            m_isOwn = isOwnGuardedCsv(m_rows, m_layout);
        }
        if (m_isOwn) {
            removeGuards(fields);
        }
    }

private:
    std::string_view m_rows;
    const DelimitedLayout& m_layout;
    bool m_isJudged = false;
    bool m_isOwn = false;
};

} // namespace

std::optional<DelimitedLayout> findDelimitedLayout(std::string_view text, const std::vector<std::string>& columns) {
    std::string_view rest = text;
    for (std::uint32_t number = 1; number <= mostTitleLines && !rest.empty(); ++number) {
        const std::string_view line = takeLine(rest);
        if (auto layout = isClientChatter(line) || isEchoedQuery(line) ? std::nullopt : asHeader(line)) {
            layout->headerLines = number;
            return layout;
        }
    }
    return columns.empty() ? std::nullopt : withoutHeader(text, exportFieldsNamed(columns));
}

void readDelimitedExport(std::string_view text, const DelimitedLayout& layout, ImportLog& log,
                         const TakeExportRow& take) {
    std::string_view header;
    for (std::uint32_t line = 0; line < layout.headerLines; ++line) {
        header = takeLine(text);
    }
    const std::size_t width = layout.fields.size();
    const std::size_t bareSql = onlySqlPlace(layout.fields);
    RowTally tally(log);
    GuardRemover guards(text, layout);
    ExportRow row;
    std::vector<std::string> fields;
    for (std::uint32_t number = layout.headerLines + 1; !text.empty();) {
        std::string_view afterLine = text;
        const std::string_view line = takeLine(afterLine);
        row.line = number;
        if (isFiller(line) || line == header || tally.takeChatter(line, number)) {
            text = afterLine;
            ++number;
            continue;
        }
        const std::string_view start = text;
        const bool closed = takeRecord(text, layout.separator, fields, width, bareSql);
        while (fields.size() > width && trim(fields.back()).empty()) {
            fields.pop_back();
        }
        tally.countRow();
        if (!closed || fields.size() != width) {
            log.add(problems::badExportRow, number,
                    {closed ? fmt::format("it has {} fields, and the header {}", fields.size(), width)
                            : "a quote is never closed; the file may be cut short"});
            text = closed ? text : std::string_view();
        } else {
            guards.restore(fields);
            for (std::size_t place = 0; place < width; ++place) {
                row.set(layout.fields[place], fields[place]);
            }
            take(row);
        }
        number += static_cast<std::uint32_t>(std::ranges::count(start.substr(0, start.size() - text.size()), '\n'));
    }
}

} // namespace redoscope
