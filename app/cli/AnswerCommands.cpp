#include "app/cli/Commands.h"
#include "app/cli/Hints.h"
#include "core/analysis/filter/FilterText.h"
#include "core/output/tables/AnswerRows.h"

#include <fmt/core.h>

#include <utility>

namespace redoscope::cli {
namespace {

Inquiry inquiryOf(Job& job) {
    const Index& index = job.index();
    return {index, job.dictionary(), job.arguments().selection, job.stopToken(), job.arguments().keys};
}

class StatsCommand final : public Command {
public:
    StatsCommand() : Command("stats", "Show what filled the logs, or whether supplemental logging is enough") {}

    void declare(Options& options) override {
        std::vector<std::pair<std::string, Breakdown>> choices;
        for (std::uint8_t number = 0; number <= toNumber(Breakdown::Minute); ++number) {
            choices.emplace_back(toString(Breakdown{number}), Breakdown{number});
        }
        choices.emplace_back("time", Breakdown::Minute);
        options.addCommon();
        options.addTableOutput();
        options.choice("--by", "What to add the redo up by; by default the table", choices, m_breakdown);
        options.number("--top", "COUNT", "Only the largest", m_limit);
        options
            .flag("--supplemental", "For each table: its supplemental logging, the cost, and the fix", m_supplemental)
            .excludes("--by")
            .excludes("--top");
    }

    void check(const Arguments& arguments) const override {
        if (!m_supplemental) {
            refuseGiven(arguments, {"--key"}, "keys matter only to --supplemental");
        }
    }

    ExitStatus run(Job& job) override {
        const Inquiry inquiry = inquiryOf(job);
        RowPrinter rows = printerOf(job);
        if (m_supplemental) {
            printAdvice(rows, adviseOnSupplementalLogging(inquiry));
            rows.finish();
            return job.finish();
        }
        const RedoVolume volume =
            measureRedo(inquiry, m_breakdown == Breakdown::Shape ? ShapeDetail::Columns : ShapeDetail::Operation);
        printVolume(rows, volume, m_breakdown, m_limit);
        rows.finish();
        if (volume.total.changes == 0 && volume.total.bytes == 0) {
            explainEmptyResult(job);
        }
        const ExitStatus status = job.finish();
        if (!job.source().has(Capability::Records)) {
            job.say("an export does not tell the size of its redo, so only changes are counted");
        } else if (rows.traits().isForPeople) {
            job.say(fmt::format("{} change{}, {} bytes of records, in {} bytes of logs", volume.total.changes,
                                volume.total.changes == 1 ? "" : "s", volume.total.bytes, volume.logBytes));
        }
        return status;
    }

private:
    Breakdown m_breakdown = Breakdown::Table;
    std::size_t m_limit = std::numeric_limits<std::size_t>::max();
    bool m_supplemental = false;
};

class HistoryCommand final : public Command {
public:
    HistoryCommand() : Command("history", "Show one row through time, or the DDL") {}

    void declare(Options& options) override {
        options.addCommon();
        options.addTableOutput();
        options.parsed("--rowid,--row-id", "ROWID", "The rows that have had this address", &parseRowId,
                       [this](const RowId& rowId) { m_row = toString(rowId); });
        options.text("--table", "[OWNER.]TABLE", "For --row, or to narrow --ddl", m_table);
        options
            .text("--row", "COL=VALUE,...", "The rows that have had this key; values alone are the primary key", m_row)
            .needs("--table")
            .excludes("--rowid");
        options.flag("--ddl", "The DDL statements, each with the UNTIL SCN just before it", m_ddl)
            .excludes("--rowid")
            .excludes("--row");
    }

    void check(const Arguments& arguments) const override {
        if (!m_ddl && m_row.empty() && arguments.selection.filter.isEmpty()) {
            throw UsageError("name the row with --rowid, with --table and --row, or with --filter; or give --ddl");
        }
        if (m_ddl) {
            refuseGiven(arguments, {"--key"}, "--ddl lists statements, and no rows");
        }
    }

    ExitStatus run(Job& job) override {
        Inquiry inquiry = inquiryOf(job);
        RowPrinter rows = printerOf(job);
        Filter& filter = inquiry.selection.filter;
        if (m_row.empty() && !m_table.empty()) {
            filter = Filter::parse(bothConditions(filter.text(), equalsCondition("table", m_table))).value_or(filter);
        }
        if (m_ddl) {
            const auto statements = listDdl(inquiry);
            printDdl(rows, statements);
            rows.finish();
            if (statements.empty() && rows.traits().isForPeople) {
                job.say(filter.isEmpty() ? "the logs hold no DDL in this range" : "nothing matches among the DDL");
            }
            return job.finish();
        }

        const auto wanted =
            m_row.empty() ? std::exchange(filter, {}) : rowFilter(m_table, m_row, job.dictionary(), inquiry.keys);
        if (!wanted) {
            return job.refuse("--row: " + wanted.error().english());
        }
        const std::uint64_t versions = printHistory(rows, inquiry, *wanted);
        rows.finish();
        const ExitStatus status = job.finish();
        if (versions == 0) {
            job.say("the logs hold no change to such a row");
        }
        return status;
    }

private:
    std::string m_table;
    std::string m_row;
    bool m_ddl = false;
};

} // namespace

void addAnswerCommands(Commands& commands) {
    commands.push_back(std::make_unique<StatsCommand>());
    commands.push_back(std::make_unique<HistoryCommand>());
}

} // namespace redoscope::cli
