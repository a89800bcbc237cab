#pragma once

#include "core/dictionary/Dictionary.h"
#include "core/index/Index.h"
#include "core/io/OutputFile.h"
#include "core/query/Selection.h"
#include "core/sql/KeyChoice.h"

#include <stop_token>

namespace redoscope {

enum class ScriptDirection : std::uint8_t {
    Redo, ///< Repeats the work, in commit order.
    Undo, ///< Takes it back, in the exact reverse.
};

enum class ScriptDialect : std::uint8_t {
    SqlPlus, ///< Stops and rolls back at the first error, or when a statement does not hit exactly one row.
    Plain,   ///< Bare statements and comments, for any client.
};

struct ScriptOptions {
    ScriptDirection direction = ScriptDirection::Redo;
    ScriptDialect dialect = ScriptDialect::SqlPlus;
    /// Also transactions whose end is not in the logs.
    bool includeOpen = false;
    /// Also transactions that were open across a gap or damage.
    bool includeIncomplete = false;
    /// Ends with COMMIT, rather than leave that to the DBA.
    bool commit = false;
    std::vector<KeyChoice> keys;
    /// Called now and then with the transactions done and their total.
    std::function<void(std::uint32_t, std::uint32_t)> onProgress;
};

/// What a script holds and lacks. Its header says the same.
struct ScriptReport {
    struct LeftOut {
        std::string table;
        std::string reason;
        std::uint64_t changes = 0;
    };

    std::uint64_t statements = 0;
    std::uint64_t transactions = 0;
    /// Changes by users that were selected, but that no statement would reproduce faithfully.
    std::vector<LeftOut> leftOut;
    /// What the DBA should know before running it, in English.
    std::vector<std::string> caveats;
    /// Then nothing was written.
    bool cancelled = false;
};

/// Writes the net effect of the selected changes as SQL that is safe to run: literals do not depend on NLS settings,
/// rows are found by their key where one is logged, and Oracle's own changes are never included. The index must be
/// finished. It does not call `output.finish()`.
Result<ScriptReport> writeScript(const Index& index, const Dictionary& dictionary, const Selection& selection,
                                 const ScriptOptions& options, Output& output, const std::stop_token& stop = {});

} // namespace redoscope
