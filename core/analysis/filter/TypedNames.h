#pragma once

#include "core/base/Identifiers.h"
#include "core/dictionary/Dictionary.h"
#include "core/dictionary/QualifiedName.h"

#include <map>

namespace redoscope {

class Catalogue;

/// The tables that a user has named by hand.
using TypedNames = std::map<ObjectKey, std::shared_ptr<const TableDefinition>>;

/// The dictionary with the names on top of all else. They are marked with the database of the logs, so that a saved
/// copy draws a warning with those of another.
Dictionary withTypedNames(Dictionary dictionary, const TypedNames& names, const Catalogue& catalogue);

/// The names that were typed in, including those in saved dictionaries that have been loaded.
TypedNames typedNamesIn(const Dictionary& dictionary);

enum class NameFault : std::uint8_t { Empty, TooLong, ForbiddenCharacter };

/// Takes a name as SQL does: in capitals, unless it is in double quotes.
tl::expected<std::string, NameFault> parseTypedName(std::string_view text);

/// Takes NAME or OWNER.NAME, each part as parseTypedName() does.
std::optional<QualifiedName> parseQualifiedName(std::string_view text);

/// The text that parseTypedName() turns into the name.
std::string asTyped(const std::string& name);

/// Takes a type name, and adds what the dictionary knows of the container's character sets and time zone.
std::optional<ColumnType> parseTypedType(std::string_view text, const Dictionary& dictionary, ContainerId container);

} // namespace redoscope
