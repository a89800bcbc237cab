#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace redoscope {

/// One thing that a DDL statement does to a table.
struct DdlEffect {
    enum class Kind : std::uint8_t {
        Created,
        Dropped,
        /// FLASHBACK TABLE ... TO BEFORE DROP
        Undropped,
        Truncated,
        /// A partition was truncated, dropped or exchanged, or a MOVE kept only some rows.
        PartitionReplaced,
        /// The rows stay, but can have other ROWIDs.
        Moved,
        Renamed,
        ColumnAdded,
        ColumnDropped,
        ColumnRenamed,
        /// The statement gives it an identity column, in Dameng's syntax or Oracle's.
        GotIdentity,
        Other,
    };

    Kind kind = Kind::Other;
    /// Empty where the statement does not qualify the name.
    std::string owner;
    /// Empty for all tables of the owner.
    std::string table;
    /// For the kinds that are about a column; of a renamed one, its old name.
    std::string column;
    /// A TRUNCATE can also empty the table's descendants, or be of a cluster, whose tables it does not name.
    enum class Reach : std::uint8_t { Table, Descendants, Cluster } reach = Reach::Table;

    /// Whether rows or values vanish or appear by it, with no row change in the logs.
    bool changesData() const { return replacesRows() || kind == Kind::ColumnDropped; }
    bool endsRowIds() const { return replacesRows() || kind == Kind::Moved; }
    bool replacesRows() const {
        return kind == Kind::Dropped || kind == Kind::Truncated || kind == Kind::PartitionReplaced;
    }
};

/// From the text alone, which is all that an export tells of DDL. Empty for a statement that is about no table.
std::vector<DdlEffect> effectsOfDdl(std::string_view statement);

} // namespace redoscope
