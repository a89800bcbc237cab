#pragma once

#include "core/analysis/history/TableLineage.h"
#include "core/base/io/BulkMemory.h"
#include "ui/shared/document/Snapshot.h"

#include <stop_token>

namespace redoscope {
struct RecoverableTable;
}

namespace redoscope::ui {

/// Tells the changes of one table from all others, by the index alone. One serves one thread.
class TableChanges {
public:
    /// The snapshot has to outlive it.
    TableChanges(const Snapshot& snapshot, ObjectKey table);

    const TableLineage::Versions& versions() const { return m_versions; }
    /// Whether it is the table, or a partition of it.
    bool isTable(ObjectKey object) { return keyOf(object) == m_key; }
    /// Visits its row changes of any outcome, ascending.
    void forEach(const std::function<void(ChangeId)>& visit, const std::stop_token& stop);

private:
    TableKey keyOf(ObjectKey object);

    std::vector<KeyChoice> m_noKeys;
    TableLineage m_lineage;
    TableKey m_key;
    TableLineage::Versions m_versions;
};

/// The SCNs at which the table's rows differ, ascending: just before its first commit, at each commit, on both sides of
/// each accident, and at the end of the logs.
BulkVector<Scn> stopsOf(const RecoverableTable& table, const Snapshot& snapshot, const std::stop_token& stop);

} // namespace redoscope::ui
