#pragma once

#include "core/logminer/functions/Sql.h"

#include <string_view>

namespace redoscope::logminer {

struct ViewColumn {
    std::string name;
    SqlType type = SqlType::Null;
    bool padded = false;
    /// It can be named, but * leaves it out.
    bool hidden = false;
};

/// What a query can name after FROM. To SQLite its columns are c1, c2 and so on, and then `r`: the key of the
/// V$LOGMNR_CONTENTS row that a row came from, if any.
struct View {
    std::string_view name;
    /// SQLite's name for it.
    std::string_view table;
    std::vector<ViewColumn> columns;
};

inline constexpr std::string_view contentsTable = "contents";

const std::vector<View>& views();

} // namespace redoscope::logminer
