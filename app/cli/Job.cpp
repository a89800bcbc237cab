#include "app/cli/Job.h"

#include "app/cli/IdleOptions.h"
#include "core/base/Text.h"
#include "core/base/os/File.h"
#include "core/base/os/Process.h"
#include "core/model/mining/ProblemLog.h"
#include "core/redo/log/LogProblems.h"

#include <fmt/core.h>

namespace redoscope::cli {
namespace {

constexpr const char* interruption = "interrupted; nothing was written";

/// Counts as failed after Ctrl-C, so that whatever prints to it ends, and no draft or temporary file is left behind.
class InterruptibleOutput final : public Output {
public:
    explicit InterruptibleOutput(std::unique_ptr<Output> target) : m_target(std::move(target)) {}

    void write(std::string_view text) override { m_target->write(text); }
    bool failed() const override { return m_target->failed() || os::wasInterrupted(); }
    Result<void> finish() override { return m_target->finish(); }
    bool isTerminal() const override { return m_target->isTerminal(); }

private:
    std::unique_ptr<Output> m_target;
};

} // namespace

Job::Job(Arguments arguments)
    : m_arguments(std::move(arguments)), m_output(streamOutput(stdout, "standard output")), m_session(m_arguments) {}

std::optional<ExitStatus> Job::open() {
    m_session = Session::open(m_arguments);
    if (!m_arguments.paths.empty() && m_session.index() == nullptr) {
        finish();
        return ExitStatus::Failed;
    }
    if (const auto idle = findOptionWithoutInput(m_arguments, m_session)) {
        return refuse(*idle);
    }
    if (const auto refusal = openTable()) {
        return refusal;
    }
    for (const KeyChoice& key : m_arguments.keys) {
        index(); // The table may be known from the logs only.
        if (const auto fault = key.check(dictionary())) {
            return refuse("--key: " + fault->english());
        }
    }
    return std::nullopt;
}

std::optional<ExitStatus> Job::openTable() {
    const std::string& path = m_arguments.tableFile;
    const bool isWorkbook = outputFormat(m_arguments.format).traits.isWorkbook;
    if (m_table != nullptr || (path.empty() && !isWorkbook)) {
        return std::nullopt;
    }
    auto target = path.empty() ? streamOutput(stdout, "standard output") : m_session.createFile(path);
    if (!target) {
        return fail(target.error().message());
    }
    if (isWorkbook && (*target)->isTerminal()) {
        return refuse("a workbook is not for a terminal; save it in a file");
    }
    catchInterrupts();
    m_table = std::make_unique<InterruptibleOutput>(std::move(*target));
    return std::nullopt;
}

const Index& Job::index() {
    if (!isIndexed()) {
        const auto show = [this](const IndexProgress& progress) {
            showProgress("indexing", progress.bytesDone, progress.bytesTotal);
        };
        m_session.buildIndex({.onProgress = show}, stopToken());
        showProgress("", 0, 0);
        for (const Problem& problem : m_session.index()->problemsOfIndexing()) {
            if (problem.is(problems::indexingFailed)) { // No command may put half a result in the place of a file.
                throw std::runtime_error(problem.message());
            }
        }
        m_session.learnNames(stopToken());
        if (m_table != nullptr && m_stop.stop_requested()) {
            throw std::runtime_error(interruption);
        }
    }
    return *m_session.index();
}

ExitStatus Job::writeAndFinish(const std::function<void(Output&)>& write) {
    if (m_arguments.outputFile.empty()) {
        if (const auto refusal = openTable()) {
            return *refusal;
        }
        write(output());
        return finish();
    }
    const auto saved = createOutputFile().and_then([&](const std::unique_ptr<Output>& file) {
        write(*file);
        return file->finish();
    });
    return saved ? finish() : fail(saved.error().message());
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
    Problems all = m_session.problems();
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
            say(fmt::format("{}: {}{}", toString(problem.kind->severity), problem.message(),
                            problem.is(problems::otherDatabase) ? "; choose one with --dbid" : ""));
        }
    }
    if (!written) {
        say("error: " + written.error().message());
    }
    if (!written || (m_session.index() != nullptr && m_session.index()->progress().state == IndexState::Stopped)) {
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

ExitStatus Job::refuse(std::string_view reason) {
    fail(reason);
    return ExitStatus::WrongUsage;
}

ExitStatus Job::conclude(ExitStatus status) {
    if (m_table == nullptr || (status != ExitStatus::Done && status != ExitStatus::Incomplete)) {
        return status;
    }
    if (os::wasInterrupted()) {
        say(fmt::format("error: {}", interruption));
        return ExitStatus::Failed;
    }
    if (const Result<void> written = m_table->finish(); !written) {
        say("error: " + written.error().message());
        return ExitStatus::Failed;
    }
    return status;
}

} // namespace redoscope::cli
