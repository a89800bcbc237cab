#include "core/analysis/RowHistory.h"

#include "core/analysis/RowChains.h"
#include "core/analysis/RowVersions.h"
#include "core/changes/ChangeReader.h"
#include "core/query/ObjectKey.h"
#include "core/query/Selector.h"

#include <algorithm>
#include <map>
#include <set>

namespace redoscope {
namespace {

/// Where a row lives: its ROWID or, in an index-organized table, the values of its key.
struct Address {
    ContainerId container{};
    std::optional<RowId> rowId;
    /// The tables of a cluster can share a ROWID.
    std::string table;
    std::vector<std::string> key;

    auto operator<=>(const Address&) const = default;
};

bool isOfRow(const ChangeTable& changes, ChangeId id) {
    const Operation operation = changes.operation(id);
    return !changes.flags(id).has(ChangeFlag::Folded) && operation != Operation::Ddl && operation != Operation::Lock;
}

/// Nothing if the change does not tell which row it is to.
std::optional<Address> addressOf(ChangeReader& reader, ChangeId id, const std::vector<KeyChoice>& keys) {
    const Change raw = reader.read(id);
    const TableDefinition* table = tableOf(raw.entry, reader.dictionary());
    Address address{raw.entry.container, raw.rowId};
    if (raw.rowId) {
        address.table = table != nullptr && table->clusterKeyColumns > 0 ? table->displayName() : "";
        return address;
    }
    const NamedChange change = readNamed(reader, id);
    const auto key = keyValuesOf(change, KeyAt::Before, keys);
    return key ? std::optional(Address{raw.entry.container, {}, change.table.display(), *key}) : std::nullopt;
}

class Tracer {
public:
    explicit Tracer(const Inquiry& inquiry)
        : m_inquiry(inquiry), m_changes(inquiry.index.changes()), m_reader(inquiry.index, inquiry.dictionary),
          m_losses(inquiry.index) {}

    /// `seeds` ascend.
    TracedRows trace(const std::vector<ChangeId>& seeds) {
        for (const ChangeId seed : seeds) {
            m_objects.insert(objectOf(seed));
            m_tables.insert(tableOf(m_changes[seed], m_inquiry.dictionary));
        }
        m_tables.erase(nullptr);
        if (m_inquiry.index.catalogue().hasBytes()) {
            plant(seeds);
            gather();
        } else {
            gatherFromExport(seeds);
        }
        std::vector<std::vector<RowVersion>> rows;
        const auto isSeed = [&](const RowVersion& version) {
            return std::ranges::binary_search(seeds, version.change);
        };
        for (const std::vector<ChangeId>& changes : m_lists) {
            RowVersions versions(m_losses, m_history.columns);
            for (std::size_t place = 0; place < changes.size() && !m_inquiry.stop.stop_requested(); ++place) {
                versions.add(readNamed(m_reader, changes[place]), m_inquiry.index);
            }
            for (std::vector<RowVersion>& row : versions.rows()) {
                if (std::ranges::any_of(row, isSeed)) {
                    rows.push_back(std::move(row));
                }
            }
        }
        std::ranges::sort(rows, {}, [](const auto& row) { return row.front().change; });
        std::ranges::for_each(rows, [this](std::vector<RowVersion>& row) { list(row); });
        return std::move(m_history);
    }

private:
    ObjectKey objectOf(ChangeId id) const { return {m_changes.container(id), m_changes.object(id)}; }

    void plant(const std::vector<ChangeId>& seeds) {
        for (const ChangeId seed : seeds) {
            const auto address = addressOf(m_reader, seed, m_inquiry.keys);
            const bool isNew = !address || !m_places.contains(*address);
            if (m_inquiry.stop.stop_requested() || (isNew && m_lists.size() == TracedRows::rowLimit)) {
                m_history.cutShort = true;
                return;
            }
            if (!address) {
                m_lists.push_back({seed});
            } else if (isNew) {
                m_places.emplace(*address, m_lists.size());
                m_lists.emplace_back();
            }
        }
    }

    /// A loaded row is listed under its segment, and its later changes under its table.
    bool isOfSameTable(ChangeId id) const {
        return m_objects.contains(objectOf(id)) || m_tables.contains(tableOf(m_changes[id], m_inquiry.dictionary));
    }

    void gather() {
        const auto mayMatter = [this](ChangeReader& reader, ChangeId id) {
            if (!isOfRow(m_changes, id) || !isOfSameTable(id)) {
                return false;
            }
            const auto address = addressOf(reader, id, m_inquiry.keys);
            return address ? m_places.contains(*address) : m_changes.fault(id) != NotDecoded::No;
        };
        for (const ChangeId id : findChanges(m_inquiry, mayMatter)) {
            const auto address = addressOf(m_reader, id, m_inquiry.keys);
            if (const auto place = address ? m_places.find(*address) : m_places.end(); place != m_places.end()) {
                m_lists[place->second].push_back(id);
            } else {
                m_losses.add(m_changes.scn(id));
            }
        }
    }

    void gatherFromExport(const std::vector<ChangeId>& seeds) {
        RowChains rows(m_inquiry);
        for (std::uint32_t row = 0; row < m_changes.size() && !m_inquiry.stop.stop_requested(); ++row) {
            if (const ChangeId id{row};
                isOfRow(m_changes, id) && isOfSameTable(id) && !rows.add(readNamed(m_reader, id))) {
                m_losses.add(m_changes.scn(id));
            }
        }
        m_lists = std::move(rows.chains());
        std::erase_if(m_lists, [&](const std::vector<ChangeId>& chain) {
            return std::ranges::none_of(chain, [&](ChangeId id) { return std::ranges::binary_search(seeds, id); });
        });
        m_history.cutShort = m_lists.size() > TracedRows::rowLimit;
        m_lists.resize(std::min(m_lists.size(), TracedRows::rowLimit));
    }

    void list(std::vector<RowVersion>& row) {
        std::erase_if(row, [this](const RowVersion& version) {
            return !isSelected(version.change, m_inquiry.selection, m_reader);
        });
        m_history.rows += row.empty() ? 0 : 1;
        for (RowVersion& version : row) {
            version.row = m_history.rows;
            version.cells.resize(m_history.columns.size());
            m_history.versions.push_back(std::move(version));
        }
    }

    const Inquiry& m_inquiry;
    const ChangeTable& m_changes;
    ChangeReader m_reader;
    Losses m_losses;
    std::map<Address, std::size_t> m_places;
    /// The changes at each address.
    std::vector<std::vector<ChangeId>> m_lists;
    std::set<ObjectKey> m_objects;
    std::set<const TableDefinition*> m_tables;
    TracedRows m_history;
};

} // namespace

TracedRows traceRows(const Inquiry& inquiry, const Filter& rows) {
    const ChangeTable& changes = inquiry.index.changes();
    std::vector<ChangeId> seeds;
    ParallelSelector(inquiry.index, inquiry.dictionary, {.filter = rows})
        .select(0, changes.size(), seeds, inquiry.stop);
    std::erase_if(seeds, [&](ChangeId id) { return !isOfRow(changes, id); });
    return Tracer(inquiry).trace(seeds);
}

TracedRows traceRowOf(const Inquiry& inquiry, ChangeId change) {
    return isOfRow(inquiry.index.changes(), change) ? Tracer(inquiry).trace({change}) : TracedRows{};
}

} // namespace redoscope
