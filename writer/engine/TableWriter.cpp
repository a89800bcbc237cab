#include "writer/engine/TableWriter.h"

#include "writer/engine/UpdatePlanner.h"
#include "writer/vectors/IndexVectors.h"

#include <stdexcept>

namespace redoscope::writer {
namespace {

constexpr std::size_t mostArrayRows = 255;
/// The header of a row in an array update has two bytes of null bitmap.
constexpr std::size_t mostArrayUpdateColumns = 16;
constexpr std::size_t positionsPerLeaf = 400;

bool suitsArray(const RowPlan& plan) {
    if (plan.size() != 1 || plan.front().redo.piece.flags != wholeRow || plan.front().redo.piece.compressed) {
        return false;
    }
    const RowOperation& redo = plan.front().redo;
    if (redo.code == RowCode::Update) {
        return redo.vectorForm && redo.positions.size() <= mostArrayUpdateColumns;
    }
    return redo.code != RowCode::Overwrite;
}

} // namespace

TableWriter::TableWriter(Transaction& transaction, TableState& table)
    : m_transaction(&transaction), m_table(&table), m_logger(transaction, table) {
    if (table.container != &transaction.container()) {
        throw std::logic_error("the table is in another container than the session");
    }
}

std::uint64_t TableWriter::insert(std::vector<Cell> values) {
    return insert(std::move(values), nullptr);
}

void TableWriter::update(std::uint64_t number, const ColumnMap& assigned, const UpdateOptions& options) {
    update(number, assigned, options, nullptr);
}

void TableWriter::remove(std::uint64_t number) {
    remove(number, nullptr);
}

void TableWriter::lock(std::uint64_t number) {
    const StoredRow& row = claim(number);
    m_logger.log({Operation::Lock, row.address(), {}, {}, {valuelessStep(RowCode::Lock, row.pieces.front())}});
}

std::vector<std::uint64_t> TableWriter::insertMany(std::vector<std::vector<Cell>> rows) {
    Batch batch;
    std::vector<std::uint64_t> numbers;
    numbers.reserve(rows.size());
    for (std::vector<Cell>& values : rows) {
        numbers.push_back(insert(std::move(values), &batch));
    }
    flush(batch);
    return numbers;
}

void TableWriter::updateMany(std::span<const std::uint64_t> numbers, const ColumnMap& assigned) {
    Batch batch;
    for (const std::uint64_t number : numbers) {
        update(number, assigned, {.vectorForm = true}, &batch);
    }
    flush(batch);
}

void TableWriter::removeMany(std::span<const std::uint64_t> numbers) {
    Batch batch;
    for (const std::uint64_t number : numbers) {
        remove(number, &batch);
    }
    flush(batch);
}

std::uint64_t TableWriter::insert(std::vector<Cell> values, Batch* batch) {
    StoredRow row = layOutRow(values, m_table->schema);
    row.lockedBy = m_transaction->number();
    row.pieces.front().compressed = m_table->schema.options.compressed && canCompress(row.pieces.front());
    const bool newKey =
        m_table->cluster != nullptr && !m_table->cluster->keyBlocks.contains(encodeIndexKey(row.clusterKey));
    m_table->place(row);
    if (newKey) {
        writeClusterKey(row);
    }

    const std::uint64_t number = ++m_table->rowsCreated;
    submit(number, {Operation::Insert, row.address(), {}, std::move(values), planInsert(row)}, row, batch);
    m_transaction->onRollback([table = m_table, number, address = row.address()] {
        table->rows.erase(number);
        table->segment.release(address);
    });
    m_table->rows.emplace_hint(m_table->rows.end(), number, std::move(row));
    return number;
}

void TableWriter::update(std::uint64_t number, const ColumnMap& assigned, const UpdateOptions& options, Batch* batch) {
    if (assigned.empty() || assigned.begin()->first <= m_table->schema.clusterKeyColumns()) {
        throw std::invalid_argument("an update needs a column, and cannot change a cluster key");
    }
    StoredRow& row = claim(number);
    PlannedUpdate planned = UpdatePlanner(m_table->schema, m_table->segment, row).plan(assigned, options);
    RowChange change{Operation::Update, row.address(), m_table->valuesOf(row), m_table->valuesOf(planned.row),
                     std::move(planned.plan)};
    if (options.lockFirst && m_transaction->engine().logsSupplements()) {
        change.plan.insert(change.plan.begin(), valuelessStep(RowCode::Lock, row.pieces.front()));
    }
    submit(number, std::move(change), row, batch);
    row = std::move(planned.row);
    row.lockedBy = m_transaction->number();
}

void TableWriter::remove(std::uint64_t number, Batch* batch) {
    const StoredRow& row = claim(number);
    submit(number, {Operation::Delete, row.address(), m_table->valuesOf(row), {}, planDelete(row)}, row, batch);
    m_table->rows.erase(number);
}

StoredRow& TableWriter::claim(std::uint64_t number) {
    const auto found = m_table->rows.find(number);
    if (found == m_table->rows.end()) {
        throw std::logic_error("the row is not in " + m_table->schema.name);
    }
    StoredRow& row = found->second;
    if (row.lockedBy != m_transaction->number() && m_transaction->engine().openTransactions.contains(row.lockedBy)) {
        throw std::logic_error("another transaction has locked the row in " + m_table->schema.name);
    }
    m_transaction->onRollback([table = m_table, number, old = row] { table->rows[number] = old; });
    row.lockedBy = m_transaction->number();
    return row;
}

void TableWriter::writeClusterKey(const StoredRow& row) {
    RowPiece key{.address = {row.address().block, 0}, .flags = wholeRow, .cells = row.clusterKey};
    key.flags.set(RowFlag::ClusterKey);
    m_logger.write(Verb::ClusterKey, key.address, {insertStep(key)});
    m_transaction->onRollback(
        [cluster = m_table->cluster, bytes = encodeIndexKey(row.clusterKey)] { cluster->keyBlocks.erase(bytes); });
}

void TableWriter::submit(std::uint64_t number, RowChange change, const StoredRow& row, Batch* batch) {
    if (batch != nullptr && suitsArray(change.plan)) {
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

void TableWriter::flush(Batch& batch) {
    if (!batch.changes.empty()) {
        m_logger.logArray(batch.changes);
    }
    for (std::size_t i = 0; i < batch.changes.size(); ++i) {
        maintainIndex(batch.numbers[i], batch.changes[i]);
    }
    batch = {};
}

void TableWriter::maintainIndex(std::uint64_t number, const RowChange& change) {
    if (!m_table->schema.indexId) {
        return;
    }
    const auto keyOf = [this](const std::vector<Cell>& values) {
        return values.empty() ? ByteBuffer() : encodeIndexKey(m_table->keyOf(values));
    };
    IndexEntry entry{.index = *m_table->schema.indexId,
                     .tablespace = userTablespace,
                     .segmentHeader = m_table->indexHeader,
                     .leaf = m_table->leafOf(number),
                     .position = static_cast<std::uint16_t>(number % positionsPerLeaf),
                     .key = keyOf(change.before),
                     .data = encodeIndexedAddress(change.head)};
    ByteBuffer newKey = keyOf(change.after);
    if (newKey == entry.key) {
        return;
    }
    Encoder& encoder = m_transaction->engine().encoder;
    if (!entry.key.empty()) {
        m_transaction->apply(deleteIndexEntry(encoder, entry));
    }
    if (!newKey.empty()) {
        entry.key = std::move(newKey);
        m_transaction->apply(insertIndexEntry(encoder, entry));
    }
}

} // namespace redoscope::writer
