#include "core/analysis/history/RowHistory.h"

#include "core/analysis/filter/Selector.h"
#include "core/analysis/history/RowTimeline.h"
#include "core/types/CertainKind.h"

#include <algorithm>
#include <limits>
#include <unordered_map>
#include <utility>

namespace redoscope {

/// Turns lives from the row timeline into the grid of a history.
class RowTracer::Walk {
public:
    Walk(const Inquiry& inquiry, const RowChoice& choice)
        : m_inquiry(inquiry), m_begins(inquiry.index.changes().size()),
          m_lineage(inquiry.index, inquiry.dictionary, inquiry.keys),
          m_timeline(m_lineage, changeCount(), [&inquiry] { return !inquiry.stop.stop_requested(); }) {
        if (const auto* change = std::get_if<ChangeId>(&choice)) {
            choose(*change);
        } else {
            chooseAll(std::get<Filter>(choice));
        }
    }

    void trace(const Visit& visit) {
        m_rows = 0;
        for (std::uint32_t first = 0; first < changeCount(); ++first) {
            if (m_begins[first] && (isStopped() || !list(m_timeline.lifeOf(ChangeId{first}), visit))) {
                return;
            }
        }
    }

    const std::vector<std::string>& columns() const { return m_columns; }

private:
    using Source = VersionCell::Source;

    bool isStopped() const { return m_inquiry.stop.stop_requested(); }
    std::uint32_t changeCount() const { return static_cast<std::uint32_t>(m_begins.size()); }

    void choose(ChangeId change) {
        if (!isStopped() && isOfRow(m_inquiry.index.changes(), change)) {
            const RowLife life = m_timeline.lifeOf(change);
            m_begins[toNumber(life.steps.front().change)] = true;
        }
    }

    void chooseAll(const Filter& filter) {
        constexpr std::uint32_t atOnce = 1U << 20;
        ParallelSelector selector(m_inquiry.index, m_inquiry.dictionary, {.filter = filter});
        std::vector<ChangeId> matches;
        for (std::uint32_t first = 0, end = 0; first < changeCount() && !isStopped(); first = end) {
            end = first + std::min(atOnce, changeCount() - first);
            matches.clear();
            selector.select(first, end, matches, m_inquiry.stop);
            std::ranges::for_each(matches, [this](ChangeId change) { choose(change); });
        }
    }

    /// Returns whether to go on.
    bool list(const RowLife& life, const Visit& visit) {
        bool isListed = false;
        RowValues values;
        for (std::size_t place = 0; place < life.steps.size() && !isStopped(); ++place) {
            const NamedChange change = readNamed(m_lineage.reader(), life.steps[place].change);
            addColumns(change);
            values.carryOverTo(change);
            if (life.followsLoss(place) || !change.raw.isWhole() || followsMovedName(life, place)) {
                values.forget();
            }
            const bool isFirstSight = place == 0 && change.raw.entry.operation == Operation::Update;
            if (isFirstSight) {
                values.observe(change);
            }
            if (isSelected(change.raw.id, m_inquiry.selection, m_lineage.reader())) {
                m_rows += std::exchange(isListed, true) ? 0 : 1;
                if (isFirstSight && !visit(firstSight(change, values))) {
                    return false;
                }
                if (!visit(versionAfter(change, values, life.followsLoss(place)))) {
                    return false;
                }
            }
            if (!isSilentlyUndone(change.raw.entry, m_inquiry.index)) {
                values.redo(change);
            }
        }
        return true;
    }

    /// An export goes by the names of columns, and DDL can have given one to another column since the step before.
    bool followsMovedName(const RowLife& life, std::size_t place) {
        if (place == 0 || m_inquiry.index.has(Capability::StoredValues)) {
            return false;
        }
        const ChangeId previous = life.steps[place - 1].change;
        const TableEvent* event = m_timeline.tableOf(previous).firstAfter(previous, [](const DdlEffect& effect) {
            return effect.kind == DdlEffect::Kind::ColumnRenamed || effect.kind == DdlEffect::Kind::ColumnDropped;
        });
        return event != nullptr && event->ddl < life.steps[place].change;
    }

