#include "core/output/tables/RowPrinter.h"

#include "core/base/Text.h"
#include "core/model/import/text/ExportFields.h"
#include "core/output/tables/DisplayWidth.h"
#include "core/output/tables/Json.h"
#include "core/output/tables/WorkbookPrinter.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <utility>

namespace redoscope {
namespace {

/// Holds rows back to measure the columns. Later rows can only widen them.
class TablePrinter final : public FormatPrinter {
public:
    using FormatPrinter::FormatPrinter;

    void add(std::string_view key, Datum value) override {
        if (m_isFirstRow) {
            m_titles.emplace_back(toUpper(key));
        }
        m_row.push_back(std::move(value));
    }

    void endRow() override {
        constexpr std::size_t rowsToMeasure = 2000;
        m_isFirstRow = false;
        m_held.push_back(std::exchange(m_row, {}));
        if (m_held.size() == rowsToMeasure) {
            finish();
        }
    }

    void finish() override {
        constexpr std::size_t widestColumn = 48; // One long value should not push the rest of all rows off the screen.
        if (!m_held.empty() && m_widths.empty()) {
            holdTitles();
        }
        for (std::vector<Datum>& row : m_held) {
            for (std::size_t i = 0; i < row.size(); ++i) {
                row[i].text = printable(row[i].text);
                m_widths[i] = std::max(m_widths[i], std::min(displayWidth(row[i].text), widestColumn));
            }
        }
        for (const std::vector<Datum>& row : m_held) {
            std::string line;
            for (std::size_t i = 0; i < row.size(); ++i) {
                const std::string padding(m_widths[i] - std::min(m_widths[i], displayWidth(row[i].text)), ' ');
                line += row[i].kind == Datum::Kind::Number ? padding + row[i].text : row[i].text + padding;
                line += "  ";
            }
            line.erase(line.find_last_not_of(' ') + 1);
            output().write(line + '\n');
        }
        m_held.clear();
    }

private:
    void holdTitles() {
        for (std::size_t i = 0; i < m_titles.size(); ++i) {
            if (std::ranges::any_of(m_held, [i](const auto& row) { return row[i].kind == Datum::Kind::Number; })) {
                m_titles[i].kind = Datum::Kind::Number; // A title is aligned like the values below it.
            }
        }
        m_held.insert(m_held.begin(), m_titles);
        m_widths.resize(m_titles.size());
    }

    bool m_isFirstRow = true;
    std::vector<Datum> m_titles;
    std::vector<Datum> m_row;
    std::vector<std::vector<Datum>> m_held;
    std::vector<std::size_t> m_widths;
};

class CsvPrinter final : public FormatPrinter {
public:
    CsvPrinter(Output& output, CsvGuard guard) : FormatPrinter(output, guard), m_guard(guard) {}

    void add(std::string_view key, Datum value) override {
        if (m_isFirstRow) {
            m_keys.emplace_back(key);
        }
        m_row.reserve(m_keys.size());
        m_row.push_back(std::move(value.text));
    }

    void endRow() override {
        if (std::exchange(m_isFirstRow, false)) {
            if (m_guard == CsvGuard::Apostrophe && isExportHeader(exportFieldsNamed(m_keys))) {
                m_guard = CsvGuard::SignedApostrophe;
            }
            writeLine(m_keys);
        }
        writeLine(std::exchange(m_row, {}));
    }

private:
    void writeLine(std::vector<std::string> values) {
        if (output().isTerminal()) {
            std::ranges::transform(values, values.begin(), printable);
        }
        output().write(csvLine(std::move(values), m_guard) + '\n');
    }

    CsvGuard m_guard;
    bool m_isFirstRow = true;
    std::vector<std::string> m_keys;
    std::vector<std::string> m_row;
};

/// Escapes each key only once. RapidJSON's writer takes twice as long for the row of a change.
class JsonLinesPrinter final : public FormatPrinter {
public:
    using FormatPrinter::FormatPrinter;

    void add(std::string_view key, Datum value) override { addView(key, value.kind, value.text); }
    void addWord(std::string_view key, std::string_view word) override { m_line.append(next(key), "\"", word, "\""); }

    void addView(std::string_view key, Datum::Kind kind, std::string_view text) override {
        if (kind == Datum::Kind::Text || kind == Datum::Kind::Time) {
            m_line.append(next(key));
            appendJsonString(m_line, text);
        } else {
            m_line.append(next(key), kind == Datum::Kind::Null ? "null" : text);
        }
    }

    void endRow() override {
        m_line.append(std::exchange(m_column, 0) == 0 ? std::string_view("{}\n") : "}\n");
        output().write(m_line.view());
        m_line.clear();
    }

private:
    /// The next column's key, with the punctuation around it.
    std::string_view next(std::string_view key) {
        if (m_column == m_keys.size()) [[unlikely]] {
            learn(key);
        }
        return m_keys[m_column++];
    }

    void learn(std::string_view key) {
        TextBuffer quoted;
        appendJsonString(quoted, key);
        m_keys.push_back((m_keys.empty() ? '{' : ',') + quoted.text() + ':');
    }

    std::vector<std::string> m_keys;
    std::size_t m_column = 0;
    TextBuffer m_line;
};

template <typename Printer>
std::unique_ptr<FormatPrinter> makePrinter(Output& output, CsvGuard guard) {
    return std::make_unique<Printer>(output, guard);
}

constexpr auto allOutputFormats = std::to_array<OutputFormat>({
    {Format::Table, "table", "", "", makePrinter<TablePrinter>, {.isForPeople = true, .hasHeader = true}},
    {Format::Csv, "csv", "CSV", ".csv", makePrinter<CsvPrinter>, {.hasHeader = true, .guardsFormulas = true}},
    {Format::JsonLines, "jsonl", "JSON Lines", ".jsonl .json", makePrinter<JsonLinesPrinter>, {.nests = true}},
    {Format::Xlsx, "xlsx", "Excel", ".xlsx", makePrinter<WorkbookPrinter>, {.hasHeader = true, .isWorkbook = true}},
});

} // namespace

std::span<const OutputFormat> outputFormats() {
    return allOutputFormats;
}

const OutputFormat& outputFormat(Format format) {
    return *std::ranges::find(allOutputFormats, format, &OutputFormat::id);
}

bool hasSuffixAmong(std::string_view path, std::string_view suffixes) {
    const std::string own = std::filesystem::path(path).extension().string();
    return !own.empty() && std::ranges::any_of(split(suffixes, ' '), [&](std::string_view suffix) {
        return equalsIgnoringCase(suffix, own);
    });
}

std::optional<Format> formatOfFile(std::string_view path) {
    const auto found = std::ranges::find_if(
        allOutputFormats, [&](const OutputFormat& format) { return hasSuffixAmong(path, format.suffixes); });
    return found != allOutputFormats.end() ? std::optional(found->id) : std::nullopt;
}

Datum Datum::array(std::span<const std::string> texts) {
    JsonWriter list;
    list.StartArray();
    for (const std::string& text : texts) {
        list.string(text);
    }
    list.EndArray();
    return json(list.text());
}

} // namespace redoscope
