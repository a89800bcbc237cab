#include "core/synthetic/SeededRandom.h"
#include "core/synthetic/TableDdl.h"
#include "tests/core/output/rows/Story.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <set>

namespace redoscope::test::truth {
namespace {

using synthetic::ColumnValue;
using synthetic::ColumnValues;
using synthetic::Row;
using synthetic::SeededRandom;
using synthetic::SupplementalLogging;

constexpr int workloadSteps = 320;
constexpr int longestText = 60;

struct LiveTable {
    synthetic::Table* table = nullptr;
    std::vector<ColumnId> ids;
    /// The keys of rows whose DELETE is committed.
    std::vector<ByteBuffer> freeKeys;
};

struct Deletion {
    LiveTable* table;
    RowId rowId;
    synthetic::Cell key;
};

struct Worker {
    synthetic::Session* session = nullptr;
    std::vector<std::pair<synthetic::Savepoint, std::size_t>> savepoints;
    std::vector<Deletion> deletions;
    std::set<const LiveTable*> uses;
};

synthetic::DatabaseOptions optionsFor(std::uint64_t seed, SeededRandom& random) {
    using enum synthetic::Release;
    constexpr std::array releases{Oracle11, Oracle12R2, Oracle19, Oracle23};
    const auto logging = static_cast<SupplementalLogging>(seed % 4);
    return {.layout = {.release = random.pick(releases),
                       .byteOrder = random.percent(50) ? ByteOrder::Little : ByteOrder::Big,
                       .strands = static_cast<std::uint16_t>(random.between(1, 2))},
            .seed = seed,
            .supplementalLogging = logging,
            .commitsPerLwn = static_cast<std::uint32_t>(random.between(1, 3)),
            .undoBlockBytes = static_cast<std::uint16_t>(random.percent(50) ? 8100 : 900),
            .splitUndo = random.percent(40),
            .inMemoryUndo = logging == SupplementalLogging::Off && random.percent(50)};
}

class DdlWorkload {
public:
    explicit DdlWorkload(std::uint64_t seed)
        : m_random(~seed), m_database(optionsFor(seed, m_random)), m_dictionary(m_database),
          m_dba(&m_database.connect({.user = "APP"})), m_ddl(m_dictionary, *m_dba) {
        for (int i = m_random.between(2, 4); i > 0; --i) {
            m_workers.push_back({&m_database.connect({.user = fmt::format("USER{}", i)})});
        }
    }

    Story run() {
        for (std::size_t i = 0; i < m_tables.size(); ++i) {
            LiveTable& live = m_tables[i];
            define(live, fmt::format("T{}", i));
            if (m_random.percent(40)) {
                m_dictionary.createTable(*m_dba, *live.table);
                m_steps.push_back({DdlStep::Kind::Create, {live.table->schema(), live.ids}});
                continue;
            }
            m_dictionary.preload(*live.table);
            for (int row = m_random.below(12); row > 0; --row) {
                live.table->preload(drawRow(live));
            }
        }
        for (int step = 1; step <= workloadSteps; ++step) {
            act(m_random.pick(m_workers), m_random.pick(m_tables));
            if (step % 60 == 0) {
                m_database.switchLog();
            }
        }
        return {m_database.finish(), std::move(m_steps)};
    }

private:
    void act(Worker& worker, LiveTable& live) {
        const int lot = m_random.below(100);
        if (lot < 63) {
            worker.uses.insert(&live);
        }
        if (lot < 22) {
            insert(worker, live);
        } else if (lot < 50) {
            update(worker, live);
        } else if (lot < 60) {
            remove(worker, live);
        } else if (lot < 63) {
            std::ranges::for_each(pickRows(worker, live, 1), [&](const Row& row) { worker.session->lock(row); });
        } else if (lot < 69) {
            worker.savepoints.emplace_back(worker.session->savepoint(), worker.deletions.size());
        } else if (lot < 75) {
            rollBackToSavepoint(worker);
        } else if (lot < 91) {
            endTransaction(worker);
        } else if (lot < 96) {
            m_database.advanceTime(std::chrono::seconds(m_random.between(1, 90)));
        } else {
            runDdl(live);
        }
    }

