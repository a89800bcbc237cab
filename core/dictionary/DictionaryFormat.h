#pragma once

#include "core/base/io/FileSystem.h"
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
    /// Judges by what readTextStart() gives.
    bool (*recognises)(std::string_view start);
    /// Gets all the files that it recognised at once, since a dictionary can consist of several.
    void (*load)(const std::vector<FoundFile>& files, const std::string& encoding, LoaderResult& result);
};

/// Keeps the first problem of a kind in a file, and counts the later ones.
void addOrCount(Problems& problems, Problem problem);

} // namespace redoscope
