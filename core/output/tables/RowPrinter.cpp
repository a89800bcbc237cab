#include "core/output/tables/RowPrinter.h"

#include "core/base/Text.h"
#include "core/model/import/text/ExportFields.h"
#include "core/output/tables/Json.h"

#include <algorithm>

namespace redoscope {
namespace {

constexpr std::size_t rowsToMeasure = 2000;
/// One long value should not push the rest of all rows off the screen.
constexpr std::size_t widestColumn = 48;

std::size_t widthOf(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; }));
}

std::string punctuatedKey(std::string_view key, bool isFirst) {
    std::string text = isFirst ? "{" : ",";
    appendJsonString(text, key);
    return text + ':';
}

} // namespace

Datum Datum::json(std::string json) {
    Datum datum(std::move(json));
    datum.kind = Kind::Json;
    return datum;
}

RowPrinter& RowPrinter::add(std::string_view key, Datum value, Shown shown) {
    if (m_format == Format::JsonLines) {
        return value.kind == Datum::Kind::Text ? addText(key, value.text, shown)
                                               : addBare(key, value.kind, value.text, shown);
    }
    if (prints(shown)) {
        addToRow(key, std::move(value));
    }
    return *this;
}

RowPrinter& RowPrinter::addText(std::string_view key, std::string_view text, Shown shown) {
    if (m_format != Format::JsonLines) {
        return addBare(key, Datum::Kind::Text, text, shown);
    }
    if (prints(shown)) {
        m_line.append(nextJsonKey(key));
        appendJsonString(m_line, text);
    }
    return *this;
}

RowPrinter& RowPrinter::addWord(std::string_view key, std::string_view word, Shown shown) {
    if (m_format != Format::JsonLines) {
        return addBare(key, Datum::Kind::Text, word, shown);
    }
    if (prints(shown)) {
        m_line.append(nextJsonKey(key), "\"", word, "\"");
    }
    return *this;
}

RowPrinter& RowPrinter::addBare(std::string_view key, Datum::Kind kind, std::string_view text, Shown shown) {
    if (!prints(shown)) {
        return *this;
    }
    if (m_format == Format::JsonLines) {
        m_line.append(nextJsonKey(key), kind == Datum::Kind::Null ? "null" : text);
    } else {
        Datum value(text);
        value.kind = kind;
        addToRow(key, std::move(value));
    }
    return *this;
}

bool RowPrinter::endRow() {
    switch (m_format) {
    case Format::JsonLines:
        m_line.append(m_column == 0 ? "{}\n" : "}\n");
        m_output.write(m_line.view());
        m_line.clear();
        m_column = 0;
        break;
    case Format::Csv:
        printCsv();
        break;
    case Format::Table:
        m_held.push_back(std::move(m_row));
        if (m_held.size() == rowsToMeasure) {
            flushTable();
        }
        break;
    }
    m_row.clear();
    ++m_rows;
    return !m_output.failed();
}

void RowPrinter::finish() {
    if (!m_held.empty()) {
        flushTable();
    }
}

inline std::string_view RowPrinter::nextJsonKey(std::string_view key) {
    if (m_column == m_keys.size()) [[unlikely]] {
        m_keys.push_back(punctuatedKey(key, m_column == 0));
    }
    return m_keys[m_column++];
}

void RowPrinter::addToRow(std::string_view key, Datum value) {
    if (m_rows == 0) {
        m_keys.emplace_back(key);
    }
    m_row.push_back(std::move(value));
}

void RowPrinter::printCsv() {
    const auto writeLine = [this](std::vector<std::string> values) {
        if (m_output.isTerminal()) {
            std::ranges::transform(values, values.begin(), printable);
        }
        m_output.write(csvLine(std::move(values), m_guard) + '\n');
    };
    if (m_rows == 0) {
        if (m_guard == CsvGuard::Apostrophe && isExportHeader(exportFieldsNamed(m_keys))) {
            m_guard = CsvGuard::SignedApostrophe;
        }
        writeLine(m_keys);
    }
    std::vector<std::string> values;
    values.reserve(m_row.size());
    for (Datum& value : m_row) {
        values.push_back(std::move(value.text));
    }
    writeLine(std::move(values));
}

void RowPrinter::flushTable() {
    if (m_widths.empty()) {
        std::vector<Datum> titles = m_held.front(); // A title is aligned like the values below it.
        for (std::size_t i = 0; i < titles.size(); ++i) {
            titles[i].text = toUpper(m_keys[i]);
            if (std::ranges::any_of(m_held, [i](const auto& row) { return row[i].kind == Datum::Kind::Number; })) {
                titles[i].kind = Datum::Kind::Number;
            }
        }
        m_held.insert(m_held.begin(), std::move(titles));
        m_widths.resize(m_keys.size());
    }
    for (std::vector<Datum>& row : m_held) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            row[i].text = printable(row[i].text);
            m_widths[i] = std::max(m_widths[i], std::min(widthOf(row[i].text), widestColumn));
        }
    }
    for (const std::vector<Datum>& row : m_held) {
        std::string line;
        for (std::size_t i = 0; i < row.size(); ++i) {
            const std::string padding(m_widths[i] - std::min(m_widths[i], widthOf(row[i].text)), ' ');
            line += row[i].kind == Datum::Kind::Number ? padding + row[i].text : row[i].text + padding;
            line += "  ";
        }
        line.erase(line.find_last_not_of(' ') + 1);
        m_output.write(line + '\n');
    }
    m_held.clear();
}

} // namespace redoscope
