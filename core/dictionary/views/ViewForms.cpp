#include "core/dictionary/views/ViewForms.h"

#include "core/base/Text.h"
#include "core/base/io/CsvLine.h"
#include "core/base/io/JsonReader.h"
#include "core/dictionary/DictionaryFormat.h"
#include "core/dictionary/views/ViewHeader.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <set>
#include <utility>

namespace redoscope {
namespace {

/// The header has to be this near the start.
constexpr std::size_t viewHeadingReach = 8192;

/// The characters of a line, with its tabs expanded as SQL*Plus means them.
std::vector<std::string_view> spoolCharacters(std::string_view line) {
    constexpr std::size_t tabWidth = 8;
    std::vector<std::string_view> characters;
    while (!line.empty()) {
        const std::string_view before = line;
        if (takeCodePoint(line) == U'\t') {
            characters.resize((characters.size() / tabWidth + 1) * tabWidth, " ");
        } else {
            characters.push_back(before.substr(0, before.size() - line.size()));
        }
    }
    return characters;
}

/// The columns of a spool, as the rule under its headings shows them.
class RuledColumns {
public:
    /// SQL*Plus draws it with hyphens, and SQLcl with underscores.
    static bool isRule(std::string_view line) {
        return (consistsOf(line, "- ") || consistsOf(line, "_ ")) && trim(line).find(' ') != std::string_view::npos;
    }

    explicit RuledColumns(std::string_view rule) {
        for (auto start = rule.find_first_not_of(' '); start != std::string_view::npos;) {
            const std::size_t end = std::min(rule.find(' ', start), rule.size());
            m_columns.emplace_back(start, end);
            start = rule.find_first_not_of(' ', end);
        }
    }

    /// A value touches an edge of its column, and only a heading may be centred. A line that does not fit so is
    /// returned as one field, which the sheet then refuses.
    std::string asCsv(std::string_view line, bool isHeading) const {
        std::vector<std::string_view> characters = spoolCharacters(line);
        characters.resize(std::max(characters.size(), m_columns.back().second), " ");
        std::vector<std::string> cells;
        cells.reserve(m_columns.size());
        bool fits = true;
        for (const auto& [start, end] : m_columns) {
            std::string cell;
            for (std::size_t at = start; at < end; ++at) {
                cell += std::exchange(characters[at], " ");
            }
            fits = fits && (isHeading || !cell.starts_with(' ') || !cell.ends_with(' ') || trim(cell).empty());
            cells.emplace_back(trim(cell));
        }
        fits = fits && std::ranges::all_of(characters, [](std::string_view left) { return left == " "; });
        return csvLine(fits ? std::move(cells) : std::vector{std::string(line)}, CsvGuard::None);
    }

private:
    std::vector<std::pair<std::size_t, std::size_t>> m_columns;
};

bool hasRuledViewHeading(std::string_view text) {
    const auto lines = split(text.substr(0, viewHeadingReach), '\n');
    return std::ranges::adjacent_find(lines, [](std::string_view heading, std::string_view rule) {
               if (!RuledColumns::isRule(rule)) {
                   return false;
               }
               const std::string row = RuledColumns(rule).asCsv(heading, true);
               CsvReader reader(row);
               return findViewHeader(reader).has_value();
           }) != lines.end();
}

std::string ruledSpoolAsCsv(std::string_view text) {
    const auto lines = split(text, '\n');
    std::optional<RuledColumns> columns;
    std::string csv;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        const bool isHeading = at + 1 < lines.size() && RuledColumns::isRule(lines[at + 1]);
        if (isHeading) {
            columns.emplace(lines[at + 1]);
        }
        csv += at > 0 ? "\n" : "";
        if (!RuledColumns::isRule(lines[at])) {
            // A form feed begins a page.
            const std::string_view line = lines[at].substr(lines[at].starts_with('\f') ? 1 : 0);
            csv += columns && !isSqlPlusMessage(trim(line)) ? columns->asCsv(line, isHeading) : std::string(line);
        }
    }
    return csv;
}

/// Where the JSON starts below any prompts, if the text is JSON.
std::optional<std::size_t> viewJsonStart(std::string_view text) {
    for (const std::string_view line : split(text.substr(0, viewHeadingReach), '\n')) {
        const std::string_view bare = trim(line);
        if (bare.starts_with('{') || bare == "[" || bare.starts_with("[{")) {
            return static_cast<std::size_t>(line.data() - text.data());
        }
        if (!bare.empty() && !isSqlPlusMessage(bare)) {
            break;
        }
    }
    return std::nullopt;
}

/// Takes every object with names of the views for a row, wherever it lies: each tool wraps the rows in its own way.
class JsonViewRows final : public JsonHandler {
public:
    /// Feedback such as "6 rows selected." can follow the JSON.
    JsonViewRows(std::string_view text, std::size_t start)
        : m_reader(text.substr(0, std::max(text.find_last_of("}]") + 1, start)), start) {}

