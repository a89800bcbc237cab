#include "app/cli/Job.h"

#include "app/cli/Hints.h"
#include "core/base/Text.h"
#include "core/base/os/File.h"
#include "core/base/os/Process.h"
#include "core/dictionary/loader/DictionaryLoader.h"
#include "core/model/changes/Names.h"
#include "core/model/ddl/DictionaryFit.h"
#include "core/model/import/Import.h"
#include "core/model/mining/IndexCache.h"
#include "core/model/mining/ProblemLog.h"
#include "core/session/GuardedFile.h"

#include <fmt/core.h>

#include <algorithm>

namespace redoscope::cli {

Job::Job(Arguments arguments) : m_arguments(std::move(arguments)), m_output(streamOutput(stdout, "standard output")) {}

std::optional<ExitStatus> Job::open() {
    LoadedDictionary loaded = loadDictionary(m_arguments.dictionaries, m_arguments.dictionaryChoices);
    m_dictionary = std::move(loaded.dictionary);
    m_loadingProblems = std::move(loaded.problems);
    setProblemsOfFit(m_dictionary.contradictions());
    if (m_arguments.paths.empty()) {
        return std::nullopt;
    }
    m_index = std::make_unique<Index>(openLogsOrExport(m_arguments.paths, m_arguments.history, m_arguments.importing));
    if (catalogue().threads().empty()) {
        finish();
        return ExitStatus::Failed;
    }
    setProblemsOfFit(checkDictionary(m_dictionary, source()));
    for (const KeyChoice& key : m_arguments.keys) {
        index(); // The table may be known from the logs only.
        if (const auto fault = key.check(m_dictionary)) {
            fail("--key: " + fault->english());
            return ExitStatus::WrongUsage;
        }
    }
    return std::nullopt;
}

const Index& Job::index() {
    if (!isIndexed()) {
        const auto show = [this](const IndexProgress& progress) {
            showProgress("indexing", progress.bytesDone, progress.bytesTotal);
        };
        loadOrBuildIndex(*m_index, m_arguments.noCache ? IndexCache() : IndexCache::ofUser(),
                         {.indexOrganized = indexOrganizedTables(m_dictionary), .onProgress = show}, stopToken());
        showProgress("", 0, 0);
        for (const Problem& problem : m_index->problemsOfIndexing()) {
            if (problem.is(problems::indexingFailed)) { // No command may put half a result in the place of a file.
                throw std::runtime_error(problem.message());
            }
        }
        LearnedDictionary learned = fitDictionary(*m_index, m_dictionary, stopToken());
        m_dictionary = std::move(learned.dictionary);
        m_builds = std::move(learned.builds);
        setProblemsOfFit(learned.problems);
    }
    return *m_index;
}

void Job::setProblemsOfFit(const Problems& found) {
    m_dictionaryProblems = m_loadingProblems;
    m_dictionaryProblems.insert(m_dictionaryProblems.end(), found.begin(), found.end());
}

Result<std::unique_ptr<Output>> Job::createOutputFile() const {
    const std::string& path = m_arguments.outputFile;
    return checkNotAGivenDictionary(path, m_arguments.dictionaries).and_then([&] {
        return createGuardedFile(path, m_index != nullptr ? &catalogue() : nullptr, m_dictionary);
    });
}

void Job::catchInterrupts() {
    os::catchInterrupts();
}

void Job::showProgress(std::string_view activity, std::uint64_t done, std::uint64_t total) {
    static const bool onTerminal = os::FileView(stderr).isTerminal();
    if (os::wasInterrupted()) {
        m_stop.request_stop();
    }
    std::string line = onTerminal && done < total ? fmt::format("{} {}%", activity, done * 100 / total) : "";
    if (line != m_progressLine) {
        std::fputs(fmt::format("\r{:{}}\r{}", "", m_progressLine.size() + 1, line).c_str(), stderr);
        m_progressLine = std::move(line);
    }
}

Problems Job::problems() const {
    Problems all = m_index != nullptr ? m_index->problems() : Problems{};
    all.insert(all.end(), m_dictionaryProblems.begin(), m_dictionaryProblems.end());
    all.insert(all.end(), m_problems.begin(), m_problems.end());
    return all;
}

void Job::say(std::string_view message) {
    showProgress("", 0, 0);
    std::fputs(("redoscope-cli: " + printable(message) + '\n').c_str(), stderr);
}

ExitStatus Job::finish(Warnings warnings) {
    const Result<void> written = m_output->finish();
    const Problems found = problems();
    for (const Problem& problem : found) {
        if (warnings == Warnings::ToPrint || problem.kind->severity == Severity::Notice) {
            if (const auto line = describeWithAdvice(problem, m_dictionary)) {
                say(*line);
            }
        }
    }
    if (!written) {
        say("error: " + written.error().message());
    }
    if (!written || (m_index != nullptr && m_index->progress().state == IndexState::Stopped)) {
        return ExitStatus::Failed;
    }
    return affectsResult(found) ? ExitStatus::Incomplete : ExitStatus::Done;
}

ExitStatus Job::failWithoutBytes(std::string_view wanted) {
    say(fmt::format("error: {} is an export of V$LOGMNR_CONTENTS, which has statements but no {}; open the redo logs "
                    "for this, or try 'changes'",
                    catalogue().logs().front().name(), wanted));
    return ExitStatus::Failed;
}

ExitStatus Job::fail(std::string_view reason) {
    finish();
    say(fmt::format("error: {}", reason));
    return ExitStatus::Failed;
}

} // namespace redoscope::cli
