#pragma once

#include "core/model/index/LobHistory.h"

namespace redoscope {

struct ColumnData {
    ColumnNumber number = 0;
    /// As the row stores it; empty for NULL. An export that names its columns has no such bytes, so text stands in.
    ByteBuffer bytes;
    /// The redo does not list this NULL. It follows from the other side of an update listing the column.
    bool implied = false;
    /// It has no bytes and yet is not NULL: an export without a dictionary gives an empty LOB as HEXTORAW('').
    bool emptyLob = false;
};

/// Ascending by number. A column that is absent is not logged.
using RowImage = std::vector<ColumnData>;

/// Null if the column is not logged.
const ColumnData* findColumn(const RowImage& image, ColumnNumber number);

/// Its texts are in the database's character set.
struct DdlStatement {
    std::string text;
    std::string owner;
    std::string objectName;
};

/// A change with its values, as the logs hold them: no names, no types.
struct Change {
    ChangeId id = ChangeId::None;
    ChangeEntry entry;
    std::uint16_t thread = 0;
    Rba rba;
    /// Absent for an index-organized table, and where the redo does not tell.
    std::optional<RowId> rowId;

    RowImage before;
    RowImage after;
    /// Values from before the change. They hold after it too, unless `after` has the column.
    RowImage supplemental;
    /// The row was compressed, so both images have all its columns, changed or not.
    bool compressed = false;
    /// The redo shows that the row stores at least so many columns, whether or not it logs them; 0 if it does not tell.
    ColumnNumber storedColumns = 0;

    DdlStatement ddl;
    /// For LOB_WRITE, LOB_TRIM and LOB_ERASE.
    struct LobWork {
        ColumnNumber column = 0;
        LobId lob{};
        LobEdit edit;
    };
    std::optional<LobWork> lobWork;

    /// Why the values are not all there. It is the index's finding, or one that needed the values.
    NotDecoded fault = NotDecoded::No;
    /// The log has changed or gone since it was indexed.
    std::optional<Problem> readError;
    /// Why an imported change is incomplete; empty if it is not.
    Message importFault;

    bool isWhole() const { return fault == NotDecoded::No && !readError && importFault.empty(); }
};

} // namespace redoscope
