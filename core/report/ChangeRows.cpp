#include "core/report/ChangeRows.h"

#include "core/base/Text.h"
#include "core/base/TextBuilding.h"
#include "core/report/Json.h"
#include "core/sql/LogMinerText.h"

#include <fmt/core.h>

namespace redoscope {
namespace {

using enum Shown;

Datum rawImage(const RowImage& image) {
    // Neither numbers nor hex need escaping.
    TextBuffer json;
    json.append("{");
    for (const ColumnData& column : image) {
        if (json.size() > 1) {
            json.append(",");
        }
        json.append("\"", Digits(column.number), "\":");
        if (column.bytes.empty()) {
            json.append("null");
        } else {
            json.append("\"");
            appendHex(json, column.bytes);
            json.append("\"");
        }
    }
    json.append("}");
    return Datum::json(json.text());
}

Datum namedImage(const NamedChange& change, Cell NamedColumn::* image) {
    JsonList object = JsonList::object();
    for (const NamedColumn& column : change.columns) {
        const Cell& cell = column.*image;
        if (cell.state == Cell::State::Null) {
            object.member(column.name) += "null";
        } else if (cell.isLogged()) {
            appendJsonString(object.member(column.name), cell.value.text);
        }
    }
    return Datum::json(object.close());
}

/// Whatever keeps a value from being what it seems: hex that is no RAW, or a LOB that is absent although not NULL.
std::vector<std::string> notesOn(const NamedChange& change) {
    std::vector<std::string> notes;
    if (std::string caveat = change.caveat(); !caveat.empty()) {
        notes.push_back(std::move(caveat));
    }
    for (const NamedColumn& column : change.columns) {
        for (const Cell* cell : {&column.before, &column.after, &column.supplemental}) {
            const std::string_view age = cell == &column.after ? "new" : "old";
            if (!cell->remark.empty()) {
                notes.push_back(fmt::format("{} {}: {}", age, column.name, cell->remark));
            } else if (!cell->value.decoded() && column.definition != nullptr) {
                notes.push_back(
                    fmt::format("{} {} is shown in hex: {}", age, column.name, describe(cell->value.fault)));
            }
        }
    }
    return notes;
}

Datum asJsonArray(const std::vector<std::string>& texts) {
    JsonList list = JsonList::array();
    for (const std::string& text : texts) {
        appendJsonString(list.next(), text);
    }
    return Datum::json(list.close());
}

Datum partialRollbacksOf(const TransactionEntry& transaction, const Index& index) {
    JsonList list = JsonList::array();
    for (std::uint32_t place = 0; place < index.transactions().partialRollbacks(transaction); ++place) {
        const RollbackRun run = index.transactions().rollback(transaction, place);
        JsonList object = JsonList::object();
        object.member("scn") += toString(run.scn);
        object.member("changes") += std::to_string(run.compensations.count);
        if (run.backTo == ChangeId::None) {
            object.member("back_to_scn") += "null";
            object.member("back_to_rba") += "null";
        } else {
            const ChangeEntry survivor = index.changes()[run.backTo];
            object.member("back_to_scn") += toString(survivor.scn);
            appendJsonString(object.member("back_to_rba"),
                             toString(index.catalogue().log(survivor.position.log).rba(survivor.position)));
        }
        list.next() += object.close();
    }
    return Datum::json(list.close());
}

std::string summaryOf(const TransactionEntry& transaction, const Index& index) {
    std::vector<std::string> notes;
    if (const std::uint32_t count = index.transactions().partialRollbacks(transaction); count > 0) {
        notes.push_back(fmt::format("{} partial rollback(s)", count));
    }
    const std::array<std::pair<bool, const char*>, 4> marks{
        {{transaction.flags.has(TransactionFlag::Recursive), "recursive"},
         {transaction.flags.has(TransactionFlag::Ddl), "DDL"},
         {!transaction.flags.has(TransactionFlag::BeginSeen), "begin not seen"},
         {transaction.isIncomplete(), "INCOMPLETE"}}};
    for (const auto& [applies, mark] : marks) {
        if (applies) {
            notes.emplace_back(mark);
        }
    }
    return join(notes, ", ");
}

} // namespace

std::string_view fateWord(const ChangeEntry& change, const TransactionEntry& transaction) {
    if (change.isRollback()) {
        return "rollback";
    }
    return change.isUndone() ? "undone" : toString(transaction.outcome);
}

void addChange(RowPrinter& rows, const NamedChange& change, const Index& index, const Dictionary& dictionary,
               ValueForm form) {
    const Change& raw = change.raw;
    const ChangeEntry& entry = raw.entry;
    const TransactionEntry transaction = index.transactions()[entry.transaction];
    const bool hasObject = entry.object != ObjectId{};
    const bool hasTable = hasObject || !raw.ddl.objectName.empty();
    const bool asStored = form == ValueForm::Stored;
    const Shown images = asStored ? Always : InData;
    rows.add("scn", entry.scn)
        .add("time", entry.time)
        .add("thread", raw.thread, InData)
        .add("rba", toString(raw.rba), InData)
        .add("xid", entry.transaction != TransactionId::None ? Datum(toString(transaction.xid)) : Datum())
        .add("con_id", toNumber(entry.container), InData)
        .add("fate", fateWord(entry, transaction), InTable)
        .add("operation", toString(entry.operation))
        .add("object_id", hasObject ? Datum(toNumber(entry.object)) : Datum(), InData)
        .add("owner", hasTable ? Datum::known(change.table.owner) : Datum(), InData)
        .add("table", hasTable ? Datum(change.table.name) : Datum())
        .add("row_id", raw.rowId ? Datum(toString(*raw.rowId)) : Datum(), images)
        .add("rollback", entry.isRollback(), InData)
        .add("undone", entry.isUndone(), InData)
        .add("sql_redo", redoSql(change), asStored ? InData : Always);
    if (!rows.prints(images)) {
        return;
    }
    rows.add("sql_undo", undoSql(change), InData)
        .add("before", asStored ? rawImage(raw.before) : namedImage(change, &NamedColumn::before))
        .add("after", asStored ? rawImage(raw.after) : namedImage(change, &NamedColumn::after))
        .add("supplemental", asStored ? rawImage(raw.supplemental) : namedImage(change, &NamedColumn::supplemental))
        .add("outcome", toString(transaction.outcome), InData)
        .add("commit_scn", transaction.outcome == Outcome::Committed ? Datum(transaction.lastScn) : Datum(), InData)
        .add("user", Datum::known(userOf(transaction, index, dictionary)), InData)
        .add("oracles_own", isOraclesOwn(entry, index, dictionary), InData)
        .add("complete", raw.isWhole(), InData)
        .add("notes", asJsonArray(notesOn(change)), InData);
}

void addTransaction(RowPrinter& rows, const TransactionEntry& transaction, const Index& index,
                    const Dictionary& dictionary) {
    const Session session = sessionOf(transaction, index, dictionary);
    const bool began = transaction.flags.has(TransactionFlag::BeginSeen);
    const bool committed = transaction.outcome == Outcome::Committed;
    const bool described = transaction.session != SessionId::None;
    const auto only = [](bool applies, Datum value) { return applies ? std::move(value) : Datum(); };
    rows.add("xid", toString(transaction.xid))
        .add("con_id", toNumber(transaction.container))
        .add("outcome", toString(transaction.outcome))
        .add("start_scn", only(began, transaction.firstScn))
        .add("commit_scn", only(committed, transaction.lastScn))
        .add("start_time", only(began, transaction.firstTime))
        .add("commit_time", only(committed, transaction.lastTime), InData)
        .add("changes", transaction.changes)
        .add("undone", transaction.undone)
        .add("user", Datum::known(session.user))
        .add("host", Datum::known(session.host), InData)
        .add("program", Datum::known(session.program))
        .add("os_user", Datum::known(session.osUser), InData)
        .add("session", only(described, session.number), InData)
        .add("serial", only(described, session.serial), InData)
        .add("name", Datum::known(session.transactionName), InData)
        .add("first_scn", transaction.firstScn, InData)
        .add("last_scn", transaction.lastScn, InData)
        .add("redo_bytes", transaction.redoBytes, InData)
        .add("recursive", transaction.flags.has(TransactionFlag::Recursive), InData)
        .add("begin_seen", began, InData)
        .add("incomplete", transaction.isIncomplete(), InData)
        .add("partial_rollbacks", partialRollbacksOf(transaction, index), InData)
        .add("notes", summaryOf(transaction, index), InTable);
}

} // namespace redoscope
