#include "core/model/ddl/TableHistories.h"

#include "core/model/ddl/DdlProblems.h"

#include <algorithm>
#include <utility>

namespace redoscope {
namespace {

/// A table's definition in each period: before its first edit, after that, and so on.
using Periods = std::vector<std::optional<TableDefinition>>;
using Edits = std::vector<TableEdit>;

/// As far in both directions as the edits fit.
Periods spread(TableDefinition definition, std::size_t period, const Edits& edits) {
    Periods periods(edits.size() + 1);
    periods[period] = std::move(definition);
    for (std::size_t i = period; i < edits.size() && periods[i]; ++i) {
        periods[i + 1] = applyEdit(*periods[i], edits[i], Direction::Forwards);
    }
    for (std::size_t i = period; i > 0 && periods[i]; --i) {
        periods[i - 1] = applyEdit(*periods[i], edits[i - 1], Direction::Backwards);
    }
    return periods;
}

std::ptrdiff_t reach(const Periods& periods) {
    return std::ranges::count_if(periods, [](const auto& period) { return period.has_value(); });
}

/// Whether the definition of that period lacks a size or a rule that an earlier edit gave it.
bool lacksEarlierEdit(const Periods& periods, std::size_t period, const Edits& edits) {
    for (std::size_t i = 0; i < period; ++i) {
        const auto redone = periods[i] ? applyEdit(*periods[i], edits[i], Direction::Forwards) : std::nullopt;
        if (redone && declareDifferently(*redone, *periods[i + 1])) {
            return true;
        }
    }
    return false;
}

/// A source that does not say when it was taken goes where it fits the most edits; the newest such place first. An edit
/// of sizes or rules fits on either side, so then the sizes and rules decide.
std::size_t periodOf(const TableDefinition& definition, std::optional<Scn> taken, const Edits& edits) {
    if (taken) {
        return static_cast<std::size_t>(std::ranges::upper_bound(edits, *taken, {}, &TableEdit::scn) - edits.begin());
    }
    std::size_t best = edits.size();
    const std::pair perfect{std::ssize(edits) + 1, true};
    std::pair<std::ptrdiff_t, bool> bestFit{0, false};
    for (std::size_t period = edits.size() + 1; period-- > 0 && bestFit < perfect;) {
        const Periods periods = spread(definition, period, edits);
        if (const std::pair fit{reach(periods), !lacksEarlierEdit(periods, period, edits)}; fit > bestFit) {
            best = period;
            bestFit = fit;
        }
    }
    return best;
}

bool readsRowsAlike(const TableDefinition& left, const TableDefinition& right) {
    const auto facts = [](const ColumnDefinition& column) {
        return std::tie(column.number, column.name, column.type.dataType);
    };
    return left.name == right.name && std::ranges::equal(left.columns, right.columns, {}, facts, facts);
}

/// The two read rows alike. The snapshot may be from before or after a MODIFY that is not in the logs, or lack keys.
void takeDeclarations(const TableDefinition& logged, TableDefinition& snapshot) {
    for (std::size_t i = 0; i < logged.columns.size(); ++i) {
        const ColumnDefinition& from = logged.columns[i];
        ColumnDefinition& to = snapshot.columns[i];
        if (from.type.length != to.type.length || !from.countsCharacters.value_or(false)) {
            to.characters.reset();
        }
        to.type.length = from.type.length;
        to.type.precision = from.type.precision;
        to.type.scale = from.type.scale;
        to.countsCharacters = from.countsCharacters;
        to.notNull = from.notNull;
        to.hasDefault = from.hasDefault;
    }
    if (!logged.primaryKey.empty()) {
        snapshot.primaryKey = logged.primaryKey;
    }
    for (const ColumnNumbers& key : logged.uniqueKeys) {
        if (std::ranges::find(snapshot.uniqueKeys, key) == snapshot.uniqueKeys.end()) {
            snapshot.uniqueKeys.push_back(key);
        }
    }
}

class Follower {
public:
    Follower(ContainerId container, const Dictionary& known, const Catalogue& catalogue, Problems& problems)
        : m_catalogue(catalogue), m_problems(problems), m_source{.kind = msg("dictionary changes in the logs"),
                                                                 .origin = {container},
                                                                 .precedence = Precedence::Followed} {
        for (const auto& source : known.sources()) {
            if (source->precedence == Precedence::Snapshot &&
                source->origin.container.value_or(container) == container) {
                m_snapshots.push_back(source.get());
            }
        }
    }

