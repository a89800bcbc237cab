#include "core/sql/StatementDrafts.h"

#include "core/base/Pipeline.h"
#include "core/sql/ScriptText.h"

namespace redoscope {

void StatementDrafter::draft(DraftBatch& batch) {
    const Index& index = m_reader.index();
    for (DraftBatch::Item& item : batch.items) {
        if (item.beginsTransaction) {
            const std::string comment =
                transactionComment(index.changes().transaction(item.change), index, m_reader.dictionary());
            item.commentLength = comment.size();
            batch.text += comment;
        }
        if (batch.text.size() < mostTextPerBatch && isPromising(item.change)) {
            draft(item, batch.text);
        }
    }
}

bool StatementDrafter::isPromising(ChangeId id) {
    const Index& index = m_reader.index();
    ScriptSource& source = m_statements.source();
    const Operation operation = index.changes().operation(id);
    const TableDefinition* table = source.tableOf(id).table;
    if (!isRowOperation(operation) || table == nullptr || m_plan.contested.contains(id) ||
        index.transactions().flags(index.changes().transaction(id)).has(TransactionFlag::LostRedo)) {
        return false;
    }
    return source.statementFor(operation) == Operation::Insert || !source.keysOf(*table).empty();
}

void StatementDrafter::draft(DraftBatch::Item& item, std::string& text) {
    const ScriptOptions& options = m_statements.source().options();
    NamedChange change = readNamed(m_reader, item.change);
    if (options.isUndo() && m_statements.timeline().dropAfter(change)) {
        return;
    }
    const std::optional<SafeStatement> statement = m_statements.draft(change);
    item.isDrafted = statement.has_value();
    if (statement && !statement->text.empty()) {
        const std::size_t start = text.size();
        appendRunnableText(text, *statement, change.raw, options.dialect);
        item.statementLength = text.size() - start;
        item.traits = {statement->table, statement->foundBy};
    }
    m_reader.recycle(std::move(change));
}

} // namespace redoscope
