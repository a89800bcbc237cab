#pragma once

#include "core/base/Message.h"

#include <optional>

// A filter on a name that nothing has finds no rows, and a resumed run never returns to those that it has skipped.

namespace redoscope {

class Dictionary;
class Filter;

/// Whether it tests the name of a table, an owner or a column.
bool needsNames(const Filter& filter);

/// Whether only tables that it names one by one can pass.
bool listsItsTables(const Filter& filter);

bool namesUsersTable(const Dictionary& dictionary);

/// Says which table, owner or column the filter asks for in vain, if any.
std::optional<Message> findUnknownName(const Filter& filter, const Dictionary& dictionary);

} // namespace redoscope
