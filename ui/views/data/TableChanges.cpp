#include "ui/views/data/TableChanges.h"

#include "core/analysis/history/LoggedTables.h"
#include "core/output/rows/KnownTables.h"
#include "core/output/rows/RowRecovery.h"

#include <algorithm>

namespace redoscope::ui {

TableChanges::TableChanges(const Snapshot& snapshot, ObjectKey table)
    : m_lineage(*snapshot.index, *snapshot.dictionary, m_noKeys), m_key(keyOf(table)),
      m_versions(m_lineage.versionsOf(table)) {}

TableKey TableChanges::keyOf(ObjectKey object) {
    const TableLineage::Versions& versions = m_lineage.versionsOf(object);
    return versions.empty() ? TableKey{object.container, nullptr, object.object}
                            : TableKey{object.container, versions.back().second};
}

void TableChanges::forEach(const std::function<void(ChangeId)>& visit, const std::stop_token& stop) {
    const ChangeTable& changes = m_lineage.index().changes();
    for (std::uint32_t row = 0; row < changes.size() && !stop.stop_requested(); ++row) {
        if (const ChangeId id{row}; isOfRow(changes, id) && m_lineage.tableOf(id) == m_key) {
            visit(id);
        }
    }
}

BulkVector<Scn> stopsOf(const RecoverableTable& table, const Snapshot& snapshot, const std::stop_token& stop) {
    const Index& index = *snapshot.index;
    BulkVector<Scn> stops;
    std::vector<bool> isSeen(index.transactions().size());
    const auto addCommit = [&](ChangeId id) {
        const TransactionId transaction = index.changes().transaction(id);
        if (toNumber(transaction) < isSeen.size() && !isSeen[toNumber(transaction)] && hasEffect(id, index)) {
            isSeen[toNumber(transaction)] = true;
            if (const TransactionEntry entry = index.transactions()[transaction]; entry.outcome == Outcome::Committed) {
                stops.push_back(entry.lastScn);
            }
        }
    };
    TableChanges(snapshot, table.object).forEach(addCommit, stop);
    if (!stops.empty()) {
        stops.push_back(scnBefore(std::ranges::min(stops)));
    }
    for (const Accident& accident : table.accidents) {
        stops.insert(stops.end(), {accident.lastGoodScn, Scn{toNumber(accident.lastGoodScn) + 1}});
    }
    if (table.accidents.empty() || table.accidents.back().kind != Accident::Kind::Drop) {
        stops.push_back(endOfLogs(index).scn);
    }
    std::ranges::sort(stops);
    stops.erase(std::unique(stops.begin(), stops.end()), stops.end());
    return stops;
}

} // namespace redoscope::ui
