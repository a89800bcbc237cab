#include "core/synthetic/Session.h"

#include "core/synthetic/engine/DirectLoader.h"
#include "core/synthetic/engine/IndexOrganizedWriter.h"
#include "core/synthetic/engine/LobTableWriter.h"
#include "core/synthetic/vectors/DdlVectors.h"

#include <stdexcept>

namespace redoscope::synthetic {
namespace {

ColumnMap encode(const Table& table, const Assignments& assignments) {
    ColumnMap cells;
    for (const Assignment& assignment : assignments) {
        const ColumnNumber column = table.schema().columnNumber(assignment.column);
        cells[column] = assignment.value.storedAs(table.schema().columns[column - 1].type);
    }
    return cells;
}

std::vector<std::vector<Cell>> encode(const Table& table, const std::vector<ColumnValues>& rows) {
    std::vector<std::vector<Cell>> encoded;
    encoded.reserve(rows.size());
    for (const ColumnValues& values : rows) {
        encoded.push_back(table.encode(values));
    }
    return encoded;
}

std::unique_ptr<TableWriter> writerFor(Transaction& transaction, const Table& table) {
    if (table.schema().options.indexOrganized) {
        return std::make_unique<IndexOrganizedWriter>(transaction, table.state());
    }
    if (!table.schema().lobSegments.empty()) {
        return std::make_unique<LobTableWriter>(transaction, table.state());
    }
    return std::make_unique<HeapWriter>(transaction, table.state());
}

void writeToLob(Transaction& transaction, const Row& row, std::string_view name, std::optional<std::size_t> offset,
                const ColumnValue& data) {
    const TableSchema& table = row.table->schema();
    const ColumnNumber column = table.columnNumber(name);
    const ByteBuffer bytes = data.storedAs(table.columns[column - 1].type).value_or(ByteBuffer());
    LobTableWriter(transaction, row.table->state()).write(row.number, column, offset, bytes);
}

std::vector<Row> rowsOf(Table& table, const std::vector<std::uint64_t>& numbers) {
    std::vector<Row> rows;
    rows.reserve(numbers.size());
    for (const std::uint64_t number : numbers) {
        rows.push_back({&table, number});
    }
    return rows;
}

std::vector<std::uint64_t> numbersOf(const std::vector<Row>& rows) {
    std::vector<std::uint64_t> numbers;
    for (const Row& row : rows) {
        if (row.table != rows.front().table) {
            throw std::invalid_argument("an array operation is on one table");
        }
        numbers.push_back(row.number);
    }
    return numbers;
}

} // namespace

Session::Session(Engine& engine, const SessionOptions& options, std::uint16_t number)
    : m_engine(&engine), m_identity(std::make_unique<SessionIdentity>()) {
    if (options.thread < 1 || options.thread > engine.options.threads) {
        throw std::invalid_argument("there is no such thread");
    }
    Container& container = engine.container(options.container);
    *m_identity = {options, number, static_cast<std::uint16_t>(engine.random.next()), container.userId(options.user)};
    m_identity->options.container = container.id();
}

Session::~Session() = default;

const SessionOptions& Session::options() const {
    return m_identity->options;
}

std::optional<Xid> Session::xid() const {
    return m_transaction ? m_transaction->xid() : std::nullopt;
}

bool Session::canChange(const Row& row) const {
    if (!row.exists()) {
        return false;
    }
    const std::uint64_t holder = row.table->state().rows.at(row.number).lockedBy;
    return !m_engine->openTransactions.contains(holder) || (m_transaction && m_transaction->number() == holder);
}

Xid Session::begin(std::string name) {
    return beginWith({.name = std::move(name)});
}

Xid Session::beginParallel(Xid coordinator) {
    return beginWith({.parent = coordinator});
}

Xid Session::beginWith(TransactionTraits traits) {
    if (m_transaction) {
        throw std::logic_error("the session is in a transaction already");
    }
    m_transaction = std::make_unique<Transaction>(*m_engine, *m_identity, std::move(traits));
    return m_transaction->announce();
}

Row Session::insert(Table& table, const ColumnValues& values) {
    return {&table, writerFor(transaction(), table)->insert(table.encode(values))};
}

void Session::update(const Row& row, const Assignments& assignments, const UpdateOptions& options) {
    writerFor(transaction(), *row.table)->update(row.number, encode(*row.table, assignments), options);
}

void Session::remove(const Row& row) {
    writerFor(transaction(), *row.table)->remove(row.number);
}

void Session::lock(const Row& row) {
    if (row.table->schema().options.indexOrganized) {
        throw std::invalid_argument("how a row of an index-organized table is locked is not known");
    }
    HeapWriter(transaction(), row.table->state()).lock(row.number);
}

void Session::writeLob(const Row& row, std::string_view column, std::size_t offset, const ColumnValue& data) {
    writeToLob(transaction(), row, column, offset, data);
}

void Session::appendLob(const Row& row, std::string_view column, const ColumnValue& data) {
    writeToLob(transaction(), row, column, std::nullopt, data);
}

void Session::trimLob(const Row& row, std::string_view column, std::size_t length) {
    LobTableWriter(transaction(), row.table->state())
        .trim(row.number, row.table->schema().columnNumber(column), length);
}

std::vector<Row> Session::insertMany(Table& table, const std::vector<ColumnValues>& rows) {
    return rowsOf(table, writerFor(transaction(), table)->insertMany(encode(table, rows)));
}

void Session::updateMany(const std::vector<Row>& rows, const Assignments& assignments) {
    if (!rows.empty()) {
        const Table& table = *rows.front().table;
        writerFor(transaction(), table)->updateMany(numbersOf(rows), encode(table, assignments));
    }
}

void Session::removeMany(const std::vector<Row>& rows) {
    if (!rows.empty()) {
        writerFor(transaction(), *rows.front().table)->removeMany(numbersOf(rows));
    }
}

std::vector<Row> Session::directLoad(Table& table, const std::vector<ColumnValues>& rows, LoadLogging logging) {
    const auto numbers =
        loadDirectly(transaction(), table.state(), encode(table, rows), logging == LoadLogging::Logging);
    m_restorersAtLastLoad = m_transaction->mark().restorers;
    return rowsOf(table, numbers);
}

void Session::executeDdl(const DdlStatement& statement, const std::function<void()>& work) {
    commit();
    m_transaction =
        std::make_unique<Transaction>(*m_engine, *m_identity, TransactionTraits{.flags = transaction_flag::ddl});
    const Xid id = m_transaction->announce();
    for (std::size_t part = 0; part < ddlParts(statement); ++part) {
        RecordBody record = m_transaction->newRecord();
        addDdlPart(record, id, options().user, m_identity->userId, statement, part);
        const Stamp stamp = m_transaction->write(record);
        if (part == 0) {
            m_transaction->journal().enterDdl(statement, stamp);
        }
    }
    if (work) {
        work();
    }
    statement.succeeds ? commit() : rollback();
}

Savepoint Session::savepoint() {
    const Transaction::Mark mark = transaction().mark();
    return {m_transaction->number(), mark.undoRecords, mark.restorers};
}

void Session::rollbackTo(const Savepoint& savepoint) {
    if (!m_transaction || m_transaction->number() != savepoint.transaction) {
        throw std::logic_error("the savepoint is from another transaction");
    }
    if (savepoint.restorers < m_restorersAtLastLoad) {
        throw std::logic_error("the savepoint is from before a direct load");
    }
    m_transaction->rollBackTo({savepoint.undoRecords, savepoint.restorers});
}

void Session::commit() {
    transaction().commit();
    endTransaction();
}

void Session::rollback() {
    transaction().rollBack();
    endTransaction();
}

Transaction& Session::transaction() {
    if (!m_transaction) {
        m_transaction = std::make_unique<Transaction>(*m_engine, *m_identity, TransactionTraits{});
    }
    return *m_transaction;
}

void Session::endTransaction() {
    m_transaction.reset();
    m_restorersAtLastLoad = 0;
}

} // namespace redoscope::synthetic
