#pragma once

#include "core/sql/RowHistory.h"

namespace redoscope {

enum class FoundBy : std::uint8_t {
    Nothing, ///< An INSERT needs no row.
    Key,
    AllColumns,  ///< One of the rows that agree in every column.
    SomeColumns, ///< Nothing proves that only one row has these values.
    RowId,
};

/// Makes the WHERE clauses of one script, in the script's order.
class RowFinder {
public:
    struct Condition {
        /// Never empty.
        std::vector<std::string> tests;
        FoundBy by = FoundBy::Key;
    };

    RowFinder(ScriptSource& source, RowHistory& history) : m_source(source), m_history(history) {}

    /// With `testAll`, a key does not do alone: the row must still have all the logged values. Throws Refusal.
    Condition find(const NamedChange& change, bool testAll);

    /// What find() gives if the change itself logs a key. That does not depend on other changes.
    std::optional<Condition> findByLoggedKey(const NamedChange& change, bool testAll);

    /// From here on no ROWID is used, since DDL that the script runs can move any row.
    void forgetRowIds() { m_rowIdsHold = false; }

    /// Tables in which a ROWID was used after a statement had taken any one of several equal rows. That may have been
    /// the row of that ROWID, so the script has to be made again, with preferRowIds() for these.
    const std::set<TableKey>& mixedTables() const { return m_mixed; }
    void preferRowIds(std::set<TableKey> tables) { m_preferRowIds = std::move(tables); }

private:
    enum class Columns : std::uint8_t { OfKeys, Written, All };

    KnownRow loggedValues(const NamedChange& change, Columns which);
    std::optional<Condition> byKey(const NamedChange& change, const KnownRow& row, bool testAll);
    Condition byValues(const NamedChange& change, const KnownRow& row);
    Condition byRowId(const NamedChange& change);
    bool rowIdHolds(const NamedChange& change, const RowHistory::Past& past) const;

    ScriptSource& m_source;
    RowHistory& m_history;
    bool m_rowIdsHold = true;
    std::set<TableKey> m_preferRowIds;
    std::set<TableKey> m_interchanged;
    std::set<TableKey> m_mixed;
};

} // namespace redoscope
