#include "core/import/JsonLinesExport.h"

#include "core/base/Text.h"
#include "core/import/ExportText.h"
#include "core/values/JsonNesting.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace redoscope {

bool isJsonLinesExport(std::string_view text) {
    const std::string first = toUpper(takeLine(text));
    return first.starts_with('{') && first.find("\"SQL_REDO\":") != std::string::npos;
}

void readJsonLinesExport(std::string_view text, ImportLog& log, const TakeExportRow& take) {
    for (std::uint32_t number = 1; !text.empty(); ++number) {
        const std::string_view line = trim(takeLine(text));
        if (findTooDeepJson(line)) {
            log.add(problems::badExportRow, number,
                    {fmt::format("its JSON is nested more than {} deep", deepestJsonFile)});
            continue;
        }
        const auto object = nlohmann::json::parse(line, nullptr, false);
        if (object.is_object()) {
            ExportRow row{number};
            for (const auto& [key, value] : object.items()) {
                if (value.is_primitive()) {
                    row.set(exportFieldNamed(key), value.is_string() ? value.get<std::string>() : value.dump());
                }
            }
            take(row);
        } else if (!line.empty()) {
            log.add(problems::badExportRow, number, {"it is not a JSON object"});
        }
    }
}

} // namespace redoscope