    /// After a fault, csv() still has the rows before it.
    std::optional<Problem> read(const std::string& path) {
        const auto fault = m_reader.read(*this, JsonSyntax::Document);
        return fault ? std::optional(jsonProblem(*fault, m_reader, path)) : std::nullopt;
    }

    std::string csv() const {
        std::string text = csvLine({m_names.begin(), m_names.end()}, CsvGuard::None) + '\n';
        std::uint32_t line = 2;
        for (const Row& row : m_rows) {
            text.append(std::max(row.line, line) - line, '\n');
            line = std::max(row.line, line) + 1;
            std::vector<std::string> cells;
            cells.reserve(m_names.size());
            for (const std::string& name : m_names) {
                const auto found = row.cells.find(name);
                cells.push_back(found != row.cells.end() ? found->second : "");
            }
            text += csvLine(std::move(cells), CsvGuard::None) + '\n';
        }
        return text;
    }

private:
    struct Row {
        std::uint32_t line = 0;
        std::map<std::string, std::string> cells;
        bool hasValue = false;
    };

    void take(JsonKind kind, std::string_view key, std::string_view text) override {
        if (kind == JsonKind::Array || kind == JsonKind::Object) {
            m_open.push_back({m_reader.line()});
        } else if (bearsOnViewHeader(key)) {
            m_open.back().cells[toUpper(key)] = kind == JsonKind::Number ? plainNumber(text) : std::string(text);
            m_open.back().hasValue = m_open.back().hasValue || kind != JsonKind::Null;
        }
    }

    /// SQL Developer leaves out a key whose value is NULL, so the header is made of the keys of all rows.
    void close() override {
        for (const auto& [name, cell] : m_open.back().cells) {
            m_names.insert(name);
        }
        if (m_open.back().hasValue) {
            m_rows.push_back(std::move(m_open.back()));
        }
        m_open.pop_back();
    }

    /// In JSON, 4.000 is four and 1E+2 is exact. In a sheet, they could be four thousand and a rounded number.
    static std::string plainNumber(std::string_view text) {
        double number = 0;
        const bool converts = text.find_first_of(".eE") != std::string_view::npos &&
                              std::from_chars(text.data(), text.data() + text.size(), number).ec == std::errc{};
        return converts ? fmt::format("{}", number) : std::string(text);
    }

    JsonReader m_reader;
    /// One for each array and object that is not closed yet.
    std::vector<Row> m_open;
    std::set<std::string> m_names;
    std::vector<Row> m_rows;
};

} // namespace

Result<std::string> viewExportAsCsv(std::string text, const std::string& path) {
    if (const auto start = viewJsonStart(text)) {
        JsonViewRows rows(text, *start);
        if (auto problem = rows.read(path)) {
            return tl::unexpected(std::move(*problem));
        }
        return rows.csv();
    }
    return hasRuledViewHeading(text) ? ruledSpoolAsCsv(text) : std::move(text);
}

std::string viewExportStartAsCsv(std::string_view start) {
    if (const auto json = viewJsonStart(start)) {
        JsonViewRows rows(start, *json);
        rows.read("");
        return rows.csv();
    }
    return hasRuledViewHeading(start) ? ruledSpoolAsCsv(start) : std::string(start);
}

} // namespace redoscope
