#pragma once

#include "core/base/Message.h"
#include "core/base/io/CsvReader.h"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace redoscope {

/// The columns of DBA_OBJECTS and DBA_TAB_COLS that we read.
enum class ViewField : std::uint8_t {
    ConId,
    Owner,
    ObjectName,
    SubobjectName,
    ObjectId,
    DataObjectId,
    ObjectType,
    LastDdlTime,
    Timestamp,
    Secondary,
    OracleMaintained,
    TableName,
    ColumnName,
    DataType,
    DataTypeOwner,
    DataLength,
    DataPrecision,
    DataScale,
    Nullable,
    ColumnId,
    DefaultLength,
    HiddenColumn,
    VirtualColumn,
    SegmentColumnId,
    InternalColumnId,
    IdentityColumn,
    CharLength,
    CharUsed,
    UserGenerated,
};

inline constexpr std::size_t viewFieldCount = static_cast<std::size_t>(ViewField::UserGenerated) + 1;

/// The name of the column, as Oracle spells it.
std::string_view headerName(ViewField field);

/// Whether a column of this name tells anything about a file: that it is of the views, or that it is not.
bool bearsOnViewHeader(std::string_view heading);

/// The header row of a saved query on DBA_OBJECTS, on DBA_TAB_COLS, or on the two joined.
struct ViewHeader {
    enum class Content : std::uint8_t { Objects, Columns, Joined };

    char separator = ',';
    /// The number of fields, up to the last one that has a name.
    std::size_t width = 0;
    /// Where each field is in a row. A join can have one twice.
    std::array<std::vector<std::size_t>, viewFieldCount> places;

    bool has(ViewField field) const { return !places.at(static_cast<std::size_t>(field)).empty(); }
    Content content() const;
    /// The name of the view or views.
    Message viewName() const;
    /// The fields without which the file is of no use.
    std::vector<std::string> missingNames() const;
};

/// Moves past titles and prompts to the header row.
std::optional<ViewHeader> findViewHeader(CsvReader& text);

/// The header row in the start of a file, in any form that we read.
std::optional<ViewHeader> viewHeaderIn(std::string_view start);

} // namespace redoscope
