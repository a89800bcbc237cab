#include "core/dictionary/loader/DictionaryLoader.h"

#include "core/base/io/PackedText.h"
#include "core/base/io/TextFile.h"
#include "core/dictionary/Dictionary.h"
#include "core/dictionary/DictionaryFormat.h"
#include "core/dictionary/DictionaryProblems.h"
#include "core/dictionary/checkpoint/CheckpointFormat.h"
#include "core/dictionary/flat/FlatFileFormat.h"
#include "core/dictionary/mylog/MyLogFormat.h"
#include "core/dictionary/native/DictionaryFileFormat.h"
#include "core/dictionary/views/ViewExportFormat.h"
#include "core/redo/log/ForeignFile.h"

#include <algorithm>
#include <array>
#include <set>

namespace redoscope {
namespace {

bool isGarbledName(std::string_view name) {
    return name.find(lostLetterMark) != std::string_view::npos;
}

/// Returns the names of the tables that it took out.
std::set<std::string> dropGarbledNamesOf(DictionarySource& source) {
    std::set<std::string> dropped;
    const auto drops = [&](const std::shared_ptr<const TableDefinition>& table) {
        const bool lost =
            table != nullptr && (isGarbledName(table->owner) || isGarbledName(table->name) ||
                                 std::ranges::any_of(table->columns, isGarbledName, &ColumnDefinition::name));
        if (lost) {
            dropped.insert(table->displayName());
        }
        return lost;
    };
    std::erase_if(source.tables, [&](const auto& entry) { return drops(entry.second); });
    std::erase_if(source.versions,
                  [&](const auto& entry) { return std::ranges::any_of(entry.second, drops, &TableVersion::table); });
    std::erase_if(source.users, [](const auto& user) { return isGarbledName(user.second); });
    std::erase_if(source.objects, [](const auto& entry) {
        const NamedObject& object = entry.second;
        return isGarbledName(object.owner) || isGarbledName(object.name) || isGarbledName(object.partition);
    });
    return dropped;
}

/// Takes out whatever has U+FFFD in a name. Some program failed to convert those letters before we got the file, and a
/// statement with such a name would be wrong. A file that is left without a table goes altogether.
void dropGarbledNames(std::vector<DictionarySource>& sources, Problems& problems) {
    std::set<std::string> filesWithTables;
    for (DictionarySource& source : sources) {
        for (const std::string& table : dropGarbledNamesOf(source)) {
            addOrCount(problems, {&problems::garbledName, source.file, {table}});
        }
        if (!source.tables.empty() || !source.versions.empty()) {
            filesWithTables.insert(source.file);
        }
    }
    std::erase_if(sources, [&](const DictionarySource& source) { return !filesWithTables.contains(source.file); });
}

constexpr std::array formats{
    DictionaryFormat{isDictionaryFile, loadDictionaryFiles},
    DictionaryFormat{isCheckpoint, loadCheckpoints},
    DictionaryFormat{isFlatFile, loadFlatFiles},
    // Before the lists, which have no header to go by and would take rows of DBA_OBJECTS for their own.
    DictionaryFormat{isViewExport, loadViewExports},
    DictionaryFormat{isMyLogList, loadMyLogLists},
};

const DictionaryFormat* formatOf(std::string_view start) {
    const auto* found = std::ranges::find_if(formats, [&](const auto& format) { return format.recognises(start); });
    return found != formats.end() ? found : nullptr;
}

/// A zip or tar file with several members counts as a folder. One that merely lies in a folder may be a large bundle of
/// logs, and is looked into only if it begins with a dictionary.
std::vector<FoundFile> filesAndMembersOf(const std::string& path, Problems& problems) {
    std::vector<FoundFile> files;
    for (const FoundFile& file : findFiles({path}, problems)) {
        const bool looksInside = !file.inFolder || looksLikeDictionary(file.path);
        std::ranges::move(looksInside ? membersOrSelf(file) : std::vector{file}, std::back_inserter(files));
    }
    return files;
}

class DictionarySearch {
public:
    void add(const std::string& path) {
        GivenPath given{path};
        for (const FoundFile& file : filesAndMembersOf(path, m_result.problems)) {
            const auto start = readTextStart(file.path);
            const DictionaryFormat* format = start ? formatOf(*start) : nullptr;
            if (format != nullptr) {
                given.recognised.push_back(enlist(file, *format));
            } else if (!file.inFolder) {
                m_result.problems.push_back(
                    nameForeignFile(path).value_or(start ? Problem{&problems::notDictionary, path} : start.error()));
                return;
            } else if (!start) {
                given.unreadable.push_back(start.error());
            }
        }
        m_given.push_back(std::move(given));
    }

    LoadedDictionary load(const DictionaryChoices& choices) {
        for (std::size_t i = 0; i < formats.size(); ++i) {
            formats[i].load(m_files[i], choices.encoding, m_result);
        }
        dropGarbledNames(m_result.sources, m_result.problems);
        for (const GivenPath& given : m_given) {
            explainIfNothingLoaded(given);
        }
        LoadedDictionary loaded{.problems = std::move(m_result.problems)};
        loaded.dictionary.choose(choices);
        for (DictionarySource& source : m_result.sources) {
            loaded.dictionary.add(std::move(source));
        }
        return loaded;
    }

private:
    struct GivenPath {
        std::string path;
        std::vector<std::string> recognised;
        Problems unreadable;
    };

    /// A file that several paths lead to is loaded once. Returns the name under which it is.
    std::string enlist(const FoundFile& file, const DictionaryFormat& format) {
        auto& files = m_files[static_cast<std::size_t>(&format - formats.data())];
        const auto known = std::ranges::find_if(files, [&](const FoundFile& other) {
            return other.path == file.path || isSameFile(other.path, file.path);
        });
        if (known == files.end()) {
            return files.emplace_back(file).path;
        }
        known->inFolder = known->inFolder && file.inFolder;
        return known->path;
    }

    void explainIfNothingLoaded(const GivenPath& given) {
        Problems causes = given.unreadable;
        for (const std::string& file : given.recognised) {
            const auto nearMiss = std::ranges::find(m_result.nearMisses, file, &Problem::file);
            if (nearMiss == m_result.nearMisses.end()) {
                return; // It was loaded, or has a problem of its own.
            }
            causes.push_back(*nearMiss);
        }
        if (given.recognised.empty()) {
            causes.push_back(nameForeignFile(given.path).value_or(Problem{&problems::noDictionary, given.path}));
        }
        m_result.problems.insert(m_result.problems.end(), causes.begin(), causes.end());
    }

    std::vector<GivenPath> m_given;
    std::array<std::vector<FoundFile>, formats.size()> m_files;
    LoaderResult m_result;
};

} // namespace

LoadedDictionary loadDictionary(const std::vector<std::string>& paths, const DictionaryChoices& choices) {
    DictionarySearch search;
    for (const std::string& path : paths) {
        search.add(path);
    }
    return search.load(choices);
}

bool looksLikeDictionary(const std::string& path) {
    const auto start = readTextStart(path);
    return start && formatOf(*start) != nullptr;
}

} // namespace redoscope
