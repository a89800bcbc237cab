#include "core/model/import/text/JsonExport.h"

#include "core/base/Text.h"
#include "core/base/io/ClientLines.h"
#include "core/base/io/JsonReader.h"
#include "core/model/import/text/ExportText.h"

namespace redoscope {
namespace {

bool beginsJson(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t");
    return first != std::string_view::npos && (text[first] == '{' || text[first] == '[');
}

/// Finds the rows in one JSON value: the objects with columns of the view that stand alone or in an array.
class JsonRowFinder final : public JsonHandler {
public:
    JsonRowFinder(JsonReader& input, const TakeExportRow& take) : m_input(input), m_take(take) {}

    /// Whether the value is a list of rows or holds one, even if that is empty.
    bool isDocument() const { return m_isDocument; }
    bool foundRow() const { return m_foundRow; }

    void take(JsonKind kind, std::string_view key, std::string_view text) override {
        const bool isInObject = !m_open.empty() && m_open.back().row;
        if (kind == JsonKind::Object) {
            m_isDocument = m_isDocument || (!m_open.empty() && !isInObject);
            m_open.push_back({.row = ExportRow{m_input.line()}});
        } else if (kind == JsonKind::Array) {
            m_open.emplace_back();
        } else if (const ExportField field = exportFieldNamed(key); isInObject && field != ExportField::Other) {
            const std::string_view bit = text == "true" ? "1" : "0";
            m_open.back().row->set(field, kind == JsonKind::Boolean ? bit : text);
        }
    }

    void close() override {
        const Level level = std::move(m_open.back());
        m_open.pop_back();
        if (level.row && level.row->present.any() && !level.holdsRows && (m_open.empty() || !m_open.back().row)) {
            m_take(*level.row);
            m_foundRow = true;
            for (Level& outer : m_open) {
                outer.holdsRows = true;
            }
        }
    }

private:
    struct Level {
        /// Nothing for an array.
        std::optional<ExportRow> row;
        bool holdsRows = false;
    };

    JsonReader& m_input;
    const TakeExportRow& m_take;
    std::vector<Level> m_open;
    bool m_isDocument = false;
    bool m_foundRow = false;
};

Message whyNoJsonRow(bool isTooDeep) {
    return isTooDeep ? msg("its JSON is nested more than {0} deep", deepestJsonFile)
                     : Message(msg("it is not a JSON object with columns of the view"));
}

/// SQLcl spools its prompt and the query above the JSON.
bool standsAboveJson(std::string_view line) {
    return !beginsJson(line) && (trim(line).empty() || isClientMessage(line) || isEchoedQuery(line));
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
    JsonReader input(text);
    RowCounter counter(log);
    const TakeExportRow takeAndCount = [&](const ExportRow& row) {
        counter.countRow();
        take(row);
    };
    for (bool hasBegun = false; !input.rest().empty();) {
        const std::string_view start = input.rest();
        const std::uint32_t number = input.line();
        bool isTooDeep = false;
        if (beginsJson(start)) {
            hasBegun = true;
            JsonRowFinder finder(input, takeAndCount);
            const auto fault = input.read(finder, JsonSyntax::FirstValue);
            isTooDeep = fault == JsonFault::TooDeep;
            if (!fault && (finder.foundRow() || finder.isDocument())) {
                continue;
            }
            if (finder.isDocument() && !isTooDeep) {
                log.add(problems::badExportRow, input.line(),
                        {msg("the JSON is damaged or cut short here, and the rest of the file is not read")});
                return;
            }
            if (finder.foundRow()) { // To read it again would give its rows twice.
                log.add(problems::badExportRow, input.line(), {whyNoJsonRow(isTooDeep)});
                return;
            }
        }
        std::string_view rest = start;
        const std::string_view line = takeLine(rest);
        input.goTo(rest);
        if (hasBegun && !trim(line).empty() && !counter.takeMessage(line, number)) {
            log.add(problems::badExportRow, number, {whyNoJsonRow(isTooDeep)});
        }
    }
}

} // namespace redoscope
