#pragma once

#include "core/output/script/SafeStatements.h"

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
        /// The unit of work that begins with it, if one does.
        TransactionId begins = TransactionId::None;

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
    explicit StatementDrafter(Planning& planning)
        : m_planning(planning), m_lineage(planning.index, planning.dictionary, planning.options.keys),
          m_statements(planning, m_lineage) {}

    void draft(DraftBatch& batch);
    const TableLineage& lineage() const { return m_lineage; }

private:
    bool isPromising(ChangeId id);
    void draft(DraftBatch::Item& item, std::string& text);

    const Planning& m_planning;
    TableLineage m_lineage;
    SafeStatements m_statements;
};

} // namespace redoscope
