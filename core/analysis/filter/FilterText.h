#pragma once

#include <string>
#include <string_view>

// Writes conditions for Filter::parse(), whatever the names and values hold.
namespace redoscope {

/// field = 'value'
std::string equalsCondition(std::string_view field, std::string_view value);

/// old.NAME or new.NAME, with the name in quotes if it needs them. `side` is "old" or "new".
std::string columnField(std::string_view side, std::string_view column);

/// A condition on both owner and table; the owner can be empty.
std::string tableCondition(std::string_view owner, std::string_view table);

/// Joins two conditions with `and`. Either can be empty.
std::string bothConditions(std::string_view first, std::string_view second);

} // namespace redoscope
