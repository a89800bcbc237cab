#include "core/model/changes/ChangeReader.h"
#include "core/output/script/ScriptFiles.h"
#include "core/session/Session.h"
#include "core/session/api/Conversions.h"

#include <algorithm>

namespace redoscope::api {
namespace {

Session openAndIndex(const std::vector<std::string>& paths, const OpenOptions& options) {
    if (paths.empty()) {
        throw Error("no logs were named");
    }
    Session session = Session::open({.paths = paths,
                                     .dictionaries = options.dictionaries,
                                     .history = {options.databaseId, options.resetlogsId},
                                     .importing = {.assumeDates = options.assumeDates, .encoding = options.encoding},
                                     .dictionaryChoices = dictionaryChoicesOf(options),
                                     .noCache = !options.useCache});
    if (session.index() == nullptr) {
        std::string causes;
        for (const redoscope::Problem& problem : session.logProblems()) {
            causes += "\n" + problem.message();
        }
        throw Error("no log can be read" + causes);
    }
    const Catalogue& catalogue = session.index()->catalogue();
    // The programs warn and pick one. A caller might never look at the warning.
    if (catalogue.databases().size() > 1 && !options.databaseId) {
        std::string found;
        for (const DatabaseSummary& database : catalogue.databases()) {
            found += ' ' + std::to_string(database.id);
        }
        throw Error("the logs are of several databases; set OpenOptions::databaseId to one of" + found);
    }
    session.buildIndex();
    if (session.index()->progress().state != IndexState::Complete) {
        const Problems found = session.logProblems();
        throw Error("indexing did not finish" + (found.empty() ? "" : "\n" + found.back().message()));
    }
    session.learnNames();
    return session;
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
    explicit State(Session opened) : session(std::move(opened)) {}

    redoscope::Selection checked(const Selection& selection) const {
        redoscope::Selection parsed = toCore(selection);
        if (const auto fault = parsed.filter.check(index, dictionary)) {
            throw errorOf(*fault);
        }
        return parsed;
    }

    Session session;
    const Index& index = *session.index();
    const Dictionary& dictionary = session.dictionary();
};

std::string version() {
    return REDOSCOPE_VERSION;
}

Logs::Logs(const std::vector<std::string>& paths, const OpenOptions& options)
    : m_state(std::make_shared<State>(openAndIndex(paths, options))) {}

std::vector<Problem> Logs::problems() const {
    std::vector<Problem> all;
    std::ranges::transform(m_state->session.problems(), std::back_inserter(all),
                           [](const redoscope::Problem& problem) { return toPublic(problem); });
    return all;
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
                                        toCore(direction, options, m_state->session.dictionaryProblems())));
    if (script.report().verdict.isRefused()) {
        throw refusalOf(script.report());
    }
    orThrow(saveScript(script, {.path = path, .mayWrite = [this](const std::string& part) {
                                    return m_state->session.mayWrite(part);
                                }}));
    return toPublic(script);
}

} // namespace redoscope::api
