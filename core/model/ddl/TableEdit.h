#pragma once

#include "core/model/ddl/CatalogImage.h"

namespace redoscope {

/// The net change that one transaction made to one row of a dictionary table.
struct RowEdit {
    /// Absent where the row did not exist.
    std::optional<CatalogImage> before;
    std::optional<CatalogImage> after;

    /// For what stays the same, such as the row's key.
    const CatalogImage& either() const { return after ? *after : *before; }
};

/// What one transaction did to the definition of one table. Undo has the old values, so it can be taken either way.
struct TableEdit {
    /// Of its commit.
    Scn scn{};
    RecordPosition record;
    bool creates = false;
    bool drops = false;
    /// Rows of it are missing, or could not be told from those of another table.
    bool doubtful = false;
    /// Either can be empty.
    std::string nameBefore;
    std::string nameAfter;
    std::string owner;
    /// Its row in OBJ$ says so.
    bool oracleMaintained = false;
    /// Its row in TAB$, and those in COL$, CDEF$ and CCOL$.
    std::optional<RowEdit> table;
    std::vector<RowEdit> columns;
    std::vector<RowEdit> constraints;
    std::vector<RowEdit> constraintColumns;

    bool changesDefinition() const;
};

enum class Direction : std::uint8_t { Forwards, Backwards };

/// The definition on the other side of the edit. Nothing if `table` is not what the edit found on this side.
std::optional<TableDefinition> applyEdit(TableDefinition table, const TableEdit& edit, Direction direction);

} // namespace redoscope
