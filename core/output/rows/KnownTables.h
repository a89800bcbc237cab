#pragma once

#include "core/output/plan/ScriptPlanner.h"
#include "core/output/rows/PastRows.h"

#include <deque>

namespace redoscope {

/// One table from its creation to its drop, with all that the logs hold of it.
struct KnownTable {
    ObjectKey object;
    TableKey key;
    /// Empty if no dictionary has it.
    TableLineage::Versions versions;
    /// Null if the logs have no change to its rows.
    const LoggedTable* logged = nullptr;
    /// Its own DDL, without that of other tables which had its name before or after it. Ascending.
    std::vector<TableEvent> events;
    /// An export goes by names. It has one table for all that have had a name, and two for one that was renamed.
    bool isOfExport = false;

    std::span<const ChangeId> changes() const {
        return logged != nullptr ? std::span<const ChangeId>(logged->changes) : std::span<const ChangeId>();
    }
    /// The place among `versions`, which must not be empty.
    std::size_t versionAt(Scn scn) const;
    TableName nameAt(Scn scn) const;
    /// Whether no DDL has been followed through its definition, so that only the texts tell of its columns' history.
    bool hasOneDefinition() const;
    /// Whether changes under its name are to another table after that DDL.
    bool endsAt(const DdlEffect& effect) const;
    /// Its DROP, unless it was made again; null if there is none.
    const TableEvent* drop() const;
};

constexpr Scn scnBefore(Scn scn) {
    return Scn{std::max<std::uint64_t>(toNumber(scn), 1) - 1};
}

/// The SCN from which others see the work of a change: that of its commit, or else its own.
Scn effectiveScn(ChangeId change, const Planning& planning);

/// `change` is DDL, or a DELETE.
Accident accidentOf(Accident::Kind kind, ChangeId change, Planning& planning);
/// Nothing for DDL that removes no data.
std::optional<Accident> accidentOf(const TableEvent& event, Planning& planning);

/// Finds tables by their name or their objects. What it returns lives as long as it does.
class KnownTables {
public:
    explicit KnownTables(Planning& planning);

    /// Those of which the logs have rows, DDL or dropped values, and those that have been asked for.
    const std::deque<KnownTable>& all() const { return m_tables; }
    /// Null if neither the logs nor the dictionary have it.
    const KnownTable* find(ObjectKey object);
    /// For a row change or DDL; null if it is to no table.
    const KnownTable* of(ChangeId change);
    /// All that have had the name, as a user types it. Those that the logs tell of hide the others, unless `evenQuiet`.
    std::vector<const KnownTable*> named(std::string_view name, bool evenQuiet = false);
    /// Why named() finds nothing.
    Problem unknown(std::string_view name) const;

private:
    const KnownTable& add(ObjectKey object, const TableKey& key, TableLineage::Versions versions);
    std::vector<TableEvent> eventsByName(const KnownTable& table) const;
    void keepOwnEvents(KnownTable& table) const;
    std::vector<const KnownTable*> matching(const std::function<bool(const TableName&)>& isMeant, bool evenQuiet);

    Planning& m_planning;
    std::deque<KnownTable> m_tables;
    std::map<TableKey, const KnownTable*> m_byKey;
};

} // namespace redoscope
