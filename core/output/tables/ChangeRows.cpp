#include "core/output/tables/ChangeRows.h"

#include "core/base/Text.h"
#include "core/base/TextBuilding.h"
#include "core/output/script/LogMinerText.h"
#include "core/output/tables/Json.h"

#include <fmt/core.h>

#include <array>
#include <utility>

namespace redoscope {
namespace {

using enum Shown;

// Each change has three images, so they do without JsonWriter, which takes twice as long.

void appendRawImage(TextBuffer& json, const RowImage& image) {
    // Neither numbers nor hex need escaping.
    json.append("{");
    for (const ColumnData& column : image) {
        json.append(&column == image.data() ? std::string_view("\"") : ",\"", Digits(column.number), "\":");
        if (column.bytes.empty()) {
            json.append("null");
        } else {
            json.append("\"");
            appendHex(json, column.bytes);
            json.append("\"");
        }
    }
    json.append("}");
}

void appendNamedImage(TextBuffer& json, const NamedChange& change, Cell NamedColumn::* image) {
    json.append("{");
    std::string_view separator;
    for (const NamedColumn& column : change.columns) {
        const Cell& cell = column.*image;
        if (cell.isLogged()) {
            json.append(std::exchange(separator, ","));
            appendJsonString(json, column.name);
            if (cell.state == Cell::State::Null) {
                json.append(":null");
            } else {
                json.append(":");
                appendJsonString(json, cell.value.text);
            }
        }
    }
    json.append("}");
}

/// Adds the values of one change to its row. Listings have millions, so texts are built in one buffer.
class ChangeRow {
public:
    explicit ChangeRow(RowPrinter& rows) : m_rows(rows) {}

    void null(std::string_view key, Shown shown) { m_rows.addView(key, Datum::Kind::Null, {}, shown); }

    void flag(std::string_view key, bool value) {
        m_rows.addView(key, Datum::Kind::Json, value ? std::string_view("true") : "false", InData);
    }

    void number(std::string_view key, std::uint64_t value, bool isKnown, Shown shown) {
        isKnown ? m_rows.addView(key, Datum::Kind::Number, Digits(value), shown) : null(key, shown);
    }

    void text(std::string_view key, std::string_view value, bool isKnown, Shown shown) {
        isKnown ? m_rows.addView(key, Datum::Kind::Text, value, shown) : null(key, shown);
    }

    /// Only a workbook needs to know that it is a time, and the others take a word faster.
    void time(std::string_view key, RedoTime value, Shown shown) {
        if (m_rows.traits().isWorkbook) {
            m_rows.add(key, value, shown);
        } else {
            identifier(key, &value, shown);
        }
    }

    /// Adds a time, an RBA, an XID or a ROWID; a null pointer gives null.
    void identifier(std::string_view key, const auto* value, Shown shown) {
        if (value == nullptr) {
            return null(key, shown);
        }
        appendText(emptyBuffer(), *value);
        m_rows.addWord(key, m_buffer.view(), shown);
    }

    void image(std::string_view key, const NamedChange& change, ValueForm form, RowImage Change::* stored,
               Cell NamedColumn::* named) {
        form == ValueForm::Stored ? appendRawImage(emptyBuffer(), change.raw.*stored)
                                  : appendNamedImage(emptyBuffer(), change, named);
        m_rows.addView(key, Datum::Kind::Json, m_buffer.view());
    }

    void redoSql(const NamedChange& change, Shown shown) {
        appendRedoSql(emptyBuffer(), change);
        text("sql_redo", m_buffer.view(), true, shown);
    }

    void undoSql(const NamedChange& change) {
        const bool exists = appendUndoSql(emptyBuffer(), change);
        text("sql_undo", m_buffer.view(), exists, InData);
    }

private:
    TextBuffer& emptyBuffer() {
        m_buffer.clear();
        return m_buffer;
    }

