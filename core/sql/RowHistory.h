#pragma once

#include "core/io/BulkMemory.h"
#include "core/sql/ScriptSource.h"

namespace redoscope {

/// The tests that a row passes, by column: " = 1" or " is null". A column that SQL cannot test is absent.
using KnownRow = std::map<ColumnNumber, std::string>;

constexpr std::string_view nullTest = " is null";

/// Nothing if SQL cannot test the column for that value.
std::optional<std::string> testFor(const NamedColumn& column, const Cell& cell, const ScriptOptions& options);

/// What other changes of the same row tell about it. A ROWID names one row only from an INSERT to a DELETE, so the
/// changes are cut into such lives. A table's changes are read when the first of them is asked about, and then take 24
/// bytes each; values are read again when needed.
class RowHistory {
public:
    struct Past {
        enum class Row : std::uint8_t {
            Original, ///< It is where the logs say.
            Inserted, ///< The script has inserted it, under another ROWID.
            Gone,     ///< It was deleted later, and the script has not brought it back.
        };

        Row row = Row::Original;
        /// Just before the change's statement.
        KnownRow values;
    };

    /// `keepGoing` is asked now and then during long work.
    RowHistory(ScriptSource& source, std::function<bool()> keepGoing);

    /// For each change of the script, in the script's order.
    void noteWritten(ChangeId id) { m_written.insert(id); }
    void noteWritten(const NamedChange& change) { noteWritten(change.raw.id); }
    void noteLeftOut(const NamedChange& change);

    Past recall(const NamedChange& change);
    /// Whether the statement that would have inserted the change's row was left out.
    bool lacksInsert(const NamedChange& change);
    /// Whether that is so for any row of its table.
    bool mayLackInsert(ChangeId id);

private:
    struct Entry {
        RowId rowId;
        ChangeId change = ChangeId::None;
        /// The places of the first entry of its life, and of the first since which no change can have been missed.
        std::uint32_t life = 0;
        std::uint32_t run = 0;
    };

    /// A row's values after so many entries, kept so that a busy row is not read from its start again and again.
    struct Cursor {
        std::uint32_t steps = 0;
        const TableDefinition* table = nullptr;
        KnownRow values;
    };

    struct Table {
        /// Emptied when `entries` is filled.
        BulkVector<ChangeId> unread;
        /// By ROWID, then in order.
        BulkVector<Entry> entries;
        /// Changes that could be to any row, since they have no ROWID. Ascending.
        std::vector<ChangeId> blind;

        bool hasBlind(ChangeId first, ChangeId last) const;
    };

    struct Life {
        const Table* table = nullptr;
        std::uint32_t first = 0;
        std::uint32_t place = 0;
        std::uint32_t last = 0;
    };

    enum class Towards : std::uint8_t { Old, New };

    const Table& load(TableKey key);
    void cutIntoLives(Table& table) const;
    std::optional<Life> lifeOf(const NamedChange& change);
    /// The change for which the script would insert the row; None if the logs do not have it.
    ChangeId insertOf(const Life& life) const;
    Cursor valuesFromScript(const Life& life);
    Cursor valuesFromLogs(const Life& life);
    void apply(ChangeId id, Towards towards, Cursor& cursor);
    Cursor takeCursor(ChangeId start);
    void keepCursor(ChangeId start, const Cursor& cursor);

    ScriptSource& m_source;
    std::function<bool()> m_keepGoing;
    ChangeSet m_written;
    ChangeSet m_leftOutInserts;
    std::set<TableKey> m_withLeftOutInserts;
    std::optional<std::map<TableKey, Table>> m_tables;
    /// By the change that they start from.
    std::map<ChangeId, Cursor> m_cursors;
};

} // namespace redoscope
