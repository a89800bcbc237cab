#pragma once

#include "core/model/changes/NamedChange.h"

#include <map>

namespace redoscope {

/// What is known of one row's values at one moment. It is moved along the row's timeline, one change at a time.
class RowValues {
public:
    struct Known {
        std::string name;
        ColumnType type;
        /// A value or NULL, never "not logged".
        Cell cell;
    };

    /// A column that is absent is not known.
    const std::map<ColumnNumber, Known>& columns() const { return m_columns; }
    /// Null if it is not known.
    const Known* find(ColumnNumber number) const;

    /// Follows DDL that has renamed, renumbered or dropped columns, up to the definition of that change.
    void carryOverTo(const NamedChange& change);
    /// Makes it the row as the change left it. A deleted row keeps its last values.
    void redo(const NamedChange& change);
    /// Takes back the columns that the change wrote, and no others.
    void undo(const NamedChange& change);
    /// Takes what the change logs of the row as it found it.
    void observe(const NamedChange& change);
    /// The two halves of redo(), for a row that has missed other changes: the first takes only what is not known yet.
    void learn(const NamedChange& change);
    void write(const NamedChange& change);
    void forget() { m_columns.clear(); }

private:
    void put(const NamedColumn& column, const Cell& cell);

    const TableDefinition* m_table = nullptr;
    std::map<ColumnNumber, Known> m_columns;
};

} // namespace redoscope
