#include "core/dictionary/mylog/MyLogList.h"

#include "core/base/Text.h"
#include "core/base/io/ClientLines.h"
#include "core/base/io/CsvReader.h"
#include "core/dictionary/DictionaryFormat.h"
#include "core/dictionary/DictionaryProblems.h"
#include "core/types/TypeNames.h"

#include <algorithm>
#include <set>
#include <utility>

namespace redoscope {
namespace {

using Fields = std::vector<std::string>;

constexpr std::size_t fieldCount = 4;
constexpr std::size_t longestQuotation = 80;

/// A tab counts only where nothing else ends the first field, since SQL*Plus pads with tabs.
char separatorOf(std::string_view line) {
    constexpr std::string_view punctuation = ",;|";
    line = trim(line);
    const auto first = line.find_first_of(csvSeparators);
    if (first == std::string_view::npos) {
        return ',';
    }
    const char next = trim(line.substr(first)).front();
    return punctuation.find(next) != std::string_view::npos ? next : '\t';
}

Fields splitFields(std::string_view line) {
    const char separator = separatorOf(line);
    CsvReader reader(line);
    std::vector<std::string_view> parts;
    const bool closed = reader.nextLine() && reader.split(separator, parts);
    Fields fields;
    bool inBrackets = false;
    for (const std::string_view part : parts) {
        // A name cannot hold a double quote, so any that are left were a second layer around it.
        const bool layered = closed && part.size() > 1 && part.starts_with('"') && part.ends_with('"');
        const std::string_view bare = withoutPadding(layered ? part.substr(1, part.size() - 2) : part);
        if (inBrackets) {
            fields.back().append(1, separator).append(bare);
        } else {
            fields.emplace_back(bare);
        }
        // The lists have a type such as NUMBER(10,2) without quotes.
        inBrackets = fields.size() == fieldCount && fields.back().rfind('(') + 1 > fields.back().rfind(')') + 1;
    }
    return fields;
}

/// Spreadsheets and data frames like to write 12 as 12.0.
std::optional<std::uint32_t> toWholeNumber(std::string_view field) {
    return parseInteger<std::uint32_t>(field.substr(0, field.size() - (field.ends_with(".0") ? 2 : 0)));
}

bool startsWithDigit(std::string_view field) {
    return !field.empty() && field.front() >= '0' && field.front() <= '9';
}

/// False for a title or a header, but true for a row with a mistake in it.
bool resemblesRow(const Fields& fields) {
    return fields.size() >= 3 && !fields[2].empty() && (toWholeNumber(fields[0]) || toWholeNumber(fields[1]));
}

bool isFiller(std::string_view line, const Fields& fields) {
    // A spreadsheet's #N/A in the first field does not make a comment of a row.
    const bool comment = line.starts_with('#') && !resemblesRow(fields);
    return comment || isSqlPlusMessage(line) || std::ranges::all_of(fields, std::ranges::empty);
}

/// Pads or trims to the four fields of a row. False if that would lose one, or if there is no name.
bool fitToRow(Fields& fields) {
    while (fields.size() > fieldCount && fields.back().empty()) {
        fields.pop_back();
    }
    fields.resize(std::max(fields.size(), fieldCount));
    return fields.size() == fieldCount && !fields[2].empty();
}

std::optional<ListRow> toRow(Fields fields) {
    if (!fitToRow(fields)) {
        return std::nullopt;
    }
    const auto tableNumber = toWholeNumber(fields[0]);
    const auto id = fields[1].empty() ? 0 : toWholeNumber(fields[1]);
    if (!tableNumber || !id) {
        return std::nullopt;
    }
    return ListRow{0, *tableNumber, *id, std::move(fields[2]), std::move(fields[3])};
}

/// Looser than toRow(), so that a list with mangled numbers is still known for one, and the line can be named.
bool hasShapeOfRow(Fields fields) {
    return fitToRow(fields) && startsWithDigit(fields[0]) && startsWithDigit(fields[1]) && !startsWithDigit(fields[2]);
}

class ListReader {
public:
    ListReader(const std::string& path, ListKind kind) : m_path(path), m_kind(kind) {}

