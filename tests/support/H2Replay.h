#pragma once

#include "core/synthetic/ReplayWorkload.h"
#include "tests/support/Process.h"
#include "tests/support/TestFiles.h"

#include <map>

namespace redoscope::test {

/// Whether H2 is missing, and may be. Where the variable CI is set, it may not, and so the replay fails.
bool maySkipH2();

/// Runs Java with H2 on its class path. The arguments begin with a class or a source file.
ProcessResult runWithH2(std::vector<std::string> arguments);

/// The rows of a scenario's tables, by table name.
using TableRows = std::map<std::string, std::vector<synthetic::LedgerRow>>;

TableRows rowsOf(const synthetic::SyntheticLogs& logs,
                 std::vector<synthetic::LedgerRow> synthetic::LedgerTable::* which);

/// Gathers scripts and checks for one run of H2 in Oracle mode, since Java is slow to start. Rows get into H2 straight
/// from the ledger's bytes, through none of the reader's code.
class H2Replay {
public:
    enum class Functions : std::uint8_t {
        Stock,
        /// Adds UNISTR, TO_CLOB, TO_NCLOB, EMPTY_CLOB and EMPTY_BLOB.
        Oracle,
    };

    explicit H2Replay(Functions functions = Functions::Stock);

    /// Replaces those tables of the scenario that `rows` names.
    void start(const synthetic::Schema& schema, const TableRows& rows,
               const std::vector<synthetic::Reference>& references = {});
    /// One in the plain dialect.
    void run(std::string_view script);
    void expect(const std::string& label, const TableRows& rows);

    /// Runs it all. Returns H2's error, or the rows that differ; empty if all is as expected.
    std::string finish();

private:
    const synthetic::TableSchema& tableNamed(const std::string& name) const;

    TemporaryFolder m_folder;
    std::vector<synthetic::TableSchema> m_tables;
    std::string m_commands;
    std::vector<std::string> m_checks;
    std::size_t m_rowsWanted = 0;
    int m_files = 0;
};

} // namespace redoscope::test
