#include "core/sql/ScriptCaveats.h"

#include "core/base/Text.h"
#include "core/sql/SqlNames.h"

#include <fmt/core.h>

#include <algorithm>

namespace redoscope {
namespace {

constexpr std::size_t ddlListedAtMost = 50;
constexpr std::size_t longestDdlShown = 200;

/// What has to be switched off for the script, by the statement that does so.
class Obstacles {
public:
    Obstacles(const ScriptTally& tally, const Dictionary& dictionary, const ScriptOptions& options)
        : m_options(options) {
        bool deletes = false;
        for (const auto& [table, use] : tally.tables) {
            addTriggers(*table, use);
            addIdentities(*table, use);
            addCascades(*table, tally);
            deletes = deletes || use.deletes;
        }
        // A cascade also reaches tables that the script does not name.
        for (const auto& source : dictionary.sources()) {
            const auto container = source->origin.container;
            if (deletes && (!container || tally.containers.contains(*container))) {
                for (const auto& [id, table] : source->tables) {
                    addCascades(*table, tally);
                }
            }
        }
    }

    void addTo(ScriptReport& report) const {
        for (const auto& [before, obstacle] : m_found) {
            report.caveats.push_back(obstacle.caveat);
            if (!obstacle.after.empty()) {
                report.runBefore.push_back(before);
                report.runAfter.push_back(obstacle.after);
            }
        }
    }

private:
    struct Obstacle {
        std::string caveat;
        std::string after;
    };

    /// `pattern` has {0} for the table or trigger, {1} for the part of the table, and {2} for the switch.
    void add(const std::string& caveat, std::string_view pattern, const TableName& object, const std::string& part,
             const char* off, const char* on) {
        try {
            const auto with = [&](const char* state) {
                return fillPattern(pattern, {qualifiedName(object, m_options), quotedName(part), state});
            };
            m_found[with(off)] = {caveat, with(on)};
        } catch (const Refusal&) {
            m_found[caveat] = {caveat, {}};
        }
    }

    void addTriggers(const TableDefinition& table, const ScriptTally::Use& use) {
        for (const Trigger& trigger : table.triggers) {
            const auto firesOn = [&](std::string_view event) {
                return trigger.events.find(event) != std::string::npos;
            };
            if (trigger.events.empty() || (use.inserts && firesOn("INSERT")) || (use.updates && firesOn("UPDATE")) ||
                (use.deletes && firesOn("DELETE"))) {
                add(fmt::format("Trigger {} on {} fires again ({}; {}).", trigger.name, table.displayName(),
                                trigger.timing, trigger.events),
                    "alter trigger {0} {2}", {trigger.owner, trigger.name}, {}, "disable", "enable");
            }
        }
    }

    void addIdentities(const TableDefinition& table, const ScriptTally::Use& use) {
        for (const ColumnDefinition& column : table.columns) {
            if (column.identityAlways && use.inserts) {
                add(fmt::format("{}.{} is GENERATED ALWAYS; Oracle takes no value for it until you make it GENERATED "
                                "BY DEFAULT.",
                                table.displayName(), column.name),
                    "alter table {0} modify ({1} generated {2} as identity)", {table.owner, table.name}, column.name,
                    "by default", "always");
            }
        }
    }

    void addCascades(const TableDefinition& child, const ScriptTally& tally) {
        for (const ForeignKey& key : child.foreignKeys) {
            const auto isParent = [&](const auto& used) {
                return used.second.deletes && used.first->name == key.parentTable &&
                       used.first->owner == key.parentOwner;
            };
            if (key.deleteRule != DeleteRule::NoAction && std::ranges::any_of(tally.tables, isParent)) {
                add(fmt::format("Foreign key {} passes a DELETE from {} on to {} (ON DELETE {}).", key.name,
                                key.parentTable, child.displayName(), toString(key.deleteRule)),
                    "alter table {0} {2} constraint {1}", {child.owner, child.name}, key.name, "disable", "enable");
            }
        }
    }

