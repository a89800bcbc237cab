#pragma once

#include "core/model/changes/ChangeReader.h"
#include "core/model/ddl/CatalogImage.h"

#include <stop_token>

namespace redoscope {

/// One of the SYS.LOGMNRG_ tables, into which a dictionary build copies its rows.
struct BuildTable {
    /// Without the prefix, such as OBJ$.
    std::string name;
    /// As the build itself describes them; empty if it was not seen to.
    std::vector<ColumnDefinition> columns;

    /// The place of a column in a row; 0 if it is not known.
    ColumnNumber column(std::string_view columnName, const CatalogImage& row) const;
};

constexpr std::string_view buildTablePrefix = "LOGMNRG_";

using BuildTables = std::map<std::pair<ContainerId, ObjectId>, BuildTable>;

/// Their ids differ from database to database, so they are known by what is inserted into them.
BuildTables findBuildTables(ChangeReader& reader, const std::stop_token& stop);

/// As opposed to the compensation of a delete.
bool isForwardInsert(const ChangeTable& changes, ChangeId change);

} // namespace redoscope
