#include "core/output/restore/RestoreHeader.h"

#include "core/base/Text.h"
#include "core/output/script/DeclaredType.h"
#include "core/output/script/ScriptCaveats.h"
#include "core/output/script/ScriptText.h"
#include "core/output/script/SqlNames.h"
#include "core/types/TypeNames.h"

#include <fmt/core.h>

namespace redoscope {
namespace {

void warnOfForeignKeys(ScriptReport& report, const RestorePlan& plan) {
    const TableName& target = plan.report.target;
    for (const ForeignKey& key : plan.table.foreignKeys) {
        const TableName parent{key.parentOwner, key.parentTable};
        if (!mayBeSameTable(parent, target)) {
            report.caveats.push_back(
                msg("Foreign key {0} needs the parent rows in {1}. Restore those first.", key.name, parent.display()));
            continue;
        }
        report.caveats.push_back(
            msg("Foreign key {0} refers to the table itself, and a row can come before its parent.", key.name));
        try {
            const std::string alter = "alter table " + qualifiedName(target, plan.options);
            const std::string name = quotedName(key.name);
            report.runBefore.push_back(concat(alter, " disable constraint ", name));
            report.runAfter.push_back(concat(alter, " enable constraint ", name));
        } catch (const Refusal&) {
            continue; // The caveat has to do, for a name that no statement can hold.
        }
    }
}

/// A table that the restore creates has no triggers, foreign keys or rows.
void warnOfExistingTable(ScriptReport& report, const RestorePlan& plan, Planning& planning) {
    TableDefinition table = plan.table;
    for (ColumnDefinition& column : table.columns) {
        const bool isWritten =
            std::ranges::find(plan.columns, column.name, &ColumnDefinition::name) != plan.columns.end();
        if (isWritten && !plan.isOwnTable && (column.identity || column.identityAlways)) {
            report.caveats.push_back(
                msg("Identity column {0} stays behind. Restart it above the new rows, with START WITH LIMIT VALUE.",
                    concat(table.displayName(), ".", column.name)));
        }
        column.identityAlways = column.identityAlways && isWritten && plan.options.flavor != SqlFlavor::Dameng;
    }
    ScriptTally tally;
    tally.tables[&table].inserts = true;
    addObstacles(report, tally, planning);
    warnOfForeignKeys(report, plan);
    report.caveats.emplace_back(msg("The rows are added to those that the table has. Triggers and foreign keys act on "
                                    "them, even if the dictionary does not know of any."));
}

void warnOfCascades(ScriptReport& report, const RestorePlan& plan, Planning& planning) {
    const ObjectKey object = plan.rows.facts().object;
    const TableLineage::Versions& versions = planning.lineage.versionsOf(object);
    if (versions.empty()) {
        return;
    }
    for (const ForeignKeyLink& link : planning.constraints.of({object.container, versions.back().second}).children) {
        if (link.cascades() && link.child != link.parent) {
            report.caveats.push_back(
                msg("Foreign key {0} passed each DELETE on to {1} (ON DELETE {2}). Those rows are not restored.",
                    link.key->name, link.child.table->displayName(), toString(link.key->deleteRule)));
        }
    }
}

std::string describeRestore(const RestorePlan& plan) {
    const PastRows& rows = plan.rows;
    const RowsRequest& request = rows.request();
    std::string text = fmt::format("Rows:       {}\n", printable(rows.describe().english()));
    if (request.kind == RowsRequest::Kind::Deleted) {
        text += fmt::format("Selection:  {}\n", describeSelection(request.selection));
    }
    if (request.confirmsDefinition) {
        text += fmt::format("Confirmed:  the definition of {}\n", printable(rows.facts().table.display()));
    }
    text += fmt::format("Found:      {}\n", rows.describe(plan.report.counts.value_or(RowCounts{})).english());
    // Deleted rows and dropped values are all in the redo that took them away, however old the table is.
    if (request.kind == RowsRequest::Kind::AsOf) {
        text +=
            rows.facts().hasWholeLife
                ? "History:    the logs hold the table's whole life\n"
                : "History:    the logs do not hold the table's whole life; rows that they never touch are not known\n";
    }
    text += fmt::format("Into:       {}, {}, which {}\n", printable(plan.report.target.display()),
                        plan.isOwnTable ? "the table itself" : "a side table",
                        plan.creates ? "is created first" : "has to exist");
    return text + fmt::format("Holds:      {}\n", msgN("{0} {0|row|rows}", plan.report.restored).english());
}

/// A key is safer than a ROWID, which another row can have taken since. Throws Refusal.
std::vector<std::string> statementsToPutBack(const RestorePlan& plan, const SiftedRows& sifted) {
    if (plan.isColumnNameTaken) {
        throw Refusal{msg("the table has another column {0} now", plan.columns.back().name)};
    }
    const std::string table = qualifiedName(plan.source, plan.options);
    const std::string side = qualifiedName(plan.report.target, plan.options);
    const std::string column = quotedName(plan.columns.back().name);
    std::vector<std::string> keyMatches;
    std::vector<std::string> keyLacks;
    for (std::size_t place = 1; place + 1 < plan.columns.size(); ++place) {
        const std::string name = quotedName(plan.columns[place].name);
        keyMatches.push_back(fmt::format("t.{0} = s.{0}", name));
        if (sifted.hasNull[place]) {
            keyLacks.push_back(name + " is null");
        }
    }
    const auto merge = [&](const std::string& from, const std::string& condition) {
        return fmt::format("merge into {0} t using {1} s on ({2}) when matched then update set t.{3} = s.{3}", table,
                           from, condition, column);
    };
    const auto type = declaredType(plan.columns.back(), *plan.options.flavor);
    std::vector<std::string> statements{fmt::format("alter table {} add ({} {})", table, column,
                                                    type ? type->text : typeName(plan.columns.back().type))};
    if (!keyMatches.empty()) {
        statements.push_back(merge(side, join(keyMatches, " and ")));
    }
    if (keyMatches.empty() || !keyLacks.empty()) {
        statements.push_back(
            merge(keyLacks.empty() ? side : fmt::format("(select * from {} where {})", side, join(keyLacks, " or ")),
                  fmt::format("t.rowid = chartorowid(s.{})", quotedName(plan.columns.front().name))));
    }
    return statements;
}

std::string describePuttingBack(const RestorePlan& plan, const SiftedRows& sifted) {
    try {
        return headerCommands("To put the values back into the table, run these afterwards:",
                              statementsToPutBack(plan, sifted));
    } catch (const Refusal& refusal) {
        return fmt::format("\nNo statement is shown that puts the values back: {}.\n", refusal.reason.english());
    }
}

std::string closingOfRestore(const RestorePlan& plan, const SiftedRows& sifted) {
    std::vector<std::string> unknowns;
    unknowns.reserve(plan.report.unknowns.size());
    for (const Message& unknown : plan.report.unknowns) {
        unknowns.push_back(unknown.english());
    }
    std::string text = headerSection("LEFT OUT:", sifted.firstLeftOut, plan.report.leftOut);
    text += headerSection("What the dictionary cannot tell, and the new table therefore lacks:", unknowns);
    if (plan.isOfDroppedColumn()) {
        text += describePuttingBack(plan, sifted);
    }
    if (!plan.report.oracleWays.empty()) {
        // No comment may end in a semicolon, which some clients would take for a terminator.
        text += "\nOracle's own ways to get the data back; end each statement with a semicolon:\n";
        const std::string ways = describeWays(plan.report.oracleWays);
        for (const std::string_view line : split(trim(ways), '\n')) {
            appendTexts(text, line.substr(0, line.size() - (line.ends_with(';') ? 1 : 0)), "\n");
        }
    }
    return text;
}

} // namespace

ScriptReport reportOfRestore(const RestorePlan& plan) {
    ScriptReport report{.verdict = plan.report.verdict, .cancelled = plan.report.cancelled};
    if (plan.isRefused() || report.cancelled) {
        return report;
    }
    if (plan.creates) {
        report.caveats.emplace_back(
            msg("CREATE TABLE commits all before it, and cannot be rolled back. If it fails, do not go on."));
    }
    plan.rows.withPlanning([&](Planning& planning) {
        if (!plan.creates) {
            warnOfExistingTable(report, plan, planning);
        }
        if (plan.rows.request().kind == RowsRequest::Kind::Deleted) {
            warnOfCascades(report, plan, planning);
        }
    });
    if (plan.isOfDroppedColumn()) {
        report.caveats.emplace_back(msg("Keys and ROWIDs are those of the time of the drop. A row that has moved or "
                                        "has another key is not found by them, and a newer row can have taken them."));
    }
    if (plan.report.target.owner.empty()) {
        report.caveats.emplace_back(msg("The dictionary gives no owners. Run the script in the schema of its tables."));
    }
    return report;
}

std::string restoreHeader(const RestorePlan& plan, const SiftedRows& sifted, const ScriptReport& report,
                          ScriptDialect dialect, std::string title) {
    ScriptOptions options = plan.options;
    options.dialect = dialect;
    const HeaderTexts texts{std::move(title), describeRestore(plan), closingOfRestore(plan, sifted)};
    std::string header;
    plan.rows.withPlanning([&](const Planning& planning) {
        header = headerComment(planning, options, report, texts) + sessionSetUp(planning, options);
    });
    return header;
}

} // namespace redoscope