    DictionarySource follow(const DictionaryChanges& changes) {
        for (const auto& [id, edits] : changes.tables) {
            addVersions(id, edits, definitionsOf(id, edits));
        }
        shareWithKnownParts();
        addNewParts(changes);
        std::ranges::copy_if(changes.segments, std::inserter(m_source.segments, m_source.segments.end()),
                             [](const auto& segment) { return segment.second != ObjectId{}; });
        m_source.users = changes.users;
        m_source.objects = changes.sequences;
        return std::move(m_source);
    }

private:
    Periods definitionsOf(ObjectId id, const Edits& edits) const {
        // Each period takes its definition from the snapshot that is the fewest edits away.
        Periods periods(edits.size() + 1);
        std::vector<std::size_t> distances(periods.size(), periods.size());
        for (const DictionarySource* snapshot : m_snapshots) {
            const auto table = snapshot->tables.find(id);
            if (table == snapshot->tables.end()) {
                continue;
            }
            const std::size_t home = periodOf(*table->second, snapshot->origin.scn, edits);
            Periods reached = spread(*table->second, home, edits);
            for (std::size_t i = 0; i < periods.size(); ++i) {
                if (const std::size_t distance = std::max(i, home) - std::min(i, home);
                    reached[i] && distance <= distances[i]) {
                    periods[i] = std::move(reached[i]);
                    distances[i] = distance;
                }
            }
        }
        if (edits.back().drops) {
            prefer(spread({}, edits.size(), edits), periods);
        }
        if (edits.front().creates) {
            prefer(spread({}, 0, edits), periods);
        }
        return periods;
    }

    /// What the logs themselves hold cannot be out of date, as a snapshot can. Where they agree, the snapshot tells
    /// more.
    static void prefer(Periods logged, Periods& periods) {
        for (std::size_t i = 0; i < periods.size(); ++i) {
            if (!logged[i] || logged[i]->name.empty()) {
                continue;
            }
            if (periods[i] && readsRowsAlike(*periods[i], *logged[i])) {
                // The logs vouch for these columns, whatever was done to the table after them.
                periods[i]->alteredAt.reset();
                takeDeclarations(*logged[i], *periods[i]);
                periods[i]->oracleMaintained = periods[i]->oracleMaintained || logged[i]->oracleMaintained;
                continue;
            }
            if (periods[i]) {
                logged[i]->owner = logged[i]->owner.empty() ? periods[i]->owner : logged[i]->owner;
                logged[i]->oracleMaintained = logged[i]->oracleMaintained || periods[i]->oracleMaintained;
            }
            periods[i] = std::move(logged[i]);
        }
    }

    void addVersions(ObjectId id, const Edits& edits, Periods periods) {
        // The rows of CREATE TABLE AS SELECT come before the commit that creates the table, so the first version
        // reaches back. The last one ends with a drop.
        const std::size_t first = edits.front().creates ? 1 : 0;
        const std::size_t end = periods.size() - (edits.back().drops ? 1 : 0);
        const auto known = std::find_if(periods.begin() + static_cast<std::ptrdiff_t>(first), periods.end(),
                                        [](const auto& period) { return period && !period->name.empty(); });
        if (known == periods.end() || first >= end) {
            return;
        }
        const TableDefinition nameOnly{
            .owner = (*known)->owner, .name = (*known)->name, .oracleMaintained = (*known)->oracleMaintained};
        bool reported = false;
        for (std::size_t i = first; i < end; ++i) {
            if (!periods[i] && !std::exchange(reported, true)) {
                const auto knownPeriod = static_cast<std::size_t>(known - periods.begin());
                const TableEdit& edit = edits[std::max(i, knownPeriod) - 1];
                m_problems.push_back({.kind = &problems::definitionLost,
                                      .file = m_catalogue.log(edit.record.log).name(),
                                      .arguments = {nameOnly.displayName(), toString(edit.scn)},
                                      .block = edit.record.block,
                                      .record = edit.record});
            }
            m_source.versions[id].push_back({i == first ? Scn{} : edits[i - 1].scn,
                                             i < edits.size() ? edits[i].scn : infiniteScn,
                                             std::make_shared<const TableDefinition>(periods[i].value_or(nameOnly))});
        }
    }

