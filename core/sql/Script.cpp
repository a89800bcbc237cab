#include "core/sql/Script.h"

#include "core/base/Text.h"
#include "core/changes/ChangeReader.h"
#include "core/io/Spool.h"
#include "core/sql/ScriptText.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

namespace redoscope {
namespace {

/// Writes the statements, and keeps count of what the header has to say about them.
class ScriptBody {
public:
    ScriptBody(const Index& index, const Dictionary& dictionary, Selection selection, const ScriptOptions& options,
               Output& output, std::stop_token stop)
        : m_index(index), m_dictionary(dictionary), m_selection(std::move(selection)), m_options(options),
          m_output(output), m_stop(std::move(stop)), m_reader(index, dictionary), m_statements(m_reader, options) {
        m_selection.committedOnly = false;
        m_selection.includeOraclesOwn = false;
        m_selection.includeLocks = false;
    }

    ScriptReport write() {
        constexpr std::uint32_t progressStep = 256;
        const std::uint32_t total = m_index.transactions().settledCount();
        for (std::uint32_t done = 0; done < total && !mustStop(); ++done) {
            writeTransaction(m_index.transactions().settled(inScriptOrder(done, total)));
            if (m_options.onProgress && done % progressStep == 0) {
                m_options.onProgress(done, total);
            }
        }
        for (std::uint32_t row = 0; row < m_index.changes().size() && !mustStop(); ++row) {
            const ChangeId id{row};
            if (m_index.changes().transaction(id) == TransactionId::None && isSelected(id, m_selection, m_reader)) {
                const NamedChange change = readNamed(m_reader, id);
                count(change,
                      change.raw.isWhole() ? "the logs do not tell which transaction made it" : change.caveat());
            }
        }

        for (const auto& [key, changes] : m_leftOut) {
            m_report.leftOut.push_back({key.first, key.second, changes});
        }
        listCaveats();
        m_report.cancelled = m_stop.stop_requested();
        return std::move(m_report);
    }

private:
    bool mustStop() const { return m_stop.stop_requested() || m_output.failed(); }

    std::uint32_t inScriptOrder(std::uint32_t place, std::uint32_t count) const {
        return m_options.direction == ScriptDirection::Undo ? count - 1 - place : place;
    }

    void writeTransaction(TransactionId id) {
        const TransactionEntry transaction = m_index.transactions()[id];
        if (transaction.outcome == Outcome::RolledBack) {
            return;
        }
        const bool open = transaction.outcome != Outcome::Committed;
        const std::uint64_t statementsBefore = m_report.statements;
        bool introduced = false;
        bool partial = false;
        for (std::uint32_t done = 0; done < transaction.members.count && !mustStop(); ++done) {
            const ChangeId change =
                m_index.transactions().member(transaction, inScriptOrder(done, transaction.members.count));
            const ChangeEntry entry = m_index.changes()[change];
            if (entry.isRollback() || entry.isUndone() || entry.operation == Operation::Lock) {
                continue;
            }
            if (!isSelected(change, m_selection, m_reader)) {
                partial = partial || !isOraclesOwn(entry, m_index, m_dictionary);
                continue;
            }
            if (open && !m_options.includeOpen) {
                ++m_openLeftOut;
                return;
            }
            if (!std::exchange(introduced, true)) {
                m_output.write(transactionComment(id, m_index, m_dictionary));
            }
            writeChange(readNamed(m_reader, change), transaction);
        }
        if (m_report.statements > statementsBefore) {
            ++m_report.transactions;
            m_open += open ? 1 : 0;
            m_partial += partial ? 1 : 0;
            m_doubtful += transaction.isIncomplete() || !transaction.flags.has(TransactionFlag::BeginSeen) ? 1 : 0;
        }
    }

    void writeChange(const NamedChange& change, const TransactionEntry& transaction) {
        const ChangeEntry& entry = change.raw.entry;
        if (entry.operation == Operation::Ddl) {
            ++m_ddl;
            m_output.write(commentLines(
                fmt::format("DDL at SCN {}, not run by this script:\n{}", toString(entry.scn), change.statement)));
            return;
        }
        const bool lost = transaction.flags.has(TransactionFlag::LostRedo) && !m_options.includeIncomplete;
        const auto statement = lost ? tl::unexpected<std::string>("its transaction was open across a gap or damage")
                                    : m_statements.write(change);
        if (!statement) {
            count(change, statement.error());
            m_output.write(
                commentLines(fmt::format("LEFT OUT: {} of {} at SCN {}, RBA {}: {}", toString(entry.operation),
                                         printable(change.table.display()), toString(entry.scn),
                                         toString(change.raw.rba), printable(statement.error()))));
        } else if (!statement->text.empty()) {
            ++m_report.statements;
            m_byRowId += statement->usesRowId ? 1 : 0;
            m_containers.insert(entry.container);
            m_tables.insert(change.definition);
            m_output.write(runnableText(*statement, change.raw, m_options.dialect));
        }
    }

