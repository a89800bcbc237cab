#include "core/session/Session.h"

#include "core/base/Text.h"
#include "core/base/io/IoProblems.h"
#include "core/base/io/PackedText.h"
#include "core/base/io/TextFile.h"
#include "core/dictionary/DictionaryProblems.h"
#include "core/dictionary/mylog/MyLogList.h"
#include "core/dictionary/views/ViewHeader.h"
#include "core/model/changes/Names.h"
#include "core/model/ddl/DictionaryFit.h"
#include "core/model/import/Import.h"
#include "core/model/mining/IndexCache.h"
#include "core/redo/log/LogIdentity.h"
#include "core/redo/log/LogOpener.h"
#include "core/redo/log/LogProblems.h"
#include "core/session/DictionarySearch.h"

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>
#include <utility>

namespace redoscope {
namespace {

constexpr ProblemKind dictionaryFound{"dictionary_found", Severity::Notice,
                                      msg("this dictionary lies among the logs, and names are taken from it")};
constexpr ProblemKind dictionaryNotUsed{"dictionary_not_used", Severity::Notice,
                                        msg("this dictionary is of another database, and is not used")};

/// Whether the file is one of the paths, or lies in one that is a folder or a bundle.
bool liesInOneOf(const std::string& file, const std::vector<std::string>& paths) {
    std::error_code ignored;
    for (auto place = std::filesystem::absolute(fileOnDisk(file), ignored); place.has_relative_path();
         place = place.parent_path()) {
        if (std::ranges::any_of(paths,
                                [&](const std::string& path) { return path == file || isSameFile(path, place); })) {
            return true;
        }
    }
    return false;
}

bool comesFromOneOf(const DictionarySource& source, const std::vector<std::string>& files) {
    return std::ranges::count(files, source.file) + std::ranges::count(files, fileOnDisk(source.file)) > 0;
}

/// A source has the name of one file, but can come from two, and the second is found without being named. No report
/// of ours has the form of such a half, so whatever could be one is kept.
bool mayBeOtherHalf(const std::string& path, const std::string& dictionaryFile) {
    const std::string start = readTextStart(path).value_or("");
    const auto header = viewHeaderIn(start);
    if (header ? !header->missingNames().empty() : listKindOf(start) != ListKind::Columns) {
        return false;
    }
    const std::string other = readTextStart(dictionaryFile).value_or("");
    return header ? viewHeaderIn(other).has_value() : listKindOf(other).has_value();
}

} // namespace

Session Session::open(const OpenRequest& request, OpenQuestions questions) {
    Session session = openLogs(request, questions);
    session.loadDictionaries();
    session.resetNames();
    return session;
}

Session Session::openLogs(const OpenRequest& request, OpenQuestions questions) {
    return {request, request.paths.empty()
                         ? nullptr
                         : openLogsOrExport(request.paths, request.history, request.importing, questions)};
}

Session::Session(const OpenRequest& request, SharedSource source, LoadedDictionary loaded)
    : m_request(request), m_loaded(std::move(loaded)) {
    if (source != nullptr) {
        sortFiles(*source);
        if (!source->catalogue().threads().empty()) {
            resetIndex(std::make_shared<Index>(std::move(source)));
        }
    }
}

void Session::sortFiles(const ChangeSource& source) {
    m_logProblems = source.catalogue().problems();
    const std::vector<std::string> named = m_request.dictionaries;
    const std::string allPaths = join(m_request.paths, ", ");
    m_amongLogs = findDictionariesAmongLogs(m_request.paths, source, m_logProblems);
    for (const std::string& file : m_amongLogs) {
        if (std::erase(m_request.paths, file) > 0 && std::ranges::count(m_request.dictionaries, file) == 0) {
            m_request.dictionaries.push_back(file);
        }
    }
    if (m_request.dictionaries.empty() && m_request.wantsNames) {
        m_found = m_amongLogs;
    }
    // Those that were named as dictionaries need no notice, and are guarded as such.
    std::erase_if(m_amongLogs, [&](const std::string& file) { return liesInOneOf(file, named); });
    if (source.catalogue().threads().empty() && !affectsResult(m_logProblems)) {
        m_logProblems.push_back({&problems::noLogs, allPaths});
    }
}

const std::vector<std::string>& Session::dictionaryPaths() const {
    return m_found.empty() ? m_request.dictionaries : m_found;
}

void Session::loadDictionaries() {
    m_loaded = loadDictionary(dictionaryPaths(), m_request.dictionaryChoices);
    if (m_found.empty()) {
        return;
    }
    std::erase_if(m_loaded.problems, [](const Problem& problem) { // Most checkpoints in a folder have no schema.
        return problem.is(problems::checkpointWithoutSchema) || problem.is(problems::checkpointRefersBack);
    });
    if (m_index != nullptr) {
        dropForeignDictionaries();
    }
}

void Session::dropForeignDictionaries() {
    // Only the index can show whether a CON_UID is of this database.
    const auto isOfOtherDatabase = [&](const DictionaryOrigin& origin) {
        return (!origin.containerUid || origin.container) && isForeign(origin, m_index->source());
    };
    const Dictionary all = m_loaded.dictionary;
    std::set<std::string> foreign;
    for (const auto& source : all.sources()) {
        if (isOfOtherDatabase(source->origin)) {
            foreign.insert(source->file);
        }
    }
    if (foreign.empty()) {
        return;
    }
    m_loaded.dictionary = {};
    m_loaded.dictionary.choose(all.choices());
    std::set<std::string> unused = foreign;
    for (std::size_t place = 0; place < all.sources().size(); ++place) {
        // A source that names no database is taken to be of the same one as the rest of its file.
        const DictionarySource& source = all.given(place);
        if (source.origin.namesDatabase() ? !isOfOtherDatabase(source.origin) : !foreign.contains(source.file)) {
            m_loaded.dictionary.add(source);
            unused.erase(source.file);
        }
    }
    for (const std::string& file : unused) {
        std::erase(m_found, file);
        std::erase_if(m_loaded.problems, [&](const Problem& problem) { return problem.file == file; });
        m_loaded.problems.push_back({&dictionaryNotUsed, file});
    }
}

void Session::setDictionaries(std::vector<std::string> paths, LoadedDictionary loaded) {
    m_found.clear();
    m_request.dictionaries = std::move(paths);
    m_request.dictionaryChoices = loaded.dictionary.choices();
    m_loaded = std::move(loaded);
}

void Session::choose(const DictionaryChoices& choices) {
    m_request.dictionaryChoices = choices;
    m_loaded.dictionary.choose(choices);
}

void Session::resetIndex(std::shared_ptr<Index> empty) {
    empty->setProblemsOfLogSet(m_logProblems);
    m_index = m_ownIndex = std::move(empty);
}

void Session::buildIndex(IndexOptions options, const std::stop_token& stop, bool mayUseCache) const {
    options.indexOrganized = indexOrganizedTables(m_loaded.dictionary);
    loadOrBuildIndex(*m_ownIndex, mayUseCache && !m_request.noCache ? IndexCache::ofUser() : IndexCache(), options,
                     stop);
}

void Session::continueWith(std::shared_ptr<const Index> later) {
    const auto earlier = std::exchange(m_index, std::move(later));
    m_ownIndex = nullptr;
    m_logProblems = m_index->catalogue().problems();
    const auto same = [&](std::optional<LogId> log) {
        return log ? findSameLog(m_index->catalogue(), earlier->catalogue().log(*log)) : log;
    };
    for (DictionaryBuild& build : m_names.builds) {
        build.beginLog = same(build.beginLog);
        build.endLog = same(build.endLog);
    }
    for (Problem& problem : m_names.problems) {
        if (const auto log = problem.record ? same(problem.record->log) : std::nullopt) {
            problem.record->log = *log;
        } else {
            problem.record.reset();
        }
    }
}

void Session::resetNames(const TypedNames& typed) {
    const Dictionary& files = m_loaded.dictionary;
    if (m_index == nullptr) {
        m_names = {.dictionary = files, .problems = files.contradictions()};
        return;
    }
    m_names = {.dictionary = withTypedNames(files, typed, m_index->catalogue()),
               .problems = checkDictionary(files, m_index->source())};
    reportDictionariesAmongLogs();
}

void Session::learnNames(const std::stop_token& stop, const TypedNames& typed) {
    m_names = fitDictionary(*m_index, withTypedNames(m_loaded.dictionary, typed, m_index->catalogue()), stop);
    reportDictionariesAmongLogs();
}

void Session::reportDictionariesAmongLogs() {
    std::map<std::string, std::vector<const DictionarySource*>> byFile;
    for (const auto& source : m_loaded.dictionary.sources()) {
        if (!m_request.sample && comesFromOneOf(*source, m_amongLogs)) {
            byFile[source->file].push_back(source.get());
        }
    }
    for (const auto& [file, sources] : byFile) {
        addDictionaryProblem({&dictionaryFound, file});
        // Whoever names a dictionary vouches for it.
        if (const Message doubt = m_found.empty() ? Message() : doubtAbout(sources, m_index->source());
            !doubt.empty()) {
            addDictionaryProblem({&problems::dictionaryUnconfirmed, file, {doubt}});
        }
    }
}

Problems Session::dictionaryProblems() const {
    Problems all = m_loaded.problems;
    all.insert(all.end(), m_names.problems.begin(), m_names.problems.end());
    return all;
}

Problems Session::problems() const {
    Problems all = logProblems();
    std::ranges::move(dictionaryProblems(), std::back_inserter(all));
    return all;
}

bool Session::isDictionary(const std::string& path) const {
    const auto isOrMayBeHalf = [&](const std::string& file) {
        return isSameFile(fileOnDisk(file), path) || mayBeOtherHalf(path, file);
    };
    // This also keeps a named dictionary that failed to load.
    const auto isNamed = [&](const FoundFile& file) {
        return file.inFolder ? isSameFile(file.path, path) && looksLikeDictionary(path) : isOrMayBeHalf(file.path);
    };
    Problems reportedOnLoading;
    return std::ranges::any_of(m_loaded.dictionary.sources(), isOrMayBeHalf, &DictionarySource::file) ||
           std::ranges::any_of(m_amongLogs, isOrMayBeHalf) ||
           std::ranges::any_of(findFiles(m_request.dictionaries, reportedOnLoading), isNamed);
}

Result<void> Session::mayWrite(const std::string& path, Saving saving) const {
    if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored)) { // There is nothing to lose.
        return {};
    }
    const auto refuse = [&](MessageId reason) { return failure(problems::unwritable, path, {reason}); };
    const auto isTarget = [&](const std::string& input) { return isSameFile(fileOnDisk(input), path); };
    const bool isOpen =
        m_index != nullptr && std::ranges::any_of(m_index->catalogue().logs(), isTarget, &LogFile::name);
    if (isOpen && !m_index->has(Capability::LogHeaders)) {
        return refuse(msg("it is the export that is being read, which is never overwritten"));
    }
    if (isOpen || holdsLogs(path)) {
        return refuse(msg("it is a redo log, and logs are never overwritten"));
    }
    std::set<Precedence> held;
    for (const auto& source : m_loaded.dictionary.sources()) {
        if (isSameFile(source->file, path)) {
            held.insert(source->precedence);
        }
    }
    if ((saving != Saving::Names || held != std::set{Precedence::User}) && isDictionary(path)) {
        return refuse(msg("it is the dictionary, which is never overwritten"));
    }
    return std::ranges::any_of(m_request.paths, isTarget) ? refuse(msg("it is one of the inputs")) : Result<void>();
}

Result<std::unique_ptr<Output>> Session::createFile(const std::string& path, Saving saving) const {
    return mayWrite(path, saving).and_then([&] { return redoscope::createFile(path); });
}

} // namespace redoscope
