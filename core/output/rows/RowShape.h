#pragma once

#include "core/output/rows/KnownTables.h"

namespace redoscope {

/// The columns that a table had at one SCN, and where the changes of other times have them.
class RowShape {
public:
    RowShape(const KnownTable& table, Scn scn, Planning& planning);

    /// Keeps only these columns, in this order.
    void narrowTo(const ColumnNumbers& numbers);

    const TableDefinition& definition() const { return m_definition; }
    /// In the user's order.
    const std::vector<ColumnDefinition>& columns() const { return m_columns; }
    /// The table had columns that its definition lacks.
    bool lacksColumns() const { return m_lacksColumns; }
    /// The SCN at which the column was added with NULL in all rows; 0 if it was not, or not in the logs.
    Scn addedAsNullAt(std::size_t place) const { return m_addedAsNullAt[place]; }

    /// False where the text of DDL shows that a column of that name was another one at that SCN.
    bool isSameColumnAt(const std::string& name, Scn scn) const;

    static constexpr std::uint16_t absent = 0xFFFF;
    /// By column number, the places among columns(). Null for a definition that is none of the table's.
    const std::vector<std::uint16_t>* placesIn(const TableDefinition* definition) const;

private:
    void defineByRedo(const KnownTable& table, Planning& planning);
    void followDdlText(const KnownTable& table, Scn scn, Planning& planning);
    void link(const KnownTable& table, std::size_t version);
    void findAddedColumns(const KnownTable& table, Scn scn, Planning& planning);

    TableDefinition m_definition;
    std::vector<ColumnDefinition> m_columns;
    bool m_lacksColumns = false;
    /// The SCN of the shape, and those at which DDL has added or dropped a column of each name.
    Scn m_scn;
    std::multimap<std::string, Scn> m_turnovers;
    std::vector<Scn> m_addedAsNullAt;
    std::vector<std::pair<const TableDefinition*, std::vector<std::uint16_t>>> m_places;
};

} // namespace redoscope
