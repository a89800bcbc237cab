#include "app/cli/Commands.h"
#include "core/base/Text.h"
#include "core/model/changes/ChangeReader.h"
#include "core/model/changes/Names.h"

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

class LobCommand final : public Command {
public:
    LobCommand() : Command("lob", "Save the value of a LOB, whatever its size") {}

    void declare(Options& options) override {
        options.addLogs();
        options.addSelection();
        options.refuse({"--format", "--exact-csv"}, "a LOB is saved as Oracle stores it, and not as a table");
        options.rba("The change that holds it", m_lob.rba).required();
        options.text("--column", "TEXT", "Its name or number", m_lob.column).required();
        options.flag("--old", "The value before the change", m_lob.old);
        options.output("Write here").required();
    }

    ExitStatus run(Job& job) override {
        return job.source().has(Capability::Records) ? exportLob(job, m_lob) : job.failWithoutBytes("LOB pages");
    }

private:
    WantedLob m_lob;
};

} // namespace

void addLobCommands(Commands& commands) {
    commands.push_back(std::make_unique<LobCommand>());
}

} // namespace redoscope::cli
