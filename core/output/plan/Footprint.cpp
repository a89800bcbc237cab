#include "core/output/plan/Footprint.h"

#include "core/analysis/history/ValueHash.h"

#include <algorithm>
#include <bit>

namespace redoscope {

namespace {

using Role = Access::Role;

const Cell* cellAt(const NamedChange& change, ColumnNumber number, Moment moment) {
    const auto column = std::ranges::find(change.columns, number, &NamedColumn::number);
    if (column == change.columns.end()) {
        return nullptr;
    }
    const Cell& cell = moment == Moment::Before ? column->oldValue() : column->newValue();
    return cell.isLogged() ? &cell : nullptr;
}

/// Sums, so that a foreign key matches its parent's key whatever the order of their columns.
std::uint64_t hashOfNumbers(const ColumnNumbers& columns) {
    std::uint64_t sum = 0;
    for (const ColumnNumber number : columns) {
        sum += ValueHash().add(number).value();
    }
    return sum;
}

ValueHash hashOfTable(const TableKey& table) {
    return ValueHash()
        .add(std::bit_cast<std::uintptr_t>(table.table))
        .add(toNumber(table.container))
        .add(toNumber(table.object));
}

class FootprintMaker {
public:
    FootprintMaker(const NamedChange& change, const TableKey& table, std::uint64_t row, std::vector<Access>& accesses)
        : m_change(change), m_operation(change.raw.entry.operation), m_table(table),
          m_row(hashOfTable(table).add("row").add(row)), m_accesses(accesses) {}

    void add(const TableConstraints& constraints) {
        // Of a change that is not understood, any column can be among those that it sets.
        const bool isUnderstood = m_change.raw.isWhole() && !m_change.mismatch;
        const bool isWholeRow = m_operation == Operation::Insert || m_operation == Operation::Delete;
        if (isUnderstood && !isWholeRow && std::ranges::none_of(m_change.columns, &NamedColumn::written)) {
            return;
        }
        put(m_row, isWholeRow || !isUnderstood ? Role::Sets : Role::Needs);
        if (!isUnderstood) {
            return;
        }
        for (const NamedColumn& column : m_change.columns) {
            if (column.written && !isWholeRow) {
                put(ValueHash(m_row).add(column.number),
                    column.type().holdsLocator() ? Role::SetsUntested : Role::Sets);
            }
        }
        for (const ColumnNumbers& key : constraints.keys) {
            addKey(key, nullptr);
        }
        for (const ForeignKeyLink& link : constraints.parents) {
            addKey(link.key->columns, &link);
        }
    }

private:
    void put(ValueHash subject, Role role, bool cascades = false) {
        m_accesses.push_back(
            {subject.value(), m_change.raw.id, static_cast<std::uint32_t>(m_row.value()), role, cascades});
    }

    /// `link` is null for a key of the table's own.
    void addKey(const ColumnNumbers& columns, const ForeignKeyLink* link) {
        if (m_operation == Operation::Insert || m_operation == Operation::Delete) {
            return addValue(columns, link, m_operation == Operation::Insert ? Moment::After : Moment::Before);
        }
        if (m_operation == Operation::Update && writesAnyOf(m_change, columns)) {
            addValue(columns, link, Moment::Before);
            addValue(columns, link, Moment::After);
            if (columns.size() > 1) { // To undo one of its columns alone would give a value that the row never had.
                put(ValueHash(m_row).add("key").add(hashOfNumbers(columns)), Role::Sets);
            }
        }
    }

    void addValue(const ColumnNumbers& columns, const ForeignKeyLink* link, Moment moment) {
        const ColumnNumbers& named = link != nullptr ? link->parentColumns : columns;
        const ValueHash key = hashOfTable(link != nullptr ? link->parent : m_table).add(hashOfNumbers(named));
        std::vector<std::pair<ColumnNumber, ValueHash>> parts;
        std::uint64_t sum = 0;
        std::size_t nulls = 0;
        for (std::size_t i = 0; i < columns.size(); ++i) {
            if (const Cell* cell = cellAt(m_change, columns[i], moment)) {
                parts.emplace_back(columns[i],
                                   ValueHash(key).add(named[i]).add(toNumber(cell->state)).add(cell->value.text));
                sum += parts.back().second.value();
                nulls += cell->state == Cell::State::Null ? 1 : 0;
            }
        }
        // A foreign key with any NULL refers to nothing. A unique key lapses only if all its columns are NULL.
        if (link != nullptr ? nulls > 0 : nulls == columns.size()) {
            return;
        }
        const bool isWhole = parts.size() == columns.size();
        const Role ownRole = moment == Moment::After ? Role::Takes : Role::Releases;
        if (isWhole && link != nullptr) {
            put(ValueHash(key).add(sum), moment == Moment::After ? Role::Refers : Role::StopsReferring,
                cascades(*link, moment));
        } else if (isWhole) {
            put(ValueHash(key).add(sum), ownRole);
        }
        const std::size_t firstPart = m_accesses.size();
        for (const auto& [column, part] : parts) {
            if (isWhole && link == nullptr && columns.size() > 1) {
                put(part, Role::Needs);
            } else if (!isWhole && (m_operation != Operation::Update || writesAnyOf(m_change, {column}))) {
                put(part, link != nullptr ? Role::Sets : ownRole);
            }
        }
        if (!isWhole && link == nullptr) { // Two rows can meet in one value by changing different columns.
            put(ValueHash(key).add("partial"), Role::Sets);
        }
        for (Access& access : std::span(m_accesses).subspan(firstPart)) {
            access.isPartial = true;
        }
    }

    bool cascades(const ForeignKeyLink& link, Moment moment) const {
        if (moment == Moment::After || !link.cascades()) {
            return link.cascades();
        }
        if (link.key->deleteRule == DeleteRule::Cascade) {
            return m_operation == Operation::Delete;
        }
        const auto isSetToNull = [this](ColumnNumber number) {
            const Cell* cell = cellAt(m_change, number, Moment::After);
            return cell != nullptr && cell->state == Cell::State::Null;
        };
        return m_operation == Operation::Update && std::ranges::all_of(link.key->columns, isSetToNull);
    }

    const NamedChange& m_change;
    Operation m_operation;
    const TableKey& m_table;
    ValueHash m_row;
    std::vector<Access>& m_accesses;
};

} // namespace

void addFootprint(const NamedChange& change, const TableKey& table, const TableConstraints& constraints,
                  std::uint64_t row, std::vector<Access>& accesses) {
    FootprintMaker(change, table, row, accesses).add(constraints);
}

bool logsPartOfKey(const NamedChange& change, const TableConstraints& constraints) {
    const auto isPartial = [&](const ColumnNumbers& columns) {
        return writesAnyOf(change, columns) && std::ranges::any_of(columns, [&](ColumnNumber number) {
                   return cellAt(change, number, Moment::Before) == nullptr;
               });
    };
    return change.raw.entry.operation == Operation::Update &&
           (std::ranges::any_of(constraints.keys, isPartial) ||
            std::ranges::any_of(constraints.parents,
                                [&](const ForeignKeyLink& link) { return isPartial(link.key->columns); }));
}

} // namespace redoscope
