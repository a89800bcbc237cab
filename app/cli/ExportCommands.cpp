#include "app/cli/Commands.h"
#include "core/base/Text.h"
#include "core/changes/ChangeReader.h"
#include "core/changes/Names.h"
#include "core/io/FileSystem.h"
#include "writer/Sample.h"

#include <fmt/core.h>

namespace redoscope::cli {
namespace {

struct FoundLob {
    Change change;
    ColumnNumber column = 0;
};

std::vector<FoundLob> findLobs(const Arguments& arguments, ChangeReader& reader) {
    std::vector<FoundLob> found;
    forEachSelected(arguments.selection, reader, [&](ChangeId id) {
        const ChangeEntry entry = reader.index().changes()[id];
        if (reader.index().catalogue().log(entry.position.log).rba(entry.position) == arguments.rba) {
            const TableDefinition* table = tableOf(entry, reader.dictionary());
            const ColumnDefinition* named = table != nullptr ? table->columnNamed(arguments.lobColumn) : nullptr;
            found.push_back({reader.read(id), named != nullptr
                                                  ? named->number
                                                  : parseInteger<ColumnNumber>(arguments.lobColumn).value_or(0)});
        }
        return true;
    });
    return found;
}

} // namespace

ExitStatus exportScript(Job& job) {
    const Arguments& arguments = job.arguments();
    // For a listing, a warning is enough. A script from the wrong database is not to be risked.
    if (job.catalogue().databases().size() > 1 && !arguments.history.databaseId) {
        return job.fail("the logs are of several databases; a script needs --dbid");
    }
    job.catchInterrupts();
    std::unique_ptr<Output> file;
    if (!arguments.outputFile.empty()) {
        auto created = job.createOutputFile();
        if (!created) {
            return job.fail(created.error().message());
        }
        file = std::move(*created);
    }
    if (job.index().progress().state != IndexState::Complete) {
        return job.fail("no script was written");
    }

    ScriptOptions options = arguments.script;
    options.onProgress = [&](std::uint32_t done, std::uint32_t total) { job.showProgress("writing", done, total); };
    const auto report = writeScript(job.index(), job.dictionary(), arguments.selection, options,
                                    file ? *file : job.output(), job.stopToken());
    job.showProgress("", 0, 0);
    if (!report || report->cancelled) {
        return job.fail(report ? "interrupted; no script was written" : report.error().message());
    }
    if (const auto written = file ? file->finish() : Result<void>(); !written) {
        return job.fail(written.error().message());
    }

    const ExitStatus status = job.finish();
    for (const ScriptReport::LeftOut& entry : report->leftOut) {
        job.say(fmt::format("warning: left out {} change(s) to {}: {}", entry.changes, entry.table, entry.reason));
    }
    if (file) {
        job.say(fmt::format("wrote {} statement(s) of {} transaction(s) to {}; read its header before you run it",
                            report->statements, report->transactions, arguments.outputFile));
    }
    return status == ExitStatus::Done && !report->leftOut.empty() ? ExitStatus::Incomplete : status;
}

ExitStatus exportLob(Job& job) {
    const Arguments& arguments = job.arguments();
    ChangeReader reader(job.index(), job.dictionary());
    const std::vector<FoundLob> found = findLobs(arguments, reader);
    if (found.size() != 1) {
        return job.fail(fmt::format("{} changes are at {}{}", found.size(), toString(*arguments.rba),
                                    found.empty() ? "" : "; pick one with --filter"));
    }
    const auto& [change, number] = found.front();
    const ColumnData* column = findColumn(arguments.oldLob ? change.before : change.after, number);
    const auto locator = column != nullptr ? parseLobLocator(column->bytes) : std::nullopt;
    if (!locator) {
        return job.fail(fmt::format("that change has no {} LOB in column {}", arguments.oldLob ? "old" : "new",
                                    arguments.lobColumn));
    }

    const auto file = job.createOutputFile();
    if (!file) {
        return job.fail(file.error().message());
    }
    const LobPlan plan = reader.lobs().trace(change, arguments.oldLob ? Side::Undo : Side::Redo, *locator);
    if (!reader.lobs().stream(plan, *locator, [&](Bytes bytes) { (*file)->write(asText(bytes)); })) {
        return job.fail("not all of the LOB is in the logs, so nothing was written");
    }
    if (const auto written = (*file)->finish(); !written) {
        return job.fail(written.error().message());
    }
    if (locator->kind != LobLocator::Kind::Blob) {
        const char* utf16 = locator->littleEndianText ? "UTF-16LE" : "UTF-16BE";
        job.say(fmt::format("the text is as Oracle stores it, in {}",
                            locator->bytesPerCharacter == 2 ? utf16 : "the database's character set"));
    }
    return job.finish();
}

ExitStatus exportSample(Job& job) {
    const auto paths = writer::writeSample(job.arguments().outputFile);
    if (!paths) {
        return job.fail(paths.error().message());
    }
    for (const std::string& path : *paths) {
        job.output().write(printable(path) + '\n');
    }
    return job.finish();
}

} // namespace redoscope::cli