    /// In a snapshot, a table and its partitions share one definition.
    void shareWithKnownParts() {
        const auto followed = m_source.versions;
        for (const DictionarySource* snapshot : m_snapshots) {
            std::unordered_map<const TableDefinition*, const std::vector<TableVersion>*> changed;
            for (const auto& [id, versions] : followed) {
                if (const auto table = snapshot->tables.find(id); table != snapshot->tables.end()) {
                    changed[table->second.get()] = &versions;
                }
            }
            for (auto part = snapshot->tables.begin(); !changed.empty() && part != snapshot->tables.end(); ++part) {
                if (const auto versions = changed.find(part->second.get()); versions != changed.end()) {
                    m_source.versions.try_emplace(part->first, *versions->second);
                }
            }
        }
    }

    void addNewParts(const DictionaryChanges& changes) {
        for (const auto& [id, part] : changes.parts) {
            if (m_source.versions.contains(id) || isInSnapshot(id)) {
                continue;
            }
            std::vector<TableVersion> versions = part.table ? versionsOf(*part.table) : versionsNamed(part);
            if (!versions.empty()) {
                m_source.versions[id] = std::move(versions);
            }
        }
    }

    bool isInSnapshot(ObjectId id) const {
        return std::ranges::any_of(m_snapshots,
                                   [id](const DictionarySource* snapshot) { return snapshot->tables.contains(id); });
    }

    std::vector<TableVersion> versionsOf(ObjectId table) const {
        const auto versions = m_source.versions.find(table);
        return versions != m_source.versions.end() ? versions->second : std::vector<TableVersion>{};
    }

    std::vector<TableVersion> versionsNamed(const DictionaryChanges::Part& part) const {
        const auto isNamed = [&](const TableDefinition& table) {
            return table.name == part.name && (table.owner == part.owner || table.owner.empty() || part.owner.empty());
        };
        std::vector<std::vector<TableVersion>> candidates;
        const auto consider = [&](std::vector<TableVersion> versions) {
            const auto same = [&](const auto& other) { return other.front().table == versions.front().table; };
            if (std::ranges::none_of(candidates, same)) {
                candidates.push_back(std::move(versions));
            }
        };
        for (const auto& [id, versions] : m_source.versions) {
            // The version that a drop ends is still the one that its partitions go by.
            const auto version = std::ranges::lower_bound(versions, part.scn, {}, &TableVersion::until);
            if (version != versions.end() && isNamed(*version->table)) {
                consider(versions);
            }
        }
        for (auto snapshot = m_snapshots.rbegin(); candidates.empty() && snapshot != m_snapshots.rend(); ++snapshot) {
            for (const auto& [id, table] : (*snapshot)->tables) {
                if (isNamed(*table) && !m_source.versions.contains(id)) {
                    consider({{.table = table}});
                }
            }
        }
        // Two tables of one name, such as one dropped and made again, cannot be told apart from here.
        return candidates.size() == 1 ? candidates.front() : std::vector<TableVersion>{};
    }

    const Catalogue& m_catalogue;
    Problems& m_problems;
    DictionarySource m_source;
    std::vector<const DictionarySource*> m_snapshots;
};

} // namespace

DictionarySource followTables(ContainerId container, const DictionaryChanges& changes, const Dictionary& known,
                              const Catalogue& catalogue, Problems& problems) {
    return Follower(container, known, catalogue, problems).follow(changes);
}

} // namespace redoscope
