#include "app/cli/Commands.h"
#include "core/analysis/filter/RecordWalk.h"
#include "core/model/changes/ChangeReader.h"
#include "core/output/bugreport/BugReport.h"
#include "core/output/bugreport/ChosenRecords.h"

#include <fmt/core.h>

namespace redoscope::cli {
namespace {

/// Bytes as hex and as text. A star stands for lines that repeat the one before.
std::string dumpOfReport(Bytes file) {
    constexpr std::size_t perLine = 16;
    std::string text;
    bool repeating = false;
    for (std::size_t offset = 0; offset < file.size(); offset += perLine) {
        const Bytes line = file.subspan(offset, perLine);
        if (offset > 0 && std::ranges::equal(line, file.subspan(offset - perLine, perLine))) {
            text += std::exchange(repeating, true) ? "" : "*\n";
            continue;
        }
        repeating = false;
        std::string characters;
        text += fmt::format("{:06x} ", offset);
        for (const std::uint8_t byte : line) {
            text += fmt::format(" {:02x}", byte);
            characters += byte >= ' ' && byte <= '~' ? static_cast<char>(byte) : '.';
        }
        text += "  " + characters + '\n';
    }
    return text + fmt::format("{:06x}\n", file.size());
}

std::string summaryOfReport(const BugReport& report) {
    std::string text = fmt::format("\nThe report is a log of {} bytes:\n", report.file.bytes.size());
    for (std::size_t place = 0; place < report.tally.size(); ++place) {
        if (const auto content = static_cast<ByteContent>(place); report.tally[place] > 0) {
            text +=
                fmt::format("{:9}  {:11}  {}\n", report.tally[place], describe(statusOf(content)), describe(content));
        }
    }
    return text + "It still tells object ids, row addresses, SCNs, times, the length of each value, and with a\n"
                  "dictionary the types of columns.\n";
}

void printReportedRecords(const BugReport& report, RowPrinter& rows) {
    for (const ReportedRecord& record : report.records) {
        std::vector<std::string> names;
        names.reserve(record.opcodes.size());
        for (const Opcode opcode : record.opcodes) {
            names.push_back(toString(opcode));
        }
        rows.add("rba", toString(record.source))
            .add("rba_in_report", toString(record.rba), Shown::InData)
            .add("scn", record.scn, Shown::InData)
            .add("length", record.length)
            .add("kept", bytesWithStatus(record.tally, ByteStatus::Kept))
            .add("overwritten", bytesWithStatus(record.tally, ByteStatus::Overwritten))
            .add("blanked", bytesWithStatus(record.tally, ByteStatus::Blanked))
            .add("decodes_alike", record.decodesAlike)
            .add("opcodes", Datum::array(names), Shown::InData)
            .add("opcodes", join(names, ","), Shown::InTable)
            .endRow();
    }
    rows.finish();
}

class BugReportCommand final : public Command {
public:
    BugReportCommand() : Command("bug-report", "Make a small log of some records, without values, names or logins") {}

    void declare(Options& options) override {
        options.addLogs();
        options.addSelection();
        options.addFormat();
        options
            .parsed("--rba", "0xSEQUENCE.BLOCK.OFFSET", "The record at this address; repeatable", &parseRba,
                    [this](Rba rba) { m_addresses.push_back(rba); })
            .repeatable();
        options.output("Save the report here; without it there is only the preview");
    }

    void check(const Arguments& arguments) const override {
        const Selection& selection = arguments.selection;
        if (m_addresses.empty() != (selectsChanges(selection) || selection.range != RedoRange())) {
            throw UsageError("choose the records either with --rba, or with --filter, --committed-only or a range");
        }
        if (const auto named = formatOfFile(arguments.outputFile); named == arguments.format || named == Format::Xlsx) {
            throw UsageError("-o saves the report, which is a redo log; to save the table, redirect standard output");
        }
    }

    ExitStatus run(Job& job) override {
        if (!job.source().has(Capability::Records)) {
            return job.failWithoutBytes("redo records");
        }
        const auto report = chooseRecords(job).and_then([&](const std::vector<RecordPosition>& positions) {
            return makeBugReport(job.source(), positions, job.dictionary());
        });
        if (!report) {
            return job.fail(report.error().message());
        }
        // First, since a pager that is closed early ends the program.
        const std::string& path = job.arguments().outputFile;
        const Result<void> saved = path.empty() ? Result<void>() : save(job, *report);
        if (!saved) {
            return job.fail(saved.error().message());
        }
        RowPrinter rows = printerOf(job);
        printReportedRecords(*report, rows);
        if (job.arguments().format == Format::Table) {
            job.output().write(summaryOfReport(*report) + '\n' + dumpOfReport(report->file.bytes));
        }
        const ExitStatus status = job.finish();
        if (!std::ranges::all_of(report->records, &ReportedRecord::decodesAlike)) {
            job.say(
                "notice: not every record decodes as its original does, since bytes that might be values are blank");
        }
        job.say(path.empty() ? "nothing was written; save the report with -o FILE" : "saved the report as " + path);
        return status;
    }

private:
    static bool selectsChanges(const Selection& selection) {
        return !selection.filter.isEmpty() || selection.committedOnly;
    }

    static Result<void> save(const Job& job, const BugReport& report) {
        return job.createOutputFile().and_then([&](const std::unique_ptr<Output>& file) {
            file->write(asText(report.file.bytes));
            return file->finish();
        });
    }

    Result<std::vector<RecordPosition>> chooseRecords(Job& job) const {
        const Selection& selection = job.arguments().selection;
        if (selectsChanges(selection)) {
            ChangeReader reader(job.index(), job.dictionary());
            return recordsOfSelection(selection, reader);
        }
        std::vector<RecordPosition> positions;
        for (const Rba& rba : m_addresses) {
            const auto position = findRecordAt(job.catalogue(), rba);
            if (!position) {
                return tl::unexpected(position.error());
            }
            positions.push_back(*position);
        }
        if (m_addresses.empty()) {
            const auto add = [&](const LogFile&, const Record& record, RedoTime) {
                positions.push_back(record.position());
                return positions.size() <= BugReport::mostRecords;
            };
            for (Problem& problem : walkRecords(job.catalogue(), selection.range, add)) {
                job.addProblem(std::move(problem));
            }
        }
        return positions;
    }

    std::vector<Rba> m_addresses;
};

} // namespace

void addBugReportCommand(Commands& commands) {
    commands.push_back(std::make_unique<BugReportCommand>());
}

} // namespace redoscope::cli
