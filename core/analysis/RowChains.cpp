#include "core/analysis/RowChains.h"

#include "core/analysis/RowVersions.h"

#include <algorithm>

namespace redoscope {

std::optional<std::vector<std::string>> keyValuesOf(const NamedChange& change, KeyAt moment,
                                                    const std::vector<KeyChoice>& choices) {
    const auto keys = change.definition != nullptr ? keysOf(*change.definition, choices) : std::vector<ColumnNumbers>();
    if (keys.empty()) {
        return std::nullopt;
    }
    const Operation operation = change.raw.entry.operation;
    const bool isNew = operation == Operation::Insert || (moment == KeyAt::After && operation != Operation::Delete);
    std::vector<std::string> values;
    for (const ColumnNumber number : keys.front()) {
        const auto column = std::ranges::find(change.columns, number, &NamedColumn::number);
        if (column == change.columns.end() || !(isNew ? column->newValue() : column->oldValue()).isLogged()) {
            return std::nullopt;
        }
        values.push_back((isNew ? column->newValue() : column->oldValue()).value.text);
    }
    return values;
}

bool RowChains::add(const NamedChange& change) {
    const ChangeEntry& entry = change.raw.entry;
    const auto nameOf = [&](std::optional<RowId> rowId, const std::optional<std::vector<std::string>>& key) {
        return std::tuple(entry.container, change.table.display(), rowId, key.value_or(std::vector<std::string>()));
    };
    const auto before = keyValuesOf(change, KeyAt::Before, m_inquiry.keys);
    const auto after = keyValuesOf(change, KeyAt::After, m_inquiry.keys);
    auto known = m_places.end();
    if (entry.operation != Operation::Insert || entry.isRollback()) {
        known = change.raw.rowId ? m_places.find(nameOf(change.raw.rowId, {})) : known;
        known = known == m_places.end() && before ? m_places.find(nameOf({}, before)) : known;
    }
    const std::size_t place = known != m_places.end() ? known->second : m_chains.size();
    m_chains.resize(std::max(m_chains.size(), place + 1));
    m_chains[place].push_back(change.raw.id);

    if (change.raw.rowId) {
        m_places[nameOf(change.raw.rowId, {})] = place;
    }
    if (after && !isSilentlyUndone(entry, m_inquiry.index)) {
        m_places.erase(nameOf({}, before));
        m_places[nameOf({}, after)] = place;
    }
    return change.raw.rowId || before || entry.operation == Operation::Insert;
}

} // namespace redoscope
