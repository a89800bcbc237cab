#include "core/analysis/history/RowTimeline.h"
#include "core/analysis/history/ValueHash.h"
#include "core/model/index/ChangeSource.h"

#include <boost/sort/pdqsort/pdqsort.hpp>

#include <algorithm>
#include <atomic>
#include <numeric>
#include <unordered_map>
#include <unordered_set>

namespace redoscope {

namespace {

constexpr std::uint32_t noRow = 0xFFFFFFFF;

/// What a change tells of which row it is to.
struct Sighting {
    std::optional<RowId> rowId;
    /// The ROWIDs of the table, counted from 0.
    std::uint32_t address = 0;
};

/// Hashes of the row's first key, or else of all its values; 0 where the change does not log them.
struct KeySighting {
    std::uint64_t before = 0;
    std::uint64_t after = 0;
    bool isWritten = false;
    /// Otherwise they are hashes of all values, which several rows can share.
    bool isUnique = false;
};

KeySighting keysIn(const NamedChange& change, TableLineage& lineage) {
    if (change.definition == nullptr || change.mismatch) {
        return {};
    }
    const std::vector<ColumnNumbers>& keys = lineage.keysOf(*change.definition);
    ColumnNumbers columns = keys.empty() ? ColumnNumbers() : keys.front();
    for (const ColumnDefinition& column : change.definition->columns) {
        if (keys.empty() && !column.internal && !column.type.holdsLocator()) {
            columns.push_back(column.number);
        }
    }
    const Operation operation = change.raw.entry.operation;
    const auto hashAt = [&](Moment moment, Operation without) {
        const auto hash = hashOfColumns({}, change, columns, moment, keys.empty() ? NullsCount::Yes : NullsCount::No);
        return operation != without && !columns.empty() ? hash.value_or(0) : 0;
    };
    return {hashAt(Moment::Before, Operation::Insert), hashAt(Moment::After, Operation::Delete),
            writesAnyOf(change, columns), !keys.empty()};
}

class RowTracker {
public:
    RowTracker(const LoggedTable& table, const Index& index, const RedoLosses& losses)
        : m_table(table), m_index(index), m_changes(index.changes()), m_losses(losses),
          m_sightings(table.changes.size()) {}

    TableRows track(LineagePool& pool) {
        readRowIds(pool);
        findNewSegments();
        numberAddresses();
        // Keys are dearer to read, and ROWIDs do alone where each change has one and nothing has moved or is lost.
        // An export can lack any row, DDL included.
        if (!m_result.moves.empty() || !m_losses.isEmpty() || !m_index.has(Capability::EveryChange) ||
            std::ranges::any_of(m_sightings, [](const Sighting& sighting) { return !sighting.rowId; })) {
            readKeys(pool);
        }
        m_result.steps.reserve(m_sightings.size());
        for (std::uint32_t place = 0; place < m_sightings.size(); ++place) {
            follow(place);
        }
        sortByRow();
        return std::move(m_result);
    }

private:
    struct Row {
        /// The places of its newest change, and of the newest with a ROWID.
        std::uint32_t last = 0;
        std::uint32_t lastWithRowId = noRow;
        std::uint64_t key = 0;
        /// RowStep::losses when the key was last logged. After a further loss, another row can have taken it.
        std::uint32_t lossesAtKey = 0;
        bool exists = true;
    };

    void readRowIds(LineagePool& pool) {
        std::atomic<bool> outgrown = false;
        pool.forEach(m_sightings.size(), [&](unsigned, TableLineage& lineage, std::size_t place) {
            const ChangeId id = m_table.changes[place];
            NamedChange change = m_index.has(Capability::StoredValues) ? NamedChange{lineage.reader().read(id)}
                                                                       : readNamed(lineage.reader(), id);
            m_sightings[place].rowId = change.raw.rowId;
            const TableDefinition* table = lineage.definitionAt(id, change.raw.entry.scn);
            if (table != nullptr && exceedsDefinition(change.raw, *table)) {
                outgrown = true;
            }
            lineage.reader().recycle(std::move(change));
        });
        m_result.outgrowsDefinition = outgrown;
    }

