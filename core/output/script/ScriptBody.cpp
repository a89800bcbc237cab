#include "core/output/script/ScriptBody.h"

#include "core/base/Text.h"
#include "core/base/io/Pipeline.h"
#include "core/output/plan/ScriptProblems.h"
#include "core/output/script/ScriptDdl.h"
#include "core/output/script/ScriptText.h"
#include "core/types/Unicode.h"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <utility>

namespace redoscope {

/// Changes of a script in its order, with whatever could be written of them ahead of their turn.
struct DraftBatch {
    struct Item {
        ChangeId change = ChangeId::None;
        /// The unit of work that begins with it, if one does.
        TransactionId begins = TransactionId::None;

        // The drafter fills these in. The comment and the statement lie one after the other in `text`.
        bool isDrafted = false;
        std::size_t commentLength = 0;
        /// 0 for a change that needs no statement.
        std::size_t statementLength = 0;
        const TableDefinition* table = nullptr;
        FoundBy foundBy = FoundBy::Nothing;
    };

    std::vector<Item> items;
    std::string text;
};

namespace {

/// Writes the statements that do not depend on the rest of the script: inserts, and changes that log a key of their
/// row. That is nearly all, so a script can use all cores. One drafter serves one thread.
class StatementDrafter {
public:
    explicit StatementDrafter(Planning& planning)
        : m_planning(planning), m_lineage(planning.index, planning.dictionary, planning.options.keys),
          m_statements(planning, m_lineage) {}

    const TableLineage& lineage() const { return m_lineage; }

    void draft(DraftBatch& batch) {
        for (DraftBatch::Item& item : batch.items) {
            if (item.begins != TransactionId::None) {
                const std::string comment = transactionComment(item.begins, m_planning);
                item.commentLength = comment.size();
                batch.text += comment;
            }
            if (batch.text.size() < mostTextPerBatch && isPromising(item.change)) {
                draft(item, batch.text);
            }
        }
    }

private:
    bool isPromising(ChangeId id) {
        const ScriptPlan& plan = m_planning.plan;
        const Operation operation = m_planning.index.changes().operation(id);
        const TableDefinition* table = m_lineage.tableOf(id).table;
        if (!isRowOperation(operation) || table == nullptr || plan.leftOut.contains(id) ||
            plan.contested.contains(id) || plan.overtaken.contains(id) || plan.cycles.contains(id)) {
            return false;
        }
        return m_planning.options.statementFor(operation) == Operation::Insert || !m_lineage.keysOf(*table).empty();
    }

    void draft(DraftBatch::Item& item, std::string& text) {
        NamedChange change = readNamed(m_lineage.reader(), item.change);
        const std::optional<SafeStatement> statement = m_statements.draft(change);
        item.isDrafted = statement.has_value();
        if (statement && !statement->text.empty()) {
            const std::size_t start = text.size();
            appendRunnableText(text, *statement, change.raw.entry.scn, m_planning.options.dialect);
            item.statementLength = text.size() - start;
            item.table = statement->table;
            item.foundBy = statement->foundBy;
        }
        m_lineage.reader().recycle(std::move(change));
    }

