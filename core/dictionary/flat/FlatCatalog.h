#pragma once

#include "core/dictionary/catalog/CatalogRows.h"
#include "core/dictionary/flat/FlatRow.h"

namespace redoscope {

/// Gathers the rows of a flat file. Each add function takes a row of one table, and keeps nothing of one that is not
/// intact.
class FlatCatalog {
public:
    /// Whether the rows are still in the database's character set, or have been converted to UTF-8.
    enum class Names : std::uint8_t { AsStored, Converted };

    void addDatabase(FlatRow& row);
    /// Looks only at the id and the name: the other columns hold password hashes.
    void addUser(FlatRow& row);
    void addObject(FlatRow& row);
    void addTable(FlatRow& row);
    void addColumn(FlatRow& row);
    void addConstraint(FlatRow& row);
    void addConstraintColumn(FlatRow& row);

    /// Gives Unknown if the file neither names the character set nor has a text column.
    CharacterSetId databaseCharacterSet() const;

    /// Fails if one of the tables that names are made from is missing altogether.
    Result<DictionarySource> define(const std::string& path, Names names, Problems& problems) &&;

private:
    void convertNames(const std::string& path, Problems& problems);
    void dropIncompleteTables(const std::string& path, Problems& problems);
    void dropIncompleteKeys();
    void addPartitions(DictionarySource& source);

    /// Calls `visit` with the id of the object, or 0 for a user, and the name.
    template <typename Visit>
    void forEachName(Visit visit);

    CatalogRows m_rows;
    DictionaryOrigin m_origin;
    /// The partitions and subpartitions of tables, with their own names.
    std::vector<std::pair<ObjectId, std::string>> m_partitions;
    /// How many columns each table and each key should have.
    std::unordered_map<ObjectId, std::size_t> m_columnCounts;
    std::unordered_map<std::uint32_t, std::size_t> m_keyLengths;
};

} // namespace redoscope
