#pragma once

#include "core/output/script/SafeStatements.h"
#include "core/output/script/ScriptCaveats.h"
#include "core/output/script/ScriptParts.h"

namespace redoscope {

struct DraftBatch;

/// Writes the statements of a plan, and keeps count of what the header has to say about them.
class ScriptBody {
public:
    ScriptBody(Planning& planning, ScriptParts& parts);

    /// The report lacks its caveats, and its verdict has only what writing has brought to light.
    ScriptReport write();
    RowFinder& finder() { return m_statements.finder(); }
    const ScriptTally& tally() const { return m_tally; }
    /// The changes for which it found no faithful statement, although the plan does not leave them out.
    const LeftOutChanges& refused() const { return m_refused; }

private:
    void writeUnits();
    bool writeBatch(const DraftBatch& batch);
    void endUnit();
    void writeChange(ChangeId id);
    void writeCycle(const std::vector<ChangeId>& updates);
    /// Nothing if it is left out.
    std::optional<SafeStatement> statementFor(NamedChange change);
    void addRowStatement(ChangeId id, const TableDefinition* named, FoundBy foundBy, std::string_view text);
    void writeDdl(const NamedChange& change);
    /// The table under which a script that is split by table files the change.
    TableName partOf(ChangeId id, const TableName& table);
    void addStatement(const TableName& table, ChangeId id, std::string_view text);
    /// Returns the reason in English.
    const std::string& countLeftOut(const TableName& table, const Message& reason);
    void leaveOut(const TableName& table, const Change& change, const Message& reason);

    Planning& m_planning;
    const Index& m_index;
    const ScriptOptions& m_options;
    const ScriptPlan& m_plan;
    ScriptParts& m_parts;
    SafeStatements m_statements;
    /// The unit of work that is being written, and the count of statements before it.
    TransactionId m_unit = TransactionId::None;
    std::uint64_t m_statementsBefore = 0;
    ScriptReport m_report;
    ScriptTally m_tally;
    LeftOutChanges m_refused;
    /// The key is the table, and the reason in English.
    std::map<std::pair<std::string, std::string>, ScriptReport::LeftOut> m_leftOut;
};

} // namespace redoscope
