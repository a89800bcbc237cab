#include "core/import/SpoolChatter.h"

#include "core/base/Text.h"
#include "core/dictionary/SqlPlusSpool.h"
#include "core/log/ForeignFile.h"

#include <algorithm>
#include <array>

namespace redoscope {
namespace {

bool isErrorMessage(std::string_view line) {
    // SQL Developer ends a script's output at a number of rows that its preferences set.
    return beginsWithClientError(line) ||
           (line.starts_with("Only ") && line.find(" rows currently supported") != std::string_view::npos);
}

std::optional<std::uint64_t> rowCount(std::string_view line) {
    const std::string_view text = trim(line);
    if (!text.ends_with(" rows got") && !text.ends_with(" selected.")) {
        return std::nullopt;
    }
    std::string plain(text);
    std::erase(plain, ','); // SQLcl groups the digits.
    return text.ends_with(" rows got") ? parseInteger<std::uint64_t>(plain.substr(0, plain.find(' ')))
                                       : selectedRowCount(plain);
}

} // namespace

bool isClientChatter(std::string_view line) {
    constexpr auto openings = std::to_array<std::string_view>(
        {"SQL>", "Elapsed: ", "PL/SQL procedure success", "no rows selected", "Session altered.",
         "used time: ", "已用时间: ", "DMSQL executed successfully", "DMSQL 过程已成功完成"});
    return rowCount(line) || isErrorMessage(line) || trim(line) == "ERROR:" ||
           std::ranges::any_of(openings, [&](std::string_view opening) { return line.starts_with(opening); });
}

bool isEchoedQuery(std::string_view line) {
    const std::string upper = ' ' + toUpper(line) + ' ';
    const std::string_view text = trim(line);
    const bool numbered = parseInteger<unsigned>(text.substr(0, text.find_first_of(" *"))).has_value();
    return numbered || text.starts_with("--") || text.starts_with('#') || upper.find(" SELECT ") != std::string::npos ||
           upper.find(" FROM ") != std::string::npos;
}

bool RowTally::takeChatter(std::string_view line, std::uint32_t number) {
    if (!isClientChatter(line)) {
        return false;
    }
    if (isErrorMessage(line)) {
        m_log.add(problems::exportError, number, {std::string(trim(line))});
    } else if (const auto said = rowCount(line)) {
        if (*said != m_rows && m_rows > 0) {
            m_log.add(problems::exportRowCount, number, {std::to_string(*said), std::to_string(m_rows)});
        }
        m_rows = 0;
    }
    return true;
}

} // namespace redoscope
