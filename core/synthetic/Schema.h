#pragma once

#include "core/synthetic/Options.h"
#include "core/types/ColumnType.h"

#include <map>

namespace redoscope::synthetic {

/// All segments are in this tablespace, unless a table asks for SYSTEM.
constexpr std::uint32_t userTablespace = 4;

/// How a CLOB or BLOB column is stored. Compression, the cache and header blocks are for SecureFiles.
struct LobStorage {
    /// Before 11g every LOB is a BasicFile.
    bool secureFile = true;
    /// A value of up to 3,900 bytes stays in the row.
    bool inRow = true;
    bool compressed = false;
    /// Blocks are changed in the cache (26.2) rather than written directly (26.6).
    bool cached = false;
    /// Even a short extent list goes to a header block.
    bool headerBlock = false;
    /// The pages of a BasicFile are written by 21.1, whose layout is not known, rather than by 19.1.
    bool cachedBasicFile = false;
};

struct Column {
    std::string name;
    DataType type = DataType::Number;
    /// For the dictionary only; 0 gives a usual length for the type.
    std::uint32_t length = 0;
    LobStorage lob;
    /// These too are for the dictionary only: no value is checked. The columns of a key are made NOT NULL.
    bool notNull = false;
    std::optional<std::int16_t> precision;
    std::optional<std::int16_t> scale;

    bool isLob() const { return type == DataType::Clob || type == DataType::Blob; }
    /// COL$.LENGTH and COL$.SCALE, which have a usual value where none is given.
    std::uint32_t dictionaryLength() const;
    std::optional<std::int16_t> dictionaryScale() const;
};

struct TableOptions {
    /// The first pluggable database by default, if there is one.
    std::optional<ContainerId> container;
    std::optional<ObjectId> objectId;
    /// Differs from the object id in a table that has been truncated or moved.
    std::optional<DataObjectId> dataObjectId;
    SupplementalLogging supplementalLogging = SupplementalLogging::Minimal;

    /// Tables that name the same cluster share its blocks. Their first columns are the cluster key.
    std::string cluster;
    std::uint8_t clusterKeyColumns = 1;

    /// The rows live in the index of the key, which must be the first columns. There is no overflow segment.
    bool indexOrganized = false;

    /// A longer row is chained, as is one with more than 255 columns. At least 32.
    std::uint16_t pieceBytes = 8000;
    /// Fills each piece to the brim by cutting a column. Otherwise only a column longer than a piece is cut.
    bool cutColumns = false;
    bool rowDependencies = false;
    /// Inserted rows of short values are in block-compressed form, and migrate on their first update.
    bool compressed = false;
    /// In a TDE tablespace: the fields of its vectors are noise.
    bool encrypted = false;
    /// A delete ends with an 11.16 that logs the unstored trailing columns as NULL. Needs supplemental logging.
    bool deletesLogTrailingNulls = false;
    /// A row is inserted with empty LOBs, which an update then fills.
    bool fillLobsLater = false;
    /// Array operations take compressed rows too, whose values are then logged nowhere.
    bool compressedArrays = false;
    /// The undo of its rows names tablespace 0.
    bool inSystemTablespace = false;
};

struct LobSegment {
    ObjectId objectId{};
    ObjectId indexId{};
    Dba indexHeader{};
};

struct TableSchema {
    ContainerId container{};
    std::string owner;
    std::string name;
    ObjectId objectId{};
    DataObjectId dataObjectId{};
    /// In stored order: columns[0] is column number 1.
    std::vector<Column> columns;
    std::vector<ColumnNumber> key;
    /// The index behind the key.
    std::optional<ObjectId> indexId;
    std::map<ColumnNumber, LobSegment> lobSegments;
    TableOptions options;

    /// Throws std::invalid_argument if there is no such column.
    ColumnNumber columnNumber(std::string_view columnName) const;
    /// The leading columns that rows leave to their cluster's key row.
    ColumnNumber clusterKeyColumns() const { return options.cluster.empty() ? 0 : options.clusterKeyColumns; }
    /// The leading columns that are stored apart from the rest of the row.
    std::size_t separateKeyColumns() const { return options.indexOrganized ? key.size() : clusterKeyColumns(); }
};

struct UserSchema {
    std::string name;
    std::uint32_t id = 0;
};

struct ContainerSchema {
    ContainerId id{};
    std::uint32_t uid = 0;
    std::string name;
    std::vector<UserSchema> users;
};

/// What a dictionary of the database knows, as of the first log.
struct Schema {
    DatabaseOptions database;
    std::uint32_t activationId = 0;
    std::vector<ContainerSchema> containers;
    std::vector<TableSchema> tables;
};

} // namespace redoscope::synthetic
