#pragma once

#include "core/dictionary/loader/DictionaryLoader.h"
#include "core/types/TypeNames.h"

#include <fmt/core.h>

namespace redoscope::test {

/// Of a file in samples/. They are model-written, not written by Oracle.
std::string samplePath(std::string_view name);
std::string sampleText(std::string_view name);

/// Loads a file with this content, named "d".
LoadedDictionary loadText(std::string_view content);

/// As writeDictionaryFile() saves it.
std::string savedText(const Dictionary& dictionary);

std::string replaced(std::string_view text, std::string_view from, std::string_view to);

inline const TableDefinition* tableOf(const LoadedDictionary& loaded, std::uint32_t object) {
    return loaded.dictionary.table(ContainerId{3}, ObjectId{object}, infiniteScn);
}

/// APP.T: 1 ID NUMBER, 2 NAME VARCHAR2
inline std::string outline(const LoadedDictionary& loaded, std::uint32_t object) {
    const TableDefinition* table = tableOf(loaded, object);
    if (table == nullptr) {
        return "unknown";
    }
    std::string text = table->displayName();
    char separator = ':';
    for (const ColumnDefinition& column : table->columns) {
        text += fmt::format("{} {} {} {}{}", separator, column.number, column.name, typeName(column.type),
                            column.internal ? " internal" : "");
        separator = ',';
    }
    return text;
}

/// Each as code@file:line, with blanks between them.
inline std::string problemsOf(const LoadedDictionary& loaded) {
    std::string text;
    for (const Problem& problem : loaded.problems) {
        text += fmt::format("{}{}@{}{}", text.empty() ? "" : " ", problem.kind->code,
                            problem.file.substr(problem.file.rfind('/') + 1),
                            problem.line ? fmt::format(":{}", *problem.line) : "");
    }
    return text;
}

/// For ASCII text.
inline std::string inUtf16(std::string_view text, bool littleEndian) {
    std::string result(littleEndian ? "\xFF\xFE" : "\xFE\xFF");
    for (const char character : text) {
        result.append({littleEndian ? character : '\0', littleEndian ? '\0' : character});
    }
    return result;
}

} // namespace redoscope::test
