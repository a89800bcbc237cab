#include "core/synthetic/engine/IndexOrganizedWriter.h"

#include "core/synthetic/engine/RowLogger.h"

#include <stdexcept>

namespace redoscope::synthetic {

std::uint64_t IndexOrganizedWriter::insert(std::vector<Cell> values) {
    const std::uint64_t number = addRow(transaction(), table(), layOutRow(std::move(values), table().schema));
    logInsert(number, table().rows.at(number));
    return number;
}

void IndexOrganizedWriter::update(std::uint64_t number, const ColumnMap& assigned, const UpdateOptions& options) {
    if (assigned.empty()) {
        throw std::invalid_argument("an update needs a column");
    }
    StoredRow& row = claim(number);
    std::vector<Cell> values = table().valuesOf(row);
    for (const auto& [column, value] : assigned) {
        values[column - 1] = value;
    }
    StoredRow after = layOutRow(std::move(values), table().schema);
    after.lockedBy = row.lockedBy;

    if (assigned.begin()->first <= keyColumns()) {
        logDelete(number, row);
        logInsert(number, after);
    } else if (options.movement != Movement::InPlace || storedColumns(row) != storedColumns(after) ||
               assigned.rbegin()->first > storedColumns(row)) {
        logReplacement(number, row, after);
    } else {
        logColumns(number, row, after, assigned);
    }
    row = std::move(after);
}

void IndexOrganizedWriter::remove(std::uint64_t number) {
    logDelete(number, claim(number));
    table().rows.erase(number);
}

void IndexOrganizedWriter::logInsert(std::uint64_t number, const StoredRow& row) {
    log(insertIndexEntry(encoder(), entryOf(number, row)), Verb::Insert,
        {.operation = Operation::Insert, .after = columnsOf(row, 1, storedColumns(row))});
}

void IndexOrganizedWriter::logDelete(std::uint64_t number, const StoredRow& row) {
    log(deleteIndexEntry(encoder(), entryOf(number, row)), Verb::Delete,
        {.operation = Operation::Delete, .before = columnsOf(row, 1, storedColumns(row))});
}

void IndexOrganizedWriter::logReplacement(std::uint64_t number, const StoredRow& before, const StoredRow& after) {
    const std::size_t last = std::max(storedColumns(before), storedColumns(after));
    log(replaceNonKeyPart(encoder(), entryOf(number, before), entryOf(number, after).data), Verb::Update,
        {.operation = Operation::Update,
         .before = columnsOf(before, keyColumns() + 1, last),
         .after = columnsOf(after, keyColumns() + 1, last),
         .supplemental = columnsOf(before, 1, keyColumns())});
}

void IndexOrganizedWriter::logColumns(std::uint64_t number, const StoredRow& before, const StoredRow& after,
                                      const ColumnMap& assigned) {
    const std::vector<Cell> old = table().valuesOf(before);
    LedgerChange entry{
        .operation = Operation::Update, .after = assigned, .supplemental = columnsOf(before, 1, keyColumns())};
    std::vector<std::uint16_t> positions;
    for (const auto& [column, value] : assigned) {
        positions.push_back(static_cast<std::uint16_t>(column - keyColumns() - 1));
        entry.before[column] = old[column - 1];
    }
    ColumnMap supplemental;
    if (const Engine& engine = transaction().engine(); engine.logsSupplements()) {
        for (const ColumnNumber column : identifyingColumns(table().schema, engine.options.supplementalLogging)) {
            if (column > keyColumns() && !assigned.contains(column)) {
                supplemental[column] = entry.supplemental[column] = old[column - 1];
            }
        }
    }
    const RowStep step = updateStep(before.pieces.front(), after.pieces.front(), positions, false);
    log(updateNonKeyColumns(encoder(), entryOf(number, before), step.redo, step.undo), Verb::Update, std::move(entry),
        supplemental);
}

void IndexOrganizedWriter::log(BlockChange vectors, Verb verb, LedgerChange entry, const ColumnMap& supplemental) {
    entry.objectId = vectors.subject.object;
    entry.tableId = table().schema.objectId;
    // Only the supplement tells such a row from the entry of an ordinary index.
    entry.valuesLogged = transaction().engine().logsSupplements();
    if (entry.valuesLogged) {
        const auto firstNonKey = static_cast<ColumnNumber>(keyColumns() + 1);
        addSupplement(vectors.undo,
                      {.verb = verb, .undoStart = 1, .redoStart = firstNonKey, .head = RowAddress{}, .inIndex = true},
                      supplemental);
    }
    transaction().journal().expect(std::move(entry));
    transaction().apply(vectors);
    transaction().closeChange();
}

IndexEntry IndexOrganizedWriter::entryOf(std::uint64_t number, const StoredRow& row) const {
    IndexEntry entry = table().indexEntry(number);
    entry.key = encodeIndexKey(row.separateKey);
    const bool allKey = keyColumns() == table().schema.columns.size();
    entry.data = allKey ? ByteBuffer() : encodeNonKeyPart(encoder(), row.pieces.front());
    entry.supplementFollows = transaction().engine().logsSupplements();
    return entry;
}

ColumnMap IndexOrganizedWriter::columnsOf(const StoredRow& row, std::size_t first, std::size_t last) const {
    std::vector<Cell> values = table().valuesOf(row);
    ColumnMap columns;
    for (std::size_t column = first; column <= last; ++column) {
        columns.emplace(column, std::move(values[column - 1]));
    }
    return columns;
}

} // namespace redoscope::synthetic
