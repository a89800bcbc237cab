#include "core/dictionary/mylog/MyLogFormat.h"

#include "core/base/Text.h"
#include "core/base/io/TextFile.h"
#include "core/dictionary/DictionaryProblems.h"
#include "core/dictionary/FilePairs.h"
#include "core/dictionary/mylog/MyLogList.h"
#include "core/dictionary/mylog/MyLogTables.h"

namespace redoscope {
namespace {

std::optional<Half> halfOfLists(const std::string& path) {
    const auto kind = listKindOf(readTextStart(path).value_or(""));
    return kind ? std::optional(*kind == ListKind::Tables ? Half::Tables : Half::Columns) : std::nullopt;
}

/// Such as prod-logtab.txt and prod-logcol.txt.
bool listsNamedAlike(std::string_view tables, std::string_view columns) {
    const auto at = tables.rfind("TAB");
    return at != std::string_view::npos && std::string(tables).replace(at, 3, "COL") == columns;
}

} // namespace

bool isMyLogList(std::string_view start) {
    return listKindOf(start).has_value();
}

void loadMyLogLists(const std::vector<FoundFile>& files, const std::string& encoding, LoaderResult& result) {
    for (const FilePair& pair : pairFiles(files, {halfOfLists, listsNamedAlike})) {
        if (pair.tables.empty()) {
            result.problems.push_back({&problems::noTableList, pair.columns});
        } else if (pair.columns.empty()) {
            // Any file with two numbers and a word on each line passes for a table list.
            const bool unmistakable = toUpper(fileName(pair.tables)).find("LOGTAB") != std::string::npos;
            (unmistakable ? result.problems : result.nearMisses).push_back({&problems::noColumnList, pair.tables});
        } else {
            result.add(readMyLogTables(pair.tables, pair.columns, encoding, result.problems));
        }
    }
}

} // namespace redoscope
