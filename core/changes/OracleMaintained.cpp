#include "core/changes/Names.h"
#include "core/dictionary/OracleNames.h"

#include <algorithm>
#include <array>

namespace redoscope {

namespace {

/// Tables that have the same id in every database, such as TAB$ (4), OBJ$ (18) and COL$ (21).
bool isBuiltInTable(ObjectId object) {
    constexpr std::array<std::uint32_t, 12> ids{4, 5, 14, 16, 18, 19, 20, 21, 22, 28, 31, 32};
    return std::ranges::binary_search(ids, toNumber(object));
}

} // namespace

bool isOraclesOwn(const ChangeEntry& change, const Index& index, const Dictionary& dictionary) {
    if (change.flags.has(ChangeFlag::Internal)) {
        return true;
    }
    const TableDefinition* table = tableOf(change, dictionary);
    // DDL is judged by its table, whoever ran it. That on SYS's tables is a DBA's doing, and scripts never run it.
    if (change.operation == Operation::Ddl && table != nullptr && table->owner == "SYS") {
        return false;
    }
    return isOraclesOwnTable(change, table)
        .value_or(index.transactions().flags(change.transaction).has(TransactionFlag::Recursive));
}

std::optional<bool> isOraclesOwnTable(const ChangeEntry& change, const TableDefinition* table) {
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
