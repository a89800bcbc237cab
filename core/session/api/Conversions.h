#pragma once

#include "core/model/changes/NamedChange.h"
#include "core/output/script/Script.h"

#include <redoscope/Redoscope.h>

// From the core's types, which are free to change, to the public ones, and back.
namespace redoscope::api {

Problem toPublic(const redoscope::Problem& problem);
Transaction toPublic(const TransactionEntry& transaction, const Index& index, const Dictionary& dictionary);
Change toPublic(const NamedChange& change, const Index& index, const Dictionary& dictionary);
Verdict toPublic(const redoscope::Verdict& verdict);
ScriptReport toPublic(const PreparedScript& script);

/// Throws Error if a character set is unknown.
DictionaryChoices dictionaryChoicesOf(const OpenOptions& options);
/// Throws Error if the filter is malformed.
redoscope::Selection toCore(const Selection& selection);
Error errorOf(const FilterError& fault);
/// Throws Error if a remap is malformed.
redoscope::ScriptOptions toCore(Direction direction, const ScriptOptions& options, const Problems& dictionaryProblems);

} // namespace redoscope::api
