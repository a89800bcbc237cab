#include "app/cli/Commands.h"
#include "app/cli/FollowChanges.h"
#include "app/cli/Hints.h"
#include "core/model/changes/ChangeReader.h"
#include "core/output/tables/ChangeListing.h"

namespace redoscope::cli {
namespace {

ExitStatus listTransactions(Job& job) {
    const Index& index = job.index();
    const TransactionTable& transactions = index.transactions();
    const Selection& selection = job.arguments().selection;
    ChangeReader reader(index, job.dictionary());
    RowPrinter rows = printerOf(job);
    bool isEmpty = true;
    for (std::uint32_t place = 0; place < transactions.settledCount() && !job.output().failed(); ++place) {
        const TransactionId id = selection.committedOnly ? transactions.settled(place) : TransactionId{place};
        if (isSelected(id, selection, reader)) {
            addTransaction(rows, transactions[id], index, job.dictionary());
            rows.endRow();
            isEmpty = false;
        }
    }
    rows.finish();
    if (isEmpty) {
        explainEmptyResult(job);
    }
    return job.finish();
}

ExitStatus listChanges(Job& job, ValueForm form) {
    const Index& index = job.index();
    const Arguments& arguments = job.arguments();
    ChangeListing listing = printChanges(index, job.dictionary(), arguments.selection, form, arguments.format,
                                         job.output(), csvGuardOf(arguments));
    for (Problem& problem : listing.unreadable) {
        job.addProblem(std::move(problem));
    }
    if (listing.rows == 0) {
        explainEmptyResult(job);
    }
    return job.finish();
}

class TransactionsCommand final : public Command {
public:
    TransactionsCommand() : Command("transactions", "List the transactions") {}

    void declare(Options& options) override {
        options.addLogsOrExport();
        options.addSelection();
        options.addTableOutput();
    }

    ExitStatus run(Job& job) override { return listTransactions(job); }
};

class ChangesCommand final : public Command {
public:
    ChangesCommand() : Command("changes", "List row changes and DDL, with their SQL") {}

    void declare(Options& options) override {
        options.addLogsOrExport();
        options.addSelection();
        options.addTableOutput();
        options.refuse({"--key"}, "the SQL of a change is LogMiner's, whatever the key; 'script' finds rows by --key");
        options.flag("--raw", "Columns by number and in hex, as they are stored", m_raw);
        options.flag("--locks", "Also row locks (SELECT FOR UPDATE)", options.arguments().selection.includeLocks);
        m_follow.declare(options);
    }

    void check(const Arguments& arguments) const override { m_follow.check(arguments); }
    bool opensInputsItself() const override { return m_follow.isAskedFor(); }

    ExitStatus run(Job& job) override {
        const ValueForm form = m_raw ? ValueForm::Stored : ValueForm::Named;
        if (m_follow.isAskedFor()) {
            return m_follow.run(job, form);
        }
        return m_raw && !job.source().has(Capability::StoredValues) ? job.failWithoutBytes("stored values")
                                                                    : listChanges(job, form);
    }

private:
    bool m_raw = false;
    FollowChanges m_follow;
};

} // namespace

void addChangeCommands(Commands& commands) {
    commands.push_back(std::make_unique<TransactionsCommand>());
    commands.push_back(std::make_unique<ChangesCommand>());
}

} // namespace redoscope::cli