    const Planning& m_planning;
    TableLineage m_lineage;
    SafeStatements m_statements;
};

} // namespace

ScriptBody::ScriptBody(Planning& planning, ScriptParts& parts)
    : m_planning(planning), m_index(planning.index), m_options(planning.options), m_plan(planning.plan), m_parts(parts),
      m_statements(planning, planning.lineage) {}

ScriptReport ScriptBody::write() {
    m_planning.progress.beginStage(100, m_plan.changes.size());
    writeUnits();
    for (auto id = m_plan.orphans.begin(); id != m_plan.orphans.end() && m_planning.progress.keepGoing(); ++id) {
        const NamedChange change = readNamed(m_planning.lineage.reader(), *id);
        countLeftOut(change.table,
                     change.raw.isWhole() ? msg("the logs do not tell which transaction made it") : change.caveat());
    }
    for (const auto& [key, entry] : m_leftOut) {
        m_report.leftOut.push_back(entry);
        m_report.verdict.add(problems::leftOut, {entry.changes, entry.table, entry.reason});
    }
    return std::move(m_report);
}

void ScriptBody::writeUnits() {
    std::deque<StatementDrafter> drafters;
    while (drafters.size() < workerCount()) {
        drafters.emplace_back(m_planning);
    }
    Pipeline<DraftBatch> pipeline([&](unsigned worker, DraftBatch& batch) { drafters[worker].draft(batch); },
                                  [this](const DraftBatch& batch) { return writeBatch(batch); });
    const bool undo = m_options.isUndo();
    bool goesOn = true;
    for (std::size_t done = 0; done < m_plan.units.size() && goesOn; ++done) {
        const TransactionId unit = m_plan.units[undo ? m_plan.units.size() - 1 - done : done];
        const auto reordered = m_plan.reordered.find(unit);
        const BulkVector<ChangeId> changes =
            reordered != m_plan.reordered.end() ? reordered->second : m_planning.plannedChangesOf(unit);
        for (std::size_t place = 0; place < changes.size() && goesOn; ++place) {
            goesOn = pipeline.add(DraftBatch::Item{.change = changes[undo ? changes.size() - 1 - place : place],
                                                   .begins = place == 0 ? unit : TransactionId::None});
        }
    }
    pipeline.finish();
    endUnit();
    if (undo) {
        m_tally.renamings.insert(m_planning.lineage.renamings().begin(), m_planning.lineage.renamings().end());
        for (const StatementDrafter& drafter : drafters) {
            m_tally.renamings.insert(drafter.lineage().renamings().begin(), drafter.lineage().renamings().end());
        }
    }
}

bool ScriptBody::writeBatch(const DraftBatch& batch) {
    std::string_view rest = batch.text;
    const auto take = [&rest](std::size_t length) {
        return std::exchange(rest, rest.substr(length)).substr(0, length);
    };
    for (const DraftBatch::Item& item : batch.items) {
        if (!m_planning.progress.step() || m_parts.failed()) {
            return false;
        }
        if (item.begins != TransactionId::None) {
            endUnit();
            m_unit = item.begins;
            m_parts.beginTransaction(std::string(take(item.commentLength)));
        }
        const std::string_view statement = take(item.statementLength);
        if (!item.isDrafted) {
            writeChange(item.change);
        } else if (!statement.empty()) {
            addRowStatement(item.change, item.table, item.foundBy, statement);
        }
    }
    return true;
}

void ScriptBody::endUnit() {
    if (std::exchange(m_statementsBefore, m_report.statements) != m_report.statements) {
        const TransactionEntry unit = m_planning.units.entryOf(m_unit);
        ++m_report.transactions;
        m_tally.open += unit.outcome != Outcome::Committed ? 1 : 0;
        m_tally.doubtful += unit.isIncomplete() || !unit.flags.has(TransactionFlag::BeginSeen) ? 1 : 0;
    }
}

void ScriptBody::writeChange(ChangeId id) {
    if (m_plan.unwanted.contains(id)) {
        return;
    }
    if (const auto cycle = m_plan.cycles.find(id); cycle != m_plan.cycles.end()) {
        return writeCycle(cycle->second);
    }
    NamedChange change = readNamed(m_planning.lineage.reader(), id);
    if (change.raw.entry.operation == Operation::Ddl) {
        return writeDdl(change);
    }
    if (const auto statement = statementFor(std::move(change)); statement && !statement->text.empty()) {
        std::string text =
            m_plan.contested.contains(id) ? commentLines("CONFLICT: later work changed the same data.") : "";
        appendRunnableText(text, *statement, m_index.changes().scn(id), m_options.dialect);
        addRowStatement(id, statement->table, statement->foundBy, text);
    }
}

void ScriptBody::writeCycle(const std::vector<ChangeId>& updates) {
    // If one is refused, the plan leaves the others out, and the script is written again.
    const auto isFaithful = [this](ChangeId id) {
        return statementFor(readNamed(m_planning.lineage.reader(), id)).has_value();
    };
    if (std::ranges::count_if(updates, isFaithful) != std::ssize(updates)) {
        return;
    }
    const ChangeId first = updates.front();
    const Scn scn = m_index.changes().scn(first);
    if (const auto statement = m_statements.writeCycle(updates)) {
        std::string text =
            commentLines(fmt::format("One statement for {} rows, since they trade their keys.", updates.size()));
        appendRunnableText(text, *statement, scn, m_options.dialect);
        addRowStatement(first, statement->table, statement->foundBy, text);
    } else if (!m_report.verdict.has(problems::keyCycle)) {
        m_report.verdict.add(problems::keyCycle, {toString(scn), std::to_string(updates.size()),
                                                  displayName(m_planning.lineage.tableOf(first))});
    }
}

std::optional<SafeStatement> ScriptBody::statementFor(NamedChange change) {
    const Change place{.id = change.raw.id, .entry = change.raw.entry, .rba = change.raw.rba};
    const TableName table = change.table;
    if (m_plan.leftOut.contains(place.id)) {
        leaveOut(table, place, m_plan.leftOut.reasonOf(place.id));
        return std::nullopt;
    }
    auto statement = m_statements.write(std::move(change));
    if (!statement) {
        m_refused.insert(place.id, statement.error());
        leaveOut(table, place, statement.error());
        return std::nullopt;
    }
    return std::move(*statement);
}

void ScriptBody::addRowStatement(ChangeId id, const TableDefinition* named, FoundBy foundBy, std::string_view text) {
    const Operation operation = m_options.statementFor(m_index.changes().operation(id));
    ScriptTally::Use& use = m_tally.tables[named];
    use.inserts = use.inserts || operation == Operation::Insert;
    use.updates = use.updates || operation == Operation::Update;
    use.deletes = use.deletes || operation == Operation::Delete;
    m_tally.byRowId += foundBy == FoundBy::RowId ? 1 : 0;
    m_tally.bySomeColumns += foundBy == FoundBy::SomeColumns ? 1 : 0;
    // The newest name decides the part, so that a table which was renamed still has only one.
    const TableDefinition* table = m_options.split.byTable ? m_planning.lineage.tableOf(id).table : nullptr;
    addStatement(table != nullptr ? partOf(id, {table->owner, table->name}) : TableName{}, id, text);
}

TableName ScriptBody::partOf(ChangeId id, const TableName& table) {
    const TableDefinition* definition = m_planning.lineage.tableOf(id).table;
    return m_plan.remapped.find(definition) != nullptr ? targetOf(table, definition, m_planning) : table;
}

void ScriptBody::writeDdl(const NamedChange& change) {
    const ChangeEntry& entry = change.raw.entry;
    const auto show = [&] {
        m_parts.addComment(partOf(change.raw.id, change.table),
                           commentLines(fmt::format("DDL at SCN {}, not run by this script:\n{}", toString(entry.scn),
                                                    change.statement)));
    };
    const CharacterSetId loggedIn = m_index.has(Capability::StoredValues)
                                        ? m_planning.dictionary.characterSet(entry.container)
                                        : CharacterSetId::Unknown;
    if (!m_options.includeDdl || m_options.isUndo() || change.table.owner == "SYS") {
        ++m_tally.ddlShown;
        show();
    } else if (m_plan.heldBack.contains(change.raw.id)) {
        m_parts.addComment(change.table,
                           commentLines("HELD BACK, so that what this script has rebuilt stays; see --include-drops."));
        ++m_tally.ddlShown;
        show();
    } else if (m_plan.leftOut.contains(change.raw.id)) {
        leaveOut(change.table, change.raw, m_plan.leftOut.reasonOf(change.raw.id));
        show();
    } else if (const auto commands = runnableDdl(change, unmaskedStatement(m_planning.lineage.reader(), change.raw.id),
                                                 loggedIn, m_options)) {
        ++m_tally.ddlRun;
        finder().forgetRowIds();
        addStatement(change.table, change.raw.id, *commands);
    } else {
        leaveOut(change.table, change.raw, commands.error());
        show();
    }
}

void ScriptBody::addStatement(const TableName& table, ChangeId id, std::string_view text) {
    ++m_report.statements;
    const Scn scn = m_index.changes().scn(id);
    const RedoTime time = m_index.changes().time(id);
    m_report.range = joined(m_report.range, {scn, scn, time, time});
    m_tally.ascii = m_tally.ascii && isAscii(asBytes(text));
    m_parts.addStatement(table, text);
}

const std::string& ScriptBody::countLeftOut(const TableName& table, const Message& reason) {
    auto& [key, entry] = *m_leftOut.try_emplace({table.display(), reason.english()}).first;
    if (entry.changes++ == 0) {
        entry = {key.first, reason, 1};
    }
    return key.second;
}

void ScriptBody::leaveOut(const TableName& table, const Change& change, const Message& reason) {
    const std::string& english = countLeftOut(table, reason);
    m_parts.addComment(partOf(change.id, table),
                       commentLines(fmt::format("LEFT OUT: {} of {} at SCN {}, RBA {}: {}",
                                                toString(change.entry.operation), printable(table.display()),
                                                toString(change.entry.scn), toString(change.rba), printable(english))));
}

} // namespace redoscope
