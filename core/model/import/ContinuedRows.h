#pragma once

#include "core/model/import/ViewRows.h"

namespace redoscope {

/// Joins the pieces of the statements that CSF has cut. `rows` are the rows of one transaction that nothing but the
/// file puts in order, and loses those that were joined to others. Unless `inMinedOrder`, the file's order is no proof.
void joinContinuedRows(std::vector<ViewRow*>& rows, bool inMinedOrder, bool rowsAreLost);

} // namespace redoscope
