#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace redoscope {

/// A piece of the pseudo-SQL in a LogMiner flat file.
struct FlatStatement {
    enum class Kind : std::uint8_t { CreateTable, Insert, CreateIndex, StrayLine };

    Kind kind = Kind::StrayLine;
    std::uint32_t line = 0;
    /// In upper case and without the suffix _TABLE, such as OBJ$.
    std::string table;
    /// What stands between the outer brackets; nothing if the statement does not end as it should.
    std::optional<std::string_view> body;
};

/// Cuts a flat file into statements. Each ends at the latest where a line starts with a keyword, so that damage, or
/// a quote that we misjudge, costs no more than one row.
class FlatStatements {
public:
    explicit FlatStatements(std::string_view text) : m_rest(text) {}

    /// Skips comments, blank lines and the prompts of SQL*Plus.
    std::optional<FlatStatement> next();

private:
    std::string_view takeLine();

    std::string_view m_rest;
    std::uint32_t m_line = 0;
};

/// The names in the body of a CREATE_TABLE, in upper case.
std::vector<std::string> declaredColumns(std::string_view body);

/// The values in the body of an INSERT_INTO, with their quotes. Nothing if a quote or a bracket is not closed.
std::optional<std::vector<std::string_view>> insertedValues(std::string_view body);

/// The same for a row of `count` values in which the one at `freeText` can hold anything, even single quotes that are
/// not doubled. The others are counted from both ends.
std::optional<std::vector<std::string_view>> insertedValuesAround(std::string_view body, std::size_t freeText,
                                                                  std::size_t count);

} // namespace redoscope