    void count(const NamedChange& change, const std::string& reason) { ++m_leftOut[{change.table.display(), reason}]; }

    void listCaveats() {
        const auto add = [this](std::uint64_t count, std::string_view pattern) {
            if (count > 0) {
                m_report.caveats.push_back(fillPattern(pattern, {std::to_string(count)}));
            }
        };
        for (const Problem& problem : checkDictionary(m_dictionary, m_index.catalogue())) {
            m_report.caveats.push_back(problem.message());
        }
        add(m_open, "{0} transaction(s) did not commit in these logs; they are marked.");
        add(m_openLeftOut, "{0} transaction(s) did not end in these logs, and are not included.");
        add(m_doubtful, "{0} transaction(s) may not be whole; they are marked with a warning.");
        add(m_partial, "Of {0} transaction(s), the selection takes only some changes.");
        add(m_ddl, "{0} DDL statement(s) are shown as comments; the script neither repeats nor reverses them.");
        add(m_byRowId,
            "{0} statement(s) find their row by ROWID, since no key was logged. They hold only in this database "
            "or a physical copy, and only if the row has not moved.");
        add(m_containers.size() > 1 ? m_containers.size() : 0,
            "The changes are from {0} containers, but a script runs in one. Filter by con_id, and export each.");
        listTableCaveats();
        add(m_report.statements, "Triggers fire again, and foreign keys cascade again. Disable those that should not.");
        add(m_options.dialect == ScriptDialect::Plain ? m_report.statements : 0,
            "Nothing checks that each statement hits exactly one row; watch the counts.");
    }

    void listTableCaveats() {
        const auto isAscii = [](const std::string& name) {
            return std::ranges::all_of(name, [](char c) { return (c & 0x80) == 0; });
        };
        std::set<std::string> caveats;
        for (const TableDefinition* table : m_tables) {
            bool ascii = isAscii(table->displayName());
            for (const ColumnDefinition& column : table->columns) {
                ascii = ascii && isAscii(column.name);
                if (column.identityAlways) {
                    caveats.insert(
                        fmt::format("{}.{} is GENERATED ALWAYS; Oracle takes no value for it until you make it "
                                    "GENERATED BY DEFAULT.",
                                    table->displayName(), column.name));
                }
            }
            if (!ascii) {
                caveats.insert("Some names are not ASCII. This file is UTF-8: set NLS_LANG to .AL32UTF8.");
            }
            if (table->owner.empty()) {
                caveats.insert("The dictionary gives no owners. Run the script in the schema of its tables.");
            }
        }
        m_report.caveats.insert(m_report.caveats.end(), caveats.begin(), caveats.end());
    }

    const Index& m_index;
    const Dictionary& m_dictionary;
    Selection m_selection;
    const ScriptOptions& m_options;
    Output& m_output;
    std::stop_token m_stop;
    ChangeReader m_reader;
    SafeStatements m_statements;

    ScriptReport m_report;
    /// By table and reason.
    std::map<std::pair<std::string, std::string>, std::uint64_t> m_leftOut;
    std::set<ContainerId> m_containers;
    std::set<const TableDefinition*> m_tables;
    std::uint64_t m_open = 0;
    std::uint64_t m_openLeftOut = 0;
    std::uint64_t m_doubtful = 0;
    std::uint64_t m_partial = 0;
    std::uint64_t m_ddl = 0;
    std::uint64_t m_byRowId = 0;
};

} // namespace

Result<ScriptReport> writeScript(const Index& index, const Dictionary& dictionary, const Selection& selection,
                                 const ScriptOptions& options, Output& output, const std::stop_token& stop) {
    // The header reports on the statements, so they wait in a spool until it is written.
    Spool body;
    ScriptReport report = ScriptBody(index, dictionary, selection, options, body, stop).write();
    return body.finish().and_then([&]() -> Result<ScriptReport> {
        if (report.cancelled) {
            return report;
        }
        output.write(scriptHeader(index, dictionary, selection, options, report));
        return body.copyTo(output).map([&] {
            output.write(scriptFooter(options));
            return std::move(report);
        });
    });
}

} // namespace redoscope
