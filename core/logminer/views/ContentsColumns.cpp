#include "core/logminer/views/ContentsRow.h"

#include <fmt/core.h>

#include <algorithm>

namespace redoscope::logminer {
namespace {

using Row = ContentsRow;

constexpr std::uint32_t blockBits = 22;

/// A number that is 0 where it is not known.
SqlValue known(std::uint64_t number) {
    return number != 0 ? SqlValue(number) : SqlValue();
}

template <auto Field>
SqlValue ofStart(Row& row) {
    const TransactionEntry* transaction = row.transaction();
    const bool told = transaction != nullptr && row.session().has(MiningOption::CommittedDataOnly) &&
                      transaction->flags.has(TransactionFlag::BeginSeen) &&
                      row.session().request().range.contains(transaction->firstScn, transaction->firstTime);
    return told ? SqlValue(transaction->*Field) : SqlValue();
}

template <auto Field>
SqlValue ofCommit(Row& row) {
    const TransactionEntry* transaction = row.transaction();
    const bool told = transaction != nullptr && transaction->outcome == Outcome::Committed &&
                      (row.session().has(MiningOption::CommittedDataOnly) || row.key().kind == RowKind::End);
    return told ? SqlValue(transaction->*Field) : SqlValue();
}

/// What an imported export has in the column, whatever the options; failing that, what LogMiner would give.
template <auto Field, auto Otherwise>
SqlValue asExported(Row& row) {
    if (row.transaction() == nullptr) {
        return Otherwise(row);
    }
    const auto exported = row.session().index().source().boundsOf(row.transactionId()).*Field;
    return exported ? SqlValue(*exported) : Otherwise(row);
}

template <auto Part>
SqlValue ofXid(Row& row) {
    return row.transaction() != nullptr ? SqlValue(row.transaction()->xid.*Part) : SqlValue();
}

SqlValue xid(Row& row) {
    return row.transaction() != nullptr ? SqlValue(row.session().rawXid(row.transaction()->xid)) : SqlValue();
}

/// An ordinary transaction counts as its own parent.
Xid parentOf(const TransactionEntry& transaction) {
    return transaction.parent != Xid{} ? transaction.parent : transaction.xid;
}

template <auto Part>
SqlValue ofParentXid(Row& row) {
    return row.transaction() != nullptr ? SqlValue(parentOf(*row.transaction()).*Part) : SqlValue();
}

SqlValue parentXid(Row& row) {
    return row.transaction() != nullptr ? SqlValue(row.session().rawXid(parentOf(*row.transaction()))) : SqlValue();
}

template <auto Field>
SqlValue ofUser(Row& row) {
    return row.user().*Field;
}

SqlValue sessionInfo(Row& row) {
    const OracleSession& user = row.user();
    if (user.osUser.empty() && user.host.empty() && user.program.empty()) {
        return {};
    }
    return fmt::format("login_username={} client_info={} OS_username={} Machine_name={} OS_terminal={} "
                       "OS_process_id={} OS_program_name={}",
                       user.user, user.clientInfo, user.osUser, user.host, user.terminal, user.process, user.program);
}

bool hasSegment(Row& row) {
    return row.change() != nullptr && row.change()->operation != Operation::Ddl;
}

/// Empty unless the dictionary lists the object as a partition.
std::string partitionOf(Row& row) {
    if (!hasSegment(row) || row.change()->flags.has(ChangeFlag::SegmentOnly)) {
        return {};
    }
    for (const auto& source : row.session().dictionary().sources()) {
        const auto found = source->objects.find(row.change()->object);
        if (found != source->objects.end() && source->origin.container.value_or(*row.container()) == row.container()) {
            return found->second.partition;
        }
    }
    return {};
}

SqlValue segmentName(Row& row) {
    const std::string partition = partitionOf(row);
    return row.table().name + (partition.empty() ? "" : ',' + partition);
}

std::pair<SqlValue, SqlValue> segmentType(Row& row) {
    if (!hasSegment(row)) {
        return {};
    }
    if (tableOf(*row.change(), row.session().dictionary()) == nullptr) {
        return {0, "UNKNOWN"};
    }
    if (partitionOf(row).empty()) {
        return {2, "TABLE"};
    }
    return {19, "TABLE PARTITION"};
}

std::optional<RowId> rowIdOf(Row& row) {
    return hasSegment(row) ? row.named()->raw.rowId : std::nullopt;
}

SqlValue rowId(Row& row) {
    if (hasSegment(row)) {
        return rowIdOf(row) ? SqlValue(toString(*rowIdOf(row))) : SqlValue();
    }
    return row.change() != nullptr ? "AAAAAAAAAAAAAAAAAB" : "AAAAAAAAAAAAAAAAAA";
}

SqlValue relativeFile(Row& row) {
    return rowIdOf(row) ? SqlValue(toNumber(rowIdOf(row)->address.block) >> blockBits) : SqlValue();
}

SqlValue dataBlock(Row& row) {
    return rowIdOf(row) ? SqlValue(toNumber(rowIdOf(row)->address.block) % (1U << blockBits)) : SqlValue();
}

SqlValue objectId(Row& row) {
    const ChangeEntry* change = row.change();
    if (change == nullptr ||
        (change->object >= ObjectId{firstPlaceholderObject} && !row.session().index().has(Capability::StoredValues))) {
        return {};
    }
    if (!change->flags.has(ChangeFlag::SegmentOnly)) {
        return known(toNumber(change->object));
    }
    const auto object = row.session().dictionary().objectOfSegment(change->container,
                                                                   DataObjectId{toNumber(change->object)}, change->scn);
    return known(toNumber(object.value_or(ObjectId{})));
}

const LogFile& logOf(Row& row) {
    return row.session().index().catalogue().log(row.position().log);
}

/// Nothing for a gap, and in an export that has no addresses.
std::optional<Rba> rbaOf(Row& row) {
    const Rba rba = logOf(row).rba(row.position());
    const bool told = row.redoBreak() != nullptr ? row.redoBreak()->block.has_value() : rba.sequence != 0;
    return told ? std::optional(rba) : std::nullopt;
}

template <auto Part>
SqlValue ofRba(Row& row) {
    const auto rba = rbaOf(row);
    return rba ? SqlValue(*rba.*Part) : SqlValue();
}

/// Counts the changes of one record.
SqlValue placeInRecord(Row& row) {
    const ChangeTable& changes = row.session().index().changes();
    std::uint32_t place = 0;
    while (row.change() != nullptr && row.position().block != 0 && place < row.key().id &&
           changes[ChangeId{row.key().id - place - 1}].position == row.position()) {
        ++place;
    }
    return place;
}

/// Why a change's SQL cannot be run as it is; empty if it can.
std::string faultOf(const NamedChange& change) {
    const Operation operation = change.raw.entry.operation;
    if (change.mismatch || (change.definition == nullptr && isRowOperation(operation) && change.raw.isWhole())) {
        return "Dictionary Mismatch";
    }
    if (!change.raw.isWhole()) {
        return change.caveat().english();
    }
    const bool lacksValue = std::ranges::any_of(
        change.columns, [](const NamedColumn& column) { return column.written && !column.after.isLogged(); });
    return lacksValue ? "LOB sql_redo not re-executable" : "";
}

SqlValue info(Row& row) {
    if (row.named() == nullptr) {
        return row.redoBreak() != nullptr ? row.redoBreak()->description : "";
    }
    const std::string fault = faultOf(*row.named());
    return fault.empty() ? row.named()->caveat().english() : fault;
}

SqlValue status(Row& row) {
    constexpr int invalid = 2;
    constexpr int notGuaranteed = 3;
    if (row.redoBreak() != nullptr) {
        return row.redoBreak()->block ? 1343 : 1291;
    }
    if (row.named() == nullptr) {
        return 0;
    }
    if (!faultOf(*row.named()).empty() || row.change()->operation == Operation::Unsupported) {
        return invalid;
    }
    return row.named()->caveat().empty() ? 0 : notGuaranteed;
}

/// For MINE_VALUE: even for the new image, odd for the old.
template <int Image>
SqlValue handle(Row& row) {
    return row.change() != nullptr ? SqlValue(std::int64_t{row.key().id} * 2 + Image) : SqlValue();
}

template <auto Field>
SqlValue ofContainer(Row& row) {
    for (const auto& source : row.session().dictionary().sources()) {
        if (row.container() && source->origin.container == row.container() &&
            !SqlValue(source->origin.*Field).isNull()) {
            return source->origin.*Field;
        }
    }
    return {};
}

} // namespace

std::span<const ContentsColumn> contentsColumns() {
    static const std::vector<ContentsColumn> columns{
        {"SCN", SqlType::Integer, [](Row& row) -> SqlValue { return toNumber(row.scn()); }},
        {"START_SCN", SqlType::Integer, asExported<&StatedBounds::startScn, ofStart<&TransactionEntry::firstScn>>},
        {"COMMIT_SCN", SqlType::Integer, asExported<&StatedBounds::commitScn, ofCommit<&TransactionEntry::lastScn>>},
        {"TIMESTAMP", SqlType::Date, [](Row& row) -> SqlValue { return row.time(); }},
        {"START_TIMESTAMP", SqlType::Date, asExported<&StatedBounds::startTime, ofStart<&TransactionEntry::firstTime>>},
        {"COMMIT_TIMESTAMP", SqlType::Date,
         asExported<&StatedBounds::commitTime, ofCommit<&TransactionEntry::lastTime>>},
        {"XIDUSN", SqlType::Integer, ofXid<&Xid::segment>},
        {"XIDSLT", SqlType::Integer, ofXid<&Xid::slot>},
        {"XIDSQN", SqlType::Integer, ofXid<&Xid::sequence>},
        {"XID", SqlType::Raw, xid},
        {"PXIDUSN", SqlType::Integer, ofParentXid<&Xid::segment>},
        {"PXIDSLT", SqlType::Integer, ofParentXid<&Xid::slot>},
        {"PXIDSQN", SqlType::Integer, ofParentXid<&Xid::sequence>},
        {"PXID", SqlType::Raw, parentXid},
        {"TX_NAME", SqlType::Text, ofUser<&OracleSession::transactionName>},
        {"OPERATION", SqlType::Text, [](Row& row) -> SqlValue { return row.operation().first; }},
        {"OPERATION_CODE", SqlType::Integer, [](Row& row) { return row.operation().second; }},
        {"ROLLBACK", SqlType::Integer,
         [](Row& row) -> SqlValue { return row.change() != nullptr && row.change()->isRollback(); }},
        {"SEG_OWNER", SqlType::Text, [](Row& row) -> SqlValue { return row.table().owner; }},
        {"SEG_NAME", SqlType::Text, segmentName},
        {"TABLE_NAME", SqlType::Text, [](Row& row) -> SqlValue { return row.table().name; }},
        {"SEG_TYPE", SqlType::Integer, [](Row& row) { return segmentType(row).first; }},
        {"SEG_TYPE_NAME", SqlType::Text, [](Row& row) { return segmentType(row).second; }},
        {"TABLE_SPACE", SqlType::Text},
        {"ROW_ID", SqlType::Text, rowId},
        {"USERNAME", SqlType::Text, ofUser<&OracleSession::user>},
        {"OS_USERNAME", SqlType::Text, ofUser<&OracleSession::osUser>},
        {"MACHINE_NAME", SqlType::Text, ofUser<&OracleSession::host>},
        {"AUDIT_SESSIONID", SqlType::Integer},
        {"SESSION#", SqlType::Integer, [](Row& row) { return known(row.user().number); }},
        {"SERIAL#", SqlType::Integer, [](Row& row) { return known(row.user().serial); }},
        {"SESSION_INFO", SqlType::Text, sessionInfo},
        {"THREAD#", SqlType::Integer, [](Row& row) { return known(logOf(row).header.thread); }},
        {"SEQUENCE#", SqlType::Integer, [](Row& row) -> SqlValue { return row.sequence(); }},
        {"RBASQN", SqlType::Integer, ofRba<&Rba::sequence>},
        {"RBABLK", SqlType::Integer, ofRba<&Rba::block>},
        {"RBABYTE", SqlType::Integer, ofRba<&Rba::offset>},
        {"UBAFIL", SqlType::Integer},
        {"UBABLK", SqlType::Integer},
        {"UBAREC", SqlType::Integer},
        {"UBASQN", SqlType::Integer},
        {"ABS_FILE#", SqlType::Integer},
        {"REL_FILE#", SqlType::Integer, relativeFile},
        {"DATA_BLK#", SqlType::Integer, dataBlock},
        {"DATA_OBJ#", SqlType::Integer, objectId},
        {"DATA_OBJV#", SqlType::Integer},
        {"DATA_OBJD#", SqlType::Integer,
         [](Row& row) { return known(toNumber(rowIdOf(row).value_or(RowId{}).dataObject)); }},
        {"SQL_REDO", SqlType::Text, [](Row& row) { return row.redoText(); }},
        {"SQL_UNDO", SqlType::Text, [](Row& row) { return row.undoText(); }},
        {"RS_ID", SqlType::Text,
         [](Row& row) -> SqlValue { return rbaOf(row) ? ' ' + toString(*rbaOf(row)) + ' ' : ""; }},
        {"SSN", SqlType::Integer, placeInRecord},
        {"CSF", SqlType::Integer, [](Row& row) -> SqlValue { return row.continues(); }},
        {"INFO", SqlType::Text, info},
        {"STATUS", SqlType::Integer, status},
        {"REDO_VALUE", SqlType::Integer, handle<0>},
        {"UNDO_VALUE", SqlType::Integer, handle<1>},
        {"SAFE_RESUME_SCN", SqlType::Integer},
        {"CSCN", SqlType::Integer, asExported<&StatedBounds::commitScn, ofCommit<&TransactionEntry::lastScn>>},
        {"OBJECT_ID", SqlType::Raw},
        {"EDITION_NAME", SqlType::Text},
        {"CLIENT_ID", SqlType::Text, ofUser<&OracleSession::clientId>},
        {"SRC_CON_NAME", SqlType::Text, ofContainer<&DictionaryOrigin::containerName>},
        {"SRC_CON_ID", SqlType::Integer,
         [](Row& row) { return row.container() ? SqlValue(toNumber(*row.container())) : SqlValue(); }},
        {"SRC_CON_UID", SqlType::Integer, ofContainer<&DictionaryOrigin::containerUid>},
        {"SRC_CON_DBID", SqlType::Integer},
        {"SRC_CON_GUID", SqlType::Raw},
        {"CON_ID", SqlType::Integer},
        // Dameng's. An export that had it would be taken for one of Dameng.
        {.name = "ROLL_BACK",
         .type = SqlType::Integer,
         .read = [](Row& row) -> SqlValue { return row.change() != nullptr && row.change()->isUndone(); },
         .hidden = true}};
    return columns;
}

} // namespace redoscope::logminer
