#pragma once

#include "core/analysis/history/RowTimeline.h"
#include "core/output/plan/Constraints.h"
#include "core/output/plan/ScriptPlan.h"
#include "core/output/plan/ScriptProgress.h"
#include "core/output/plan/WorkUnits.h"

namespace redoscope {

/// How far all threads of the logs reach.
struct LogsEnd {
    Scn scn{};
    RedoTime time{};
    /// Each thread ends in its current online log, so that there is no later redo to be had.
    bool isOnline = false;
};

LogsEnd endOfLogs(const Index& index);

/// What the stages of planning share, and what the statements are then written from.
struct Planning {
    Planning(const Index& logs, const Dictionary& names, const ScriptOptions& choices, ScriptProgress& reporter);
    Planning(const Planning&) = delete;
    Planning& operator=(const Planning&) = delete;
    ~Planning() = default;

    const Index& index;
    const Dictionary& dictionary;
    const ScriptOptions& options;
    ScriptProgress& progress;
    const WorkUnits units;
    const LogsEnd logsEnd;
    TableLineage lineage;
    RowTimeline timeline;
    const Constraints constraints;
    ScriptPlan plan;
    /// The NOLOGGING and encrypted changes that cannot bear on the script.
    ChangeSet harmlessChanges;

    /// Whether it is the kind of change that a script can be about.
    bool isUsersChange(ChangeId id) const;
    /// Whether the database is taken to have the change: it took effect, and its transaction is not still open.
    bool stands(ChangeId id) const;
    /// Bounds choose a unit of work as a whole, by its commit; with includeOpen, one without a commit by its last
    /// record. A change whose transaction is not known goes by its own SCN and time.
    bool isWithinBounds(ChangeId id, const RedoRange& bounds) const;

    /// The changes of the unit that the plan has, ascending.
    BulkVector<ChangeId> plannedChangesOf(TransactionId unit) const;
    /// Works out the plan's units, tables and span from its changes.
    void survey();
};

/// Whether it is a system table only because the dictionary marks it as Oracle-maintained. The user can overrule that.
bool isOnlyMarkedAsSystem(const TableDefinition& table);

/// Decides what the script does, and gives the verdict, but for the reasons that show only when statements are drafted.
void planScript(Planning& planning, const Selection& selection);

// The stages of planScript(), in their order. A conflict is later work that stays, and that depends on a change which
// an undo takes back (see Access), or DDL that has replaced the rows of its table.

/// Refuses bounds and filters that would select something else than they say: those on an SCN or a time that an export
/// lacks, with a name that nothing knows, or with a value that does not fit its column.
void refuseUnfitSelection(Planning& planning, const Selection& selection);

/// Puts into the plan what the selection asks for. Bounds choose whole units of work by their commit, the filter
/// chooses changes within them, and picks go before both. A DELETE brings along what it cascaded to.
void chooseWork(Planning& planning, const Selection& selection);

/// Adds the conflicting units to the plan, and theirs in turn, as far as they can be undone.
void takeInConflicts(Planning& planning);

/// Leaves out the units of which the logs may lack a part, and the tables whose definition may not fit their redo.
void leaveOutDoubtfulWork(Planning& planning);

/// Sets `harmlessChanges`: unreadable redo that can be neither selected work nor, for an undo, later work on the
/// script's tables. They are no orphans either. Returns the problems of the index, without those about such redo alone.
Problems findHarmlessRedo(Planning& planning, const Selection& selection);

/// Says what the filter may have meant, but the plan does not have: changes that it cannot judge for want of data, and
/// those to system tables.
void reportSkippedChanges(Planning& planning, const Selection& selection);

/// Says where the logs may lack some of what was selected, and up to which SCN they can show conflicts.
void judgeCoverage(Planning& planning, const Selection& selection, Problems logProblems);

/// Reports the selected DDL that removes data, unless the script runs it, and DDL without which a redo cannot run.
void judgeSelectedDdl(Planning& planning);

/// Says what the plan leaves of the units of which it takes a part.
void reportUnselectedRest(Planning& planning);

/// Finds the conflicts, and refuses the script, marks statements or leaves them out, as the options say.
void judgeConflicts(Planning& planning);

/// Leaves out what needs a change that is left out, such as the UPDATE of a row that is not inserted. False if that
/// alters no statement.
bool leaveOutDependents(Planning& planning);

// More than one stage uses these.

/// Adds all of the unit's changes that users made. Returns those that are new to the plan.
std::vector<ChangeId> addWholeUnit(Planning& planning, TransactionId unit);

/// The table's changes that its definition may not fit, whether or not they are in the plan or confirmed.
LeftOutChanges changesInDoubt(Planning& planning, const LoggedTable& table);

/// False for an export without START rows, where a transaction that lacks its begin is taken to be whole.
bool showsBegins(const Planning& planning);

/// The text of a DDL statement on one line, cut if it is long.
std::string briefDdl(ChangeId ddl, Planning& planning);

} // namespace redoscope
