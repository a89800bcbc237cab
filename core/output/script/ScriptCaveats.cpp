#include "core/output/script/ScriptCaveats.h"

#include "core/base/Text.h"
#include "core/model/ddl/Sequences.h"
#include "core/model/import/ValueProblems.h"
#include "core/output/script/SqlNames.h"
#include "core/types/CharacterSets.h"

#include <fmt/core.h>

#include <algorithm>

namespace redoscope {
namespace {

constexpr std::size_t ddlListedAtMost = 50;

/// What has to be switched off for the script, by the statement that does so.
class Obstacles {
public:
    Obstacles(const ScriptTally& tally, Planning& planning) : m_options(planning.options) {
        std::set<std::string> deletedFrom;
        for (const auto& [table, use] : tally.tables) {
            addTriggers(*table, use);
            addIdentities(*table, use);
            if (use.deletes) {
                deletedFrom.insert(table->displayName());
            }
        }
        // An undo needs no such care: its DELETE takes only a row that has no children.
        for (const TableKey& table : planning.plan.tables) {
            for (const ForeignKeyLink& link : planning.constraints.of(table).children) {
                if (!m_options.isUndo() && link.cascades() && deletedFrom.contains(displayName(table))) {
                    addCascade(link);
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
                return fmt::format(fmt::runtime(pattern), qualifiedName(object, m_options), quotedName(part), state);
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
            if (column.identityAlways && use.inserts && m_options.flavor != SqlFlavor::Dameng) {
                add(fmt::format("{}.{} is GENERATED ALWAYS; Oracle takes no value for it until you make it GENERATED "
                                "BY DEFAULT.",
                                table.displayName(), column.name),
                    "alter table {0} modify ({1} generated {2} as identity)", {table.owner, table.name}, column.name,
                    "by default", "always");
            }
        }
    }

    void addCascade(const ForeignKeyLink& link) {
        const ForeignKey& key = *link.key;
        const TableDefinition& child = *link.child.table;
        add(fmt::format("Foreign key {} passes a DELETE from {} on to {} (ON DELETE {}).", key.name, key.parentTable,
                        child.displayName(), toString(key.deleteRule)),
            "alter table {0} {2} constraint {1}", {child.owner, child.name}, key.name, "disable", "enable");
    }

    const ScriptOptions& m_options;
    std::map<std::string, Obstacle> m_found;
};

/// An undo is affected by all later DDL on its tables, and a redo by that in between which is not selected.
void listDdl(ScriptReport& report, Planning& planning) {
    const ScriptPlan& plan = planning.plan;
    const ChangeTable& changes = planning.index.changes();
    std::set<ChangeId> statements;
    for (const TableKey& table : plan.tables) {
        for (const auto& [ddl, effect] : planning.timeline.tables()[table].events) {
            const Scn scn = changes.scn(ddl);
            if (scn >= plan.span->firstScn && planning.isUsersChange(ddl) &&
                (planning.options.isUndo() || (scn <= plan.span->lastScn && !plan.changes.contains(ddl)))) {
                statements.insert(ddl);
            }
        }
    }
    for (const ChangeId ddl : statements) {
        if (++report.ddlCount <= ddlListedAtMost) {
            report.ddl.push_back(fmt::format("SCN {}, {}: {}", toString(changes.scn(ddl)),
                                             toString(changes.time(ddl), ' '), briefDdl(ddl, planning)));
        }
    }
}

/// The script gives its own values, so that whatever made them in the source does not move on in the target.
void listCountersLeftBehind(ScriptReport& report, const ScriptTally& tally, Planning& planning) {
    if (std::ranges::none_of(tally.tables, [](const auto& used) { return used.second.inserts; })) {
        return;
    }
    const ScriptPlan& plan = planning.plan;
    for (const auto& [name, highWater] :
         sequencesAdvanced(planning.lineage.reader(), plan.container, plan.span->firstScn, plan.span->lastScn)) {
        report.caveats.push_back(highWater.empty()
                                     ? fmt::format("Sequence {} stays behind. Advance it above the new rows.", name)
                                     : fmt::format("Sequence {} stays behind. Advance it to {}.", name, highWater));
    }
    report.caveats.emplace_back("The script draws no numbers, so any sequence that fills its tables stays behind, even "
                                "if these logs do not show it.");
    std::set<std::string> columns;
    for (const auto& [table, use] : tally.tables) {
        for (const ColumnDefinition& column : table->columns) {
            if (use.inserts && (column.identity || column.identityAlways)) {
                columns.insert(table->displayName() + '.' + column.name);
            }
        }
    }
    for (const std::string& column : columns) {
        report.caveats.push_back(fmt::format(
            "Identity column {} stays behind. Restart it above the new rows, with START WITH LIMIT VALUE.", column));
    }
}

bool hasNameBeyondAscii(const TableDefinition& table) {
    const auto isBeyond = [](const std::string& name) { return !isAscii(asBytes(name)); };
    return isBeyond(table.displayName()) || std::ranges::any_of(table.columns, isBeyond, &ColumnDefinition::name);
}

} // namespace

void addCaveats(ScriptReport& report, const ScriptTally& tally, Planning& planning) {
    const ScriptOptions& options = planning.options;
    const auto add = [&](std::uint64_t count, std::string_view pattern) {
        if (count > 0) {
            report.caveats.push_back(fmt::format(fmt::runtime(pattern), count));
        }
    };
    const auto addIf = [&](bool applies, std::string_view text) { add(applies ? report.statements : 0, text); };
    add(tally.open, "{0} transaction(s) did not commit in these logs; they are marked.");
    add(tally.doubtful, "{0} transaction(s) may not be whole; they are marked with a warning.");
    listDdl(report, planning);
    add(tally.ddlShown, "{0} DDL statement(s) are shown as comments; the script neither repeats nor reverses them.");
    add(report.ddlCount, options.isUndo()
                             ? "{0} DDL statement(s) on its tables cannot be reversed."
                             : "{0} DDL statement(s) on its tables are not selected, and are not repeated.");
    add(tally.ddlRun, "{0} DDL statement(s) are run. Each commits all before it, and cannot be rolled back.");
    std::ranges::transform(tally.renamings, std::back_inserter(report.caveats), &Message::english);
    if (!options.isUndo()) {
        listCountersLeftBehind(report, tally, planning);
    }
    add(tally.byRowId, "{0} statement(s) find their row by ROWID. They hold only in this database or a physical copy, "
                       "and only if the row has not moved.");
    add(tally.bySomeColumns, "{0} statement(s) find their row by values that other rows may share.");
    add(report.statements > 0 ? options.commitEvery : 0,
        "It commits after every {0} statement(s), even within a transaction. An error rolls back only the rest.");
    addIf(std::ranges::count(planning.index.problems(), &problems::assumedDates, &Problem::kind) > 0,
          "Dates are assumed. Where the export lacks them, the time is midnight or AM, and the century is that which "
          "TO_DATE gives. The rows may have held other values.");
    const auto hasQuotedNumbers = [](const auto& used) {
        return std::ranges::any_of(used.first->columns, [](const auto& column) { return column.type.quoted; });
    };
    addIf(std::ranges::any_of(tally.tables, hasQuotedNumbers),
          "Without a dictionary, numbers keep their quotes. Run it with the decimal mark that the export has.");
    addIf(options.split.byTable, "The order between tables is lost, so foreign keys may have to be disabled.");
    addIf(!tally.ascii, options.dialect == ScriptDialect::SqlPlus && options.flavor != SqlFlavor::Dameng
                            ? "Some names are not ASCII. This file is UTF-8: set NLS_LANG to .AL32UTF8."
                            : "Some text is not ASCII. The client has to read this file as UTF-8.");
    addIf(!tally.ascii && hasDisputedCodes(planning.dictionary.characterSet(planning.plan.container)) &&
              std::ranges::any_of(tally.tables, [](const auto& used) { return hasNameBeyondAscii(*used.first); }),
          "Names that are not ASCII are written as characters, and in this character set Oracle may take some for "
          "others. Check that they name the right tables and columns.");
    addIf(std::ranges::any_of(tally.tables, [](const auto& used) { return used.first->owner.empty(); }),
          "The dictionary gives no owners. Run the script in the schema of its tables.");

    const std::size_t before = report.caveats.size();
    const auto isLinked = [&](const TableKey& table) {
        return !planning.constraints.of(table).children.empty() ||
               (table.table != nullptr && !table.table->foreignKeys.empty());
    };
    Obstacles(tally, planning).addTo(report);
    addIf(true, report.caveats.size() > before || std::ranges::any_of(planning.plan.tables, isLinked)
                    ? "Triggers and foreign keys that the dictionary does not know of act again, too."
                    : "Triggers fire again, and foreign keys cascade again. The dictionary names none, but not every "
                      "kind of dictionary has them. Disable those that should not act.");
    addIf(options.dialect == ScriptDialect::Plain,
          "Nothing checks that each statement hits exactly one row; watch the counts.");
    addIf(options.flavor == SqlFlavor::Dameng &&
              std::ranges::any_of(tally.tables, [](const auto& used) { return used.second.inserts; }),
          "Dameng takes a value for an identity column only after SET IDENTITY_INSERT. If the script lacks that for a "
          "table, "
          "name the table with --identity-table.");
    addIf(options.flavor == SqlFlavor::Dameng,
          "It is written for Dameng, from its manuals. No Dameng has run such a script.");
}

} // namespace redoscope