    static bool exceedsDefinition(const Change& change, const TableDefinition& table) {
        const auto lastOf = [](const RowImage& image) { return image.empty() ? ColumnNumber{} : image.back().number; };
        return std::max({change.storedColumns, lastOf(change.before), lastOf(change.after),
                         lastOf(change.supplemental)}) > table.columns.back().number;
    }

    void readKeys(LineagePool& pool) {
        m_keys.resize(m_sightings.size());
        pool.forEach(m_keys.size(), [&](unsigned, TableLineage& lineage, std::size_t place) {
            m_keys[place] = keysIn(lineage.readModern(m_table.changes[place]), lineage);
        });
    }

    void findNewSegments() {
        // Dameng's ROWIDs name no segment. An export without object ids has all partitions under one.
        std::map<ObjectId, DataObjectId> segments;
        for (std::size_t place = 0; place < m_sightings.size() && !isFromDameng(m_index); ++place) {
            const ChangeId id = m_table.changes[place];
            const std::optional<RowId>& rowId = m_sightings[place].rowId;
            if (rowId && !m_changes.flags(id).has(ChangeFlag::SegmentOnly) &&
                toNumber(m_changes.object(id)) < firstPlaceholderObject) {
                DataObjectId& segment = segments.try_emplace(m_changes.object(id), rowId->dataObject).first->second;
                if (std::exchange(segment, rowId->dataObject) != rowId->dataObject) {
                    m_result.newSegments.push_back(id);
                }
            }
        }
        m_result.moves = m_result.newSegments;
        for (const auto& [ddl, effect] : m_table.events) {
            if (effect.kind == DdlEffect::Kind::Moved) {
                m_result.moves.push_back(ddl);
            }
        }
        addMoveOfStandIn();
        std::ranges::sort(m_result.moves);
    }

    /// Without object ids, a segment that takes over from all before it can be a new partition, or the table after a
    /// MOVE.
    void addMoveOfStandIn() {
        if (toNumber(m_changes.object(m_table.changes.front())) < firstPlaceholderObject || isFromDameng(m_index)) {
            return;
        }
        std::map<DataObjectId, std::size_t> lastSights;
        for (std::size_t place = 0; place < m_sightings.size(); ++place) {
            if (m_sightings[place].rowId) {
                lastSights[m_sightings[place].rowId->dataObject] = place;
            }
        }
        std::optional<std::size_t> reach;
        for (std::size_t place = 0; place < m_sightings.size(); ++place) {
            if (m_sightings[place].rowId) {
                if (reach && *reach < place) {
                    m_result.moves.push_back(m_table.changes[place]);
                }
                reach = std::max(reach.value_or(0), lastSights[m_sightings[place].rowId->dataObject]);
            }
        }
    }

    void numberAddresses() {
        // Sorting packed copies misses the cache far less often than sorting places by the ROWIDs that they lead to.
        struct Packed {
            std::uint64_t block = 0;
            std::uint32_t slot = 0;
            std::uint32_t place = 0;
        };
        BulkVector<Packed> order;
        order.reserve(m_sightings.size());
        for (std::uint32_t place = 0; place < m_sightings.size(); ++place) {
            if (const std::optional<RowId>& rowId = m_sightings[place].rowId) {
                const std::uint64_t segment = toNumber(rowId->dataObject);
                order.push_back({segment << 32 | toNumber(rowId->address.block), rowId->address.slot, place});
            }
        }
        const auto isBefore = [](const Packed& left, const Packed& right) {
            return left.block != right.block ? left.block < right.block : left.slot < right.slot;
        };
        boost::sort::pdqsort_branchless(order.begin(), order.end(), isBefore);
        for (std::size_t i = 0; i < order.size(); ++i) {
            if (i == 0 || isBefore(order[i - 1], order[i])) {
                m_occupants.push_back(noRow);
            }
            m_sightings[order[i].place].address = static_cast<std::uint32_t>(m_occupants.size() - 1);
        }
    }

    KeySighting keysAt(std::uint32_t place) const { return m_keys.empty() ? KeySighting{} : m_keys[place]; }

    /// 0 if the change does not log a key, or equal rows have had it.
    std::uint64_t tellingKey(std::uint32_t place) const {
        const std::uint64_t key = keysAt(place).before;
        return m_sharedKeys.contains(key) ? 0 : key;
    }

