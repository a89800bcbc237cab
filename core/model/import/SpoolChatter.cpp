#include "core/model/import/SpoolChatter.h"

#include "core/base/Text.h"
#include "core/base/io/ClientLines.h"
#include "core/redo/log/ForeignFile.h"

namespace redoscope {
namespace {

bool isErrorMessage(std::string_view line) {
    // SQL Developer ends a script's output at a number of rows that its preferences set.
    return beginsWithClientError(line) ||
           (line.starts_with("Only ") && line.find(" rows currently supported") != std::string_view::npos);
}

} // namespace

bool isClientChatter(std::string_view line) {
    return isPromptOrFeedback(line) || isErrorMessage(line) || trim(line) == "ERROR:";
}

bool RowTally::takeChatter(std::string_view line, std::uint32_t number) {
    if (!isClientChatter(line)) {
        return false;
    }
    if (isErrorMessage(line)) {
        m_log.add(problems::exportError, number, {std::string(trim(line))});
    } else if (const auto said = selectedRowCount(line)) {
        if (*said != m_rows && m_rows > 0) {
            m_log.add(problems::exportRowCount, number, {std::to_string(*said), std::to_string(m_rows)});
        }
        m_rows = 0;
    }
    return true;
}

} // namespace redoscope