    void define(LiveTable& live, const std::string& name) {
        std::vector<synthetic::Column> columns;
        const bool hasLobs = m_random.percent(25);
        for (int i = m_random.between(2, 5); i > 0; --i) {
            columns.push_back(drawColumn(hasLobs));
        }
        // The key is anywhere, so that DROP COLUMN renumbers it.
        std::vector<std::string> key;
        if (m_random.percent(75)) {
            key.emplace_back("ID");
            columns.insert(columns.begin() + m_random.below(std::ssize(columns)), {.name = "ID", .precision = 9});
        }
        synthetic::TableOptions options{.deletesLogTrailingNulls = m_random.percent(20),
                                        .fillLobsLater = m_random.percent(40)};
        if (!hasLobs && m_random.percent(30)) {
            options.pieceBytes = static_cast<std::uint16_t>(m_random.between(50, 120));
            options.cutColumns = m_random.percent(40);
        }
        live = {&m_database.createTable("APP", name, columns, key, options), std::vector<ColumnId>(columns.size())};
        std::iota(live.ids.begin(), live.ids.end(), ColumnId{});
    }

    synthetic::Column drawColumn(bool mayBeLob) {
        using enum DataType;
        constexpr std::array types{Number, Number, Varchar2, Varchar2, Varchar2, Date, Timestamp, Raw};
        synthetic::Column column{fmt::format("C{}", ++m_names), m_random.pick(types)};
        if (mayBeLob && m_random.percent(40)) {
            column.type = m_random.percent(50) ? Clob : Blob;
            column.lob = {.secureFile = m_random.percent(60), .inRow = m_random.percent(75)};
        }
        column.length = column.type == Varchar2 || column.type == Raw ? longestText : 0;
        return column;
    }

    /// Values are often equal, so that rows without a key can be too.
    ColumnValue drawValue(const synthetic::Column& column) {
        if (m_random.percent(25)) {
            return std::nullopt;
        }
        const CivilTime time{2026, 1, m_random.between(1, 9), 12, 30, 0};
        const int length = m_random.between(1, m_random.percent(40) ? longestText : 2);
        const int lobLength = m_random.percent(20) ? 4500 : length - 1;
        switch (column.type) {
        case DataType::Number:
            return m_random.between(-3, 12);
        case DataType::Date:
            return time;
        case DataType::Timestamp:
            return synthetic::encodeTimestamp(time, m_random.below(1000U));
        case DataType::Raw:
            return m_random.bytes(length);
        case DataType::Blob:
            return m_random.bytes(lobLength);
        default:
            return m_random.letters(column.isLob() ? lobLength : length);
        }
    }

    ColumnValue drawKey(LiveTable& live) {
        if (live.freeKeys.empty() || m_random.percent(40)) {
            return ++m_keys;
        }
        ByteBuffer key = std::move(live.freeKeys.back());
        live.freeKeys.pop_back();
        return key;
    }

    ColumnValues drawRow(LiveTable& live) {
        ColumnValues values;
        for (const synthetic::Column& column : live.table->schema().columns) {
            values.push_back(column.name == "ID" ? drawKey(live) : drawValue(column));
        }
        return values;
    }

    std::vector<Row> pickRows(const Worker& worker, const LiveTable& live, std::size_t most) {
        std::vector<Row> rows = live.table->rows();
        std::erase_if(rows, [&](const Row& row) { return !worker.session->canChange(row); });
        if (!rows.empty()) {
            rows.erase(rows.begin(), rows.begin() + m_random.below(std::ssize(rows)));
            rows.resize(std::min(most, rows.size()));
        }
        return rows;
    }

    void insert(Worker& worker, LiveTable& live) {
        if (m_random.percent(85)) {
            worker.session->insert(*live.table, drawRow(live));
        } else {
            worker.session->insertMany(*live.table, {drawRow(live), drawRow(live), drawRow(live)});
        }
    }

    void update(Worker& worker, LiveTable& live) {
        const synthetic::TableSchema& schema = live.table->schema();
        synthetic::Assignments assignments;
        for (int i = m_random.between(1, 2); i > 0; --i) {
            const synthetic::Column& column = m_random.pick(schema.columns);
            assignments.push_back({column.name, column.name == "ID" ? drawKey(live) : drawValue(column)});
        }
        const bool setsKey = std::ranges::count(assignments, "ID", &synthetic::Assignment::column) > 0;
        if (!setsKey && m_random.percent(15)) {
            worker.session->updateMany(pickRows(worker, live, 3), assignments);
            return;
        }
        const bool moves = isChained(schema) && m_random.percent(30);
        const synthetic::UpdateOptions options{static_cast<synthetic::Movement>(moves ? m_random.between(1, 3) : 0),
                                               m_random.percent(10), m_random.percent(15)};
        for (const Row& row : pickRows(worker, live, 1)) {
            worker.session->update(row, assignments, options);
        }
    }

