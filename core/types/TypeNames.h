#pragma once

#include "core/types/ColumnType.h"

namespace redoscope {

/// Takes a type as DBA_TAB_COLS or a CREATE TABLE spells it, in any letter case: NUMBER(10,2), VARCHAR2,
/// TIMESTAMP(6) WITH TIME ZONE. A name tells nothing of the character set or the database's time zone.
std::optional<ColumnType> parseTypeName(std::string_view name);

/// What the name of a text type tells of its length, beyond ColumnType::length.
struct DeclaredLength {
    /// Nothing unless it says BYTE or CHAR, or is a national type.
    std::optional<bool> countsCharacters;
    std::optional<std::uint32_t> characters;
};

DeclaredLength parseDeclaredLength(std::string_view name);

/// True for a text that is no type name, but would be one if it went on: VARCH, NUMBER(10.
bool isCutTypeName(std::string_view name);

/// As in a CREATE TABLE, with the sizes that are known. A code that we have no name for gives "TYPE# 121".
std::string typeName(const ColumnType& type);

} // namespace redoscope
