#include "core/model/changes/Names.h"

#include "core/base/Text.h"
#include "core/base/TextBuilding.h"
#include "core/dictionary/OracleNames.h"
#include "core/model/index/ChangeSource.h"
#include "core/model/index/Cursors.h"
#include "core/redo/vectors/TransactionVectors.h"
#include "core/types/CharacterSets.h"

#include <algorithm>
#include <array>

namespace redoscope {
namespace {

constexpr ProblemKind foreignDictionary{"foreign_dictionary", Severity::Warning,
                                        msg("this dictionary is not from the database of the logs, {0} (DBID {1}); its "
                                            "names and types may be wrong for them")};

/// Tables that have the same id in every database, such as TAB$ (4), OBJ$ (18) and COL$ (21).
bool isBuiltInTable(ObjectId object) {
    constexpr std::array<std::uint32_t, 12> ids{4, 5, 14, 16, 18, 19, 20, 21, 22, 28, 31, 32};
    return std::ranges::binary_search(ids, toNumber(object));
}

bool hasSession(const ChangeEntry& change, const Index& index) {
    return index.transactions()[change.transaction].session != SessionId::None;
}

/// Without supplemental logging there is no session vector, and so no transaction is flagged.
bool isSystemWork(const ChangeEntry& change, const Index& index) {
    const Flags<TransactionFlag> flags = index.transactions().flags(change.transaction);
    return flags.has(TransactionFlag::Recursive) || (change.flags.has(ChangeFlag::InSystemTablespace) &&
                                                     (flags.has(TransactionFlag::Ddl) || !hasSession(change, index)));
}

} // namespace

std::optional<ObjectId> objectOf(const ChangeEntry& change, const Dictionary& dictionary) {
    if (change.flags.has(ChangeFlag::SegmentOnly)) {
        return dictionary.objectOfSegment(change.container, DataObjectId{toNumber(change.object)}, change.scn);
    }
    return change.object;
}

const TableDefinition* tableOf(const ChangeEntry& change, const Dictionary& dictionary) {
    const std::optional<ObjectId> object = objectOf(change, dictionary);
    return object ? dictionary.table(change.container, *object, change.scn) : nullptr;
}

TableName tableName(const ChangeEntry& change, const TableDefinition* table) {
    if (table != nullptr) {
        return {table->owner, table->name};
    }
    return {"UNKNOWN", concat("OBJ# ", Digits(toNumber(change.object)))};
}

bool isSystemChange(const ChangeEntry& change, const Index& index, const Dictionary& dictionary) {
    if (change.flags.has(ChangeFlag::Internal)) {
        return true;
    }
    const TableDefinition* table = tableOf(change, dictionary);
    // DDL is judged by its table, whoever ran it. That on SYS's tables is a DBA's doing, and scripts never run it.
    if (change.operation == Operation::Ddl && table != nullptr && table->owner == "SYS") {
        return false;
    }
    const std::optional<bool> byTable = isSystemTable(change, table);
    return byTable ? *byTable : isSystemWork(change, index);
}

bool mayBeUsersInSystem(const ChangeEntry& change, const Index& index, const Dictionary& dictionary) {
    return change.flags.has(ChangeFlag::InSystemTablespace) && change.object >= lowestUserObject &&
           !index.transactions().flags(change.transaction).has(TransactionFlag::Recursive) &&
           tableOf(change, dictionary) == nullptr;
}

bool mayHaveUsersInSystem(const Index& index) {
    ChangeCursor changes(index.changes());
    for (std::uint32_t row = 0, count = index.changes().size(); row < count; ++row) {
        const ChangeId id{row};
        if (changes.flags(id).has(ChangeFlag::InSystemTablespace) && changes.object(id) >= lowestUserObject) {
            return true;
        }
    }
    return false;
}

std::optional<bool> isSystemTable(const ChangeEntry& change, const TableDefinition* table) {
    if (table != nullptr && (table->oracleMaintained || isOracleTableName(table->owner, table->name))) {
        return true;
    }
    if (table != nullptr && !table->owner.empty()) {
        return false;
    }
    if (isBuiltInTable(change.object) && !change.flags.has(ChangeFlag::SegmentOnly)) {
        return true;
    }
    return table != nullptr ? std::optional(false) : std::nullopt;
}

std::optional<std::uint16_t> clusterKeyColumns(const TableDefinition* table, DataObjectId cluster) {
    if (table != nullptr && table->clusterKeyColumns > 0) {
        return table->clusterKeyColumns;
    }
    // The dictionary's own clusters: C_OBJ#, C_TS#, C_USER#, C_COBJ#, and C_FILE#_BLOCK#.
    switch (toNumber(cluster)) {
    case 2:
    case 6:
    case 10:
    case 29:
        return 1;
    case 8:
        return 3;
    default:
        return std::nullopt;
    }
}

std::string databaseText(std::string_view text, ContainerId container, const Dictionary& dictionary) {
    if (auto converted = toUtf8(asBytes(text), dictionary.characterSet(container))) {
        return std::move(*converted);
    }
    std::string escaped;
    for (const char& byte : text) { // One by one, so that no run of them can pass for UTF-8.
        escaped += static_cast<unsigned char>(byte) < 0x80 ? std::string(1, byte) : printable({&byte, 1});
    }
    return escaped;
}

std::string userOf(const TransactionEntry& transaction, const Index& index, const Dictionary& dictionary) {
    const std::string& logged = index.sessions()[transaction.session].user;
    if (logged.empty() && transaction.userId) {
        return dictionary.userName(transaction.container, *transaction.userId, transaction.firstScn).value_or("");
    }
    return !index.has(Capability::StoredValues) ? logged : databaseText(logged, transaction.container, dictionary);
}

OracleSession sessionOf(const TransactionEntry& transaction, const Index& index, const Dictionary& dictionary) {
    OracleSession session = index.sessions()[transaction.session];
    if (!index.has(Capability::StoredValues)) { // An export is in UTF-8 already.
        return session;
    }
    for (std::string* text : {&session.osUser, &session.host, &session.terminal, &session.process, &session.program,
                              &session.clientInfo, &session.clientId, &session.transactionName}) {
        *text = databaseText(*text, transaction.container, dictionary);
    }
    session.user = userOf(transaction, index, dictionary);
    return session;
}

bool isForeign(const DictionaryOrigin& origin, const ChangeSource& changeSource) {
    const Catalogue& catalogue = changeSource.catalogue();
    // A pluggable database has a DBID of its own, which no header shows; but it shares the other two ids.
    const auto matches = [&](const LogFile& log) {
        return catalogue.role(log.id) == LogRole::Read &&
               (origin.databaseId == log.header.databaseId || origin.activationId == log.header.activationId ||
                origin.resetlogsId == log.header.incarnation.resetlogsId);
    };
    return origin.namesDatabase() && changeSource.has(Capability::LogHeaders) && !catalogue.threads().empty() &&
           std::ranges::none_of(catalogue.logs(), matches);
}

Problems checkDictionary(const Dictionary& dictionary, const ChangeSource& changeSource) {
    Problems found = dictionary.contradictions();
    for (const auto& source : dictionary.sources()) {
        if (isForeign(source->origin, changeSource)) {
            const DatabaseSummary& database = changeSource.catalogue().databases().front();
            found.push_back({&foreignDictionary, source->file, {database.name, std::to_string(database.id)}});
        }
    }
    return found;
}

} // namespace redoscope
