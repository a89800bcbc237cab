#include "core/sql/ScriptBody.h"

#include "core/base/Text.h"
#include "core/sql/CascadeOrder.h"
#include "core/sql/ScriptDdl.h"
#include "core/sql/ScriptText.h"
#include "core/values/Unicode.h"

#include <fmt/core.h>

#include <algorithm>

namespace redoscope {

ScriptBody::ScriptBody(ChangeReader& reader, const ScriptOptions& options, const ScriptPlan& plan,
                       ScriptProgress& progress, ScriptParts& parts)
    : m_reader(reader), m_index(reader.index()), m_options(options), m_plan(plan), m_progress(progress), m_parts(parts),
      m_statements(reader, options, [&progress] { return progress.keepGoing(); }) {}

ScriptReport ScriptBody::write(const Selection& selection) {
    const std::uint32_t total = m_index.transactions().settledCount();
    m_progress.beginStage(100, m_plan.size);
    for (std::uint32_t done = 0; done < total && m_progress.keepGoing() && !m_parts.failed(); ++done) {
        writeTransaction(m_index.transactions().settled(m_options.isUndo() ? total - 1 - done : done));
    }
    for (auto id = m_plan.orphans.begin(); id != m_plan.orphans.end() && m_progress.keepGoing(); ++id) {
        const NamedChange change = readNamed(m_reader, *id);
        ++m_leftOut[{change.table.display(),
                     change.raw.isWhole() ? "the logs do not tell which transaction made it" : change.caveat()}];
    }
    for (const auto& [key, changes] : m_leftOut) {
        m_report.leftOut.push_back({key.first, key.second, changes});
    }
    if (!m_progress.isCancelled()) {
        addCaveats(m_report, m_tally, m_plan, selection, m_statements.source());
    }
    return std::move(m_report);
}

void ScriptBody::writeTransaction(TransactionId id) {
    const TransactionEntry transaction = m_index.transactions()[id];
    std::vector<ChangeId> changes;
    for (std::uint32_t place = 0; place < transaction.members.count; ++place) {
        if (const ChangeId change = m_index.transactions().member(transaction, place);
            m_plan.changes.contains(change)) {
            changes.push_back(change);
        }
    }
    if (changes.empty()) {
        return;
    }
    putChildrenFirst(changes, m_statements.source(), m_progress);
    if (m_options.isUndo()) {
        std::ranges::reverse(changes);
    }

    const std::uint64_t statementsBefore = m_report.statements;
    m_parts.beginTransaction(transactionComment(id, m_index, m_reader.dictionary()));
    for (auto change = changes.begin(); change != changes.end() && m_progress.step() && !m_parts.failed(); ++change) {
        writeChange(readNamed(m_reader, *change), transaction);
    }
    if (m_report.statements > statementsBefore) {
        ++m_report.transactions;
        m_tally.open += transaction.outcome != Outcome::Committed ? 1 : 0;
        m_tally.partial += isPartial(transaction) ? 1 : 0;
        m_tally.doubtful += transaction.isIncomplete() || !transaction.flags.has(TransactionFlag::BeginSeen) ? 1 : 0;
    }
}

bool ScriptBody::isPartial(const TransactionEntry& transaction) const {
    for (std::uint32_t place = 0; place < transaction.members.count; ++place) {
        const ChangeId id = m_index.transactions().member(transaction, place);
        if (!m_plan.changes.contains(id) && hasEffect(id, m_index) &&
            !isOraclesOwn(m_index.changes()[id], m_index, m_reader.dictionary())) {
            return true;
        }
    }
    return false;
}

void ScriptBody::writeChange(NamedChange change, const TransactionEntry& transaction) {
    if (change.raw.entry.operation == Operation::Ddl) {
        writeDdl(change);
        return;
    }
    const Change place{.id = change.raw.id, .entry = change.raw.entry, .rba = change.raw.rba};
    const TableName table = change.table;
    const auto drop = m_options.isUndo() ? m_statements.timeline().dropAfter(change) : std::nullopt;
    const Scn droppedAt = drop ? drop->scn : infiniteScn;
    // An INSERT can serve a table that has been restored. Any other statement could hit a row of its successor.
    if (drop && (drop->wholeLife || place.entry.operation != Operation::Delete)) {
        ++m_tally.dropped[{droppedAt, table.display()}].comments;
        m_parts.addComment(table,
                           commentLines(fmt::format("NOT UNDONE: {} of {} at SCN {}: the table was dropped at SCN {}",
                                                    toString(place.entry.operation), printable(table.display()),
                                                    toString(place.entry.scn), toString(droppedAt))));
        return;
    }
    const bool contested = m_plan.contested.contains(place.id);
    if (contested && m_options.conflicts == ConflictPolicy::Skip) {
        leaveOut(table, place, "a later transaction changed its row");
        return;
    }
    if (transaction.flags.has(TransactionFlag::LostRedo) && !m_options.includeIncomplete) {
        m_statements.leaveOut(change);
        leaveOut(table, place, "its transaction was open across a gap or damage");
        return;
    }
    const auto statement = m_statements.write(std::move(change), contested);
    if (!statement) {
        leaveOut(table, place, statement.error());
        return;
    }
    if (statement->text.empty()) {
        return;
    }
    if (drop) {
        ++m_tally.dropped[{droppedAt, table.display()}].inserts;
    }
    const Operation operation = m_options.isUndo() ? opposite(place.entry.operation) : place.entry.operation;
    ScriptTally::Use& use = m_tally.tables[statement->table];
    use.inserts = use.inserts || operation == Operation::Insert;
    use.updates = use.updates || operation == Operation::Update;
    use.deletes = use.deletes || operation == Operation::Delete;
    m_tally.tableKeys.insert(m_statements.source().tableOf(place.id));
    m_tally.byRowId += statement->foundBy == FoundBy::RowId ? 1 : 0;
    m_tally.bySomeColumns += statement->foundBy == FoundBy::SomeColumns ? 1 : 0;
    std::string text = runnableText(*statement, place, m_options.dialect);
    if (contested) {
        text.insert(0, commentLines("CONFLICT: a later transaction changed this row."));
    }
    // One table, one part, whatever it was called at the time.
    const TableDefinition* newest = m_options.split.byTable ? m_statements.source().tableOf(place.id).table : nullptr;
    addStatement(newest != nullptr ? TableName{newest->owner, newest->name} : table, place.entry, text);
}

void ScriptBody::writeDdl(const NamedChange& change) {
    const ChangeEntry& entry = change.raw.entry;
    const auto show = [&] {
        m_parts.addComment(change.table, commentLines(fmt::format("DDL at SCN {}, not run by this script:\n{}",
                                                                  toString(entry.scn), change.statement)));
    };
    if (!m_options.includeDdl || m_options.isUndo() || change.table.owner == "SYS") {
        ++m_tally.ddlShown;
        show();
    } else if (const auto commands = runnableDdl(change, m_options)) {
        ++m_tally.ddlRun;
        finder().forgetRowIds();
        addStatement(change.table, entry, *commands);
    } else {
        leaveOut(change.table, change.raw, commands.error());
        show();
    }
}

void ScriptBody::addStatement(const TableName& table, const ChangeEntry& entry, const std::string& text) {
    ++m_report.statements;
    const RedoRange range = m_report.range.value_or(RedoRange{entry.scn, entry.scn, entry.time, entry.time});
    m_report.range = {std::min(range.firstScn, entry.scn), std::max(range.lastScn, entry.scn),
                      std::min(range.firstTime, entry.time), std::max(range.lastTime, entry.time)};
    m_tally.containers.insert(entry.container);
    m_tally.ascii = m_tally.ascii && isAscii(asBytes(text));
    m_parts.addStatement(table, text);
}

void ScriptBody::leaveOut(const TableName& table, const Change& change, const std::string& reason) {
    ++m_leftOut[{table.display(), reason}];
    m_parts.addComment(table,
                       commentLines(fmt::format("LEFT OUT: {} of {} at SCN {}, RBA {}: {}",
                                                toString(change.entry.operation), printable(table.display()),
                                                toString(change.entry.scn), toString(change.rba), printable(reason))));
}

} // namespace redoscope
