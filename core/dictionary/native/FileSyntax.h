#pragma once

#include "core/dictionary/TableDefinition.h"

#include <array>

/// The words and escapes that the writer and the reader of our dictionary file agree on.
namespace redoscope::fileSyntax {

inline constexpr std::string_view signature = "redoscope-dictionary";
/// Raise it for any change that an older reader would refuse or misread, and keep reading the older versions.
inline constexpr std::uint32_t version = 3;

// The words for Precedence, ObjectKind and DeleteRule, each in the order of its enum.
inline constexpr auto precedences = std::to_array<std::string_view>({"built-in", "snapshot", "followed", "user"});
inline constexpr auto objectKinds = std::to_array<std::string_view>({"table", "index", "lob", "cluster", "sequence"});
inline constexpr auto deleteRules = std::to_array<std::string_view>({"NO ACTION", "CASCADE", "SET NULL"});

/// In place of the time at which a table was altered, where the source had one that could not be read.
inline constexpr std::string_view unknownTime = "unknown";

inline constexpr auto organizations = std::to_array<std::string_view>({"heap", "index"});

/// Calls `visit` with the word and the member for each yes-or-no property of a column.
template <typename Column, typename Visit>
void forEachMark(Column& column, Visit visit) {
    visit("national", column.type.national);
    visit("stored-as-lob", column.type.storedAsLob);
    visit("encrypted", column.type.encrypted);
    visit("xml", column.type.xml);
    visit("internal", column.internal);
    visit("default-not-stored", column.defaultNotStored);
    visit("identity", column.identity);
    visit("identity-always", column.identityAlways);
    visit("guessed", column.guessed);
}

/// The same for each property that can also be unknown, with the words for yes and for no.
template <typename Column, typename Visit>
void forEachMarkPair(Column& column, Visit visit) {
    visit("not-null", "null", column.notNull);
    visit("default", "no-default", column.hasDefault);
    visit("char", "byte", column.countsCharacters);
}

/// The start of the mark that gives the length in characters.
inline constexpr std::string_view charactersMark = "characters=";

/// In double quotes and in ASCII: other characters become \XXXX, in UTF-16, as with Oracle's ASCIISTR.
std::string quoted(std::string_view text);

/// Undoes the escapes of a field. Nothing if the result is not Unicode.
std::optional<std::string> unescaped(std::string_view field);

} // namespace redoscope::fileSyntax
