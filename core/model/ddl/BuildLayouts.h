#pragma once

#include "core/model/changes/ChangeReader.h"
#include "core/model/ddl/CatalogImage.h"

#include <stop_token>

namespace redoscope {

/// One of the SYS.LOGMNRG_ tables, into which a dictionary build copies its rows.
struct BuildTable {
    /// Without the prefix, such as OBJ$.
    std::string name;
    /// From the build's own SEED$ rows; empty if those are not in the logs.
    std::vector<ColumnDefinition> columns;

    /// The place of a column in a row; 0 if it is not known.
    ColumnNumber column(std::string_view columnName, const CatalogImage& row) const;
};

constexpr std::string_view buildTablePrefix = "LOGMNRG_";

using BuildTables = std::map<std::pair<ContainerId, ObjectId>, BuildTable>;

/// The ids of these tables differ from database to database, so they are recognised by what is inserted into them.
BuildTables findBuildTables(ChangeReader& reader, const std::stop_token& stop);

/// Whether it is an insert, and not the compensation of a delete.
bool isForwardInsert(const ChangeTable& changes, ChangeId change);

} // namespace redoscope
