#include "core/analysis/history/RowHistory.h"

#include "core/analysis/filter/Selector.h"
#include "core/analysis/history/RowTimeline.h"

#include <algorithm>

namespace redoscope {

namespace {

using Source = VersionCell::Source;

/// Turns lives from the row timeline into the grid of a history.
class Tracer {
public:
    explicit Tracer(const Inquiry& inquiry)
        : m_inquiry(inquiry), m_lineage(inquiry.index, inquiry.dictionary, inquiry.keys),
          m_timeline(m_lineage, inquiry.index.changes().size(), [&inquiry] { return !inquiry.stop.stop_requested(); }) {
    }

    /// `seeds` ascend.
    TracedRows trace(const std::vector<ChangeId>& seeds) {
        std::map<ChangeId, RowLife> lives;
        for (auto seed = seeds.begin(); seed != seeds.end() && !m_history.cutShort && !isStopped(); ++seed) {
            const RowLife life = m_timeline.lifeOf(*seed);
            m_history.cutShort = lives.size() == TracedRows::rowLimit && !lives.contains(life.steps.front().change);
            if (!m_history.cutShort) {
                lives.try_emplace(life.steps.front().change, life);
            }
        }
        for (const auto& [first, life] : lives) {
            list(life);
        }
        for (RowVersion& version : m_history.versions) {
            version.cells.resize(m_history.columns.size());
        }
        return std::move(m_history);
    }

private:
    bool isStopped() const { return m_inquiry.stop.stop_requested(); }

    void list(const RowLife& life) {
        const std::size_t before = m_history.versions.size();
        RowValues values;
        for (std::size_t place = 0; place < life.steps.size() && !isStopped(); ++place) {
            const NamedChange change = readNamed(m_lineage.reader(), life.steps[place].change);
            addColumns(change);
            values.carryOverTo(change);
            if (life.followsLoss(place) || !change.raw.isWhole()) {
                values.forget();
            }
            const bool isFirstSight = place == 0 && change.raw.entry.operation == Operation::Update;
            if (isFirstSight) {
                values.observe(change);
            }
            if (isSelected(change.raw.id, m_inquiry.selection, m_lineage.reader())) {
                if (isFirstSight) {
                    addVersion(change, values, Source::Logged).isFirstSight = true;
                }
                RowVersion& version = addVersion(change, values, Source::Carried);
                version.followsLoss = life.followsLoss(place);
                putLoggedValues(version, change);
            }
            if (!isSilentlyUndone(change.raw.entry, m_inquiry.index)) {
                values.redo(change);
            }
        }
        m_history.rows += m_history.versions.size() > before ? 1 : 0;
    }

    /// Ahead of their values, so that the grid is in the order of the table.
    void addColumns(const NamedChange& change) {
        if (change.definition != nullptr && !change.mismatch) {
            for (const ColumnDefinition& column : change.definition->columns) {
                if (!column.internal) {
                    placeOf(column.name);
                }
            }
        }
    }

    std::size_t placeOf(const std::string& column) {
        std::vector<std::string>& columns = m_history.columns;
        const auto place = static_cast<std::size_t>(std::ranges::find(columns, column) - columns.begin());
        if (place == columns.size()) {
            columns.push_back(column);
        }
        return place;
    }

    RowVersion& addVersion(const NamedChange& change, const RowValues& values, Source source) {
        RowVersion& version = m_history.versions.emplace_back(RowVersion{
            .change = change.raw.id, .row = m_history.rows + 1, .rowId = change.raw.rowId, .table = change.table});
        for (const auto& [number, known] : values.columns()) {
            put(version, known.name, known.cell, source);
        }
        return version;
    }

    void putLoggedValues(RowVersion& version, const NamedChange& change) {
        const Operation operation = change.raw.entry.operation;
        for (const NamedColumn& column : change.columns) {
            if (column.written && operation != Operation::Delete) {
                const bool same = operation == Operation::Update && column.after.sameValueAs(column.oldValue());
                put(version, column.name, column.after, same ? Source::Logged : Source::Changed);
            } else if (column.oldValue().isLogged()) {
                put(version, column.name, column.oldValue(), Source::Logged);
            }
        }
    }

    void put(RowVersion& version, const std::string& column, const Cell& cell, Source source) {
        const std::size_t place = placeOf(column);
        const auto text = cell.state == Cell::State::Value ? std::optional(cell.value.text) : std::nullopt;
        version.cells.resize(std::max(version.cells.size(), place + 1));
        version.cells[place] = cell.isLogged() ? VersionCell{source, text} : VersionCell{};
    }

    const Inquiry& m_inquiry;
    TableLineage m_lineage;
    RowTimeline m_timeline;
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
