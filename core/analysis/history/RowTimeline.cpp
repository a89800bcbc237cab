#include "core/analysis/history/RowTimeline.h"

#include <algorithm>

namespace redoscope {

bool isSilentlyUndone(const ChangeEntry& change, const Index& index) {
    return !change.isRollback() && change.partner == ChangeId::None &&
           (change.isUndone() || index.transactions().outcome(change.transaction) == Outcome::RolledBack);
}

RowLife RowLife::unbroken() const {
    const auto run = std::ranges::equal_range(steps, steps[place].losses, {}, &RowStep::losses);
    return {run, place - static_cast<std::size_t>(run.begin() - steps.begin()), losesRowId};
}

RowTimeline::RowTimeline(TableLineage& lineage, std::uint32_t changes, const KeepGoing& keepGoing)
    : m_lineage(lineage), m_pool(lineage, keepGoing), m_tables(lineage, changes, keepGoing), m_losses(lineage.index()) {
}

const TableRows& RowTimeline::rowsOf(const LoggedTable& table) {
    auto found = m_rows.find(table.key);
    if (found == m_rows.end()) {
        found = m_rows.emplace(table.key, trackRows(table, m_lineage.index(), m_losses, m_pool)).first;
        if (!m_pool.keepGoing()) {
            m_unfinished.push_back(table.key);
        }
    }
    return found->second;
}

void RowTimeline::dropUnfinished() {
    for (const TableKey& table : std::exchange(m_unfinished, {})) {
        m_rows.erase(table);
    }
}

const RowStep* RowTimeline::stepOf(const TableKey& table, ChangeId id) const {
    const BulkVector<ChangeId>& changes = m_tables[table].changes;
    const TableRows& rows = m_rows.at(table);
    return &rows.steps[rows.places[std::ranges::lower_bound(changes, id) - changes.begin()]];
}

RowLife RowTimeline::lifeOf(ChangeId id) {
    const LoggedTable& table = tableOf(id);
    const TableRows& rows = rowsOf(table);
    const RowStep* step = stepOf(table.key, id);
    const std::span<const RowStep> life = std::ranges::equal_range(rows.steps, step->row, {}, &RowStep::row);
    return {life, static_cast<std::size_t>(step - life.data()), rows.losesRowId[step->row]};
}

RowValues RowTimeline::valuesBefore(ChangeId id) {
    const RowLife run = lifeOf(id).unbroken();
    std::vector<NamedChange> later;
    RowValues values;
    for (const RowStep& step : run.steps) {
        if (hasEffect(step.change, m_lineage.index())) {
            NamedChange change = m_lineage.readModern(step.change);
            values.redo(change);
            if (step.change >= id) {
                later.push_back(std::move(change));
            }
        }
    }
    std::for_each(later.rbegin(), later.rend(), [&values](const NamedChange& change) { values.undo(change); });
    return values;
}

bool RowTimeline::isInOldSegment(const Change& change) {
    const auto& sources = m_lineage.dictionary().sources();
    while (m_newestSegments.size() < sources.size()) {
        const DictionarySource& source = *sources[m_newestSegments.size()];
        auto& newest = m_newestSegments.emplace_back();
        for (const auto& [segment, object] : source.segments) {
            newest[object] = std::max(newest[object], segment);
        }
    }
    const ContainerId container = change.entry.container;
    for (std::size_t place = 0; place < sources.size() && change.rowId; ++place) {
        const auto newest = m_newestSegments[place].find(change.entry.object);
        if (sources[place]->origin.container.value_or(container) == container &&
            newest != m_newestSegments[place].end() && newest->second > change.rowId->dataObject) {
            return true;
        }
    }
    return false;
}

} // namespace redoscope
