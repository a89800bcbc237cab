#pragma once

#include "core/base/io/FileSystem.h"
#include "core/base/io/JsonReader.h"
#include "core/base/io/TextFile.h"
#include "core/dictionary/Dictionary.h"

namespace redoscope {

/// What a loader made of its files.
struct LoaderResult {
    std::vector<DictionarySource> sources;
    Problems problems;
    /// Files that only resemble a dictionary, which is normal in a folder. One is reported if the user named it, or if
    /// its folder holds nothing better.
    Problems nearMisses;

    /// Takes a source, unless it is an error or has no table.
    void add(Result<DictionarySource> source);
};

/// One kind of dictionary file. To support another, add it to the table in DictionaryLoader.cpp.
struct DictionaryFormat {
    /// Whether a file is of this format, judging by what readTextStart() gives.
    bool (*recognises)(std::string_view start);
    /// Gets all the files that it recognised at once, since a dictionary can consist of several.
    void (*load)(const std::vector<FoundFile>& files, const std::string& encoding, LoaderResult& result);
};

/// Keeps the first problem of a kind in a file, and counts the later ones.
void addOrCount(Problems& problems, Problem problem);

/// The encoding of a file that a client or a spreadsheet saved. `given` is DictionaryChoices::encoding.
TextEncoding savedEncoding(const std::string& given);

/// The encoding of a file whose format defines one. `given` is then meant for other files, and applies to this one only
/// if it is UTF-16 without a byte-order mark.
TextEncoding formatEncoding(const std::string& path, const std::string& given);

/// True for what SQL*Plus writes around the rows in a spool file: prompts, rules and feedback. The line is trimmed.
bool isSqlPlusMessage(std::string_view line);

/// Describes the fault at which the reader has stopped.
Problem jsonProblem(JsonFault fault, JsonReader& reader, const std::string& path);

} // namespace redoscope
