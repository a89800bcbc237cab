#pragma once

#include "core/dictionary/Dictionary.h"
#include "core/index/Index.h"
#include "core/io/OutputFile.h"
#include "core/query/Selection.h"
#include "core/sql/KeyChoice.h"
#include "core/sql/SqlFlavor.h"
#include "core/sql/Verdict.h"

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

/// How an UPDATE or DELETE finds its row.
enum class RowMatch : std::uint8_t {
    Best,    ///< By a key, else by all columns, else by ROWID.
    Key,     ///< By a key, or not at all.
    Columns, ///< By all columns whose values are known.
    RowId,   ///< By ROWID wherever that holds, and else as Best.
};

/// What an undo script does about later transactions that changed its rows.
enum class ConflictPolicy : std::uint8_t {
    Warn,    ///< Lists them. The statements for those rows test all logged values.
    Stop,    ///< Lists them, and writes no script.
    Skip,    ///< Leaves those rows as they are.
    UndoToo, ///< Undoes those transactions as well, and whatever conflicts with them in turn.
};

struct SchemaRemap {
    /// In any letter case.
    std::string from;
    std::string to;

    /// Takes OLD=NEW or OLD:NEW. As in SQL, NEW is taken in capitals unless it is in double quotes.
    static std::optional<SchemaRemap> parse(std::string_view text);
};

struct ScriptSplit {
    bool byTable = false;
    /// The bytes of statements after which a new part begins; 0 for no limit.
    std::uint64_t bytes = 0;

    bool isWanted() const { return byTable || bytes > 0; }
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
    /// Called now and then with the work done and its total.
    std::function<void(std::uint32_t, std::uint32_t)> onProgress;

    RowMatch match = RowMatch::Best;
    ConflictPolicy conflicts = ConflictPolicy::Stop;
    /// A redo script runs DDL, rather than show it as a comment.
    bool includeDdl = false;
    /// Commits after so many statements, and at the end; 0 for never.
    std::uint64_t commitEvery = 0;
    std::vector<SchemaRemap> remaps;
    ScriptSplit split;
    /// Escapes text that is not ASCII in the plain dialect too. For SQL*Plus it always is.
    bool asciiOnly = false;
    /// By default, that of the source.
    std::optional<SqlFlavor> flavor;
    /// Takes all of each transaction of which the selection has a part.
    bool wholeTransactions = false;
    /// The copy that the script is to run on, in place of its source: DATABASE, PDB or DATABASE/PDB.
    std::string target;
    /// Tables whose definition the user vouches for, although it was altered after the logs. TABLE or OWNER.TABLE.
    std::vector<std::string> confirmedTables;
    /// For Dameng, tables with an identity column that neither a dictionary nor their DDL shows. Named in the same way.
    std::vector<std::string> identityTables;
    /// What went wrong with the dictionaries. It bears on the verdict, as the problems of the index do.
    Problems dictionaryProblems;

    bool isUndo() const { return direction == ScriptDirection::Undo; }
};

/// A later transaction that changed rows which an undo script changes.
struct Conflict {
    TransactionId transaction = TransactionId::None;
    Xid xid;
    std::string user;
    /// Of its commit.
    Scn scn{};
    RedoTime time{};
    /// Its changes to those rows, and their tables.
    std::uint64_t changes = 0;
    std::vector<std::string> tables;

    /// Empty unless it is DDL, such as a TRUNCATE.
    std::string statement;

    /// One line, in English.
    std::string describe() const;
};

/// What a script holds and lacks. Its header says the same.
struct ScriptReport {
    struct LeftOut {
        std::string table;
        std::string reason;
        std::uint64_t changes = 0;
    };

    Verdict verdict;
    std::uint64_t statements = 0;
    std::uint64_t transactions = 0;
    /// Changes by users that were selected, but that no statement would reproduce faithfully.
    std::vector<LeftOut> leftOut;
    /// What the DBA should know before running it, in English.
    std::vector<std::string> caveats;
    /// Then nothing was written.
    bool cancelled = false;

    /// The first of `conflictCount`, in commit order.
    std::vector<Conflict> conflicts;
    std::uint64_t conflictCount = 0;
    /// The first of `ddlCount` statements that bear on the script, and that it neither runs nor reverses.
    std::vector<std::string> ddl;
    std::uint64_t ddlCount = 0;
    /// SQL that takes triggers, cascades and identity columns out of the way, and SQL that puts them back.
    std::vector<std::string> runBefore;
    std::vector<std::string> runAfter;
    /// From the first change that has a statement to the last.
    std::optional<RedoRange> range;
    /// Tables whose changes are left out until they are among ScriptOptions::confirmedTables.
    std::vector<std::string> unconfirmedTables;
};

/// Writes the net effect of the selected changes as SQL that is safe to run: literals do not depend on NLS settings,
/// rows are found by their key where one is logged, and Oracle's own changes are never included. The index must be
/// finished. It does not call `output.finish()`. For a script in several files, see PreparedScript.
Result<ScriptReport> writeScript(const Index& index, const Dictionary& dictionary, const Selection& selection,
                                 const ScriptOptions& options, Output& output, const std::stop_token& stop = {});

} // namespace redoscope
