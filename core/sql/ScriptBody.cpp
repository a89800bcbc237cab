#include "core/sql/ScriptBody.h"

#include "core/base/Pipeline.h"
#include "core/base/Text.h"
#include "core/sql/CascadeOrder.h"
#include "core/sql/ScriptDdl.h"
#include "core/sql/ScriptText.h"
#include "core/values/Unicode.h"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <utility>

namespace redoscope {

ScriptBody::ScriptBody(ChangeReader& reader, const ScriptOptions& options, const ScriptPlan& plan,
                       ScriptProgress& progress, ScriptParts& parts)
    : m_reader(reader), m_index(reader.index()), m_options(options), m_plan(plan), m_progress(progress), m_parts(parts),
      m_statements(reader, options, [&progress] { return progress.keepGoing(); }) {}

ScriptReport ScriptBody::write(const Selection& selection) {
    m_progress.beginStage(100, m_plan.size);
    writeTransactions();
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

void ScriptBody::writeTransactions() {
    std::deque<StatementDrafter> drafters;
    while (drafters.size() < workerCount()) {
        drafters.emplace_back(m_reader, m_options, m_plan);
    }
    Pipeline<DraftBatch> pipeline([&](unsigned worker, DraftBatch& batch) { drafters[worker].draft(batch); },
                                  [this](const DraftBatch& batch) { return writeBatch(batch); });
    const std::uint32_t total = m_index.transactions().settledCount();
    bool goesOn = true;
    for (std::uint32_t done = 0; done < total && goesOn && m_progress.keepGoing(); ++done) {
        const auto changes =
            changesInOrder(m_index.transactions().settled(m_options.isUndo() ? total - 1 - done : done));
        for (std::size_t place = 0; place < changes.size() && goesOn; ++place) {
            goesOn = pipeline.add(DraftBatch::Item{.change = changes[place], .beginsTransaction = place == 0});
        }
    }
    pipeline.finish();
    endTransaction();
    for (StatementDrafter& drafter : drafters) {
        m_statements.source().addAdaptationsOf(drafter.source());
    }
}

BulkVector<ChangeId> ScriptBody::changesInOrder(TransactionId id) {
    const TransactionEntry transaction = m_index.transactions()[id];
    BulkVector<ChangeId> changes;
    changes.reserve(transaction.members.count);
    for (std::uint32_t place = 0; place < transaction.members.count; ++place) {
        if (const ChangeId change = m_index.transactions().member(transaction, place);
            m_plan.changes.contains(change)) {
            changes.push_back(change);
        }
    }
    putChildrenFirst(changes, m_statements.source(), m_progress);
    if (m_options.isUndo()) {
        std::ranges::reverse(changes);
    }
    return changes;
}

bool ScriptBody::writeBatch(const DraftBatch& batch) {
    std::string_view rest = batch.text;
    const auto take = [&rest](std::size_t length) {
        return std::exchange(rest, rest.substr(length)).substr(0, length);
    };
    for (const DraftBatch::Item& item : batch.items) {
        if (!m_progress.step() || m_parts.failed()) {
            return false;
        }
        if (item.beginsTransaction) {
            endTransaction();
            m_transaction = m_index.transactions()[m_index.changes().transaction(item.change)];
            m_parts.beginTransaction(std::string(take(item.commentLength)));
        }
        const std::string_view statement = take(item.statementLength);
        if (!item.isDrafted || !m_statements.acceptDraft(item.change)) {
            writeChange(readNamed(m_reader, item.change));
        } else if (!statement.empty()) {
            addRowStatement(item.change, item.traits, {}, statement);
        }
    }
    return true;
}

void ScriptBody::endTransaction() {
    if (std::exchange(m_statementsBefore, m_report.statements) == m_report.statements) {
        return;
    }
    ++m_report.transactions;
    m_tally.open += m_transaction.outcome != Outcome::Committed ? 1 : 0;
    m_tally.partial += isPartial(m_transaction) ? 1 : 0;
    m_tally.doubtful += m_transaction.isIncomplete() || !m_transaction.flags.has(TransactionFlag::BeginSeen) ? 1 : 0;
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

void ScriptBody::writeChange(NamedChange change) {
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
    if (m_transaction.flags.has(TransactionFlag::LostRedo) && !m_options.includeIncomplete) {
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
    std::string text = runnableText(*statement, place, m_options.dialect);
    if (contested) {
        text.insert(0, commentLines("CONFLICT: a later transaction changed this row."));
    }
    addRowStatement(place.id, {statement->table, statement->foundBy}, table, text);
}

void ScriptBody::addRowStatement(ChangeId id, StatementTraits traits, const TableName& loggedTable,
                                 std::string_view text) {
    const Operation operation = m_statements.source().statementFor(m_index.changes().operation(id));
    ScriptTally::Use& use = m_tally.tables[traits.table];
    use.inserts = use.inserts || operation == Operation::Insert;
    use.updates = use.updates || operation == Operation::Update;
    use.deletes = use.deletes || operation == Operation::Delete;
    const TableKey key = m_statements.source().tableOf(id);
    m_tally.tableKeys.insert(key);
    m_tally.byRowId += traits.foundBy == FoundBy::RowId ? 1 : 0;
    m_tally.bySomeColumns += traits.foundBy == FoundBy::SomeColumns ? 1 : 0;
    // One table, one part, whatever it was called at the time.
    if (m_options.split.byTable && key.table != nullptr) {
        addStatement({key.table->owner, key.table->name}, id, text);
    } else {
        addStatement(loggedTable, id, text);
    }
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
    const RedoRange range = m_report.range.value_or(RedoRange{scn, scn, time, time});
    m_report.range = {std::min(range.firstScn, scn), std::max(range.lastScn, scn), std::min(range.firstTime, time),
                      std::max(range.lastTime, time)};
    m_tally.containers.insert(m_index.changes().container(id));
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
