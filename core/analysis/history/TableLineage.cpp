#include "core/analysis/history/TableLineage.h"

#include "core/analysis/filter/Inquiry.h"
#include "core/base/os/Parallel.h"
#include "core/model/index/ChangeSource.h"

#include <algorithm>

namespace redoscope {

namespace {

const ColumnDefinition* columnCalled(const TableDefinition& table, const std::string& name) {
    const auto found = std::ranges::find(table.columns, name, &ColumnDefinition::name);
    return found != table.columns.end() ? &*found : nullptr;
}

/// The SCNs at which the object may have got another definition.
std::set<Scn> turningPoints(const Dictionary& dictionary, ContainerId container, ObjectId object) {
    std::set<Scn> points{Scn{}};
    bool dropped = false;
    for (const auto& source : dictionary.sources()) {
        const auto versions = source->versions.find(object);
        if (source->origin.container.value_or(container) == container && versions != source->versions.end()) {
            for (const TableVersion& version : versions->second) {
                points.insert(version.from);
                dropped = version.until != infiniteScn;
            }
        }
    }
    if (!dropped) {
        points.insert(Scn{toNumber(infiniteScn) - 1});
    }
    return points;
}

} // namespace

bool hasEffect(ChangeId id, const Index& index) {
    const ChangeTable& changes = index.changes();
    return !changes.flags(id).hasAny({ChangeFlag::Rollback, ChangeFlag::Undone, ChangeFlag::Folded}) &&
           changes.operation(id) != Operation::Lock &&
           index.transactions().outcome(changes.transaction(id)) != Outcome::RolledBack;
}

bool isFromDameng(const Index& index) {
    return index.source().vendor() == Vendor::Dameng;
}

const ColumnDefinition* successorOf(const ColumnDefinition& column, const TableDefinition& from,
                                    const TableDefinition& to) {
    const ColumnDefinition* next = columnCalled(to, column.name);
    if (next == nullptr && from.columns.size() <= to.columns.size()) {
        const ColumnDefinition* inItsPlace = to.column(column.number);
        const bool renamed = inItsPlace != nullptr && inItsPlace->type.dataType == column.type.dataType &&
                             columnCalled(from, inItsPlace->name) == nullptr;
        next = renamed ? inItsPlace : nullptr;
    }
    return next != nullptr && !next->internal ? next : nullptr;
}

void ignoreUnchangedColumns(NamedChange& change) {
    if (change.raw.entry.operation != Operation::Update) {
        return;
    }
    for (NamedColumn& column : change.columns) {
        const ColumnData* before = findColumn(change.raw.before, column.number);
        const ColumnData* after = findColumn(change.raw.after, column.number);
        if (before != nullptr && after != nullptr && before->bytes == after->bytes &&
            column.before.sameValueAs(column.after) && column.before.remark == column.after.remark) {
            column.written = false;
        }
    }
}

TableKey TableLineage::tableOf(ChangeId id) {
    const ChangeTable& changes = index().changes();
    const Versions& versions = versionsOf(id);
    return versions.empty() ? TableKey{changes.container(id), nullptr, changes.object(id)}
                            : TableKey{changes.container(id), versions.back().second};
}

const TableDefinition* TableLineage::definitionAt(ChangeId id, Scn scn) {
    const Versions& versions = versionsOf(id);
    if (versions.empty()) {
        return nullptr;
    }
    const auto next = std::ranges::upper_bound(versions, scn, {}, &Versions::value_type::first);
    return (next == versions.begin() ? next : std::prev(next))->second;
}

const std::vector<ColumnNumbers>& TableLineage::keysOf(const TableDefinition& table) {
    const auto [known, isNew] = m_keys.try_emplace(&table);
    if (isNew) {
        known->second = redoscope::keysOf(table, m_choices);
    }
    return known->second;
}

NamedChange TableLineage::readModern(ChangeId id) {
    NamedChange change = readNamed(m_reader, id);
    ignoreUnchangedColumns(change);
    modernise(change);
    return change;
}

void TableLineage::modernise(NamedChange& change) {
    if (change.definition == nullptr || change.mismatch || change.raw.entry.operation == Operation::Ddl) {
        return;
    }
    const Versions& versions = versionsOf(change.raw.id);
    if (versions.empty() || versions.back().second == change.definition) {
        return;
    }
    const Successors& next = successors(change, versions);
    std::erase_if(change.columns, [&](const NamedColumn& column) {
        return column.definition != nullptr && next.contains(column.number) && next.at(column.number) == nullptr;
    });
    for (NamedColumn& column : change.columns) {
        if (const auto found = next.find(column.number); column.definition != nullptr && found != next.end()) {
            column.name = found->second->name;
            column.number = found->second->number;
        }
    }
    change.definition = versions.back().second;
    change.table = {change.definition->owner.empty() ? change.table.owner : change.definition->owner,
                    change.definition->name};
}

const TableLineage::Versions& TableLineage::versionsOf(ChangeId id) {
    const ChangeTable& changes = index().changes();
    const Dictionary& dictionary = m_reader.dictionary();
    const ContainerId container = changes.container(id);
    ObjectId object = changes.object(id);
    if (changes.flags(id).has(ChangeFlag::SegmentOnly)) {
        object =
            dictionary.objectOfSegment(container, DataObjectId{toNumber(object)}, changes.scn(id)).value_or(ObjectId{});
    }
    return versionsOf(ObjectKey{container, object});
}

const TableLineage::Versions& TableLineage::versionsOf(ObjectKey objectKey) {
    const Dictionary& dictionary = m_reader.dictionary();
    const auto [container, object] = objectKey;
    const std::uint64_t key = std::uint64_t{toNumber(container)} << 32 | toNumber(object);
    if (m_last != nullptr && m_last->first == key) {
        return m_last->second;
    }
    const auto [known, isNew] = m_versions.try_emplace(key);
    m_last = &*known;
    Versions& versions = known->second;
    if (isNew) {
        for (const Scn scn : turningPoints(dictionary, container, object)) {
            // A table in the recycle bin has to be brought back first, under its old name.
            const TableDefinition* table = dictionary.table(container, object, scn);
            if (table != nullptr && !table->columns.empty() && !table->name.starts_with("BIN$")) {
                versions.emplace_back(scn, table);
            }
        }
    }
    return versions;
}

const TableLineage::Successors& TableLineage::successors(const NamedChange& change, const Versions& versions) {
    const TableDefinition& then = *change.definition;
    const TableDefinition& now = *versions.back().second;
    const auto [known, isNew] = m_successors.try_emplace(&then);
    if (!isNew) {
        return known->second;
    }
    if (then.name != now.name) {
        m_renamings.insert(msg("{0} is now {1}; the script uses that name.", then.displayName(), now.name));
    }
    for (const ColumnDefinition& original : then.columns) {
        const TableDefinition* table = &then;
        const ColumnDefinition* column = &original;
        for (const auto& [from, version] : versions) {
            if (from > change.raw.entry.scn && column != nullptr) {
                column = successorOf(*column, *table, *version);
                table = version;
            }
        }
        known->second[original.number] = column;
        if (column == nullptr && !original.internal) {
            m_renamings.insert(
                msg("{0}.{1} has been dropped since; its values are not restored.", now.displayName(), original.name));
        } else if (column != nullptr && column->name != original.name) {
            m_renamings.insert(
                msg("{0}.{1} is now {2}; the script uses that name.", now.displayName(), original.name, column->name));
        }
    }
    return known->second;
}

LineagePool::LineagePool(const TableLineage& like, KeepGoing keepGoing) : m_keepGoing(std::move(keepGoing)) {
    while (m_lineages.size() < workerCount()) {
        m_lineages.emplace_back(like.index(), like.dictionary(), like.keyChoices());
    }
}

void LineagePool::forEach(std::size_t count, const std::function<void(unsigned, TableLineage&, std::size_t)>& work) {
    constexpr std::size_t batchSize = 512;
    forEachBatch(count, batchSize, m_keepGoing, [&](unsigned worker, std::size_t item, std::size_t end) {
        for (; item < end; ++item) {
            work(worker, m_lineages[worker], item);
        }
    });
}

} // namespace redoscope
