#include "core/session/api/Conversions.h"

#include "core/base/Text.h"
#include "core/output/script/LogMinerText.h"
#include "core/types/CharacterSets.h"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

namespace redoscope::api {
namespace {

Severity severityOf(redoscope::Severity severity) {
    switch (severity) {
    case redoscope::Severity::Notice:
        return Severity::Notice;
    case redoscope::Severity::Warning:
        return Severity::Warning;
    case redoscope::Severity::Error:
        break;
    }
    return Severity::Error;
}

Outcome outcomeOf(const TransactionEntry& transaction) {
    switch (transaction.outcome) {
    case redoscope::Outcome::Open:
        return Outcome::Open;
    case redoscope::Outcome::Committed:
        return Outcome::Committed;
    case redoscope::Outcome::RolledBack:
        return Outcome::RolledBack;
    case redoscope::Outcome::Unknown:
        break;
    }
    return Outcome::Unknown;
}

Operation operationOf(const ChangeEntry& change) {
    switch (change.operation) {
    case redoscope::Operation::Insert:
        return Operation::Insert;
    case redoscope::Operation::Update:
        return Operation::Update;
    case redoscope::Operation::Delete:
        return Operation::Delete;
    case redoscope::Operation::Ddl:
        return Operation::Ddl;
    case redoscope::Operation::LobWrite:
        return Operation::LobWrite;
    case redoscope::Operation::LobTrim:
        return Operation::LobTrim;
    case redoscope::Operation::LobErase:
        return Operation::LobErase;
    case redoscope::Operation::Lock: // Never selected.
    case redoscope::Operation::Unsupported:
        break;
    }
    return Operation::Unsupported;
}

ConflictPolicy policyOf(OnConflict choice) {
    switch (choice) {
    case OnConflict::Warn:
        return ConflictPolicy::Warn;
    case OnConflict::Skip:
        return ConflictPolicy::Skip;
    case OnConflict::UndoToo:
        return ConflictPolicy::UndoToo;
    case OnConflict::Stop:
        break;
    }
    return ConflictPolicy::Stop;
}

Verdict::Kind kindOf(const redoscope::Verdict& verdict) {
    switch (verdict.kind()) {
    case redoscope::Verdict::Kind::Exact:
        return Verdict::Kind::Exact;
    case redoscope::Verdict::Kind::Incomplete:
        return Verdict::Kind::Incomplete;
    case redoscope::Verdict::Kind::Refused:
        break;
    }
    return Verdict::Kind::Refused;
}

CharacterSetId characterSetOf(const std::string& name, CharacterSetRole role, const std::string& member) {
    if (name.empty()) {
        return CharacterSetId::Unknown;
    }
    const auto set = parseCharacterSet(name, role);
    if (!set) {
        throw Error("OpenOptions::" + member + ": " + set.error().english());
    }
    return *set;
}

Value valueOf(const Cell& cell) {
    if (cell.state != Cell::State::Value) {
        return {cell.isLogged() ? Value::State::Null : Value::State::NotLogged, "", cell.remark.english()};
    }
    if (cell.value.decoded()) {
        return {Value::State::Decoded, cell.value.text, cell.remark.english()};
    }
    return {Value::State::NotDecoded, cell.value.text, std::string(describe(cell.value.fault).english())};
}

Column columnOf(const NamedColumn& column, Operation operation) {
    // A row has no values before it is inserted, or after it is deleted.
    return {.name = column.name,
            .before = operation == Operation::Insert ? Value() : valueOf(column.oldValue()),
            .after = operation == Operation::Delete ? Value() : valueOf(column.newValue()),
            .written = column.written};
}

} // namespace

Problem toPublic(const redoscope::Problem& problem) {
    return {.code = std::string(problem.kind->code),
            .severity = severityOf(problem.kind->severity),
            .file = problem.file,
            .message = problem.message(),
            .occurrences = problem.occurrences};
}

Transaction toPublic(const TransactionEntry& transaction, const Index& index, const Dictionary& dictionary) {
    const OracleSession session = sessionOf(transaction, index, dictionary);
    return {.xid = toString(transaction.xid),
            .containerId = toNumber(transaction.container),
            .outcome = outcomeOf(transaction),
            .firstScn = toNumber(transaction.firstScn),
            .lastScn = toNumber(transaction.lastScn),
            .firstTime = toString(transaction.firstTime),
            .lastTime = toString(transaction.lastTime),
            .user = session.user,
            .host = session.host,
            .program = session.program,
            .changes = transaction.changes,
            .undone = transaction.undone,
            .beginSeen = transaction.flags.has(TransactionFlag::BeginSeen),
            .incomplete = transaction.isIncomplete()};
}

Change toPublic(const NamedChange& change, const Index& index, const Dictionary& dictionary) {
    const ChangeEntry& entry = change.raw.entry;
    const TransactionEntry transaction = index.transactions()[entry.transaction];
    const bool hasTable = entry.object != ObjectId{} || !change.raw.ddl.objectName.empty();
    Change result{.scn = toNumber(entry.scn),
                  .time = toString(entry.time),
                  .xid = entry.transaction != TransactionId::None ? toString(transaction.xid) : "",
                  .containerId = toNumber(entry.container),
                  .outcome = outcomeOf(transaction),
                  .operation = operationOf(entry),
                  .owner = hasTable ? change.table.owner : "",
                  .table = hasTable ? change.table.name : "",
                  .rowId = change.raw.rowId ? toString(*change.raw.rowId) : "",
                  .rollback = entry.isRollback(),
                  .undone = entry.isUndone(),
                  .oraclesOwn = isSystemChange(entry, index, dictionary),
                  .sqlRedo = redoSql(change),
                  .sqlUndo = undoSql(change).value_or(""),
                  .caveat = change.caveat().english()};
    for (const NamedColumn& column : change.columns) {
        result.columns.push_back(columnOf(column, result.operation));
    }
    return result;
}

Verdict toPublic(const redoscope::Verdict& verdict) {
    Verdict result{.kind = kindOf(verdict)};
    for (const redoscope::Problem& reason : verdict.reasons) {
        result.reasons.push_back(toPublic(reason));
    }
    if (verdict.checkedUntil) {
        result.checkedUntil = toNumber(*verdict.checkedUntil);
    }
    return result;
}

ScriptReport toPublic(const PreparedScript& script) {
    const redoscope::ScriptReport& report = script.report();
    ScriptReport result{.statements = report.statements,
                        .transactions = report.transactions,
                        .ddl = report.ddlCount,
                        .conflicts = report.conflictCount,
                        .verdict = toPublic(report.verdict),
                        .unconfirmedTables = report.unconfirmedTables};
    std::ranges::transform(report.caveats, std::back_inserter(result.caveats), &Message::english);
    for (const auto& entry : report.leftOut) {
        result.leftOut += entry.changes;
    }
    return result;
}

DictionaryChoices dictionaryChoicesOf(const OpenOptions& options) {
    const auto container = options.dictionaryContainer;
    return {characterSetOf(options.characterSet, CharacterSetRole::Database, "characterSet"),
            characterSetOf(options.nationalCharacterSet, CharacterSetRole::National, "nationalCharacterSet"),
            container ? std::optional(ContainerId{*container}) : std::nullopt,
            options.dictionaryEncoding.empty() ? options.encoding : options.dictionaryEncoding};
}

Error errorOf(const FilterError& fault) {
    return Error{"filter, at byte " + std::to_string(fault.offset + 1) + ": " + fault.message.english()};
}

redoscope::Selection toCore(const Selection& selection) {
    const auto filter = Filter::parse(selection.filter);
    if (!filter) {
        throw errorOf(filter.error());
    }
    return {.filter = *filter, .committedOnly = selection.committedOnly};
}

redoscope::ScriptOptions toCore(Direction direction, const ScriptOptions& options, const Problems& dictionaryProblems) {
    std::vector<TableRemap> tableRemaps;
    tableRemaps.reserve(options.tableRemaps.size());
    for (const std::string& text : options.tableRemaps) {
        const auto remap = TableRemap::parse(text);
        if (!remap) {
            throw Error{fmt::format("tableRemaps: expected OLD=NEW, found '{}'", printable(text))};
        }
        tableRemaps.push_back(*remap);
    }
    return {.direction = direction == Direction::Undo ? ScriptDirection::Undo : ScriptDirection::Redo,
            .dialect = options.dialect == Dialect::Plain ? ScriptDialect::Plain : ScriptDialect::SqlPlus,
            .includeIncomplete = options.includeIncomplete,
            .commit = options.commit,
            .conflicts = policyOf(options.onConflict),
            .includeDdl = options.includeDdl && direction == Direction::Redo,
            .wholeTransactions = options.wholeTransactions,
            .target = options.target,
            .confirmedTables = options.confirmedTables,
            .dictionaryProblems = dictionaryProblems,
            .tableRemaps = std::move(tableRemaps),
            .onlyColumns = options.onlyColumns,
            .includeDrops = options.includeDrops};
}

} // namespace redoscope::api
