#include "core/model/import/LineBreaks.h"

#include "core/base/Text.h"
#include "core/model/import/Statement.h"

#include <algorithm>

namespace redoscope {
namespace {

/// LogMiner breaks its PL/SQL and its pretty SQL with LF alone, so a CR LF there was made on the way to the file.
bool hasBreakOfLogMiner(const ViewRow& row) {
    const std::string_view text = trim(row.redo);
    return row.kind != RowKind::Ddl && (beginsRowStatement(text) || text.starts_with("DECLARE")) &&
           text.substr(0, text.find('\'')).find('\n') != std::string_view::npos;
}

/// Without breaks of LogMiner's own, any before the last quote is in a string, however the quotes pair up.
std::string_view upToLastQuote(std::string_view statement) {
    return statement.substr(0, statement.rfind('\'') + 1);
}

bool hasBreakInString(std::string_view statement) {
    return upToLastQuote(statement).find('\n', statement.find('\'')) != std::string_view::npos;
}

std::string withReturnsInStrings(std::string_view statement) {
    const std::string_view strings = upToLastQuote(statement);
    std::string text;
    for (const char character : strings) {
        text.append(character == '\n' ? 1 : 0, '\r').push_back(character);
    }
    return text.append(statement.substr(strings.size()));
}

} // namespace

void settleLineBreaks(ViewRows& view, std::optional<LineBreak> given, ImportLog& log) {
    if (given == LineBreak::Lf || std::ranges::any_of(view.rows, hasBreakOfLogMiner)) {
        return;
    }
    for (ViewRow& row : view.rows) {
        if (row.kind == RowKind::Ddl || row.blurred || (!hasBreakInString(row.redo) && !hasBreakInString(row.undo))) {
            continue;
        }
        if (given) {
            row.redo = withReturnsInStrings(row.redo);
            row.undo = withReturnsInStrings(row.undo);
        } else {
            row.blurred = true;
            log.add(problems::windowsLineBreaks, row.line);
        }
    }
}

} // namespace redoscope