    /// Within a transaction the row is locked, so only that transaction's own lost redo can change it.
    bool isRedoLostBetween(ChangeId earlier, ChangeId later) const {
        const TransactionId transaction = m_changes.transaction(later);
        return (transaction != m_changes.transaction(earlier) ||
                m_index.transactions().flags(transaction).has(TransactionFlag::LostRedo)) &&
               m_losses.isBetween(m_changes.scn(earlier), m_changes.scn(later));
    }

    std::uint32_t rowAtRowId(std::uint32_t place) const {
        const std::uint32_t number = m_sightings[place].rowId ? m_occupants[m_sightings[place].address] : noRow;
        // A row that its key has led to another ROWID has left this one.
        if (number == noRow || !m_rows[number].exists ||
            m_sightings[m_rows[number].lastWithRowId].address != m_sightings[place].address) {
            return noRow;
        }
        // Both a DELETE and an INSERT can have been lost; then only the key shows that this is another row.
        const Row& row = m_rows[number];
        const std::uint64_t key = keysAt(place).before;
        const bool isAnother = key != 0 && row.key != 0 && key != row.key &&
                               isRedoLostBetween(m_table.changes[row.last], m_table.changes[place]);
        return isAnother ? noRow : number;
    }

    std::uint32_t rowWithKey(std::uint32_t place) const {
        const auto holder = m_holders.find(tellingKey(place));
        if (holder == m_holders.end()) {
            return noRow;
        }
        // Two ROWIDs are two rows, unless the table has moved in between. But only within a transaction can two rows
        // have one key, so there the row has moved unseen.
        const Row& row = m_rows[holder->second];
        const ChangeId id = m_table.changes[place];
        const bool hasOneHolder = keysAt(place).isUnique && m_result.steps[row.last].losses == row.lossesAtKey &&
                                  m_changes.transaction(m_table.changes[row.last]) != m_changes.transaction(id);
        const bool isElsewhere = m_sightings[place].rowId && row.lastWithRowId != noRow && !hasOneHolder &&
                                 !m_result.hasMovedBetween(m_table.changes[row.lastWithRowId], id);
        return isElsewhere ? noRow : holder->second;
    }

    std::uint32_t knownRow(std::uint32_t place, const ChangeEntry& entry) const {
        if (entry.isRollback() && entry.partner != ChangeId::None) {
            const auto partner = static_cast<std::size_t>(std::ranges::lower_bound(m_table.changes, entry.partner) -
                                                          m_table.changes.begin());
            if (partner < place && m_table.changes[partner] == entry.partner) {
                return m_result.steps[partner].row;
            }
        }
        if (entry.operation == Operation::Insert) {
            return noRow;
        }
        const std::uint32_t row = rowAtRowId(place);
        return row != noRow ? row : rowWithKey(place);
    }

    /// For a change that is not an INSERT, and that nothing ties to an earlier one.
    void noteFirstSight(std::uint32_t place) {
        const ChangeId id = m_table.changes[place];
        const bool hasRowId = m_sightings[place].rowId.has_value();
        const bool hasKey = tellingKey(place) != 0;
        if (!hasEffect(id, m_index)) {
            return;
        }
        if (!hasRowId) {
            (hasKey ? m_lastWithOnlyKey : m_lastBlind) = place;
        }
        if (!hasRowId || m_hasRowWithoutRowId || m_result.hasMovedBetween(m_table.changes.front(), id)) {
            m_result.looseChanges.push_back(
                {id, Flags<RowTie>().set(RowTie::RowId, hasRowId).set(RowTie::Key, hasKey)});
            if (!hasKey) {
                m_result.strays.push_back(id);
            }
        }
    }

    bool followsLoss(const Row& row, std::uint32_t place) const {
        const ChangeId previous = m_table.changes[row.last];
        const ChangeId id = m_table.changes[place];
        const bool strayed = !m_result.strays.empty() && m_result.strays.back() > previous;
        return m_lastBlind > row.last || (row.key == 0 && m_lastWithOnlyKey > row.last) ||
               (strayed && m_result.hasMovedBetween(previous, id)) || isRedoLostBetween(previous, id);
    }

