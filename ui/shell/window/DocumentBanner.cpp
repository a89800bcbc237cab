#include "ui/shell/window/DocumentBanner.h"

#include "core/base/io/FileSystem.h"
#include "core/model/import/ImportProblems.h"
#include "core/redo/log/LogProblems.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/base/Language.h"
#include "ui/shared/document/Document.h"
#include "ui/shell/commands/Actions.h"
#include "ui/shell/import/ExportScripts.h"
#include "ui/shell/import/ImportMessages.h"
#include "ui/views/dictionary/DictionaryActions.h"

#include <QAction>

namespace redoscope::ui {

DocumentBanner::DocumentBanner(Document& document, const Actions& actions) : m_document(document), m_actions(actions) {
    connect(&document, &Document::logsReplaced, this, [this] {
        tellOfDatabases();
        tellOfDictionary();
        tellOfTypedNames();
    });
    connect(&document, &Document::dictionaryReplaced, this, &DocumentBanner::tellOfDictionary);
    connect(&document, &Document::dictionaryReplaced, this, &DocumentBanner::tellOfTypedNames);
    connect(&document.dictionaryState(), &DictionaryState::savedChanged, this, &DocumentBanner::tellOfTypedNames);
    connect(actions.dictionary, &DictionaryActions::reported, this,
            [this](Severity severity, const QString& text) { post({Topic::Saving, severity, text}); });
    connect(&document, &Document::problemsChanged, this, &DocumentBanner::tellOfProblems);
    connect(&document, &Document::activityChanged, this, [this] {
        if (m_document.isOpening() || !m_document.hasLogs()) {
            withdraw(Topic::Failure);
        }
    });
    connect(&document, &Document::openFailed, this,
            [this](const QStringList& causes) { post(withScriptOffer(failureMessage(causes), *this)); });
}

void DocumentBanner::tellOfDatabases() {
    constexpr std::size_t mostOffers = 3;
    withdraw(Topic::Databases);
    if (const auto question = importQuestion(m_document)) {
        post(*question);
    }
    if (!m_document.hasLogs() || m_document.snapshot().index->catalogue().databases().size() < 2) {
        return;
    }
    const auto& databases = m_document.snapshot().index->catalogue().databases();
    const auto nameOf = [](const DatabaseSummary& database) {
        return tr("%1 (DBID %2)").arg(oneLine(database.name), QString::number(database.id));
    };
    Message message{Topic::Databases, Severity::Warning,
                    tr("These files are from %1 databases, which are never read together. This is %2.", nullptr,
                       plural(databases.size()))
                        .arg(countText(databases.size()), nameOf(databases.front()))};
    for (std::size_t i = 1; i < databases.size() && i <= mostOffers; ++i) {
        message.offers.push_back({tr("Switch to %1").arg(nameOf(databases[i])), [this, id = databases[i].id] {
                                      OpenRequest request = m_document.request();
                                      request.history = {.databaseId = id};
                                      m_document.open(std::move(request));
                                  }});
    }
    post(message);
}

void DocumentBanner::tellOfDictionary() {
    const DictionaryState& state = m_document.dictionaryState();
    const auto& sources = state.loaded().sources();
    if (!m_document.hasLogs() || (m_document.request().sample && sources.size() == 1)) {
        withdraw(Topic::Dictionary);
    } else if (const auto question = dictionaryQuestion(m_document)) {
        post(*question);
    } else if (!m_document.snapshot().index->has(Capability::LogHeaders)) {
        post(importSummary(m_document, m_actions));
    } else if (sources.empty() && state.usesBuild()) {
        post({Topic::Dictionary, Severity::Notice, tr("Names are from the dictionary build in the logs.")});
    } else if (sources.empty()) {
        post({Topic::Dictionary,
              Severity::Notice,
              tr("Without a dictionary, tables and columns show as numbers, and values in hex, unless the logs hold "
                 "their CREATE TABLE."),
              {{tr("Load a Dictionary…"), [this] { m_actions.loadDictionary->trigger(); }},
               {tr("Name Tables…"), [this] { m_actions.showUnnamed->trigger(); }}}});
    } else {
        const QString newest =
            tr("%1 (%2)").arg(oneLine(fileName(sources.back()->file)), translated(sources.back()->kind));
        post({Topic::Dictionary, Severity::Notice,
              sources.size() == 1
                  ? tr("Names are from the dictionary %1.").arg(newest)
                  : tr("Names are from %1 dictionaries, among them %2.", nullptr, plural(sources.size()))
                        .arg(countText(sources.size()), newest)});
    }
}

void DocumentBanner::tellOfTypedNames() {
    if (!m_document.dictionaryState().hasUnsavedNames()) {
        withdraw(Topic::Names);
        return;
    }
    withdraw(Topic::Saving);
    post({Topic::Names,
          Severity::Notice,
          tr("The names that you typed in are not saved."),
          {{tr("Save Names…"), [this] { m_actions.saveNames->trigger(); }}}});
}

void DocumentBanner::tellOfProblems() {
    const auto matters = [](const Problem& problem) {
        return problem.kind->severity != Severity::Notice && !problem.is(problems::otherDatabase) &&
               !problem.is(problems::openDateOrder) && !problem.is(problems::windowsLineBreaks) &&
               !isEncodingProblem(problem);
    };
    const Problems& all = m_document.problems();
    const auto first = std::ranges::find_if(all, matters);
    if (first == all.end()) {
        withdraw(Topic::Problems);
        return;
    }
    const auto count = std::ranges::count_if(all, matters);
    post({Topic::Problems,
          Severity::Warning,
          count == 1
              ? problemText(*first)
              : tr("%1 problems. The first: %2", nullptr, plural(count)).arg(countText(count), problemText(*first)),
          {{tr("Show Problems"), [this] { m_actions.showProblems->trigger(); }}}});
}

} // namespace redoscope::ui
