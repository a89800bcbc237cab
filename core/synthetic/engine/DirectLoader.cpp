#include "core/synthetic/engine/DirectLoader.h"

#include "core/synthetic/engine/RowLogger.h"
#include "core/synthetic/engine/TableWriter.h"
#include "core/synthetic/vectors/LoadVectors.h"

#include <stdexcept>

namespace redoscope::synthetic {
namespace {

void enterInLedger(Transaction& transaction, TableState& table, const RowPiece& piece, bool logged) {
    const TableSchema& schema = table.schema;
    if (!logged || schema.options.encrypted) {
        const auto cause = logged ? LedgerLoss::Cause::Encrypted : LedgerLoss::Cause::NoLogging;
        transaction.journal().noteLoss({cause, schema.container, transaction.reserveXid(), schema.objectId});
        return;
    }
    LedgerChange entry = RowLogger(transaction, table)
                             .describe({Operation::Insert, piece.address, {}, piece.cells, {insertStep(piece)}});
    entry.directPath = true;
    transaction.journal().expect(std::move(entry));
}

void writeBlock(Transaction& transaction, TableState& table, const LoadedBlock& block, bool logged) {
    RecordBody record = transaction.newRecord();
    if (logged) {
        addTableBlockImage(record, block);
        if (transaction.engine().logsSupplements() && record.encoder().atLeast(Release::Oracle10)) {
            addLoadMarker(record, block);
        }
    } else {
        addInvalidation(record, block);
    }
    Journal& journal = transaction.journal();
    if (journal.active()) {
        for (const RowPiece& piece : block.rows) {
            enterInLedger(transaction, table, piece, logged);
        }
    }
    journal.enterExpected(transaction.write(record));
    // No undo record takes these changes, so no rollback cancels them.
    journal.takeRange();
}

} // namespace

std::vector<std::uint64_t> loadDirectly(Transaction& transaction, TableState& table,
                                        std::vector<std::vector<Cell>> rows, bool logged) {
    const TableSchema& schema = table.schema;
    requireAccess(transaction, table);
    if (schema.separateKeyColumns() > 0 || schema.options.rowDependencies || !schema.lobSegments.empty()) {
        throw std::invalid_argument("a direct load needs a heap table without row dependencies or LOBs");
    }
    LoadedBlock block{transaction.announce(), schema.objectId, schema.dataObjectId, Dba{}, schema.options.encrypted};
    std::size_t freeBytes = 0;
    std::vector<std::uint64_t> numbers;
    for (std::vector<Cell>& values : rows) {
        StoredRow row = layOutRow(std::move(values), schema);
        if (row.pieces.size() > 1) {
            throw std::invalid_argument("a directly loaded row must fit one piece");
        }
        RowPiece& piece = row.pieces.front();
        if (loadedRowSize(piece) > freeBytes) {
            if (!block.rows.empty()) {
                writeBlock(transaction, table, block, logged);
            }
            block.rows.clear();
            block.address = table.container->newBlocks();
            freeBytes = loadedBlockCapacity(transaction.engine().encoder);
        }
        freeBytes -= loadedRowSize(piece);
        piece.address = {block.address, static_cast<std::uint16_t>(block.rows.size())};
        block.rows.push_back(piece);
        numbers.push_back(addRow(transaction, table, std::move(row)));
    }
    if (!block.rows.empty()) {
        writeBlock(transaction, table, block, logged);
    }
    return numbers;
}

} // namespace redoscope::synthetic
