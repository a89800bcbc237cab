#pragma once

#include "core/synthetic/Database.h"

namespace redoscope::synthetic {

/// OBJ$.TYPE# of a table, and CDEF$.TYPE# of a primary key.
constexpr int tableType = 2;
constexpr int primaryKeyType = 2;

/// Takes names with spaces between. Those of text columns have a $ in front, and those of dates an @.
std::vector<Column> systemColumns(std::string_view names);

/// The data dictionary's tables OBJ$, TAB$, COL$, CDEF$ and CCOL$, and what DDL does to them. Each statement is one
/// transaction with its text and its row changes. The tables of the scenario do not change: use TableDdl for that,
/// or write rows of a new shape to another table with the same object id.
class DataDictionary {
public:
    /// The fewer the columns that updates list, the less they tell of which row they change.
    enum class Updates : std::uint8_t { ListAllColumns, ListChangedColumns };

    explicit DataDictionary(Database& database, Updates updates = Updates::ListAllColumns);

    /// Enters a table that was there before the first log.
    void preload(const Table& table);

    void createTable(Session& session, const Table& table);
    void addColumn(Session& session, const Table& table, const Column& column);
    void renameColumn(Session& session, const Table& table, const std::string& from, const std::string& to);
    void modifyColumn(Session& session, const Table& table, const Column& column);
    void setUnused(Session& session, const Table& table, const std::string& column);
    /// `rewriteRows` runs in the statement's transaction, before the dictionary changes.
    void dropColumn(Session& session, const Table& table, const std::string& column,
                    const std::function<void()>& rewriteRows = {});
    void renameTable(Session& session, const Table& table, const std::string& name);
    /// A MOVE changes the same rows.
    void truncate(Session& session, const Table& table, DataObjectId newSegment);
    void addPartition(Session& session, const Table& table, const std::string& name, ObjectId id);
    void dropTable(Session& session, const Table& table);

    /// What the dictionary now says of each table.
    struct Entry {
        ObjectId id{};
        std::string owner;
        std::uint32_t ownerId = 0;
        std::string name;
        /// The columns are in stored order.
        std::vector<Column> columns;
        std::vector<ColumnNumber> key;
    };
    std::vector<Entry> entries() const;

    /// The character set of a column of that type, as COL$ has it: its id and its form.
    static std::pair<int, int> characterSetOf(DataType type);

private:
    struct Described {
        Entry entry;
        Row object;
        Row table;
        std::vector<Row> columns;
        std::vector<Row> keyRows;
    };

    /// Without a session the rows are preloaded.
    void describe(Session* session, const TableSchema& schema);
    void alter(Session& session, const Table& table, const std::string& clause,
               const std::function<void(Described&)>& work);
    void update(Session& session, const Row& row, Assignments assignments) const;
    static std::size_t placeOf(const Described& described, const std::string& column);

    Database* m_database;
    Updates m_updates;
    Table* m_objects;
    Table* m_tables;
    Table* m_columns;
    Table* m_constraints;
    Table* m_constraintColumns;
    std::map<ObjectId, Described> m_described;
    std::uint32_t m_lastConstraint = 7000;
};

} // namespace redoscope::synthetic
