#include "core/output/plan/ColumnChoice.h"

#include <algorithm>

namespace redoscope {

const ColumnChoice::Columns* ColumnChoice::of(const TableDefinition* table) const {
    const auto found = m_tables.find(table);
    return found != m_tables.end() ? &found->second : nullptr;
}

ColumnNumbers ColumnChoice::chosenIn(const NamedChange& change) const {
    ColumnNumbers chosen;
    const Columns* columns = of(change.definition);
    if (columns == nullptr) {
        return chosen;
    }
    const auto take = [&](const ColumnNumbers& numbers) {
        for (const NamedColumn& column : change.columns) {
            if (column.written && std::ranges::count(numbers, column.number) > 0 &&
                std::ranges::count(chosen, column.number) == 0) {
                chosen.push_back(column.number);
            }
        }
    };
    take(columns->named);
    // To set a part of what the update did to a key would give a value that the row never had.
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
    for (std::size_t place = 0; place < chosen.size(); ++place) {
        for (const ColumnNumbers& key : columns->keys) {
            if (std::ranges::count(key, chosen[place]) > 0) {
                take(key);
            }
        }
    }
    return chosen;
}

bool ColumnChoice::cut(NamedChange& change, Part part) const {
    if (!isLimited()) {
        return true;
    }
    const Operation operation = change.raw.entry.operation;
    if (!change.mismatch && operation != Operation::Insert && operation != Operation::Delete) {
        const ColumnNumbers chosen = chosenIn(change);
        for (NamedColumn& column : change.columns) {
            if (!column.written || (std::ranges::count(chosen, column.number) > 0) == (part == Part::Chosen)) {
                continue;
            }
            if (m_direction == ScriptDirection::Undo) {
                column.before = column.after;
                column.supplemental = {};
            }
            column.written = false;
        }
    }
    return operation != Operation::Insert && operation != Operation::Delete && of(change.definition) != nullptr;
}

} // namespace redoscope
