#include "ui/record/RecordSteps.h"

#include "core/index/Index.h"
#include "core/inspect/RecordInspector.h"

#include <QCoreApplication>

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

Result<FieldTree> readBlock(const LogFile& log, std::uint32_t block) {
    FieldTree tree{.position = {log.id, block, 0}, .layout = log.layout, .bytes = ByteBuffer(log.layout.blockSize)};
    tree.rba = log.rba(tree.position);
    return log.source->read(std::uint64_t{block} * log.layout.blockSize, tree.bytes).map([&](std::size_t count) {
        tree.bytes.resize(count);
        if (count > blockHeaderSize) {
            const auto label = [](const char* text) {
                return QCoreApplication::translate("RecordSteps", text).toStdString();
            };
            tree.nodes = {{label(QT_TRANSLATE_NOOP("RecordSteps", "Block header")),
                           {},
                           FieldRole::RecordHeader,
                           0,
                           blockHeaderSize},
                          {label(QT_TRANSLATE_NOOP("RecordSteps", "Content of the block")),
                           {},
                           FieldRole::Opaque,
                           blockHeaderSize,
                           static_cast<std::uint32_t>(count - blockHeaderSize)}};
        }
        return std::move(tree);
    });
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
    return readBlock(catalogue.log(step.position.log), step.position.block);
}

} // namespace redoscope::ui
