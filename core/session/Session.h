#pragma once

#include "core/analysis/filter/TypedNames.h"
#include "core/base/io/OutputFile.h"
#include "core/dictionary/loader/DictionaryLoader.h"
#include "core/model/ddl/LearnedDictionary.h"
#include "core/model/import/ImportOptions.h"
#include "core/model/import/ImportProblems.h"
#include "core/model/mining/Indexer.h"

namespace redoscope {

struct OpenRequest {
    /// Logs or an export, and folders and bundles of them. Dictionaries among them are recognised by their content.
    std::vector<std::string> paths;
    /// If none is named here or in `paths`, those that lie in the folders and bundles of `paths` are loaded.
    std::vector<std::string> dictionaries;
    HistoryChoice history;
    /// The paths are those of the built-in sample. The window writes it, and fills them in.
    bool sample = false;
    ImportOptions importing = {};
    DictionaryChoices dictionaryChoices = {};
    bool noCache = false;
    /// Otherwise only named dictionaries are loaded, so that a check of the logs does not fail on a stray one.
    bool wantsNames = true;
};

/// Open logs with their index and their names, for the command line, the window and the library. Its steps are open(),
/// buildIndex() and learnNames(). Copies are cheap and share the index, so a worker can take a step on a copy.
class Session {
public:
    /// Reads the headers of the logs, or else the export, and loads the dictionaries.
    static Session open(const OpenRequest& request, OpenQuestions questions = OpenQuestions::Fail);
    /// The first half of open(), which loadDictionaries() completes.
    static Session openLogs(const OpenRequest& request, OpenQuestions questions);
    /// For a source that was opened from the paths of the request, or from memory. Sorts dictionaries from logs.
    Session(const OpenRequest& request = {}, SharedSource source = nullptr, LoadedDictionary loaded = {});

    /// The names in use stay as they are after these three, until resetNames() or learnNames() is called.
    void loadDictionaries();
    void setDictionaries(std::vector<std::string> paths, LoadedDictionary loaded);
    void choose(const DictionaryChoices& choices);

    /// Takes an empty index of the same source in place of the present one, to index again or to decide who frees it.
    void resetIndex(std::shared_ptr<Index> empty);
    /// Takes the index from the cache, or builds it. Other threads can read it meanwhile.
    void buildIndex(IndexOptions options = {}, const std::stop_token& stop = {}, bool mayUseCache = true) const;
    /// Takes the index of a Follower in place of the present one, and keeps the names.
    void continueWith(std::shared_ptr<const Index> later);

    /// Puts the loaded and the typed-in names in use as they are, which needs no index.
    void resetNames(const TypedNames& typed = {});
    /// Fits them to the finished index, and adds the names that the logs define.
    void learnNames(const std::stop_token& stop = {}, const TypedNames& typed = {});
    void addDictionaryProblem(Problem problem) { m_names.problems.push_back(std::move(problem)); }

    /// It opens the same again. Dictionaries that were named among the paths have moved to its `dictionaries`.
    const OpenRequest& request() const { return m_request; }
    /// The dictionaries of the request, or else those that were found among the logs.
    const std::vector<std::string>& dictionaryPaths() const;
    /// Null unless there is a log or an export that can be read.
    const std::shared_ptr<const Index>& index() const { return m_index; }
    const LoadedDictionary& loaded() const { return m_loaded; }
    const LearnedDictionary& names() const { return m_names; }
    const Dictionary& dictionary() const { return m_names.dictionary; }

    /// Without an index, these say why no log can be read.
    Problems logProblems() const { return m_index != nullptr ? m_index->problems() : m_logProblems; }
    /// From loading the dictionaries and from fitting them to the logs. A script's verdict needs them.
    Problems dictionaryProblems() const;
    Problems problems() const;

    enum class Saving : std::uint8_t {
        Output,
        Names, ///< Typed-in names may replace a loaded file that holds nothing else.
    };

    /// Refuses any redo log, the open export, and any dictionary that was named or lies among the logs.
    Result<void> mayWrite(const std::string& path, Saving saving = Saving::Output) const;
    Result<std::unique_ptr<Output>> createFile(const std::string& path, Saving saving = Saving::Output) const;

private:
    void sortFiles(const ChangeSource& source);
    void dropForeignDictionaries();
    /// Says which dictionaries were taken from among the logs, and warns of those that may not fit them.
    void reportDictionariesAmongLogs();
    bool isDictionary(const std::string& path) const;

    OpenRequest m_request;
    /// Those of the catalogue, without its complaints about dictionaries.
    Problems m_logProblems;
    /// Every dictionary in the paths, whether it is loaded or not.
    std::vector<std::string> m_amongLogs;
    /// Those of them that are loaded although nobody named them.
    std::vector<std::string> m_found;
    std::shared_ptr<const Index> m_index;
    /// The same index, unless a Follower builds it.
    std::shared_ptr<Index> m_ownIndex;
    LoadedDictionary m_loaded;
    LearnedDictionary m_names;
};

} // namespace redoscope
