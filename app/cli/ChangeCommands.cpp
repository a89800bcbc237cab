#include "app/cli/Commands.h"
#include "app/cli/FollowChanges.h"
#include "app/cli/Hints.h"
#include "core/model/changes/ChangeReader.h"
#include "core/output/tables/ChangeListing.h"

namespace redoscope::cli {
namespace {

/// Passes all on, and tells whether there was anything.
class WatchedOutput final : public Output {
public:
    explicit WatchedOutput(Output& output) : m_output(output) {}

    void write(std::string_view text) override {
        m_isEmpty = m_isEmpty && text.empty();
        m_output.write(text);
    }
    bool failed() const override { return m_output.failed(); }
    Result<void> finish() override { return m_output.finish(); }
    bool isTerminal() const override { return m_output.isTerminal(); }

    bool isEmpty() const { return m_isEmpty; }

private:
    Output& m_output;
    bool m_isEmpty = true;
};

ExitStatus listTransactions(Job& job) {
    const Index& index = job.index();
    const TransactionTable& transactions = index.transactions();
    const Selection& selection = job.arguments().selection;
    ChangeReader reader(index, job.dictionary());
    WatchedOutput output(job.output());
    RowPrinter rows(job.arguments().format, output, csvGuardOf(job.arguments()));
    for (std::uint32_t place = 0; place < transactions.settledCount() && !job.output().failed(); ++place) {
        const TransactionId id = selection.committedOnly ? transactions.settled(place) : TransactionId{place};
        if (isSelected(id, selection, reader)) {
            addTransaction(rows, transactions[id], index, job.dictionary());
            rows.endRow();
        }
    }
    rows.finish();
    if (output.isEmpty()) {
        explainEmptyResult(job);
    }
    return job.finish();
}

ExitStatus listChanges(Job& job, ValueForm form) {
    std::unique_ptr<Output> file;
    if (!job.arguments().outputFile.empty()) {
        auto created = job.createOutputFile();
        if (!created) {
            return job.fail(created.error().message());
        }
        file = std::move(*created);
    }
    const Index& index = job.index();
    const Arguments& arguments = job.arguments();
    WatchedOutput output(file != nullptr ? *file : job.output());
    for (Problem& problem : printChanges(index, job.dictionary(), arguments.selection, form, arguments.format, output,
                                         csvGuardOf(arguments))) {
        job.addProblem(std::move(problem));
    }
    if (output.isEmpty()) {
        explainEmptyResult(job);
    }
    const Result<void> written = file != nullptr ? file->finish() : Result<void>();
    return written ? job.finish() : job.fail(written.error().message());
}

class TransactionsCommand final : public Command {
public:
    TransactionsCommand() : Command("transactions", "List the transactions") {}

    ExitStatus run(Job& job) override { return listTransactions(job); }
};

class ChangesCommand final : public Command {
public:
    ChangesCommand() : Command("changes", "List row changes and DDL, with their SQL") {}

    void declare(Options& options) override {
        options.addCommon();
        options.flag("--raw", "Columns by number and in hex, as they are stored", m_raw);
        options.flag("--locks", "Also row locks (SELECT FOR UPDATE)", options.arguments().selection.includeLocks);
        options.output("Write to this file");
        m_follow.declare(options);
    }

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
