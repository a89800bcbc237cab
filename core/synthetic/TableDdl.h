#pragma once

#include "core/synthetic/DataDictionary.h"

namespace redoscope::synthetic {

/// DDL that acts on the tables of a scenario, besides logging what DataDictionary does. That has to know the table, by
/// its preload() or createTable(). SyntheticLogs::schema keeps each table as it was before any of this.
///
/// As in Oracle, a statement first commits the session's work. It throws std::logic_error if another transaction is
/// using the table, and std::invalid_argument if the table does not allow it. No restore point takes it back.
class TableDdl {
public:
    TableDdl(DataDictionary& dictionary, Session& session) : m_dictionary(&dictionary), m_session(&session) {}

    /// The rows go, and the table gets a new data object id. New rows take the blocks and slots of the old ones. The
    /// table is not clustered or index-organized.
    void truncate(Table& table);
    /// The rows go. To create the table again, make a new one of the same name.
    void dropTable(Table& table);
    void renameTable(Table& table, const std::string& name);

    /// The rows are not touched, so it is NULL in all of them.
    void addColumn(Table& table, Column column);
    void renameColumn(Table& table, const std::string& from, const std::string& to);
    /// Logs an 11.14 for each row piece that stores the column, even as NULL. The column is not in a key, and the table
    /// is not compressed or index-organized.
    void dropColumn(Table& table, const std::string& column);
    /// Only logs those vectors, in the session's transaction, and leaves the rows as they are. It serves to put
    /// together a drop in steps, of several columns, or without DDL.
    void logRemovals(const std::vector<Row>& rows, const std::string& column);

private:
    TableState& lock(Table& table);

    DataDictionary* m_dictionary;
    Session* m_session;
};

} // namespace redoscope::synthetic
