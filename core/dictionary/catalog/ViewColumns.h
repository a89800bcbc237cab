#pragma once

#include "core/dictionary/catalog/CatalogViews.h"

namespace redoscope {

/// A row of DBA_TAB_COLS. A number that is NULL there is 0 here.
struct ViewColumn {
    std::string name;
    ColumnNumber stored = 0;
    std::uint16_t internalNumber = 0;
    std::uint16_t position = 0;
    std::string_view typeName;
    /// DATA_TYPE_OWNER is set: an object type, which can have the name of a built-in one.
    bool typeHasOwner = false;
    std::optional<std::uint32_t> length;
    std::optional<std::int16_t> precision;
    std::optional<std::int16_t> scale;
    /// These two are empty if the file lacks them.
    std::optional<bool> nullable;
    std::optional<bool> hasDefault;
    bool hidden = false;
    bool isVirtual = false;
    /// Tells a column that the user made INVISIBLE from system-generated hidden ones.
    bool userGenerated = false;
    bool identity = false;
    /// CHAR_USED and CHAR_LENGTH.
    std::optional<bool> countsCharacters;
    std::optional<std::uint32_t> characters;
};

/// Turns rows of DBA_TAB_COLS back into those of COL$. It parses each type name once.
class ViewColumnAdder {
public:
    CatalogRows::Column& add(ViewColumn column, CatalogViews::Table& table);

private:
    ColumnType typeOf(const ViewColumn& column);

    std::map<std::string, ColumnType, std::less<>> m_types;
};

/// True for names like those that Oracle gives to hidden and unused columns.
bool isGeneratedColumnName(std::string_view name);

/// The stored columns of a table, with the character sets and the time zone of the database.
std::vector<ColumnDefinition> defineViewColumns(const CatalogViews::Table& table, const DictionaryOrigin& origin);

} // namespace redoscope
