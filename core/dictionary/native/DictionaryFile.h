#pragma once

#include "core/base/io/OutputFile.h"
#include "core/dictionary/Dictionary.h"

namespace redoscope {

// The two ways to make a dictionary file of our own, which loadDictionary() reads. See docs/dictionary-file.md.

/// A SQL*Plus script that spools the dictionary of one database or container, and changes nothing in it.
std::string_view dictionaryExportScript();

/// Saves all sources but the built-in ones, with nothing lost. The caller finishes the output.
void writeDictionaryFile(const Dictionary& dictionary, Output& output);

} // namespace redoscope
