#include "tests/core/output/rows/TrueTable.h"

#include <algorithm>
#include <numeric>
#include <stdexcept>

namespace redoscope::test::truth {
namespace {

using synthetic::LedgerChange;

void requireSameRows(const std::vector<synthetic::LedgerRow>& found, const std::vector<synthetic::LedgerRow>& wanted) {
    if (!std::ranges::is_permutation(found, wanted)) {
        throw std::logic_error("the model differs from the writer's table");
    }
}

class LedgerReplay {
public:
    LedgerReplay(const Story& story, std::size_t table) : m_story(&story), m_listed(&story.logs.ledger.tables[table]) {
        const synthetic::TableSchema& schema = story.logs.schema.tables[table];
        m_table.object = {schema.container, schema.objectId};
        Era& first = m_table.eras.emplace_back(Era{{schema, std::vector<ColumnId>(schema.columns.size())}});
        std::iota(first.ids.begin(), first.ids.end(), ColumnId{});
    }

    TrueTable run() {
        const synthetic::Ledger& ledger = m_story->logs.ledger;
        for (const synthetic::LedgerRow& row : m_listed->initialRows) {
            TrueValues values;
            for (ColumnId id = 0; id < row.values.size(); ++id) {
                assign(values, id, row.values[id]);
            }
            m_present[{row.rowId, {}}] = m_table.rows.size();
            m_table.rows.push_back({row.rowId, {{Scn{}, std::move(values)}}});
        }
        for (const LedgerChange& change : ledger.changes) {
            if (ObjectKey{change.container, change.tableId} == m_table.object && !change.rollback) {
                runDdlUntil(change.at.scn);
                apply(change, ledger.transactions[change.transaction]);
            }
        }
        runDdlUntil(infiniteScn);
        requireSameRows(m_table.snapshot(Scn{toNumber(infiniteScn) - 1}), m_listed->committedRows);
        return std::move(m_table);
    }

private:
    /// The ROWID or, in an index-organized table, the key.
    using Identity = std::pair<std::optional<RowId>, synthetic::Cell>;

    static void assign(TrueValues& values, ColumnId id, const synthetic::Cell& value) {
        if (value) {
            values[id] = *value;
        } else {
            values.erase(id);
        }
    }

    static Identity identityOf(const LedgerChange& change) {
        for (const synthetic::ColumnMap* image : {&change.before, &change.after, &change.supplemental}) {
            if (!change.rowId && image->contains(1)) {
                return {std::nullopt, image->at(1)};
            }
        }
        return {change.rowId, {}};
    }

    /// Without supplemental logging the ledger lacks it, but each key has a block to itself. Where no row is left in
    /// that block, this gives a value that no reader will show.
    synthetic::Cell clusterKeyAt(const RowId& rowId) const {
        const auto blockOf = [](const synthetic::LedgerRow& row) { return row.rowId.value().address.block; };
        const auto found = std::ranges::find(m_listed->committedRows, rowId.address.block, blockOf);
        return found != m_listed->committedRows.end() ? found->values.front() : synthetic::encodeNumber("-1");
    }

    void runDdlUntil(Scn scn) {
        const synthetic::Ledger& ledger = m_story->logs.ledger;
        for (; m_nextStep < m_story->steps.size(); ++m_nextStep) {
            const DdlStep& step = m_story->steps[m_nextStep];
            const synthetic::LedgerTransaction& transaction = ledger.transactions[ledger.ddl[m_nextStep].transaction];
            const Scn commit = transaction.end.value().scn;
            if (commit > scn) {
                return;
            }
            if (step.after.schema.objectId == m_table.object.object) {
                requireSameRows(m_table.snapshot(transaction.start.scn), step.rowsBefore);
                runDdl({step.after, step.kind, transaction.start.scn, commit});
            }
        }
    }

    void runDdl(Era era) {
        if (era.kind == DdlStep::Kind::Create) {
            m_table.eras.clear();
        }
        if (era.kind == DdlStep::Kind::Truncate || era.kind == DdlStep::Kind::Drop) {
            for (const auto& [identity, row] : m_present) {
                m_table.rows[row].gone = era.from;
            }
            m_present.clear();
        }
        m_table.eras.push_back(std::move(era));
    }

