#pragma once

#include "core/sql/SafeStatements.h"
#include "core/sql/ScriptPlan.h"

namespace redoscope {

/// What the tally needs to know of a statement.
struct StatementTraits {
    const TableDefinition* table = nullptr;
    FoundBy foundBy = FoundBy::Nothing;
};

/// Changes of a script in its order, with whatever could be written of them ahead of their turn.
struct DraftBatch {
    struct Item {
        ChangeId change = ChangeId::None;
        bool beginsTransaction = false;

        // Results. Their texts follow each other in the batch's.
        bool isDrafted = false;
        std::size_t commentLength = 0;
        /// 0 for a change that needs no statement.
        std::size_t statementLength = 0;
        StatementTraits traits;
    };

    std::vector<Item> items;
    std::string text;
};

/// Writes the statements that do not depend on the rest of the script: inserts, and changes that log a key of their
/// row. That is nearly all, so a script can use all cores. One drafter serves one thread.
class StatementDrafter {
public:
    StatementDrafter(const ChangeReader& like, const ScriptOptions& options, const ScriptPlan& plan)
        : m_reader(like.index(), like.dictionary()), m_plan(plan), m_statements(m_reader, options) {}

    void draft(DraftBatch& batch);

    const ScriptSource& source() { return m_statements.source(); }

private:
    bool isPromising(ChangeId id);
    void draft(DraftBatch::Item& item, std::string& text);

    ChangeReader m_reader;
    const ScriptPlan& m_plan;
    SafeStatements m_statements;
};

} // namespace redoscope
