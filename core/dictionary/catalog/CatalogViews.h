#pragma once

#include "core/dictionary/QualifiedName.h"
#include "core/dictionary/catalog/CatalogRows.h"

#include <map>

namespace redoscope {

/// Rows of the DBA_ views, in any order and whatever file they came from. Unlike CatalogRows, they are tied by names.
struct CatalogViews {
    /// DBA_OBJECTS
    struct Object {
        ObjectId id{};
        /// 0 if it has no segment.
        DataObjectId segment{};
        ObjectKind kind = ObjectKind::Table;
        QualifiedName name;
        std::string partition;

        bool operator==(const Object&) const = default;
    };

    enum class KeyKind : std::uint8_t { Primary, Unique, UniqueIndex, Foreign };

    /// DBA_CONSTRAINTS or DBA_INDEXES, with its columns.
    struct Key {
        KeyKind kind = KeyKind::Primary;
        std::string name;
        /// Old rows can break a constraint that was enabled with NOVALIDATE.
        bool validated = true;
        std::map<std::uint16_t, std::string> columnAtPosition;
        /// The constraint that a foreign key refers to.
        QualifiedName parentKey;
        DeleteRule deleteRule = DeleteRule::NoAction;
    };

    struct Table {
        std::vector<CatalogRows::Column> columns;
        /// The stored columns that can be NULL and have a default.
        ColumnNumbers nullableWithDefault;
        std::vector<Key> keys;
        std::vector<Trigger> triggers;
        std::uint16_t clusterKeyColumns = 0;
        bool oracleMaintained = false;
        std::optional<RedoTime> alteredAt;
        /// The line that has `alteredAt`, for a message about it.
        std::optional<std::uint32_t> alteredAtLine;
        /// The rows are known to describe the table wrongly, and the user has been told.
        bool leftOut = false;
        /// It is among the objects, or is a view or a cluster, which have rows in DBA_TAB_COLS too.
        bool listed = false;

        // These are set while the rows are joined.
        bool indexOrganized = false;
        ObjectId id{};
        std::shared_ptr<const TableDefinition> definition;

        CatalogRows::Column* column(std::string_view name);
    };

    /// What an index, a LOB segment or an overflow segment belongs to.
    struct Part {
        QualifiedName table;
        /// It holds the rows of an index-organized table.
        bool holdsRows = false;
        ColumnNumber lobColumn = 0;
    };

    std::deque<Object> objects;
    ByName<Table> tables;
    ByName<Part> indexes;
    ByName<Part> lobs;
    ByName<Part> overflows;
};

/// The kind for an OBJECT_TYPE such as INDEX PARTITION; nothing for objects that the redo never names.
std::optional<ObjectKind> objectKindNamed(std::string_view objectType);

/// Joins the rows into the tables, segments and objects of a source whose file and origin are set. Returns the tables
/// that stay unnamed for want of columns.
std::vector<QualifiedName> defineTables(CatalogViews views, DictionarySource& source, Problems& problems);

} // namespace redoscope