    void follow(std::uint32_t place) {
        const ChangeId id = m_table.changes[place];
        const ChangeEntry entry = m_changes[id];
        RowStep step{knownRow(place, entry), id};
        if (step.row != noRow) {
            const Row& row = m_rows[step.row];
            step.losses = m_result.steps[row.last].losses + (followsLoss(row, place) ? 1 : 0);
        } else {
            step.row = static_cast<std::uint32_t>(m_rows.size());
            m_rows.push_back({.exists = entry.operation != Operation::Insert});
            m_result.losesRowId.push_back(false);
            m_result.ties.push_back(
                Flags<RowTie>().set(RowTie::Key, entry.operation == Operation::Insert || tellingKey(place) != 0));
            if (entry.operation != Operation::Insert) {
                noteFirstSight(place);
            }
            m_hasRowWithoutRowId = m_hasRowWithoutRowId || (!m_sightings[place].rowId && keysAt(place).after != 0);
        }
        m_result.steps.push_back(step);
        Row& row = m_rows[step.row];
        row.last = place;
        if (m_sightings[place].rowId) {
            row.lastWithRowId = place;
            m_result.ties[step.row].set(RowTie::RowId);
            occupy(m_sightings[place].address, step.row);
        }
        if (!isSilentlyUndone(entry, m_index)) {
            row.exists = entry.operation != Operation::Delete;
            const KeySighting keys = keysAt(place);
            if (keys.after != 0 || keys.isWritten || !row.exists) {
                setKey(step.row, keys);
                row.lossesAtKey = step.losses;
            }
            if (row.exists && row.key == 0) {
                m_result.ties[step.row].set(RowTie::Key, false);
            }
        }
    }

    void occupy(std::uint32_t address, std::uint32_t row) {
        if (const std::uint32_t before = std::exchange(m_occupants[address], row); before != noRow && before != row) {
            m_result.losesRowId[before] = true;
        }
        m_result.losesRowId[row] = false;
    }

    void setKey(std::uint32_t row, const KeySighting& keys) {
        const std::uint64_t key = keys.after;
        // While one statement shifts keys, another row can have taken the old one already.
        if (const auto old = m_holders.find(std::exchange(m_rows[row].key, key));
            old != m_holders.end() && old->second == row) {
            m_holders.erase(old);
        }
        if (key != 0 && !m_holders.insert_or_assign(key, row).second && !keys.isUnique) {
            m_sharedKeys.insert(key);
        }
    }

    void sortByRow() {
        BulkVector<std::uint32_t> next(m_rows.size() + 1);
        for (const RowStep& step : m_result.steps) {
            ++next[step.row + 1];
        }
        std::partial_sum(next.begin(), next.end(), next.begin());
        BulkVector<RowStep> sorted(m_result.steps.size());
        m_result.places.reserve(sorted.size());
        for (const RowStep& step : m_result.steps) {
            m_result.places.push_back(next[step.row]++);
            sorted[m_result.places.back()] = step;
        }
        m_result.steps = std::move(sorted);
    }

    const LoggedTable& m_table;
    const Index& m_index;
    const ChangeTable& m_changes;
    const RedoLosses& m_losses;
    /// A place counts the changes of the table, and is the index of these two.
    BulkVector<Sighting> m_sightings;
    BulkVector<KeySighting> m_keys;
    BulkVector<Row> m_rows;
    /// The newest row at each address, and the row that has each key.
    BulkVector<std::uint32_t> m_occupants;
    std::unordered_map<std::uint64_t, std::uint32_t> m_holders;
    std::unordered_set<std::uint64_t> m_sharedKeys;
    /// The places of the newest changes that can be to any row, and to any whose key is not known.
    std::uint32_t m_lastBlind = 0;
    std::uint32_t m_lastWithOnlyKey = 0;
    /// Some row is known by its key alone, so that a change with only a ROWID can be to it.
    bool m_hasRowWithoutRowId = false;
    TableRows m_result;
};

} // namespace

TableRows trackRows(const LoggedTable& table, const Index& index, const RedoLosses& losses, LineagePool& pool) {
    return RowTracker(table, index, losses).track(pool);
}

} // namespace redoscope
