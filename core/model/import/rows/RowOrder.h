#pragma once

#include "core/model/import/rows/ViewRows.h"

namespace redoscope {

/// Puts the rows in the order of the redo, whatever that of the file: by SCN, RS_ID and SSN. Joins the pieces of long
/// statements, drops repeated rows, and gives each row an SCN and a time.
void putInRedoOrder(ViewRows& view, ImportLog& log);

} // namespace redoscope
