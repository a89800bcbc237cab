#include "app/cli/Commands.h"
#include "core/base/io/FileSystem.h"
#include "core/output/tables/RowPrinter.h"

#include <fmt/core.h>

#include <algorithm>

namespace redoscope::cli {
namespace {

Message describeContinuity(const ChangeSource& source, const IndexProgress& progress) {
    const Catalogue& catalogue = source.catalogue();
    if (!source.has(Capability::LogHeaders)) {
        return msgN("{0} {0|row|rows} in an export, which has no blocks to check", progress.records);
    }
    Scn first = infiniteScn;
    std::size_t logs = 0;
    for (const ThreadLogs& thread : catalogue.threads()) {
        first = std::min(first, catalogue.log(thread.entries.front().log).header.firstScn);
        logs += thread.entries.size();
    }
    const Scn until = progress.continuousUntil;
    return msgN("{0} {0|record|records} in {1} {1|log|logs}; continuous from SCN {2} up to {3}", progress.records, logs,
                toString(first), until == infiniteScn ? "the end of the open log" : "SCN " + toString(until));
}

ExitStatus listLogs(Job& job, bool scan) {
    using enum Shown;
    if (scan) {
        job.index();
    }
    const Catalogue& catalogue = job.catalogue();
    const Shown whenScanned = job.isIndexed() ? Always : InData;
    RowPrinter rows = printerOf(job);
    for (const LogFile& log : catalogue.logs()) {
        const LogHeader& header = log.header;
        const bool used = log.state != LogState::NeverUsed;
        const auto ifUsed = [used](Datum value) { return used ? std::move(value) : Datum(); };
        // An export has no log headers, so all that is known of its logs comes from its rows.
        const auto ifRead = [&](Datum value) {
            return job.source().has(Capability::LogHeaders) ? std::move(value) : Datum();
        };
        const auto ifKnown = [&](Datum value) {
            return log.headerOrigin != HeaderOrigin::Redo ? ifRead(ifUsed(std::move(value))) : Datum();
        };
        const auto holds = [&](std::optional<LogId> DictionaryBuild::* end) {
            return job.isIndexed() ? Datum(std::ranges::count(job.dictionaryBuilds(), log.id, end) > 0) : Datum();
        };
        if (!overlaps(job.arguments().selection.range, log)) {
            continue;
        }
        rows.add("file", log.name(), InData)
            .add("thread", ifUsed(header.thread))
            .add("sequence", ifUsed(header.sequence))
            .add("first_scn", ifUsed(header.firstScn))
            .add("next_scn", header.nextScn)
            .add("first_time", ifUsed(header.firstTime))
            .add("next_time", header.nextTime)
            .add("version", ifKnown(toString(log.layout.version)))
            .add("db_name", ifKnown(header.databaseName))
            .add("dbid", ifKnown(header.databaseId), InData)
            .add("resetlogs_id", ifKnown(header.incarnation.resetlogsId), InData)
            .add("resetlogs_scn", ifKnown(header.incarnation.resetlogsScn), InData)
            .add("group", log.headerOrigin == HeaderOrigin::Read ? ifKnown(header.group) : Datum())
            .add("state", job.source().has(Capability::LogHeaders) ? toString(log.state) : "export")
            .add("role", toString(catalogue.role(log.id)))
            .add("dictionary_begin", holds(&DictionaryBuild::beginLog), whenScanned)
            .add("dictionary_end", holds(&DictionaryBuild::endLog), whenScanned)
            .add("block_size", ifRead(log.layout.blockSize), InData)
            .add("byte_order", ifRead(log.layout.byteOrder == ByteOrder::Little ? "little" : "big"), InData)
            .add("bytes", log.source->size(), InData)
            .add("file", fileName(log.name()), InTable)
            .endRow();
    }
    rows.finish();
    return job.finish();
}

ExitStatus verifyLogs(Job& job) {
    using enum Shown;
    const IndexProgress progress = job.index().progress();
    RowPrinter rows = printerOf(job);
    for (const Problem& problem : job.problems()) {
        if (problem.kind->severity == Severity::Notice) {
            continue;
        }
        const auto rba = [&] { return toString(job.catalogue().log(problem.record->log).rba(*problem.record)); };
        rows.add("code", problem.kind->code)
            .add("severity", toString(problem.kind->severity))
            .add("message", problem.message())
            .add("file", Datum::known(problem.file), InData)
            .add("block", problem.block, InData)
            .add("rba", problem.record ? Datum(rba()) : Datum(), InData)
            .add("occurrences", problem.occurrences, InData)
            .add("continuous_scn", progress.continuousUntil, InData)
            .endRow();
    }
    rows.finish();

    const std::string summary = describeContinuity(job.source(), progress).english();
    if (rows.traits().isForPeople) {
        job.output().write(fmt::format("{}{}.\n", affectsResult(job.problems()) ? "\n" : "No problems. ", summary));
    } else {
        job.say(summary);
    }
    return job.finish(Job::Warnings::AlreadyPrinted);
}

class LogsCommand final : public Command {
public:
    LogsCommand() : Command("logs", "List the logs, from their headers alone") {}

    void declare(Options& options) override {
        options.addLogsOrExport();
        options.addBounds();
        options.addTableOutput();
        options.flag("--scan", "Read them too, to show where a dictionary begins and ends", m_scan);
    }

    void check(const Arguments& arguments) const override {
        if (!m_scan) {
            refuseGiven(arguments, dictionaryOptions,
                        "the headers of logs need no names; 'verify' checks a dictionary against the logs");
        }
    }

    void insist(Arguments& arguments) const override { arguments.wantsNames = false; }
    ExitStatus run(Job& job) override { return listLogs(job, m_scan); }

private:
    bool m_scan = false;
};

class VerifyCommand final : public Command {
public:
    VerifyCommand() : Command("verify", "Check every block and vector, and list the problems") {}

    void declare(Options& options) override {
        options.addLogsOrExport();
        options.addTableOutput();
        options.refuse(boundOptions, "every block of the logs is checked; to check fewer, name only their files");
    }

    void insist(Arguments& arguments) const override {
        arguments.noCache = true; // The cache would not notice a block that has gone bad on the disk.
        arguments.wantsNames = false;
    }
    ExitStatus run(Job& job) override { return verifyLogs(job); }
};

} // namespace

void addLogCommands(Commands& commands) {
    commands.push_back(std::make_unique<LogsCommand>());
    commands.push_back(std::make_unique<VerifyCommand>());
}

} // namespace redoscope::cli
