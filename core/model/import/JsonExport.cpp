#include "core/model/import/JsonExport.h"

#include "core/base/Text.h"
#include "core/base/io/ClientLines.h"
#include "core/model/import/ExportText.h"
#include "core/model/import/SpoolChatter.h"
#include "core/types/JsonNesting.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <istream>
#include <streambuf>

namespace redoscope {
namespace {

bool beginsJson(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t");
    return first != std::string_view::npos && (text[first] == '{' || text[first] == '[');
}

/// The text as a stream, which tells how far the parser has come.
class JsonInput final : public std::streambuf {
public:
    explicit JsonInput(std::string_view text) : m_counted(text.data()) {
        char* const start = const_cast<char*>(text.data()); // It is only read.
        setg(start, start, start + text.size());
    }

    std::string_view rest() const { return {gptr(), egptr()}; }
    void goTo(std::string_view rest) { setg(eback(), egptr() - rest.size(), egptr()); }

    std::uint32_t line() {
        const char* const here = gptr();
        const auto breaks = std::count(std::min(m_counted, here), std::max(m_counted, here), '\n');
        m_line = static_cast<std::uint32_t>(m_line + (here < m_counted ? -breaks : breaks));
        m_counted = here;
        return m_line;
    }

private:
    const char* m_counted;
    std::uint32_t m_line = 1;
};

/// Finds the rows in one JSON value: the objects with columns of the view that stand alone or in an array.
class JsonRowFinder final : public nlohmann::json::json_sax_t {
public:
    JsonRowFinder(JsonInput& input, const TakeExportRow& take) : m_input(input), m_take(take) {}

    /// Whether the value is a list of rows or holds one, even if that is empty.
    bool isDocument() const { return m_isDocument; }
    bool foundRow() const { return m_foundRow; }
    bool isTooDeep() const { return std::ssize(m_open) > deepestJsonFile; }

    bool null() override { return setValue(""); }
    bool boolean(bool value) override { return setValue(value ? "1" : "0"); }
    bool number_integer(number_integer_t value) override { return setValue(std::to_string(value)); }
    bool number_unsigned(number_unsigned_t value) override { return setValue(std::to_string(value)); }
    bool string(string_t& value) override { return setValue(value); }
    bool binary(binary_t& /*value*/) override { return true; }

    /// A double would round the digits. The parser has put in the decimal mark of the locale.
    bool number_float(number_float_t /*value*/, const string_t& digits) override {
        std::string text = digits;
        std::ranges::replace(text, ',', '.');
        return setValue(text);
    }

    bool key(string_t& name) override {
        m_open.back().field = exportFieldNamed(name);
        return true;
    }

    bool start_object(std::size_t /*size*/) override {
        m_isDocument = m_isDocument || (!m_open.empty() && !m_open.back().row);
        m_open.push_back({.row = ExportRow{m_input.line()}});
        return !isTooDeep();
    }

    bool end_object() override {
        const Level level = std::move(m_open.back());
        m_open.pop_back();
        if (level.row && level.row->present.any() && !level.holdsRows && (m_open.empty() || !m_open.back().row)) {
            m_take(*level.row);
            m_foundRow = true;
            for (Level& outer : m_open) {
                outer.holdsRows = true;
            }
        }
        return true;
    }

    bool start_array(std::size_t /*size*/) override {
        m_open.emplace_back();
        return !isTooDeep();
    }

    bool end_array() override {
        m_open.pop_back();
        return true;
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& /*error*/) override {
        return false;
    }

private:
    struct Level {
        /// Nothing for an array.
        std::optional<ExportRow> row;
        ExportField field = ExportField::Other;
        bool holdsRows = false;
    };

    bool setValue(std::string_view text) {
        if (!m_open.empty()) {
            if (Level& level = m_open.back(); level.row && level.field != ExportField::Other) {
                level.row->set(level.field, text);
            }
        }
        return true;
    }

    JsonInput& m_input;
    const TakeExportRow& m_take;
    std::vector<Level> m_open;
    bool m_isDocument = false;
    bool m_foundRow = false;
};

/// SQLcl spools its prompt and the query above the JSON.
bool standsAboveJson(std::string_view line) {
    return !beginsJson(line) && (trim(line).empty() || isClientChatter(line) || isEchoedQuery(line));
}

} // namespace

bool isJsonExport(std::string_view text) {
    constexpr std::size_t searched = 200'000;
    text = text.substr(0, searched);
    for (std::string_view rest = text; !rest.empty() && standsAboveJson(takeLine(rest));) {
        text = rest;
    }
    const std::string upper = beginsJson(text) ? toUpper(text) : "";
    return upper.find("\"SQL_REDO\"") != std::string::npos || upper.find("\"SQL_UNDO\"") != std::string::npos;
}

void readJsonExport(std::string_view text, ImportLog& log, const TakeExportRow& take) {
    JsonInput input(text);
    std::istream stream(&input);
    RowTally tally(log);
    const TakeExportRow takeAndCount = [&](const ExportRow& row) {
        tally.countRow();
        take(row);
    };
    for (bool hasBegun = false; !input.rest().empty();) {
        const std::string_view start = input.rest();
        const std::uint32_t number = input.line();
        std::string fault = "it is not a JSON object with columns of the view";
        if (beginsJson(start)) {
            hasBegun = true;
            JsonRowFinder finder(input, takeAndCount);
            const bool parsed = nlohmann::json::sax_parse(stream, &finder, nlohmann::json::input_format_t::json, false);
            if (parsed && (finder.foundRow() || finder.isDocument())) {
                continue;
            }
            if (finder.isDocument() && !finder.isTooDeep()) {
                log.add(problems::badExportRow, input.line(),
                        {"the JSON is damaged or cut short here, and the rest of the file is not read"});
                return;
            }
            if (finder.isTooDeep()) {
                fault = fmt::format("its JSON is nested more than {} deep", deepestJsonFile);
            }
            if (finder.foundRow()) { // To read it again would give its rows twice.
                log.add(problems::badExportRow, input.line(), {fault});
                return;
            }
        }
        std::string_view rest = start;
        const std::string_view line = takeLine(rest);
        input.goTo(rest);
        if (hasBegun && !trim(line).empty() && !tally.takeChatter(line, number)) {
            log.add(problems::badExportRow, number, {fault});
        }
    }
}

} // namespace redoscope
