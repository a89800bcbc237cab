#pragma once

#include "core/changes/Names.h"
#include "core/sql/Literals.h"
#include "core/sql/Script.h"

// What all statements of a script are made of.

namespace redoscope {

/// Thrown where no statement would be faithful.
struct Refusal {
    /// In English.
    std::string reason;
};

/// Whether it can be part of a name that has no quotes.
bool isNameCharacter(char c);

/// In double quotes. Throws Refusal for a name that could break out.
std::string quotedName(const std::string& name);

/// The schema in which the script expects the owner's tables.
const std::string& remappedOwner(const std::string& owner, const ScriptOptions& options);

/// Quoted and remapped, and unqualified if the owner is not known. Throws Refusal.
std::string qualifiedName(const TableName& name, const ScriptOptions& options);

/// Joins the items on to the text, in lines that SQL*Plus takes.
void appendWrapped(std::string& text, const std::vector<std::string>& items, std::string_view separator);

LiteralStyle literalStyle(const ScriptOptions& options);

} // namespace redoscope