    /// Ahead of their values, so that the grid is in the order of the table.
    void addColumns(const NamedChange& change) {
        if (change.definition != nullptr && !change.mismatch && m_definitions.insert(change.definition).second) {
            for (const ColumnDefinition& column : change.definition->columns) {
                if (!column.internal) {
                    placeOf(column.name);
                }
            }
        }
    }

    std::size_t placeOf(const std::string& column) {
        const auto [entry, isNew] = m_places.try_emplace(column, m_columns.size());
        if (isNew) {
            m_columns.push_back(column);
        }
        return entry->second;
    }

    RowVersion versionOf(const NamedChange& change, const RowValues& values, Source source) {
        RowVersion version{.change = change.raw.id,
                           .row = m_rows,
                           .rowId = change.raw.rowId,
                           .table = change.table,
                           .cells = std::vector<VersionCell>(m_columns.size())};
        for (const auto& [number, known] : values.columns()) {
            put(version, known.name, known.cell, known.type, source);
        }
        return version;
    }

    RowVersion firstSight(const NamedChange& change, const RowValues& values) {
        RowVersion version = versionOf(change, values, Source::Logged);
        version.isFirstSight = true;
        return version;
    }

    RowVersion versionAfter(const NamedChange& change, const RowValues& values, bool followsLoss) {
        RowVersion version = versionOf(change, values, Source::Carried);
        version.followsLoss = followsLoss;
        const Operation operation = change.raw.entry.operation;
        for (const NamedColumn& column : change.columns) {
            if (column.written && operation != Operation::Delete) {
                const bool same = operation == Operation::Update && column.after.sameValueAs(column.oldValue());
                put(version, column.name, column.after, column.type(), same ? Source::Logged : Source::Changed);
            } else if (column.oldValue().isLogged()) {
                put(version, column.name, column.oldValue(), column.type(), Source::Logged);
            }
        }
        return version;
    }

    void put(RowVersion& version, const std::string& column, const Cell& cell, const ColumnType& type, Source source) {
        const std::size_t place = placeOf(column);
        version.cells.resize(m_columns.size());
        if (cell.state == Cell::State::Value) {
            version.cells[place] = {source, certainKindOf(cell.value, type), cell.value.text};
        } else {
            version.cells[place] = {cell.isLogged() ? source : Source::Unknown};
        }
    }

    const Inquiry& m_inquiry;
    /// For each change, whether a chosen row begins with it.
    std::vector<bool> m_begins;
    TableLineage m_lineage;
    RowTimeline m_timeline;
    std::set<const TableDefinition*> m_definitions;
    std::vector<std::string> m_columns;
    std::unordered_map<std::string, std::size_t> m_places;
    /// How many rows have been listed.
    std::uint32_t m_rows = 0;
};

RowTracer::RowTracer(const Inquiry& inquiry, const RowChoice& choice)
    : m_walk(std::make_unique<Walk>(inquiry, choice)) {}

RowTracer::~RowTracer() = default;

void RowTracer::trace(const Visit& visit) {
    m_walk->trace(visit);
}

const std::vector<std::string>& RowTracer::columns() const {
    return m_walk->columns();
}

TracedRows traceRows(const Inquiry& inquiry, const RowChoice& choice, std::size_t mostBytes) {
    TracedRows history{.choice = choice, .selection = inquiry.selection};
    RowTracer tracer(inquiry, choice);
    std::size_t textBytes = 0;
    tracer.trace([&](RowVersion&& version) {
        // In the end, every version has as many cells as this one.
        const std::size_t bytesEach = sizeof(RowVersion) + version.cells.size() * sizeof(VersionCell);
        history.cutShort = history.versions.size() * bytesEach + textBytes > mostBytes;
        if (history.cutShort) {
            return false;
        }
        for (const VersionCell& cell : version.cells) {
            textBytes += cell.text ? cell.text->size() : 0;
        }
        history.rows = version.row;
        history.versions.push_back(std::move(version));
        return true;
    });
    history.columns = tracer.columns();
    for (RowVersion& version : history.versions) {
        version.cells.resize(history.columns.size());
    }
    return history;
}

TracedRows traceRowOf(const Inquiry& inquiry, ChangeId change) {
    return traceRows(inquiry, change, std::numeric_limits<std::size_t>::max());
}

} // namespace redoscope
