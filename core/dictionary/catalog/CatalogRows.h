#pragma once

#include "core/base/Flags.h"
#include "core/dictionary/Dictionary.h"

namespace redoscope {

/// Rows of Oracle's base dictionary tables, in any order and whatever file they came from. Of the columns that are sets
/// of flags, the lowest 64 bits hold all that we use.
struct CatalogRows {
    enum class ConstraintType : std::uint16_t { PrimaryKey = 2, Unique = 3 };
    enum class ObjectFlag : std::uint64_t { Secondary = 0x10, OracleMaintained = 0x400000 };
    enum class TableProperty : std::uint64_t { IndexOrganized = 0x40, Overflow = 0x200, Clustered = 0x400 };
    enum class ColumnProperty : std::uint64_t {
        Virtual = 0x08,
        Hidden = 0x20,
        StoredAsLob = 0x80,
        SystemGenerated = 0x100,
        BeingDropped = 0x4000,
        Unused = 0x8000,
        Expression = 0x10000,
        CountsCharacters = 0x800000,
        Encrypted = 0x4000000,
        DefaultNotStored = 0x40000000,
        IdentityAlways = std::uint64_t{1} << 37,
        IdentityByDefault = std::uint64_t{1} << 38,
        Guard = std::uint64_t{1} << 39,
    };

    /// OBJ$
    struct Object {
        ObjectId id{};
        /// 0 if it has no segment.
        DataObjectId segment{};
        std::uint32_t owner = 0;
        std::string name;
        bool isSequence = false;
        Flags<ObjectFlag> flags;
        /// STIME, which unlike MTIME is not moved by a grant.
        std::optional<RedoTime> alteredAt;
    };

    /// TAB$
    struct Table {
        ObjectId id{};
        DataObjectId segment{};
        std::uint16_t clusterKeyColumns = 0;
        Flags<TableProperty> properties;
    };

    /// COL$
    struct Column {
        /// COL#, SEGCOL# and INTCOL#.
        std::uint16_t position = 0;
        ColumnNumber stored = 0;
        std::uint16_t internalNumber = 0;
        std::string name;
        /// The type as the plain columns of COL$ give it; `properties` adds the rest.
        ColumnType type;
        Flags<ColumnProperty> properties;
        /// From NULL$, DEFLENGTH and SPARE3. Each is empty if the source lacks it.
        std::optional<bool> notNull;
        std::optional<bool> hasDefault;
        std::optional<std::uint32_t> characters;
        /// False if the source cannot tell whether `properties` should have CountsCharacters.
        bool tellsLengthUnit = true;
    };

    /// TABPART$, TABCOMPART$ and TABSUBPART$
    struct Partition {
        ObjectId id{};
        DataObjectId segment{};
        /// The table, or for a subpartition the partition.
        ObjectId parent{};
    };

    /// CDEF$
    struct Constraint {
        std::uint32_t id = 0;
        ConstraintType type{};
    };

    std::unordered_map<std::uint32_t, std::string> users;
    std::unordered_map<ObjectId, Object> objects;
    std::vector<Table> tables;
    std::unordered_map<ObjectId, std::vector<Column>> columnsOfTable;
    std::vector<Partition> partitions;
    std::vector<Partition> subpartitions;
    std::unordered_map<ObjectId, std::vector<Constraint>> constraintsOfTable;
    /// CCOL$: the INTCOL# of each column of a constraint.
    std::unordered_map<std::uint32_t, std::vector<std::uint16_t>> columnsOfConstraint;
};

/// OBJ$.TYPE# of a sequence.
inline constexpr std::uint16_t sequenceObjectType = 6;
/// COL$.CHARSETFORM of a column in the national character set.
inline constexpr std::uint8_t nationalCharsetForm = 2;

/// COL$.NULL$ is positive for NOT NULL. What a negative one means is not known.
inline std::optional<bool> marksNotNull(std::optional<std::int64_t> nullFlag) {
    return nullFlag && *nullFlag >= 0 ? std::optional(*nullFlag > 0) : std::nullopt;
}

/// Whether OBJ$.FLAGS show an Oracle-maintained table, or one that stores a domain index.
bool marksOracleMaintained(Flags<CatalogRows::ObjectFlag> flags);

/// The rows of an index-organized table are logged under its index and its overflow segment. Where those have generated
/// names, the names end in the id of the table.
std::optional<ObjectId> tableInGeneratedName(std::string_view name);

/// Joins the rows into the tables, segments, sequences and users of a source whose file is set.
void defineTables(const CatalogRows& rows, DictionarySource& source, Problems& problems);

} // namespace redoscope