    void apply(const LedgerChange& change, const synthetic::LedgerTransaction& transaction) {
        m_table.isLegible = m_table.isLegible && change.fullyLogged();
        const std::vector<ColumnId>& ids = m_table.eras.back().ids;
        const bool counts = transaction.outcome == synthetic::Outcome::Committed && !change.undone;
        if (change.operation == synthetic::Operation::Delete && !change.undone && !transaction.end) {
            m_table.hasOpenDeletion = true;
        }
        const Identity identity = identityOf(change);
        if (counts && change.operation == synthetic::Operation::Insert) {
            m_present[identity] = m_table.rows.size();
            m_table.rows.push_back({.rowId = change.rowId, .isInserted = true});
        }
        const auto found = m_present.find(identity);
        if (found == m_present.end()) {
            return;
        }
        TrueRow& row = m_table.rows[found->second];
        if (change.operation != synthetic::Operation::Update) {
            row.logged.insert(ids.begin(), ids.end());
        }
        for (const synthetic::ColumnMap* image : {&change.before, &change.supplemental}) {
            for (const auto& [number, value] : *image) {
                row.logged.insert(ids.at(number - 1));
            }
        }
        if (!counts) {
            return;
        }
        if (change.operation == synthetic::Operation::Delete) {
            row.gone = transaction.end.value().scn;
            m_table.deletions.push_back({found->second, change.at.scn, change.xid});
            m_present.erase(found);
            return;
        }
        TrueValues values = row.versions.empty() ? TrueValues() : row.versions.back().second;
        if (m_table.eras.back().schema.clusterKeyColumns() > 0) {
            assign(values, 0, clusterKeyAt(change.rowId.value()));
        }
        for (const synthetic::ColumnMap* image : {&change.supplemental, &change.after}) {
            for (const auto& [number, value] : *image) {
                const auto lob = change.lobsAfter.find(number);
                assign(values, ids.at(number - 1), lob != change.lobsAfter.end() ? lob->second : value);
            }
        }
        row.versions.emplace_back(transaction.end.value().scn, std::move(values));
    }

    const Story* m_story;
    const synthetic::LedgerTable* m_listed;
    TrueTable m_table;
    std::map<Identity, std::size_t> m_present;
    std::size_t m_nextStep = 0;
};

} // namespace

std::vector<synthetic::Cell> cellsOf(const TrueValues& values, const Shape& shape) {
    std::vector<synthetic::Cell> cells;
    cells.reserve(shape.ids.size());
    for (const ColumnId id : shape.ids) {
        cells.push_back(values.contains(id) ? std::optional(values.at(id)) : std::nullopt);
    }
    return cells;
}

const TrueValues& TrueRow::at(Scn scn) const {
    return std::prev(std::ranges::upper_bound(versions, scn, {}, &std::pair<Scn, TrueValues>::first))->second;
}

bool TrueTable::existsAt(Scn scn) const {
    return eras.front().from <= scn && eraAt(scn).kind != DdlStep::Kind::Drop;
}

const Era& TrueTable::eraAt(Scn scn) const {
    return *std::prev(std::ranges::upper_bound(eras.begin() + 1, eras.end(), scn, {}, &Era::from));
}

bool TrueTable::startsEmptyBefore(Scn scn) const {
    return std::ranges::any_of(eras, [scn](const Era& era) {
        return era.from <= scn && (era.kind == DdlStep::Kind::Create || era.kind == DdlStep::Kind::Truncate);
    });
}

std::vector<synthetic::LedgerRow> TrueTable::snapshot(Scn scn) const {
    std::vector<synthetic::LedgerRow> result;
    for (const TrueRow& row : rows) {
        if (row.existsAt(scn)) {
            result.push_back({row.rowId, cellsOf(row.at(scn), eraAt(scn))});
        }
    }
    return result;
}

std::vector<TrueTable> trueTablesOf(const Story& story) {
    std::vector<TrueTable> tables;
    for (std::size_t i = 0; i < story.logs.schema.tables.size(); ++i) {
        if (story.logs.schema.tables[i].owner != "SYS") {
            tables.push_back(LedgerReplay(story, i).run());
        }
    }
    return tables;
}

} // namespace redoscope::test::truth