    void remove(Worker& worker, LiveTable& live) {
        const std::vector<ColumnNumber>& key = live.table->schema().key;
        const std::vector<Row> rows = pickRows(worker, live, m_random.percent(20) ? 3 : 1);
        for (const Row& row : rows) {
            worker.deletions.push_back(
                {&live, row.rowId().value(), key.empty() ? std::nullopt : row.values()[key.front() - 1]});
        }
        rows.size() == 1 ? worker.session->remove(rows.front()) : worker.session->removeMany(rows);
    }

    void rollBackToSavepoint(Worker& worker) {
        if (!worker.savepoints.empty()) {
            worker.savepoints.resize(1 + m_random.below(worker.savepoints.size()));
            worker.session->rollbackTo(worker.savepoints.back().first);
            worker.deletions.resize(worker.savepoints.back().second);
        }
    }

    void endTransaction(Worker& worker) {
        if (m_random.percent(20)) {
            worker.session->rollback();
            worker.deletions.clear();
        }
        worker.session->commit();
        for (const Deletion& deletion : worker.deletions) {
            deletion.table->table->reuse(deletion.rowId);
            if (deletion.key) {
                deletion.table->freeKeys.push_back(*deletion.key);
            }
        }
        worker = {worker.session};
    }

    /// Transactions that do not use the table stay open.
    void runDdl(LiveTable& live) {
        for (Worker& worker : m_workers) {
            if (worker.uses.contains(&live)) {
                endTransaction(worker);
            }
        }
        DdlStep step;
        for (const Row& row : live.table->rows()) {
            step.rowsBefore.push_back({row.rowId(), row.values()});
        }
        step.kind = alter(live);
        step.after = {live.table->schema(), live.ids};
        m_steps.push_back(std::move(step));
        if (m_steps.back().kind == DdlStep::Kind::Drop) {
            define(live, live.table->schema().name);
            m_dictionary.createTable(*m_dba, *live.table);
            m_steps.push_back({DdlStep::Kind::Create, {live.table->schema(), live.ids}});
        }
    }

    DdlStep::Kind alter(LiveTable& live) {
        synthetic::Table& table = *live.table;
        const std::ptrdiff_t place = m_random.below(std::ssize(live.ids));
        const std::string column = table.schema().columns[place].name;
        const int lot = m_random.below(100);
        if (lot < 15) {
            m_ddl.truncate(table);
            return DdlStep::Kind::Truncate;
        }
        if (lot < 27) {
            m_ddl.dropTable(table);
            return DdlStep::Kind::Drop;
        }
        if (lot < 57 && column != "ID" && live.ids.size() > 2) {
            m_ddl.dropColumn(table, column);
            live.ids.erase(live.ids.begin() + place);
            return DdlStep::Kind::DropColumn;
        }
        if (lot < 80) {
            m_ddl.addColumn(table, drawColumn(false));
            live.ids.push_back(m_names + 100);
        } else if (lot < 90 && column != "ID") {
            m_ddl.renameColumn(table, column, fmt::format("C{}", ++m_names));
        } else {
            m_ddl.renameTable(table, fmt::format("RENAMED{}", ++m_names));
        }
        return DdlStep::Kind::Alter;
    }

    static bool isChained(const synthetic::TableSchema& schema) {
        return schema.options.pieceBytes < synthetic::TableOptions().pieceBytes;
    }

    SeededRandom m_random;
    synthetic::Database m_database;
    synthetic::DataDictionary m_dictionary;
    synthetic::Session* m_dba;
    synthetic::TableDdl m_ddl;
    std::array<LiveTable, 3> m_tables;
    std::vector<Worker> m_workers;
    std::vector<DdlStep> m_steps;
    std::size_t m_names = 0;
    int m_keys = 0;
};

} // namespace

Story runDdlWorkload(std::uint64_t seed) {
    return DdlWorkload(seed).run();
}

} // namespace redoscope::test::truth
