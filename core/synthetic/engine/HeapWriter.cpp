#include "core/synthetic/engine/HeapWriter.h"

#include <stdexcept>

namespace redoscope::synthetic {
namespace {

constexpr std::size_t mostArrayRows = 255;
/// The header of a row in an array update has two bytes of null bitmap.
constexpr std::size_t mostArrayUpdateColumns = 16;

bool suitsArray(const RowPlan& plan, const TableOptions& table) {
    if (plan.size() != 1 || plan.front().redo.piece.flags != wholeRow ||
        (plan.front().redo.piece.compressed || plan.front().undo.piece.compressed) != table.compressedArrays) {
        return false;
    }
    const RowOperation& redo = plan.front().redo;
    if (redo.code == RowCode::Update) {
        return redo.vectorForm && redo.positions.size() <= mostArrayUpdateColumns;
    }
    return redo.code != RowCode::Overwrite;
}

} // namespace

std::uint64_t HeapWriter::insert(std::vector<Cell> values) {
    return insertRow(std::move(values), {});
}

void HeapWriter::update(std::uint64_t number, const ColumnMap& assigned, const UpdateOptions& options) {
    updateRow(number, assigned, options, {});
}

void HeapWriter::remove(std::uint64_t number) {
    removeRow(number);
}

void HeapWriter::lock(std::uint64_t number) {
    const StoredRow& row = claim(number);
    m_logger.log({Operation::Lock, row.address(), {}, {}, {valuelessStep(RowCode::Lock, row.pieces.front())}});
}

std::vector<std::uint64_t> HeapWriter::insertMany(std::vector<std::vector<Cell>> rows) {
    if (hasLobs()) {
        return TableWriter::insertMany(std::move(rows));
    }
    Batch batch;
    std::vector<std::uint64_t> numbers;
    numbers.reserve(rows.size());
    for (std::vector<Cell>& values : rows) {
        numbers.push_back(insertRow(std::move(values), {}, &batch));
    }
    flush(batch);
    return numbers;
}

void HeapWriter::updateMany(std::span<const std::uint64_t> numbers, const ColumnMap& assigned) {
    if (hasLobs()) {
        TableWriter::updateMany(numbers, assigned);
        return;
    }
    Batch batch;
    for (const std::uint64_t number : numbers) {
        updateRow(number, assigned, {.vectorForm = true}, {}, &batch);
    }
    flush(batch);
}

void HeapWriter::removeMany(std::span<const std::uint64_t> numbers) {
    if (hasLobs()) {
        TableWriter::removeMany(numbers);
        return;
    }
    Batch batch;
    for (const std::uint64_t number : numbers) {
        removeRow(number, &batch);
    }
    flush(batch);
}

std::uint64_t HeapWriter::insertRow(std::vector<Cell> values, const LobMap& lobs, Batch* batch) {
    const std::uint64_t number = createRow(values, lobs);
    const StoredRow& row = table().rows.at(number);
    submit(number, {Operation::Insert, row.address(), {}, std::move(values), planInsert(row), {}, lobs}, row, batch);
    return number;
}

std::uint64_t HeapWriter::createRow(std::vector<Cell> values, const LobMap& lobs) {
    StoredRow row = layOutRow(std::move(values), table().schema);
    row.lobs = lobs;
    row.pieces.front().compressed = table().schema.options.compressed && canCompress(row.pieces.front());
    const bool newKey =
        table().cluster != nullptr && !table().cluster->keyBlocks.contains(encodeIndexKey(row.separateKey));
    table().place(row);
    if (newKey) {
        writeClusterKey(row);
    }
    return addRow(transaction(), table(), std::move(row));
}

void HeapWriter::updateRow(std::uint64_t number, const ColumnMap& assigned, const UpdateOptions& options, LobMap lobs,
                           Batch* batch) {
    if (assigned.empty() || assigned.begin()->first <= table().schema.clusterKeyColumns()) {
        throw std::invalid_argument("an update needs a column, and cannot change a cluster key");
    }
    StoredRow& row = claim(number);
    PlannedUpdate planned = UpdatePlanner(table().schema, table().segment, row).plan(assigned, options);
    RowChange change{
        Operation::Update, row.address(), table().valuesOf(row), table().valuesOf(planned.row), std::move(planned.plan),
        row.lobs,          lobs};
    if (options.lockFirst && transaction().engine().logsSupplements()) {
        change.plan.insert(change.plan.begin(), valuelessStep(RowCode::Lock, row.pieces.front()));
    }
    submit(number, std::move(change), row, batch);
    row.pieces = std::move(planned.row.pieces);
    row.lobs = std::move(lobs);
}

void HeapWriter::removeRow(std::uint64_t number, Batch* batch) {
    const StoredRow& row = claim(number);
    submit(number, {Operation::Delete, row.address(), table().valuesOf(row), {}, planDelete(row), row.lobs}, row,
           batch);
    table().rows.erase(number);
}

void HeapWriter::writeClusterKey(const StoredRow& row) {
    RowPiece key{.address = {row.address().block, 0}, .flags = wholeRow, .cells = row.separateKey};
    key.flags.set(RowFlag::ClusterKey);
    m_logger.write(Verb::ClusterKey, key.address, {insertStep(key)});
    transaction().onRollback(
        [cluster = table().cluster, bytes = encodeIndexKey(row.separateKey)] { cluster->keyBlocks.erase(bytes); });
}

void HeapWriter::submit(std::uint64_t number, RowChange change, const StoredRow& row, Batch* batch) {
    if (batch != nullptr && suitsArray(change.plan, table().schema.options)) {
        const std::size_t bytes = packedSize(change.before) + packedSize(change.after);
        const bool full = batch->changes.size() == mostArrayRows || batch->bytes + bytes > 2 * blockDataBytes;
        if (full || (!batch->changes.empty() && batch->changes.front().head.block != change.head.block)) {
            flush(*batch);
        }
        batch->changes.push_back(std::move(change));
        batch->numbers.push_back(number);
        batch->bytes += bytes;
        return;
    }
    if (batch != nullptr) {
        flush(*batch);
    }
    m_logger.addSupplementalColumns(change, row);
    m_logger.log(change);
    maintainIndex(number, change);
}

void HeapWriter::flush(Batch& batch) {
    if (!batch.changes.empty()) {
        m_logger.logArray(batch.changes);
    }
    for (std::size_t i = 0; i < batch.changes.size(); ++i) {
        maintainIndex(batch.numbers[i], batch.changes[i]);
    }
    batch = {};
}

void HeapWriter::maintainIndex(std::uint64_t number, const RowChange& change) {
    if (!table().schema.indexId) {
        return;
    }
    const auto keyOf = [this](const std::vector<Cell>& values) {
        return values.empty() ? ByteBuffer() : encodeIndexKey(table().keyOf(values));
    };
    IndexEntry entry = table().indexEntry(number);
    entry.key = keyOf(change.before);
    entry.data = encodeIndexedAddress(change.head);
    ByteBuffer newKey = keyOf(change.after);
    if (newKey == entry.key) {
        return;
    }
    Encoder& encoder = transaction().engine().encoder;
    if (!entry.key.empty()) {
        transaction().apply(deleteIndexEntry(encoder, entry));
    }
    if (!newKey.empty()) {
        entry.key = std::move(newKey);
        transaction().apply(insertIndexEntry(encoder, entry));
    }
}

} // namespace redoscope::synthetic
