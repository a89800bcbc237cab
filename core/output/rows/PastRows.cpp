#include "core/output/rows/PastRows.h"

#include "core/base/io/Pipeline.h"
#include "core/output/rows/RowsProblems.h"
#include "core/output/rows/RowsState.h"

#include <algorithm>
#include <deque>

namespace redoscope {

namespace {

struct RowBatch {
    std::vector<std::size_t> items;
    std::string text;
    /// How many of the items are done; the rest would have made the text too long.
    std::size_t done = 0;
    RowCounts counts;
    std::vector<PastRow> rows;
};

std::deque<PastRows::Reader> readersOf(const PastRows& rows) {
    std::deque<PastRows::Reader> readers;
    while (readers.size() < workerCount()) {
        readers.emplace_back(rows);
    }
    return readers;
}

void runThrough(Pipeline<RowBatch>& pipeline, std::size_t count) {
    for (std::size_t place = 0; place < count && pipeline.add(place);) {
        ++place;
    }
    pipeline.finish();
}

Message describePoint(const RowsFacts& facts, const Index& index) {
    const std::string name = facts.table.display();
    const std::string time = facts.time && *facts.time != RedoTime{} ? toString(*facts.time, ' ') : "";
    if (!index.has(Capability::Scns)) {
        return time.empty() ? Message(name) : msg("{0} as of {1}", name, time);
    }
    return time.empty() ? msg("{0} as of SCN {1}", name, toString(facts.scn))
                        : msg("{0} as of SCN {1} ({2})", name, toString(facts.scn), time);
}

Message describeTable(const RowsFacts& facts, const Index& index) {
    Message point = describePoint(facts, index);
    if (!facts.accident || facts.accident->lastGoodScn != facts.scn) {
        return point;
    }
    if (facts.accident->kind == Accident::Kind::PartitionReplaced) {
        return msg("{0}, just before a partition was removed or exchanged", point);
    }
    return facts.accident->kind == Accident::Kind::Drop ? msg("{0}, just before it was dropped", point)
                                                        : msg("{0}, just before it was truncated", point);
}

} // namespace

const RowsRequest& PastRows::request() const {
    return m_state->request;
}

const RowsFacts& PastRows::facts() const {
    return m_state->facts;
}

std::size_t PastRows::size() const {
    return m_state->dropped ? m_state->dropped->removals.size() : m_state->places.size();
}

const Index& PastRows::index() const {
    return m_state->recovery->index;
}

const Dictionary& PastRows::dictionary() const {
    return m_state->recovery->dictionary;
}

const Verdict& PastRows::verdict() const {
    return m_state->verdict;
}

Verdict PastRows::verdictWith(const RowCounts& counts) const {
    Verdict all = verdict();
    const std::uint64_t withoutKey = m_state->dropped ? counts.withLastCell : 0;
    if (counts.partial > withoutKey) {
        all.add(problems::partialRows, {counts.partial - withoutKey});
    }
    if (withoutKey > 0) {
        all.add(problems::keysNotKnown, {withoutKey});
    }
    return all;
}

Message PastRows::describe() const {
    const std::string name = facts().table.display();
    Message rows = name;
    if (request().kind == RowsRequest::Kind::Deleted) {
        rows = msg("the deleted rows of {0}", name);
    } else if (m_state->dropped) {
        rows = msg("the values of the dropped column {0} of {1}", m_state->dropped->column.name, name);
    } else if (m_state->table != nullptr) {
        rows = describeTable(facts(), index());
    }
    const Selection& selection = request().selection;
    if (selection.hasPicks()) {
        rows = msg("{0}; only those of the chosen changes", rows);
    } else if (!selection.filter.isEmpty()) {
        rows = msg("{0}; only those with a change where {1}", rows, selection.filter.text());
    }
    return request().shownValues.isEmpty() ? rows : msg("{0}; only where {1}", rows, request().shownValues.text());
}

Message PastRows::describe(const RowCounts& counts) const {
    return msgN("{0} {0|row|rows}: {1} whole, {2} partial", counts.whole + counts.partial, counts.whole,
                counts.partial);
}

void PastRows::withPlanning(const std::function<void(Planning&)>& use) const {
    RecoveryState& recovery = *m_state->recovery;
    const RecoveryState::Turn turn = recovery.takeTurn({});
    ScriptPlan& plan = recovery.planning->plan;
    plan.container = facts().object.container;
    plan.inputProblems = m_state->inputProblems;
    use(*recovery.planning);
}

RowCounts PastRows::render(const Render& render, const Write& write) const {
    std::deque<Reader> readers = readersOf(*this);
    std::vector<PastRow> current(readers.size());
    RowCounts counts;
    const auto proceed = [&](unsigned worker, RowBatch& batch) {
        for (; batch.done < batch.items.size() && batch.text.size() < mostTextPerBatch; ++batch.done) {
            readers[worker].read(batch.items[batch.done], current[worker]);
            batch.counts.add(current[worker]);
            render(worker, current[worker], batch.text);
        }
    };
    // The calling thread is also the first worker, whose reader is therefore free while it writes.
    const auto finish = [&](RowBatch& batch) {
        bool goesOn = write(batch.text, batch.items.front() + batch.done);
        while (goesOn && batch.done < batch.items.size()) {
            batch.text.clear();
            proceed(0, batch);
            goesOn = write(batch.text, batch.items.front() + batch.done);
        }
        counts += std::exchange(batch.counts, {});
        batch.done = 0;
        return goesOn;
    };
    Pipeline<RowBatch> pipeline(proceed, finish);
    runThrough(pipeline, size());
    return counts;
}

RowCounts PastRows::forEach(const std::function<bool(const PastRow&)>& visit) const {
    std::deque<Reader> readers = readersOf(*this);
    RowCounts counts;
    const auto prepare = [&](unsigned worker, RowBatch& batch) {
        batch.rows.resize(batch.items.size());
        // Rows with large values are left to the calling thread, so that they do not pile up.
        std::size_t bytes = 0;
        for (batch.done = 0; batch.done < batch.items.size() && bytes < mostTextPerBatch; ++batch.done) {
            readers[worker].read(batch.items[batch.done], batch.rows[batch.done]);
            for (const PastCell& cell : batch.rows[batch.done].cells) {
                bytes += sizeof cell + cell.cell.value.text.size();
            }
        }
    };
    const auto consume = [&](RowBatch& batch) {
        for (std::size_t place = 0; place < batch.items.size(); ++place) {
            PastRow& row = batch.rows[place < batch.done ? place : 0];
            if (place >= batch.done) {
                readers.front().read(batch.items[place], row);
            }
            counts.add(row);
            if (!visit(row)) {
                return false;
            }
        }
        return true;
    };
    Pipeline<RowBatch> pipeline(prepare, consume);
    runThrough(pipeline, size());
    return counts;
}

struct PastRows::Reader::Parts {
    explicit Parts(std::shared_ptr<const RowsState> state)
        : rows(std::move(state)), changes(rows->recovery->index, rows->recovery->dictionary) {
        if (rows->shape != nullptr) {
            gatherer = std::make_unique<RowGatherer>(*rows->shape, rows->terms, changes);
        }
    }

