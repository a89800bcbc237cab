#include "core/dictionary/loader/DictionaryLoader.h"
#include "core/model/changes/ChangeReader.h"
#include "core/model/ddl/DictionaryFit.h"
#include "core/model/import/Import.h"
#include "core/model/mining/IndexCache.h"
#include "core/output/script/ScriptFiles.h"
#include "core/session/GuardedFile.h"
#include "core/session/api/Conversions.h"

namespace redoscope::api {
namespace {

SharedSource openSource(const std::vector<std::string>& paths, const OpenOptions& options) {
    if (paths.empty()) {
        throw Error("no logs were named");
    }
    SharedSource source = openLogsOrExport(paths, {options.databaseId, options.resetlogsId},
                                           {.assumeDates = options.assumeDates, .encoding = options.encoding});
    const Catalogue& catalogue = source->catalogue();
    if (catalogue.threads().empty()) {
        std::string causes;
        for (const redoscope::Problem& problem : catalogue.problems()) {
            causes += "\n" + problem.message();
        }
        throw Error("no log can be read" + causes);
    }
    // The programs warn and pick one. A caller might never look at the warning.
    if (catalogue.databases().size() > 1 && !options.databaseId) {
        std::string found;
        for (const DatabaseSummary& database : catalogue.databases()) {
            found += ' ' + std::to_string(database.id);
        }
        throw Error("the logs are of several databases; set OpenOptions::databaseId to one of" + found);
    }
    return source;
}

ScriptRefused refusalOf(const redoscope::ScriptReport& report) {
    std::string message = "the script is refused, and nothing was written";
    for (const redoscope::Problem& reason : report.verdict.reasons) {
        message += "\n" + reason.message();
    }
    for (const Conflict& conflict : report.conflicts) {
        message += "\n" + conflict.describe().english();
    }
    return {message, toPublic(report.verdict)};
}

template <typename Success>
Success orThrow(Result<Success> result) {
    if (!result) {
        throw Error(result.error().message());
    }
    return std::move(*result);
}

} // namespace

struct Logs::State {
    State(const std::vector<std::string>& paths, const OpenOptions& options)
        : index(openSource(paths, options)), dictionaryPaths(options.dictionaries) {
        const LoadedDictionary loaded = loadDictionary(dictionaryPaths, dictionaryChoicesOf(options));
        loadOrBuildIndex(index, options.useCache ? IndexCache::ofUser() : IndexCache(),
                         {.indexOrganized = indexOrganizedTables(loaded.dictionary)});
        if (index.progress().state != IndexState::Complete) {
            const Problems found = index.problems();
            throw Error("indexing did not finish" + (found.empty() ? "" : "\n" + found.back().message()));
        }
        LearnedDictionary learned = fitDictionary(index, loaded.dictionary);
        dictionary = std::move(learned.dictionary);
        dictionaryProblems = loaded.problems;
        dictionaryProblems.insert(dictionaryProblems.end(), learned.problems.begin(), learned.problems.end());
        for (const Problems& some : {index.problems(), dictionaryProblems}) {
            for (const redoscope::Problem& problem : some) {
                problems.push_back(toPublic(problem));
            }
        }
    }

    redoscope::Selection checked(const Selection& selection) const {
        redoscope::Selection parsed = toCore(selection);
        if (const auto fault = parsed.filter.check(index, dictionary)) {
            throw errorOf(*fault);
        }
        return parsed;
    }

    Result<void> mayWrite(const std::string& path) const {
        return checkNotAGivenDictionary(path, dictionaryPaths).and_then([&] {
            return checkNotAnInput(path, &index.catalogue(), dictionary);
        });
    }

    Index index;
    std::vector<std::string> dictionaryPaths;
    Dictionary dictionary;
    Problems dictionaryProblems;
    std::vector<Problem> problems;
};

std::string version() {
    return REDOSCOPE_VERSION;
}

Logs::Logs(const std::vector<std::string>& paths, const OpenOptions& options)
    : m_state(std::make_shared<State>(paths, options)) {}

std::vector<Problem> Logs::problems() const {
    return m_state->problems;
}

void Logs::forEachTransaction(const Selection& selection, const std::function<bool(const Transaction&)>& visit) const {
    const redoscope::Selection wanted = m_state->checked(selection);
    const TransactionTable& transactions = m_state->index.transactions();
    ChangeReader reader(m_state->index, m_state->dictionary);
    for (std::uint32_t place = 0; place < transactions.settledCount(); ++place) {
        const TransactionId id = wanted.committedOnly ? transactions.settled(place) : TransactionId{place};
        if (isSelected(id, wanted, reader) && !visit(toPublic(transactions[id], m_state->index, m_state->dictionary))) {
            return;
        }
    }
}

void Logs::forEachChange(const Selection& selection, const std::function<bool(const Change&)>& visit) const {
    ChangeReader reader(m_state->index, m_state->dictionary);
    forEachSelected(m_state->checked(selection), reader, [&](ChangeId id) {
        return visit(toPublic(readNamed(reader, id), m_state->index, m_state->dictionary));
    });
}

ScriptReport Logs::writeScript(const std::string& path, Direction direction, const ScriptOptions& options) const {
    const PreparedScript script =
        orThrow(PreparedScript::prepare(m_state->index, m_state->dictionary, toCore(Selection{options.filter}),
                                        toCore(direction, options, m_state->dictionaryProblems)));
    if (script.report().verdict.isRefused()) {
        throw refusalOf(script.report());
    }
    orThrow(saveScript(
        script, {.path = path, .mayWrite = [this](const std::string& part) { return m_state->mayWrite(part); }}));
    return toPublic(script);
}

} // namespace redoscope::api
