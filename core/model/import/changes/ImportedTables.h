#pragma once

#include "core/model/import/rows/ExportedContainers.h"
#include "core/model/import/statements/Statement.h"

#include <map>
#include <set>
#include <tuple>

namespace redoscope {

struct ListedTable;

enum class ImportedTableId : std::uint32_t { None = 0xFFFFFFFF };

/// Stands for the rest of a row of which no statement is known to name all columns. It keeps a script from taking the
/// columns that are known for the whole row.
inline constexpr std::string_view otherColumnsName = "(other columns)";

/// The tables that the statements of an export imply.
class ImportedTables {
public:
    void setContainers(ExportedContainers containers) { m_containers = std::move(containers); }
    /// Records an object that LogMiner had no dictionary for.
    void noteUnnamed(ContainerId container, ObjectId object) { m_unnamed[container].insert(object); }

    ImportedTableId find(ContainerId container, const std::string& owner, const std::string& name);
    /// Where DDL names no owner: the only table of that name, or else one without an owner.
    ImportedTableId findByName(ContainerId container, const std::string& name);

    /// The table's object id: `stated` if no other table has it, or else a number that no database gives out.
    ObjectId objectOf(ImportedTableId id, ObjectId stated);

    /// Records the data object id of a ROWID in the table.
    void noteSegment(ImportedTableId id, DataObjectId segment) { m_tables[toNumber(id)].segments.insert(segment); }

    /// Takes the names and the types of a statement's columns.
    void observe(ImportedTableId id, const Terms& terms, bool quotedNumbers);
    /// Records that these are all of the table's columns, in their order.
    void observeWholeRow(ImportedTableId id, const Terms& terms);
    /// Numbers the columns. Call it once, after all statements.
    void finish();

    const TableDefinition& operator[](ImportedTableId id) const { return m_tables[toNumber(id)].definition; }

    /// Where the dictionary has a table of the same name, its columns and keys go first. Each container gets a source
    /// that has its name.
    void addTo(Dictionary& dictionary) const;

private:
    struct Table {
        ContainerId container{};
        TableDefinition definition;
        std::vector<ObjectId> objects;
        std::set<DataObjectId> segments;
        /// How many columns the widest whole row had; 0 if there was none.
        std::size_t wholeWidth = 0;
    };

    /// The owner of a dictionary's table. The USER_ views name none, so where several schemas of the export have a
    /// table of that name, the object ids decide.
    std::optional<std::string> ownerOf(const ListedTable& listed) const;
    /// Lets the definitions of a container that the dictionary knows by another id name its unnamed objects.
    void addUnnamedTo(Dictionary& dictionary) const;

    ExportedContainers m_containers;
    std::map<ContainerId, std::set<ObjectId>> m_unnamed;
    std::vector<Table> m_tables;
    /// By container, name and owner.
    std::map<std::tuple<ContainerId, std::string, std::string>, ImportedTableId> m_ids;
    std::map<std::pair<ContainerId, ObjectId>, ImportedTableId> m_objects;
};

} // namespace redoscope
