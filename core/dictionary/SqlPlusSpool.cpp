#include "core/dictionary/SqlPlusSpool.h"

#include "core/base/io/ClientLines.h"

namespace redoscope {

bool isSqlPlusChatter(std::string_view line) {
    // Backticks come with text that is pasted from a ticket.
    return line.starts_with("--") || line.starts_with("```") || isPromptOrFeedback(line);
}

} // namespace redoscope
