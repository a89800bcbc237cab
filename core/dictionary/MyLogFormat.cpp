#include "core/dictionary/MyLogFormat.h"

#include "core/base/Text.h"
#include "core/dictionary/DictionaryProblems.h"
#include "core/dictionary/MyLogList.h"
#include "core/dictionary/MyLogTables.h"
#include "core/io/TextFile.h"

#include <algorithm>
#include <filesystem>

namespace redoscope {
namespace {

namespace fs = std::filesystem;

struct List {
    FoundFile file;
    ListKind kind;
    /// Canonical, for comparing.
    fs::path folder;
    /// The path of its other half, once that is found.
    std::string partner;
};

std::optional<List> identify(const FoundFile& file) {
    const auto kind = listKindOf(readTextStart(file.path).value_or(""));
    std::error_code ignored;
    const fs::path folder = fs::canonical(fs::absolute(file.path, ignored).parent_path(), ignored);
    return kind ? std::optional(List{file, *kind, folder}) : std::nullopt;
}

using Affinity = bool (*)(const List& tables, const List& columns);

bool inOneFolder(const List& tables, const List& columns) {
    return tables.folder == columns.folder;
}

/// Such as prod-logtab.txt and prod-logcol.txt.
bool namedAlike(const List& tables, const List& columns) {
    std::string name = toUpper(fileName(tables.file.path));
    const auto at = name.rfind("TAB");
    return at != std::string::npos && inOneFolder(tables, columns) &&
           equalsIgnoringCase(name.replace(at, 3, "COL"), fileName(columns.file.path));
}

bool bothNamedByUser(const List& tables, const List& columns) {
    return !tables.file.inFolder && !columns.file.inFolder;
}

/// The only free list that could go with this one, or null.
List* soleMatch(const List& list, std::vector<List>& lists, Affinity related) {
    const auto matches = [&](const List& other) {
        return other.partner.empty() && other.kind != list.kind &&
               (list.kind == ListKind::Tables ? related(list, other) : related(other, list));
    };
    return std::ranges::count_if(lists, matches) == 1 ? &*std::ranges::find_if(lists, matches) : nullptr;
}

/// Tries the surest signs first, and never picks one of several.
void pairUp(std::vector<List>& lists, std::initializer_list<Affinity> signs) {
    for (const Affinity related : signs) {
        for (List& list : lists) {
            List* other = list.partner.empty() ? soleMatch(list, lists, related) : nullptr;
            if (other != nullptr && soleMatch(*other, lists, related) == &list) {
                list.partner = other->file.path;
                other->partner = list.file.path;
            }
        }
    }
}

/// Empty if there is none, or no telling which.
std::string partnerBeside(const List& list) {
    std::vector<List> neighbours{list};
    std::error_code error;
    for (fs::directory_iterator next(list.folder, error); !error && next != fs::directory_iterator();
         next.increment(error)) {
        const std::string path = fs::path(list.file.path).replace_filename(next->path().filename()).string();
        if (const auto neighbour = isSameFile(path, list.file.path) ? std::nullopt : identify({path, true})) {
            neighbours.push_back(*neighbour);
        }
    }
    pairUp(neighbours, {namedAlike, inOneFolder});
    return neighbours.front().partner;
}

void reportUnpaired(const List& list, LoaderResult& result) {
    const bool columns = list.kind == ListKind::Columns;
    // Any file with two numbers and a word on each line passes for a table list.
    const bool unmistakable = columns || toUpper(fileName(list.file.path)).find("LOGTAB") != std::string::npos;
    (unmistakable ? result.problems : result.nearMisses)
        .push_back({columns ? &problems::noTableList : &problems::noColumnList, list.file.path});
}

} // namespace

bool isMyLogList(std::string_view start) {
    return listKindOf(start).has_value();
}

void loadMyLogLists(const std::vector<FoundFile>& files, LoaderResult& result) {
    std::vector<List> lists;
    for (const FoundFile& file : files) {
        if (auto list = identify(file)) {
            lists.push_back(std::move(*list));
        }
    }
    pairUp(lists, {namedAlike, inOneFolder, bothNamedByUser});

    for (const List& list : lists) {
        if (list.kind == ListKind::Columns && !list.partner.empty()) {
            continue; // It is loaded with its table list.
        }
        const std::string partner = list.partner.empty() && !list.file.inFolder ? partnerBeside(list) : list.partner;
        if (partner.empty()) {
            reportUnpaired(list, result);
        } else if (list.kind == ListKind::Tables) {
            result.add(readMyLogTables(list.file.path, partner, result.problems));
        } else {
            result.add(readMyLogTables(partner, list.file.path, result.problems));
        }
    }
}

} // namespace redoscope