    RowPrinter& m_rows;
    TextBuffer m_buffer;
};

/// Whatever keeps a value from being what it seems: hex that is no RAW, or a LOB that is absent although not NULL.
std::vector<std::string> notesOn(const NamedChange& change, std::string_view lack) {
    std::vector<std::string> notes;
    if (!lack.empty()) {
        notes.emplace_back(lack);
    }
    if (std::string caveat = change.caveat().english(); !caveat.empty()) {
        notes.push_back(std::move(caveat));
    }
    for (const NamedColumn& column : change.columns) {
        for (const Cell* cell : {&column.before, &column.after, &column.supplemental}) {
            const std::string_view age = cell == &column.after ? "new" : "old";
            if (!cell->remark.empty()) {
                notes.push_back(fmt::format("{} {}: {}", age, column.name, cell->remark.english()));
            } else if (!cell->value.decoded() && column.definition != nullptr) {
                notes.push_back(
                    fmt::format("{} {} is shown in hex: {}", age, column.name, describe(cell->value.fault).english()));
            }
        }
    }
    return notes;
}

Datum partialRollbacksOf(const TransactionEntry& transaction, const Index& index) {
    JsonWriter json;
    json.StartArray();
    for (std::uint32_t place = 0; place < index.transactions().partialRollbacks(transaction); ++place) {
        const RollbackRun run = index.transactions().rollback(transaction, place);
        json.StartObject();
        json.member("scn").Uint64(toNumber(run.scn));
        json.member("changes").Uint64(run.compensations.count);
        if (run.backTo == ChangeId::None) {
            json.member("back_to_scn").Null();
            json.member("back_to_rba").Null();
        } else {
            const ChangeEntry survivor = index.changes()[run.backTo];
            json.member("back_to_scn").Uint64(toNumber(survivor.scn));
            json.member("back_to_rba")
                .string(toString(index.catalogue().log(survivor.position.log).rba(survivor.position)));
        }
        json.EndObject();
    }
    json.EndArray();
    return Datum::json(json.text());
}

std::string summaryOf(const TransactionEntry& transaction, const Index& index) {
    std::vector<std::string> notes;
    if (const std::uint32_t count = index.transactions().partialRollbacks(transaction); count > 0) {
        notes.push_back(msgN("{0} partial {0|rollback|rollbacks}", count).english());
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

std::string_view statusWord(const ChangeEntry& change, const TransactionEntry& transaction) {
    if (change.isRollback()) {
        return "rollback";
    }
    return change.isUndone() ? "undone" : toString(transaction.outcome);
}

void addChange(RowPrinter& rows, const NamedChange& change, const Index& index, const Dictionary& dictionary,
               ValueForm form, std::string_view lack) {
    const Change& raw = change.raw;
    const ChangeEntry& entry = raw.entry;
    const TransactionEntry transaction = index.transactions()[entry.transaction];
    const bool hasObject = entry.object != ObjectId{};
    const bool hasTable = hasObject || !raw.ddl.objectName.empty();
    const bool asStored = form == ValueForm::Stored;
    const Shown images = asStored ? Always : InData;
    ChangeRow row(rows);
    row.number("scn", toNumber(entry.scn), entry.scn != infiniteScn, Always);
    row.time("time", entry.time, Always);
    row.number("thread", raw.thread, true, InData);
    row.identifier("rba", &raw.rba, InData);
    row.identifier("xid", entry.transaction != TransactionId::None ? &transaction.xid : nullptr, Always);
    row.number("con_id", toNumber(entry.container), true, InData);
    if (rows.prints(InTable)) {
        rows.add("status", std::string(statusWord(entry, transaction)) + (lack.empty() ? "" : ", INCOMPLETE"), InTable);
    }
    rows.addWord("operation", toString(entry.operation));
    row.number("object_id", toNumber(entry.object), hasObject, InData);
    row.text("owner", change.table.owner, hasTable && !change.table.owner.empty(), InData);
    row.text("table", change.table.name, hasTable, Always);
    row.identifier("row_id", raw.rowId ? &*raw.rowId : nullptr, images);
    row.flag("rollback", entry.isRollback());
    row.flag("undone", entry.isUndone());
    row.redoSql(change, asStored ? InData : Always);
    if (!rows.prints(images)) {
        return;
    }
    row.undoSql(change);
    row.image("before", change, form, &Change::before, &NamedColumn::before);
    row.image("after", change, form, &Change::after, &NamedColumn::after);
    row.image("supplemental", change, form, &Change::supplemental, &NamedColumn::supplemental);
    rows.addWord("outcome", toString(transaction.outcome), InData);
    row.number("commit_scn", toNumber(transaction.lastScn),
               transaction.outcome == Outcome::Committed && transaction.lastScn != infiniteScn, InData);
    const std::string user = userOf(transaction, index, dictionary);
    row.text("user", user, !user.empty(), InData);
    row.flag("oracles_own", isSystemChange(entry, index, dictionary));
    row.flag("complete", raw.isWhole() && lack.empty());
    if (const std::vector<std::string> notes = notesOn(change, lack); !notes.empty()) {
        rows.add("notes", Datum::array(notes), InData);
    } else {
        rows.addView("notes", Datum::Kind::Json, "[]", InData);
    }
}

void addTransaction(RowPrinter& rows, const TransactionEntry& transaction, const Index& index,
                    const Dictionary& dictionary) {
    const OracleSession session = sessionOf(transaction, index, dictionary);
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
