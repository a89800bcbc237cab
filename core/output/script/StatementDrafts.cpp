#include "core/output/script/StatementDrafts.h"

#include "core/base/Pipeline.h"
#include "core/output/script/ScriptText.h"

namespace redoscope {

void StatementDrafter::draft(DraftBatch& batch) {
    for (DraftBatch::Item& item : batch.items) {
        if (item.begins != TransactionId::None) {
            const std::string comment = transactionComment(item.begins, m_planning);
            item.commentLength = comment.size();
            batch.text += comment;
        }
        if (batch.text.size() < mostTextPerBatch && isPromising(item.change)) {
            draft(item, batch.text);
        }
    }
}

bool StatementDrafter::isPromising(ChangeId id) {
    const ScriptPlan& plan = m_planning.plan;
    const Operation operation = m_planning.index.changes().operation(id);
    const TableDefinition* table = m_lineage.tableOf(id).table;
    if (!isRowOperation(operation) || table == nullptr || plan.leftOut.contains(id) || plan.contested.contains(id) ||
        plan.overtaken.contains(id) || plan.cycles.contains(id)) {
        return false;
    }
    return m_planning.options.statementFor(operation) == Operation::Insert || !m_lineage.keysOf(*table).empty();
}

void StatementDrafter::draft(DraftBatch::Item& item, std::string& text) {
    NamedChange change = readNamed(m_lineage.reader(), item.change);
    const std::optional<SafeStatement> statement = m_statements.draft(change);
    item.isDrafted = statement.has_value();
    if (statement && !statement->text.empty()) {
        const std::size_t start = text.size();
        appendRunnableText(text, *statement, change.raw.entry.scn, m_planning.options.dialect);
        item.statementLength = text.size() - start;
        item.traits = {statement->table, statement->foundBy};
    }
    m_lineage.reader().recycle(std::move(change));
}

} // namespace redoscope
