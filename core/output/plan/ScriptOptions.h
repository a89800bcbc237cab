#pragma once

#include "core/dictionary/KeyChoice.h"
#include "core/dictionary/QualifiedName.h"
#include "core/model/index/Entries.h"
#include "core/output/plan/SqlFlavor.h"

#include <functional>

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

/// What an undo script does about later work on its data.
enum class ConflictPolicy : std::uint8_t {
    Warn,    ///< Marks the statements, which may then find no row. Those that could destroy later work are left out.
    Stop,    ///< Refuses the script.
    Skip,    ///< Leaves those changes as they are, and all that depends on them.
    UndoToo, ///< Undoes those transactions as well, and whatever conflicts with them in turn.
};

struct SchemaRemap {
    /// The old schema, matched in any letter case.
    std::string from;
    std::string to;

    /// Takes OLD=NEW or OLD:NEW. As in SQL, NEW is taken in capitals unless it is in double quotes.
    static std::optional<SchemaRemap> parse(std::string_view text);
};

struct TableRemap {
    /// TABLE or OWNER.TABLE, in any letter case.
    std::string from;
    /// Without an owner, the table stays in its schema.
    QualifiedName to;

    /// Takes OLD=NEW or OLD:NEW. As in SQL, each part of NEW is taken in capitals unless it is in double quotes.
    static std::optional<TableRemap> parse(std::string_view text);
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
    /// Also transactions that began before the logs or were open across a gap, and ROWIDs from before a gap.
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
    /// By default, the SQL is for the vendor that the changes come from.
    std::optional<SqlFlavor> flavor;
    /// Takes all of each transaction of which the selection has a part.
    bool wholeTransactions = false;
    /// The copy that the script is to run on, in place of its source: DATABASE, PDB or DATABASE/PDB.
    std::string target;
    /// Tables that the user vouches for, although the dictionary may not fit their redo, or marks them as
    /// Oracle-maintained. Each is TABLE or OWNER.TABLE.
    std::vector<std::string> confirmedTables;
    /// For Dameng, tables with an identity column that neither a dictionary nor their DDL shows. Named in the same way.
    std::vector<std::string> identityTables;
    /// What went wrong with the dictionaries. It bears on the verdict, as the problems of the index do.
    Problems dictionaryProblems;
    std::vector<TableRemap> tableRemaps;
    /// If there are any, the script sets only these columns. Each is COLUMN, TABLE.COLUMN or OWNER.TABLE.COLUMN.
    std::vector<std::string> onlyColumns;
    /// With includeDdl, it also runs a DROP or TRUNCATE of what the script has rebuilt.
    bool includeDrops = false;

    bool isUndo() const { return direction == ScriptDirection::Undo; }
    Operation statementFor(Operation logged) const { return isUndo() ? opposite(logged) : logged; }
};

} // namespace redoscope
