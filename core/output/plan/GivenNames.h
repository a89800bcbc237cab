#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The names of tables and columns in the options of a script, and in the text of DDL.

namespace redoscope {

/// One part of a name that a user has typed.
struct GivenName {
    /// In capitals, unless it was in double quotes.
    std::string name;
    bool isQuoted = false;

    /// Without quotes, it matches in any letter case.
    bool matches(std::string_view other) const;
};

/// The parts of a name such as OWNER.TABLE.COLUMN. Empty if it is malformed.
std::vector<GivenName> parseGivenName(std::string_view text);

/// Whether the parts, which are TABLE or OWNER.TABLE, match that table.
bool matchesTable(const std::vector<GivenName>& parts, std::string_view owner, std::string_view table);

/// Cuts the text at each of the separators that is not within double quotes.
std::vector<std::string_view> splitOutsideQuotes(std::string_view text, std::string_view separators);

/// Takes COLUMN,COLUMN,... for ScriptOptions::onlyColumns. Nothing if one of the names is malformed.
std::optional<std::vector<std::string>> parseColumnList(std::string_view text);

/// Whether the name occurs as a whole word, in any letter case. Strings count too, since they can hold SQL.
bool hasWord(std::string_view text, std::string_view name);

/// The name that a statement with RENAME gives to its table or column; empty for any other statement.
std::string newNameIn(std::string_view statement);

} // namespace redoscope
