#include "app/cli/FollowChanges.h"

#include "core/output/plan/ScriptProblems.h"
#include "core/redo/log/LogProblems.h"
#include "core/session/follow/ChangeFeed.h"

#include <fmt/core.h>

#include <charconv>
#include <cmath>
#include <filesystem>
#include <set>
#include <thread>

namespace redoscope::cli {
namespace {

using namespace std::chrono_literals;

std::optional<std::chrono::milliseconds> parseSeconds(const std::string& text) {
    constexpr double aYear = 366.0 * 24 * 60 * 60;
    double seconds = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seconds);
    const bool valid = error == std::errc() && end == text.data() + text.size() && seconds >= 0 && seconds <= aYear;
    return valid ? std::optional(std::chrono::milliseconds(std::llround(seconds * 1000))) : std::nullopt;
}

/// Says each thing once, when it happens: the end of the run may be months away.
class Reporter {
public:
    explicit Reporter(Job& job) : m_job(job) {}

    void report(const Problems& found) {
        for (const Problem& problem : found) {
            m_incomplete = m_incomplete || problem.kind->severity != Severity::Notice;
            // Neither by its file, since a log moves from an online file to an archived one, nor by its count.
            const std::string file = problem.block || problem.arguments.size() < 2 ? problem.file : "";
            if (m_said
                    .insert(fmt::format("{} {} {} {}", problem.kind->code, file, problem.block.value_or(0),
                                        joinMessages(problem.arguments, " ").english()))
                    .second) {
                m_job.say(fmt::format("{}: {}", toString(problem.kind->severity), problem.message()));
            }
        }
    }

    void reportWaits(Follower& follower, bool isEnd) {
        const auto now = FollowClock::now();
        std::map<std::string, FollowClock::time_point> waits;
        const auto note = [&](const std::string& text) {
            const auto since = waits[text] = m_waits.try_emplace(text, now).first->second;
            if ((isEnd || now - since >= worthMentioning) && m_said.insert(text).second) {
                m_job.say("notice: " + text);
            }
        };
        if (follower.index() == nullptr && follower.logs().heldBack().empty()) {
            note("no redo log yet; waiting for one");
        }
        for (const std::string& file : follower.logs().heldBack()) {
            note(file + ": not read yet; waiting for the rest of it, or for a log before it");
        }
        if (const auto thread = follower.awaitedThread()) {
            note(fmt::format("waiting for more redo of thread {}, without which that of the others has no order",
                             *thread));
        }
        m_waits = std::move(waits);
    }

    ExitStatus status() const { return m_incomplete ? ExitStatus::Incomplete : ExitStatus::Done; }

private:
    static constexpr auto worthMentioning = 5s;

    Job& m_job;
    std::set<std::string> m_said;
    std::map<std::string, FollowClock::time_point> m_waits;
    bool m_incomplete = false;
};

void pause(Job& job, FollowClock::duration duration) {
    const auto end = FollowClock::now() + duration;
    do {
        std::this_thread::sleep_until(std::min<FollowClock::time_point>(end, FollowClock::now() + 50ms));
        job.showProgress("", 0, 0);
    } while (FollowClock::now() < end && !job.stopToken().stop_requested());
}

} // namespace

void FollowChanges::declare(Options& options) {
    const auto seconds = [&](const char* name, const char* help, auto& target) {
        options.parsed(name, "SECONDS", help, &parseSeconds, [&target](Duration value) { target = value; })
            .needs("--follow");
    };
    options.flag("--follow", "Go on as redo is written, and print each transaction when it ends", m_follow);
    options.text("--resume", "FILE", "Note there how far the run has come, and go on from there", m_resumeFile)
        .needs("--follow");
    seconds("--poll-interval", "How often to look for new redo; by default every second", m_pollInterval);
    seconds("--idle-timeout", "End when nothing new has come for so long; by default never", m_idleTimeout);
    seconds("--gap-timeout", "How long a missing log may hold up later ones; by default 10", m_patience);
}

void FollowChanges::check(const Arguments& arguments) const {
    if (!m_follow) {
        return;
    }
    if (outputFormat(arguments.format).traits.isWorkbook) {
        throw UsageError("a workbook cannot grow row by row, so --follow needs another format, such as csv");
    }
    refuseGiven(arguments, exportOptions, "it is for an export of V$LOGMNR_CONTENTS, and --follow reads only redo");
}

ExitStatus FollowChanges::run(Job& job, ValueForm form) const {
    const Arguments& arguments = job.arguments();
    for (const std::string& path : arguments.paths) {
        if (std::error_code error; !std::filesystem::exists(path, error)) {
            return job.fail(path + ": " + (error ? error.message() : "there is no such file or folder"));
        }
    }
    job.catchInterrupts();
    const std::stop_token stop = job.stopToken();
    Reporter reporter(job);
    // Only logs can be followed, so an export in the folder is not read.
    Session session(arguments, sourceOf(Catalogue::open(arguments.paths, arguments.history, HeaderRecovery::Off)));
    const Problem noLogs{&problems::noLogs, join(arguments.paths, ", ")};
    if (session.request().paths.empty()) {
        return job.fail(noLogs.message());
    }
    session.loadDictionaries();
    if (const auto idle = findOptionWithoutInput(arguments, session)) {
        return job.refuse(*idle);
    }
    reporter.report(session.loaded().problems);
    const auto isError = [](const Problem& problem) { return problem.kind->severity == Severity::Error; };
    if (!m_resumeFile.empty() && std::ranges::any_of(session.loaded().problems, isError)) {
        return job.fail(m_resumeFile + ": cannot resume: a dictionary could not be loaded");
    }
    const auto opened = ChangeFeed::open({.session = std::move(session),
                                          .patience = m_patience.value_or(defaultPatience),
                                          .selection = arguments.selection,
                                          .format = arguments.format,
                                          .guard = csvGuardOf(arguments),
                                          .form = form,
                                          .outputFile = arguments.tableFile,
                                          .resumeFile = m_resumeFile,
                                          .onWork = [&job] { job.showProgress("", 0, 0); }},
                                         job.output());
    if (!opened) {
        return job.fail(opened.error().message());
    }
    ChangeFeed& feed = **opened;
    const FollowedLogs& logs = feed.follower().logs();

    Result<void> outcome;
    for (auto lastNews = FollowClock::now(); outcome && !stop.stop_requested();
         pause(job, std::max(m_pollInterval, 1ms))) {
        const auto start = FollowClock::now();
        const std::uint64_t revision = logs.revision();
        outcome = feed.poll(stop).map(
            [&](bool any) { lastNews = any || logs.revision() != revision ? FollowClock::now() : lastNews; });
        reporter.report(feed.problems(false));
        reporter.reportWaits(feed.follower(), false);
        const bool isIdle =
            m_idleTimeout && start - lastNews >= *m_idleTimeout && !logs.isRunningOutOfPatience() && !logs.awaitsCopy();
        if (isIdle && outcome && !stop.stop_requested()) {
            outcome = feed.finish(stop);
            break;
        }
    }
    reporter.report(feed.problems(true));
    if (!outcome) {
        const ExitStatus status = job.fail(outcome.error().message());
        return outcome.error().is(problems::unfitFilter) ? ExitStatus::WrongUsage : status;
    }
    if (feed.follower().index() == nullptr && m_resumeFile.empty() && !stop.stop_requested()) {
        return job.fail(noLogs.message());
    }
    reporter.reportWaits(feed.follower(), true);
    return reporter.status();
}

} // namespace redoscope::cli
