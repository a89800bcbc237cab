#include "app/cli/RowsCommand.h"

#include "app/cli/Commands.h"
#include "app/cli/Hints.h"
#include "app/cli/Verdicts.h"
#include "core/output/rows/RowRecovery.h"
#include "core/output/rows/RowsListing.h"

namespace redoscope::cli {
namespace {

std::optional<std::string> parseName(const std::string& given) {
    return trim(given).empty() ? std::nullopt : std::optional<std::string>(trim(given));
}

/// Whether they can be names of one table, where either may lack the owner.
bool namesSameTable(std::string_view left, std::string_view right) {
    const auto withoutOwner = [](std::string_view name) { return name.substr(name.find('.') + 1); };
    return equalsIgnoringCase(left, right) || equalsIgnoringCase(withoutOwner(left), right) ||
           equalsIgnoringCase(left, withoutOwner(right));
}

class RowsCommand final : public Command {
public:
    RowsCommand() : Command("rows", "Show a table as it was, its deleted rows, or the values of a dropped column") {}

    void declare(Options& options) override {
        m_rows.declare(options);
        options.addTableOutput();
    }

    void check(const Arguments& arguments) const override { m_rows.check(arguments); }

    ExitStatus run(Job& job) override {
        const PastRows rows = m_rows.select(job);
        if (rows.verdict().isRefused()) {
            job.finish();
            return sayVerdict(job, rows.verdict(), "no rows are shown");
        }
        RowCounts counts;
        const ExitStatus status = job.writeAndFinish([&](Output& output) {
            counts = printRows(rows, job.arguments().format, output, csvGuardOf(job.arguments()));
        });
        if (status == ExitStatus::Failed) {
            return status;
        }
        if (rows.size() == 0 && !job.arguments().selection.filter.isEmpty()) {
            explainEmptyResult(job);
        }
        job.say(rows.describe().english());
        return sayVerdict(job, rows.verdictWith(counts), rows.describe(counts).english());
    }

private:
    RowsOptions m_rows;
};

} // namespace

void RowsOptions::declare(Options& options) {
    options.addCommon();
    options
        .parsed("--table", "[OWNER.]TABLE", "The table, under any name that it has had", parseName,
                [this](std::string name) { m_request.table = std::move(name); })
        .required();
    options.parsed("--as-of", "SCN|YYYY-MM-DD HH:MM:SS",
                   "As committed then; by default just before its DROP or TRUNCATE, or at the end of the logs",
                   parsePointInTime, [this](PointInTime point) { m_request.asOf = point; });
    options.flag("--deleted", "The rows that the selected changes deleted", m_deleted).excludes("--as-of");
    options
        .parsed("--dropped-column", "NAME", "The values that DROP COLUMN removed", parseName,
                [this](std::string name) { m_request.droppedColumn = std::move(name); })
        .excludes("--as-of")
        .excludes("--deleted");
    options.flag("--include-incomplete", "Also rows that missing redo may have changed", m_request.includeIncomplete)
        .excludes("--dropped-column");
    options.text("--confirm-table", "TABLE", "Trust its definition, although the dictionary may not fit the redo",
                 m_confirmed);
}

void RowsOptions::check(const Arguments& arguments) const {
    // The start tells apart the dropped columns that have had one name.
    const RedoRange allowed{.firstScn = m_request.droppedColumn.empty() ? Scn{} : arguments.selection.range.firstScn};
    if (!m_deleted && arguments.selection.range != allowed) {
        throw UsageError("bounds choose the changes for --deleted; for the table at a point, give --as-of");
    }
    if (!m_confirmed.empty() && !namesSameTable(m_confirmed, m_request.table)) {
        throw UsageError("--confirm-table has to name the table of --table");
    }
}

PastRows RowsOptions::select(Job& job) const {
    RowsRequest request = m_request;
    request.selection = job.arguments().selection;
    request.confirmsDefinition = !m_confirmed.empty();
    if (m_deleted || !request.droppedColumn.empty()) {
        request.kind = m_deleted ? RowsRequest::Kind::Deleted : RowsRequest::Kind::DroppedColumn;
    }
    // Two databases can have a table of one name, and a warning is too little for rows that may be restored.
    if (job.catalogue().databases().size() > 1 && !job.arguments().history.databaseId) {
        throw std::runtime_error("the logs are of several databases; choose one with --dbid");
    }
    const Index& index = job.index();
    if (index.progress().state != IndexState::Complete) {
        throw std::runtime_error("interrupted");
    }
    return RowRecovery(index, job.dictionary(), job.session().dictionaryProblems(), job.arguments().keys)
        .select(request, job.stopToken());
}

void addRowsCommand(Commands& commands) {
    commands.push_back(std::make_unique<RowsCommand>());
}

} // namespace redoscope::cli
