#include "core/synthetic/engine/TableWriter.h"

#include <algorithm>
#include <stdexcept>

namespace redoscope::synthetic {

TableWriter::TableWriter(Transaction& transaction, TableState& table) : m_transaction(&transaction), m_table(&table) {
    requireAccess(transaction, table);
}

std::vector<std::uint64_t> TableWriter::insertMany(std::vector<std::vector<Cell>> rows) {
    std::vector<std::uint64_t> numbers;
    numbers.reserve(rows.size());
    for (std::vector<Cell>& values : rows) {
        numbers.push_back(insert(std::move(values)));
    }
    return numbers;
}

void TableWriter::updateMany(std::span<const std::uint64_t> numbers, const ColumnMap& assigned) {
    for (const std::uint64_t number : numbers) {
        update(number, assigned, {});
    }
}

void TableWriter::removeMany(std::span<const std::uint64_t> numbers) {
    for (const std::uint64_t number : numbers) {
        remove(number);
    }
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

void requireAccess(const Transaction& transaction, TableState& table) {
    if (table.container != &transaction.container()) {
        throw std::logic_error(table.schema.name + " is in another container than the session");
    }
    if (std::ranges::find(table.users, transaction.number()) == table.users.end()) {
        std::erase_if(table.users,
                      [&](std::uint64_t user) { return !transaction.engine().openTransactions.contains(user); });
        table.users.push_back(transaction.number());
    }
}

std::uint64_t addRow(Transaction& transaction, TableState& table, StoredRow row) {
    const std::uint64_t number = ++table.rowsCreated;
    transaction.onRollback([&table, number, address = row.address()] {
        table.rows.erase(number);
        table.segment.release(address);
    });
    row.lockedBy = transaction.number();
    table.rows.emplace_hint(table.rows.end(), number, std::move(row));
    return number;
}

} // namespace redoscope::synthetic
