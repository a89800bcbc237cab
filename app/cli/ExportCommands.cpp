#include "app/cli/Commands.h"
#include "core/base/Text.h"
#include "core/changes/ChangeReader.h"
#include "core/changes/Names.h"
#include "core/import/Import.h"
#include "core/io/FileSystem.h"
#include "writer/Sample.h"

#include <fmt/core.h>

namespace redoscope::cli {
namespace {

struct WantedLob {
    std::optional<Rba> rba;
    std::string column;
    bool old = false;
};

struct FoundLob {
    Change change;
    ColumnNumber column = 0;
};

std::vector<FoundLob> findLobs(const Arguments& arguments, const WantedLob& wanted, ChangeReader& reader) {
    std::vector<FoundLob> found;
    forEachSelected(arguments.selection, reader, [&](ChangeId id) {
        const ChangeEntry entry = reader.index().changes()[id];
        if (reader.index().catalogue().log(entry.position.log).rba(entry.position) == wanted.rba) {
            const TableDefinition* table = tableOf(entry, reader.dictionary());
            const ColumnDefinition* named = table != nullptr ? table->columnNamed(wanted.column) : nullptr;
            found.push_back({reader.read(id),
                             named != nullptr ? named->number : parseInteger<ColumnNumber>(wanted.column).value_or(0)});
        }
        return true;
    });
    return found;
}

ExitStatus exportLob(Job& job, const WantedLob& wanted) {
    const Arguments& arguments = job.arguments();
    ChangeReader reader(job.index(), job.dictionary());
    const std::vector<FoundLob> found = findLobs(arguments, wanted, reader);
    if (found.size() != 1) {
        return job.fail(fmt::format("{} changes are at {}{}", found.size(), toString(*wanted.rba),
                                    found.empty() ? "" : "; pick one with --filter"));
    }
    const auto& [change, number] = found.front();
    const ColumnData* column = findColumn(wanted.old ? change.before : change.after, number);
    const auto locator = column != nullptr ? parseLobLocator(column->bytes) : std::nullopt;
    if (!locator) {
        return job.fail(
            fmt::format("that change has no {} LOB in column {}", wanted.old ? "old" : "new", wanted.column));
    }

    const auto file = job.createOutputFile();
    if (!file) {
        return job.fail(file.error().message());
    }
    const LobPlan plan = reader.lobs().trace(change, wanted.old ? Side::Undo : Side::Redo, *locator);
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

class LobCommand final : public Command {
public:
    LobCommand() : Command("lob", "Save the value of a LOB, whatever its size") {}

    void declare(Options& options) override {
        options.addCommon();
        options.rba("The change that holds it", m_lob.rba).required();
        options.text("--column", "TEXT", "Its name or number", m_lob.column).required();
        options.flag("--old", "The value before the change", m_lob.old);
        options.output("Write here").required();
    }

    ExitStatus run(Job& job) override {
        return job.catalogue().hasBytes() ? exportLob(job, m_lob) : job.failWithoutBytes("LOB pages");
    }

private:
    WantedLob m_lob;
};

class SampleCommand final : public Command {
public:
    SampleCommand() : Command("sample", "Write the synthetic sample logs and their dictionary") {}

    void declare(Options& options) override {
        options.text("FOLDER", "TEXT", "It is created if need be", options.arguments().outputFile).required();
    }

    bool opensInputsItself() const override { return true; }
    ExitStatus run(Job& job) override { return exportSample(job); }
};

class ExportScriptCommand final : public Command {
public:
    ExportScriptCommand() : Command("export-script", "Print a script that exports V$LOGMNR_CONTENTS for import") {}

    void declare(Options& options) override {
        options
            .choice<std::string_view>("CLIENT", "sqlplus for Oracle, disql for Dameng",
                                      {{"sqlplus", sqlPlusExportScript()}, {"disql", disqlExportScript()}}, m_script)
            .required();
        options.output("Write here");
    }

    bool opensInputsItself() const override { return true; }

    ExitStatus run(Job& job) override {
        if (job.arguments().outputFile.empty()) {
            job.output().write(m_script);
            return job.finish();
        }
        const auto written = job.createOutputFile().and_then([&](const std::unique_ptr<Output>& file) {
            file->write(m_script);
            return file->finish();
        });
        return written ? job.finish() : job.fail(written.error().message());
    }

private:
    std::string_view m_script;
};

} // namespace

void addExportCommands(Commands& commands) {
    commands.push_back(std::make_unique<LobCommand>());
    commands.push_back(std::make_unique<SampleCommand>());
    commands.push_back(std::make_unique<ExportScriptCommand>());
}

} // namespace redoscope::cli
