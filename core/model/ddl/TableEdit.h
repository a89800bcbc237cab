#pragma once

#include "core/model/ddl/CatalogImage.h"

namespace redoscope {

/// The net change that one transaction made to one row of a dictionary table.
struct RowEdit {
    /// Absent where the row did not exist.
    std::optional<CatalogImage> before;
    std::optional<CatalogImage> after;

    /// One of the two images, for what is the same in both, such as the row's key.
    const CatalogImage& either() const { return after ? *after : *before; }
};

/// What one transaction did to the definition of one table. Undo has the old values, so it can be taken either way.
struct TableEdit {
    /// The SCN and the record of the transaction's commit.
    Scn scn{};
    RecordPosition record;
    bool creates = false;
    bool drops = false;
    /// Rows of it are missing, or could not be told from those of another table.
    bool doubtful = false;
    /// The table's names. Each is empty if the logs do not tell it.
    std::string nameBefore;
    std::string nameAfter;
    std::string owner;
    /// From the flags of the table's row in OBJ$.
    bool oracleMaintained = false;
    /// Its row in TAB$, and those in COL$, CDEF$ and CCOL$.
    std::optional<RowEdit> table;
    std::vector<RowEdit> columns;
    std::vector<RowEdit> constraints;
    std::vector<RowEdit> constraintColumns;

    /// Whether it changes names, types, sizes or keys.
    bool changesDefinition() const;
    /// Whether it sets or clears a NOT NULL or a default. Rows are read as before, so an edit that does no more than
    /// that fits any definition.
    bool changesColumnRules() const;
};

enum class Direction : std::uint8_t { Forwards, Backwards };

/// The definition on the other side of the edit. Nothing if `table` is not what the edit found on this side.
std::optional<TableDefinition> applyEdit(TableDefinition table, const TableEdit& edit, Direction direction);

/// Whether the two give a column different sizes or rules, where both know them.
bool declareDifferently(const TableDefinition& left, const TableDefinition& right);

/// Whether only a NOT NULL or a default tells the two apart, so that either one serves to read the rows of both.
bool differOnlyInRules(const TableVersion& earlier, const TableVersion& later);

} // namespace redoscope
