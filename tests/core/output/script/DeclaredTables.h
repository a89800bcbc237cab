#pragma once

#include "core/base/TextBuilding.h"
#include "core/output/script/CreateTable.h"
#include "core/types/TypeNames.h"

namespace redoscope::test {

/// ZOO.PETS with columns C1, C2 and so on, of which only what the names of these types tell is known.
inline TableDefinition tableOfTypes(const std::vector<std::string_view>& types) {
    TableDefinition table{"ZOO", "PETS"};
    table.columns.reserve(types.size());
    for (const std::string_view type : types) {
        const auto number = static_cast<ColumnNumber>(table.columns.size() + 1);
        const DeclaredLength length = parseDeclaredLength(type);
        table.columns.push_back({.number = number,
                                 .name = concat("C", Digits(number)),
                                 .type = parseTypeName(type).value(),
                                 .position = number,
                                 .countsCharacters = length.countsCharacters,
                                 .characters = length.characters});
    }
    return table;
}

} // namespace redoscope::test