    Result<std::vector<ListRow>> read(std::string_view text) {
        const auto lines = split(text, '\n');
        for (const std::string_view line : lines) {
            ++m_line;
            if (auto problem = readLine(line, m_line == lines.size())) {
                problem->line = m_line;
                return tl::unexpected(std::move(*problem));
            }
        }
        return std::move(m_rows);
    }

private:
    std::optional<Problem> readLine(std::string_view line, bool unterminated) {
        const std::string_view trimmed = trim(line);
        if (const auto count = selectedRowCount(trimmed)) {
            return checkRowCount(*count);
        }
        const Fields fields = splitFields(line);
        if (isFiller(trimmed, fields) || m_headings.contains(trimmed)) {
            return std::nullopt;
        }
        if (m_rows.empty() && !resemblesRow(fields)) {
            m_headings.insert(trimmed);
            return std::nullopt;
        }
        auto row = toRow(fields);
        if (unterminated && looksCut(row, fields.size())) {
            return Problem{&problems::dictionaryCut, m_path};
        }
        if (!row || !fitsKind(*row)) {
            return Problem{m_kind == ListKind::Tables ? &problems::badTableLine : &problems::badColumnLine,
                           m_path,
                           {printable(trimmed.substr(0, longestQuotation))}};
        }
        row->line = m_line;
        m_rows.push_back(std::move(*row));
        m_fewestFields = std::min(m_fewestFields, fields.size());
        return std::nullopt;
    }

    bool fitsKind(const ListRow& row) const {
        if (m_kind == ListKind::Tables) {
            return row.id != 0;
        }
        return row.id <= std::numeric_limits<ColumnNumber>::max() && !row.detail.empty();
    }

    /// Editors often leave the last line without an ending, so that alone proves nothing.
    bool looksCut(const std::optional<ListRow>& row, std::size_t fields) const {
        if (m_kind == ListKind::Columns && row) {
            return isCutTypeName(row->detail);
        }
        return !m_rows.empty() && fields < std::min(m_fewestFields, fieldCount);
    }

    std::optional<Problem> checkRowCount(std::uint64_t count) {
        const std::size_t found = m_rows.size() - std::exchange(m_rowsCounted, m_rows.size());
        if (found == count) {
            return std::nullopt;
        }
        return Problem{&problems::wrongRowCount, m_path, {count, found}};
    }

    const std::string& m_path;
    ListKind m_kind;
    std::uint32_t m_line = 0;
    /// The lines above the first row. SQL*Plus repeats them on every page.
    std::set<std::string_view> m_headings;
    std::vector<ListRow> m_rows;
    std::size_t m_rowsCounted = 0;
    std::size_t m_fewestFields = fieldCount;
};

} // namespace

std::optional<ListKind> listKindOf(std::string_view start) {
    if (start.find('\0') != std::string_view::npos) {
        return std::nullopt;
    }
    std::size_t rows = 0;
    std::size_t typed = 0;
    std::size_t others = 0;
    for (const std::string_view line : split(start, '\n')) {
        const Fields fields = splitFields(line);
        if (hasShapeOfRow(fields)) {
            ++rows;
            typed += fields.size() >= fieldCount && parseTypeName(fields[3]) ? 1 : 0;
        } else if (rows > 0 && !resemblesRow(fields) && !isFiller(trim(line), fields)) {
            ++others;
        }
    }
    if (rows == 0 || others > rows) {
        return std::nullopt;
    }
    // Not all and not any: a column can have a type that we do not know, and a partition can be named JSON.
    return typed * 4 >= rows ? ListKind::Columns : ListKind::Tables;
}

Result<std::vector<ListRow>> readList(const std::string& path, ListKind kind, const std::string& encoding) {
    return readTextFile(path, savedEncoding(encoding)).and_then([&](const std::string& text) {
        return ListReader(path, kind).read(text);
    });
}

} // namespace redoscope
