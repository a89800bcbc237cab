#pragma once

#include "core/dictionary/Dictionary.h"

namespace redoscope {

/// The first tables of Oracle's dictionary have the same ids in every database.
namespace built_in {

constexpr ObjectId tables{4};
constexpr ObjectId objects{18};
constexpr ObjectId columns{21};
constexpr ObjectId users{22};
constexpr ObjectId constraints{31};
constexpr ObjectId constraintColumns{32};

} // namespace built_in

/// Names these tables, and those of their columns that are in the same place from 11.2 to 23.
DictionarySource builtInTables();

} // namespace redoscope
