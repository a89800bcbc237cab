#pragma once

#include "core/dictionary/Dictionary.h"
#include "core/model/index/Index.h"

// What a dictionary adds to the index without any log being read. Names are applied last, so another dictionary
// renames everything at once.

namespace redoscope {

/// Nothing if the redo names only a segment, and the dictionary does not know that.
std::optional<ObjectId> objectOf(const ChangeEntry& change, const Dictionary& dictionary);

/// Null if the dictionary does not know the change's table.
const TableDefinition* tableOf(const ChangeEntry& change, const Dictionary& dictionary);

struct TableName {
    /// Empty where a dictionary names the table but not its owner.
    std::string owner;
    std::string name;

    /// OWNER.NAME; for display, not for SQL.
    std::string display() const { return owner.empty() ? name : owner + '.' + name; }
};

/// LogMiner's UNKNOWN and "OBJ# n" where `table` is null.
TableName tableName(const ChangeEntry& change, const TableDefinition* table);

/// Whether it is a system change: internal DDL, a change to a table that Oracle maintains, or a change to an unnamed
/// object that is in a recursive transaction, or is in the SYSTEM tablespace with no sign of a user's session.
bool isSystemChange(const ChangeEntry& change, const Index& index, const Dictionary& dictionary);

/// What isSystemChange() gives for any row change to that table; nothing if that depends on the transaction.
std::optional<bool> isSystemTable(const ChangeEntry& change, const TableDefinition* table);

/// Whether only its tablespace makes it a system change. A user's table can lie in SYSTEM too, so a script must not
/// skip such a change.
bool mayBeUsersInSystem(const ChangeEntry& change, const Index& index, const Dictionary& dictionary);

/// False if mayBeUsersInSystem() holds for no change, whatever the dictionary.
bool mayHaveUsersInSystem(const Index& index);

/// How many leading columns the rows of a cluster do not store; nothing if that is not known.
std::optional<std::uint16_t> clusterKeyColumns(const TableDefinition* table, DataObjectId cluster);

/// Text that Oracle logged in the database's character set, as UTF-8. If it is not text in that set, or the set is
/// not known, the result is ASCII with an escape for each other byte.
std::string databaseText(std::string_view text, ContainerId container, const Dictionary& dictionary);

/// Who was logged on, in UTF-8. Where the logs have only the user's id, the dictionary may have the name.
std::string userOf(const TransactionEntry& transaction, const Index& index, const Dictionary& dictionary);

/// The transaction's session with its texts in UTF-8, and with that user.
OracleSession sessionOf(const TransactionEntry& transaction, const Index& index, const Dictionary& dictionary);

/// Whether a dictionary was taken from another database than the logs.
bool isForeign(const DictionaryOrigin& origin, const ChangeSource& changeSource);

/// Warns of sources that were taken from another database than the logs, or that contradict the user.
Problems checkDictionary(const Dictionary& dictionary, const ChangeSource& changeSource);

} // namespace redoscope
