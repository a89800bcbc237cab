#pragma once

#include "core/sql/ScriptCaveats.h"
#include "core/sql/ScriptParts.h"
#include "core/sql/StatementDrafts.h"

namespace redoscope {

/// Writes the statements of a plan, and keeps count of what the header has to say about them.
class ScriptBody {
public:
    ScriptBody(ChangeReader& reader, const ScriptOptions& options, const ScriptPlan& plan, ScriptProgress& progress,
               ScriptParts& parts);

    ScriptReport write(const Selection& selection);

    RowFinder& finder() { return m_statements.finder(); }
    const ScriptTally& tally() const { return m_tally; }

private:
    void writeTransactions();
    BulkVector<ChangeId> changesInOrder(TransactionId id);
    bool writeBatch(const DraftBatch& batch);
    void endTransaction();
    bool isPartial(const TransactionEntry& transaction) const;
    void writeChange(NamedChange change);
    void addRowStatement(ChangeId id, StatementTraits traits, const TableName& loggedTable, std::string_view text);
    void writeDdl(const NamedChange& change);
    void addStatement(const TableName& table, ChangeId id, std::string_view text);
    void leaveOut(const TableName& table, const Change& change, const std::string& reason);

    ChangeReader& m_reader;
    const Index& m_index;
    const ScriptOptions& m_options;
    const ScriptPlan& m_plan;
    ScriptProgress& m_progress;
    ScriptParts& m_parts;
    SafeStatements m_statements;

    /// The transaction that is being written, and the count of statements before it.
    TransactionEntry m_transaction;
    std::uint64_t m_statementsBefore = 0;

    ScriptReport m_report;
    ScriptTally m_tally;
    /// By table and reason.
    std::map<std::pair<std::string, std::string>, std::uint64_t> m_leftOut;
};

} // namespace redoscope
