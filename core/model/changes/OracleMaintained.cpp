#include "core/dictionary/OracleNames.h"
#include "core/model/changes/Names.h"
#include "core/model/index/Cursors.h"
#include "core/redo/vectors/TransactionVectors.h"

#include <algorithm>
#include <array>

namespace redoscope {

namespace {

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

} // namespace redoscope