    const ScriptOptions& m_options;
    std::map<std::string, Obstacle> m_found;
};

/// An undo is affected by all DDL in its range, and by later DDL on its tables. A redo, by that on its tables in
/// between.
void listDdl(ScriptReport& report, const ScriptTally& tally, const ScriptPlan& plan, const RedoRange& asked,
             ScriptSource& source) {
    const Index& index = source.index();
    const ChangeTable& changes = index.changes();
    const bool undo = source.options().isUndo();
    for (std::uint32_t row = 0; row < changes.size(); ++row) {
        const ChangeId id{row};
        if (changes.operation(id) != Operation::Ddl || !hasEffect(id, index) || (!undo && plan.changes.contains(id))) {
            continue;
        }
        const Scn scn = changes.scn(id);
        const bool begun = report.range && scn >= report.range->firstScn;
        const bool between = begun && scn <= report.range->lastScn;
        const bool inRange =
            between || plan.changes.contains(id) || (asked != RedoRange{} && asked.contains(scn, changes.time(id)));
        if (!inRange && !begun) {
            continue;
        }
        const NamedChange ddl = source.read(id);
        const auto isItsTable = [&](const auto& used) { return used.first->displayName() == ddl.table.display(); };
        const bool onItsTables =
            tally.tableKeys.contains(source.tableOf(id)) || std::ranges::any_of(tally.tables, isItsTable);
        const bool bears = undo ? inRange || onItsTables : between && onItsTables;
        if (bears && ++report.ddlCount <= ddlListedAtMost) {
            report.ddl.push_back(fmt::format("SCN {}, {}: {}", toString(scn), toString(changes.time(id), ' '),
                                             abbreviated(trim(ddl.statement), longestDdlShown)));
        }
    }
}

void listDrops(ScriptReport& report, const ScriptTally& tally) {
    for (const auto& [drop, changes] : tally.dropped) {
        std::string text = fmt::format("{} was dropped at SCN {}.", drop.second, toString(drop.first));
        if (changes.comments > 0) {
            text += fmt::format(" {} change(s) to it are only comments.", changes.comments);
        }
        if (changes.inserts > 0) {
            text += fmt::format(" {} deleted row(s) are inserted into whatever table has that name now; restore it "
                                "first.",
                                changes.inserts);
        }
        report.caveats.push_back(std::move(text));
    }
}

std::string_view conflictCaveat(ConflictPolicy policy) {
    switch (policy) {
    case ConflictPolicy::Skip:
        return "{0} later transaction(s) changed the same rows. Those rows are left as they are.";
    case ConflictPolicy::UndoToo:
        return "{0} later transaction(s) changed the same rows, and are undone too, each as a whole.";
    default:
        return "{0} later transaction(s) changed the same rows, and are NOT undone. The statements for those rows are "
               "marked; they can find no row, or a duplicate key.";
    }
}

} // namespace

void addCaveats(ScriptReport& report, const ScriptTally& tally, const ScriptPlan& plan, const Selection& selection,
                ScriptSource& source) {
    const ScriptOptions& options = source.options();
    const Dictionary& dictionary = source.reader().dictionary();
    const auto add = [&](std::uint64_t count, std::string_view pattern) {
        if (count > 0) {
            report.caveats.push_back(fillPattern(pattern, {std::to_string(count)}));
        }
    };
    const auto addIf = [&](bool applies, std::string_view text) { add(applies ? report.statements : 0, text); };

    for (const Problem& problem : checkDictionary(dictionary, source.index().catalogue())) {
        report.caveats.push_back(problem.message());
    }
    add(plan.conflictCount, conflictCaveat(options.conflicts));
    add(plan.openConflicts, "{0} transaction(s) that did not end in these logs changed the same rows later.");
    add(plan.unchecked, "{0} change(s) give neither ROWID nor key, and could not be checked for conflicts.");
    add(tally.open, "{0} transaction(s) did not commit in these logs; they are marked.");
    add(plan.openLeftOut, "{0} transaction(s) did not end in these logs, and are not included.");
    add(tally.doubtful, "{0} transaction(s) may not be whole; they are marked with a warning.");
    add(tally.partial, "Of {0} transaction(s), the selection takes only some changes.");
    listDrops(report, tally);
    listDdl(report, tally, plan, selection.range, source);
    add(tally.ddlShown, "{0} DDL statement(s) are shown as comments; the script neither repeats nor reverses them.");
    add(report.ddlCount, options.isUndo()
                             ? "{0} DDL statement(s) in its range, or later on its tables, cannot be reversed."
                             : "{0} DDL statement(s) on its tables are not selected, and are not repeated.");
    add(tally.ddlRun, "{0} DDL statement(s) are run. Each commits all before it, and cannot be rolled back.");
    report.caveats.insert(report.caveats.end(), source.adaptations().begin(), source.adaptations().end());
    add(tally.byRowId, "{0} statement(s) find their row by ROWID. They hold only in this database or a physical copy, "
                       "and only if the row has not moved.");
    add(tally.bySomeColumns, "{0} statement(s) find their row by values that other rows may share.");
    add(tally.containers.size() > 1 ? tally.containers.size() : 0,
        "The changes are from {0} containers, but a script runs in one. Filter by con_id, and export each.");
    add(report.statements > 0 ? options.commitEvery : 0,
        "It commits after every {0} statement(s), even within a transaction. An error rolls back only the rest.");
    addIf(options.split.byTable, "The order between tables is lost, so foreign keys may have to be disabled.");
    addIf(!tally.ascii, options.dialect == ScriptDialect::SqlPlus && options.flavor != SqlFlavor::Dameng
                            ? "Some names are not ASCII. This file is UTF-8: set NLS_LANG to .AL32UTF8."
                            : "Some text is not ASCII. The client has to read this file as UTF-8.");
    addIf(std::ranges::any_of(tally.tables, [](const auto& used) { return used.first->owner.empty(); }),
          "The dictionary gives no owners. Run the script in the schema of its tables.");

    const std::size_t before = report.caveats.size();
    Obstacles(tally, dictionary, options).addTo(report);
    addIf(true, report.caveats.size() > before
                    ? "Triggers and foreign keys that the dictionary does not know of act again, too."
                    : "Triggers fire again, and foreign keys cascade again. The dictionary names none, but not every "
                      "kind of dictionary has them. Disable those that should not act.");
    addIf(options.dialect == ScriptDialect::Plain,
          "Nothing checks that each statement hits exactly one row; watch the counts.");
    addIf(options.flavor == SqlFlavor::Dameng,
          "It is written for Dameng, from its manuals. No Dameng has run such a script.");
}

} // namespace redoscope
