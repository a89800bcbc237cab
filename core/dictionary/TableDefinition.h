#pragma once

#include "core/base/Identifiers.h"
#include "core/base/RedoTime.h"
#include "core/types/ColumnType.h"

#include <string>
#include <vector>

namespace redoscope {

/// A stored column. Virtual columns are in no row, so they have no definition here.
struct ColumnDefinition {
    ColumnNumber number = 0;
    std::string name;
    ColumnType type;
    /// COL#: where the user sees the column, from 1; 0 if hidden.
    std::uint16_t position = 0;
    /// Unused, guard and other columns of Oracle's making keep their place in the row, but SQL cannot name them.
    bool internal = false;
    /// Added with a default that older rows do not store, so that absence from a row does not mean NULL.
    bool defaultNotStored = false;
    bool identityAlways = false;
    /// The type was guessed from values, and no one has confirmed it.
    bool guessed = false;
    /// True for an identity column of any kind, including those with `identityAlways`.
    bool identity = false;
    /// Whether it is NOT NULL; nothing if the source does not tell.
    std::optional<bool> notNull = {};
    /// Whether it has a DEFAULT; nothing if the source does not tell. No source has the expression.
    std::optional<bool> hasDefault = {};
    /// Whether its length was declared in characters; nothing if the source does not tell. `type.length` is in bytes.
    std::optional<bool> countsCharacters = {};
    /// That length in characters, if the source tells.
    std::optional<std::uint32_t> characters = {};
};

using ColumnNumbers = std::vector<ColumnNumber>;

/// What becomes of a row when its parent row is deleted.
enum class DeleteRule : std::uint8_t { NoAction, Cascade, SetNull };

/// As Oracle spells it: NO ACTION, CASCADE or SET NULL.
std::string_view toString(DeleteRule rule);

/// An enabled foreign key, in the table that refers to another.
struct ForeignKey {
    std::string name;
    /// In the order of the key; 0 for a virtual column.
    ColumnNumbers columns;
    /// The parent is empty where the source does not have it.
    std::string parentOwner;
    std::string parentTable;
    /// The parent's column for each of `columns`.
    std::vector<std::string> parentColumns;
    DeleteRule deleteRule = DeleteRule::NoAction;

    bool operator==(const ForeignKey&) const = default;
};

/// An enabled trigger. It fires again when a script is run.
struct Trigger {
    std::string owner;
    std::string name;
    /// Such as BEFORE EACH ROW.
    std::string timing;
    /// Such as INSERT OR UPDATE.
    std::string events;

    bool operator==(const Trigger&) const = default;
};

struct TableDefinition {
    /// Empty where the source does not tell.
    std::string owner;
    std::string name;
    /// Ascending by number; there can be holes.
    std::vector<ColumnDefinition> columns;
    ColumnNumbers primaryKey;
    std::vector<ColumnNumbers> uniqueKeys;
    /// How many leading columns are the key of the table's cluster.
    std::uint16_t clusterKeyColumns = 0;
    bool indexOrganized = false;
    /// Only our own export lists foreign keys and triggers, so an empty list proves nothing.
    std::vector<ForeignKey> foreignKeys;
    std::vector<Trigger> triggers;
    /// The source marks it as a table that Oracle fills by itself, such as a materialized view log.
    bool oracleMaintained = false;
    /// When the definition was last changed, by the server's clock, if the source tells.
    std::optional<RedoTime> alteredAt;

    const ColumnDefinition* column(ColumnNumber number) const;
    /// An exact match wins; otherwise letter case is ignored.
    const ColumnDefinition* columnNamed(std::string_view columnName) const;
    /// OWNER.NAME, or NAME alone; for display, not for SQL.
    std::string displayName() const;
};

} // namespace redoscope