    std::shared_ptr<const RowsState> rows;
    ChangeReader changes;
    std::unique_ptr<RowGatherer> gatherer;
};

PastRows::Reader::Reader(const PastRows& rows) : m_parts(std::make_unique<Parts>(rows.m_state)) {}

PastRows::Reader::~Reader() = default;

void PastRows::Reader::read(std::size_t place, PastRow& row) {
    const RowsState& rows = *m_parts->rows;
    if (!rows.dropped) {
        const RowPlace& steps = rows.places[place];
        m_parts->gatherer->gather(steps, row);
        row.change =
            rows.request.kind == RowsRequest::Kind::Deleted ? rows.terms.steps[steps.split].change : row.change;
        return;
    }
    DroppedValue value = readDroppedValue(m_parts->changes, *rows.dropped, place);
    const auto found =
        std::ranges::equal_range(rows.addresses, value.rowId.value_or(RowId{}), {}, &RowsState::Address::rowId);
    m_parts->gatherer->gather(value.rowId && found.size() == 1 ? found.front().place : RowPlace{}, row);
    row.rowId = value.rowId;
    row.record = value.record;
    row.cells.push_back({std::move(value.cell)});
    // A value is of no use without a way to its row.
    row.isWhole = std::ranges::all_of(row.cells, &PastCell::isKnown) && row.rowId;
}

ChangeReader& PastRows::Reader::changes() {
    return m_parts->changes;
}

} // namespace redoscope
