#include "ui/views/record/RecordSteps.h"

#include "core/analysis/inspect/BlockInspector.h"
#include "core/analysis/inspect/RecordInspector.h"
#include "core/model/index/ChangeTable.h"
#include "core/model/index/Index.h"

#include <algorithm>

namespace redoscope::ui {
namespace {

using Subject = RecordStep::Subject;

void addChangeSteps(ChangeId id, const ChangeTable& changes, std::vector<RecordStep>& steps) {
    for (const ChangePart& part : changes.parts(id)) {
        if (part.kind == ChangePart::Kind::Amendment) {
            addChangeSteps(part.amendment, changes, steps);
        } else {
            steps.push_back({Subject::Change, part.position, part.vectors, changes[id].row});
        }
    }
}

/// How well a change fits a byte of a record: 0 if it is not in the record at all.
int fit(ChangeId id, const ChangeTable& changes, const FieldTree& record, std::uint32_t offset) {
    const auto holdsByte = [&](const FieldNode& node) { return offset - node.offset < node.length; };
    int best = 0;
    for (const ChangePart& part : changes.parts(id)) {
        if (part.kind == ChangePart::Kind::Amendment || part.position != record.position) {
            continue;
        }
        best = std::max(best, 1);
        for (const FieldNode* vector : {record.vectorNode(part.vectors.undo), record.vectorNode(part.vectors.data)}) {
            if (vector != nullptr && holdsByte(*vector)) {
                const auto field = std::ranges::find_if(vector->children, holdsByte);
                return field != vector->children.end() && field->isColumn() && field->row == changes[id].row ? 3 : 2;
            }
        }
    }
    return best;
}

} // namespace

std::vector<RecordStep> recordSteps(const Focus& focus, const Index& index) {
    const TransactionTable& transactions = index.transactions();
    std::vector<RecordStep> steps;
    if (const auto* change = std::get_if<ChangeId>(&focus)) {
        addChangeSteps(*change, index.changes(), steps);
    } else if (const auto* rollback = std::get_if<RollbackId>(&focus)) {
        const TransactionEntry entry = transactions[rollback->transaction];
        const std::uint32_t first = transactions.rollback(entry, rollback->place).compensations.first;
        addChangeSteps(transactions.member(entry, first), index.changes(), steps);
    } else if (const auto* transaction = std::get_if<TransactionId>(&focus)) {
        const TransactionEntry entry = transactions[*transaction];
        const bool ended = entry.outcome == Outcome::Committed || entry.outcome == Outcome::RolledBack;
        steps.push_back({ended ? Subject::TransactionEnd : Subject::LastOfTransaction, entry.lastRecord});
    } else if (const auto* record = std::get_if<RecordPosition>(&focus)) {
        steps.push_back({Subject::Record, *record});
    } else if (const auto* block = std::get_if<BlockPosition>(&focus)) {
        steps.push_back({Subject::Block, {block->log, block->block}});
    }
    return steps;
}

std::size_t stepWithValue(const std::vector<RecordStep>& steps, const Snapshot& snapshot) {
    for (std::size_t place = 0; place < steps.size(); ++place) {
        const RecordStep& step = steps[place];
        const auto tree = inspectRecord(snapshot.index->catalogue(), step.position, *snapshot.dictionary);
        for (const VectorIndex vector : {step.vectors.undo, step.vectors.data}) {
            const FieldNode* node = tree ? tree->vectorNode(vector) : nullptr;
            if (node != nullptr &&
                std::ranges::any_of(node->children, [&](const FieldNode& field) { return step.isValue(field); })) {
                return place;
            }
        }
    }
    return 0;
}

Focus focusAt(const FieldTree& record, std::uint32_t offset, const Index& index) {
    // A load puts very many rows at one SCN, and this runs at each key press.
    constexpr std::uint32_t mostTried = 20'000;
    const ChangeTable& changes = index.changes();
    const RowRange rows = changesAt(changes, record.scn);
    Focus focus = record.position;
    int best = 0;
    for (auto id = rows.first; id < rows.first + std::min(rows.count, mostTried); ++id) {
        const bool listed = !changes.flags(ChangeId{id}).has(ChangeFlag::Folded);
        if (const int score = listed ? fit(ChangeId{id}, changes, record, offset) : 0; score > best) {
            best = score;
            focus = ChangeId{id};
        }
    }
    return focus;
}

Result<FieldTree> readStep(RecordStep& step, const Snapshot& snapshot) {
    const Catalogue& catalogue = snapshot.index->catalogue();
    if (step.subject != Subject::Block) {
        // The record of a change was readable once, so a failure there is news: the log has changed or gone.
        if (auto tree = inspectRecord(catalogue, step.position, *snapshot.dictionary);
            tree || step.subject != Subject::Record) {
            return tree;
        }
        step.subject = Subject::Block;
    }
    return inspectBlock(catalogue.log(step.position.log), step.position.block);
}

} // namespace redoscope::ui
