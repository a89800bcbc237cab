#include "core/sql/CascadeOrder.h"

#include "core/sql/ValueHash.h"

#include <algorithm>

namespace redoscope {
namespace {

bool refersTo(const ForeignKey& key, const TableDefinition& parent) {
    return key.parentTable == parent.name && (key.parentOwner == parent.owner || parent.owner.empty());
}

/// A foreign key between two tables of the run.
struct Link {
    const TableDefinition* child = nullptr;
    const TableDefinition* parent = nullptr;
    const ForeignKey* key = nullptr;
};

bool mayBeCascade(ChangeId id, ScriptSource& source) {
    const Operation operation = source.index().changes().operation(id);
    if (operation != Operation::Update) {
        return operation == Operation::Delete;
    }
    const TableDefinition* table = source.tableOf(id).table;
    return table != nullptr && std::ranges::count(table->foreignKeys, DeleteRule::SetNull, &ForeignKey::deleteRule) > 0;
}

bool onlySetsNull(const NamedChange& change) {
    return std::ranges::all_of(change.columns, [](const NamedColumn& column) {
        return !column.written || column.after.state == Cell::State::Null;
    });
}

std::vector<Link> linksWithin(std::span<const ChangeId> run, ScriptSource& source) {
    std::set<const TableDefinition*> tables;
    std::set<const TableDefinition*> deletedFrom;
    for (const ChangeId id : run) {
        if (const TableDefinition* table = source.tableOf(id).table) {
            tables.insert(table);
            if (source.index().changes().operation(id) == Operation::Delete) {
                deletedFrom.insert(table);
            }
        }
    }
    std::vector<Link> links;
    for (const TableDefinition* child : tables) {
        for (const ForeignKey& key : child->foreignKeys) {
            for (const TableDefinition* parent : deletedFrom) {
                if (refersTo(key, *parent)) {
                    links.push_back({child, parent, &key});
                }
            }
        }
    }
    return links;
}

/// The numbers that the parent's columns have in the change.
ColumnNumbers parentColumns(const ForeignKey& key, const NamedChange& change) {
    ColumnNumbers numbers;
    numbers.reserve(key.parentColumns.size());
    for (const std::string& name : key.parentColumns) {
        const auto column = std::ranges::find(change.columns, name, &NamedColumn::name);
        numbers.push_back(column != change.columns.end() ? column->number : ColumnNumber{});
    }
    return numbers;
}

/// The rows of a run, each with its parents among them.
class Family {
public:
    explicit Family(std::span<const Link> links) : m_links(links) {}

    void add(const NamedChange& change, const TableDefinition* table) {
        const std::uint32_t place = m_size++;
        for (std::size_t link = 0; link < m_links.size(); ++link) {
            const auto hashOf = [&](const ColumnNumbers& columns) {
                return hashOfColumns(ValueHash().add(link), change, columns, Moment::Before, NullsCount::No);
            };
            const ForeignKey& key = *m_links[link].key;
            if (const auto hash = m_links[link].child == table ? hashOf(key.columns) : std::nullopt) {
                m_references.push_back({place, *hash});
            }
            const bool isParent = m_links[link].parent == table && change.raw.entry.operation == Operation::Delete;
            if (const auto hash = isParent ? hashOf(parentColumns(key, change)) : std::nullopt) {
                m_deleted[*hash] = place;
            }
        }
    }

    /// Works from the last change to the first, as an undo does, and takes each row's parents before it.
    void reorder(std::span<ChangeId> changes) const {
        std::vector<ChangeId> reversed;
        reversed.reserve(changes.size());
        std::vector<bool> seen(changes.size());
        for (std::size_t start = changes.size(); start-- > 0;) {
            std::vector<std::size_t> path;
            if (!seen[start]) {
                path.push_back(start);
            }
            while (!path.empty()) {
                seen[path.back()] = true;
                const auto parents = parentsOf(path.back());
                const auto next = std::ranges::find_if(parents, [&](std::uint32_t parent) { return !seen[parent]; });
                if (next != parents.end()) {
                    path.push_back(*next);
                } else {
                    reversed.push_back(changes[path.back()]);
                    path.pop_back();
                }
            }
        }
        std::ranges::reverse_copy(reversed, changes.begin());
    }

private:
    std::vector<std::uint32_t> parentsOf(std::size_t place) const {
        std::vector<std::uint32_t> parents;
        for (const auto& [row, hash] : std::ranges::equal_range(m_references, place, {}, &Reference::row)) {
            if (const auto parent = m_deleted.find(hash); parent != m_deleted.end()) {
                parents.push_back(parent->second);
            }
        }
        return parents;
    }

    struct Reference {
        std::size_t row = 0;
        std::uint64_t parent = 0;
    };

    std::span<const Link> m_links;
    std::uint32_t m_size = 0;
    std::vector<Reference> m_references;
    /// The places of deleted parents, by link and key.
    std::unordered_map<std::uint64_t, std::uint32_t> m_deleted;
};

void reorderRun(std::span<ChangeId> run, ScriptSource& source, ScriptProgress& progress) {
    const std::vector<Link> links = run.size() > 1 ? linksWithin(run, source) : std::vector<Link>{};
    while (!links.empty() && !run.empty() && progress.keepGoing()) {
        Family family(links);
        std::size_t size = 0;
        for (; size < run.size() && progress.keepGoing(); ++size) {
            const NamedChange change = source.read(run[size]);
            if (change.raw.entry.operation == Operation::Update && !onlySetsNull(change)) {
                break;
            }
            family.add(change, source.tableOf(run[size]).table);
        }
        family.reorder(run.first(size));
        run = run.subspan(std::min(size + 1, run.size()));
    }
}

} // namespace

void putChildrenFirst(std::span<ChangeId> changes, ScriptSource& source, ScriptProgress& progress) {
    const auto belongs = [&](ChangeId id) { return mayBeCascade(id, source); };
    for (auto first = changes.begin(); first != changes.end();) {
        const auto end = std::find_if_not(first, changes.end(), belongs);
        reorderRun({first, end}, source, progress);
        first = std::find_if(end, changes.end(), belongs);
    }
}

} // namespace redoscope
