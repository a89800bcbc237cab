#include "core/synthetic/OltpWorkload.h"

#include "core/synthetic/SeededRandom.h"
#include "core/synthetic/engine/TableState.h"

#include <fmt/core.h>

#include <array>
#include <utility>

namespace redoscope::synthetic {
namespace {

constexpr int connections = 8;
constexpr std::size_t rememberedRows = 20'000;
constexpr std::uint64_t changesPerSecond = 2000;
constexpr std::array statuses{"NEW", "CHECKED", "BOOKED", "SETTLED"};

Table& createPayments(Database& database, const char* name) {
    using enum DataType;
    return database.createTable(
        "BENCH", name,
        {{"ID", Number}, {"PAYEE", Varchar2, 40}, {"AMOUNT", Number}, {"STATUS", Varchar2, 10}, {"BOOKED", Date}},
        {"ID"}, {.supplementalLogging = SupplementalLogging::PrimaryKey});
}

std::string drawAmount(SeededRandom& random) {
    return fmt::format("{}E-2", random.below(1'000'000));
}

ColumnValues drawPayment(std::uint64_t id, const Database& database, SeededRandom& random) {
    return {id, random.letters(random.between(8, 32)), drawAmount(random), statuses[0], toCivilTime(database.now())};
}

void keepPace(Database& database, std::uint64_t change) {
    if (change % changesPerSecond == 0) {
        database.advanceTime(std::chrono::seconds(1));
    }
}

class OltpRun {
public:
    OltpRun(Database& database, std::uint64_t seed)
        : m_database(&database), m_table(&createPayments(database, "PAYMENTS")), m_random(seed) {
        for (int i = 0; i < connections; ++i) {
            m_connections.push_back({&database.connect({.user = "BENCH", .host = fmt::format("app{:02}", i + 1)})});
        }
    }

    void run(std::uint64_t changes) {
        for (std::uint64_t change = 1; change <= changes; ++change) {
            Connection& connection = m_random.pick(m_connections);
            if (connection.changesLeft == 0) {
                connection.changesLeft = m_random.between(1, 12);
            }
            changeRow(*connection.session);
            if (--connection.changesLeft == 0) {
                m_random.percent(2) ? connection.session->rollback() : connection.session->commit();
            }
            keepPace(*m_database, change);
        }
        for (const Connection& connection : m_connections) {
            connection.session->commit();
        }
    }

private:
    struct Connection {
        Session* session = nullptr;
        int changesLeft = 0;
    };

    void changeRow(Session& session) {
        const int lot = m_random.below(100);
        const std::optional<std::size_t> index = lot < 45 ? std::nullopt : pickRow(session);
        if (!index) {
            m_rows.push_back(session.insert(*m_table, drawPayment(++m_lastId, *m_database, m_random)));
        } else if (lot < 85) {
            session.update(m_rows[*index], {{"AMOUNT", drawAmount(m_random)}, {"STATUS", m_random.pick(statuses)}});
        } else {
            session.remove(takeRow(*index));
        }
        if (m_rows.size() > rememberedRows) {
            if (const auto old = pickRow(session)) {
                m_table->forget(takeRow(*old));
            }
        }
    }

    /// Gives up after a few rows that are locked, or whose insert was rolled back.
    std::optional<std::size_t> pickRow(const Session& session) {
        for (int attempt = 0; attempt < 8 && !m_rows.empty(); ++attempt) {
            const std::size_t index = m_random.below(m_rows.size());
            if (session.canChange(m_rows[index])) {
                return index;
            }
            if (!m_rows[index].exists()) {
                takeRow(index);
            }
        }
        return std::nullopt;
    }

    Row takeRow(std::size_t index) {
        const Row row = std::exchange(m_rows[index], m_rows.back());
        m_rows.pop_back();
        return row;
    }

    Database* m_database;
    Table* m_table;
    SeededRandom m_random;
    std::vector<Connection> m_connections;
    std::vector<Row> m_rows;
    std::uint64_t m_lastId = 0;
};

} // namespace

void runOltpWorkload(Database& database, std::uint64_t changes, std::uint64_t seed) {
    OltpRun(database, seed).run(changes);
}

void runWideWorkload(Database& database, std::uint64_t rows, std::uint64_t seed) {
    constexpr int plainColumns = 197;
    SeededRandom random(seed);
    std::vector<Column> columns{{"ID", DataType::Number}};
    for (int number = 1; number <= plainColumns; ++number) {
        columns.push_back({fmt::format("FIELD_{}", number), number % 2 == 0 ? DataType::Number : DataType::Varchar2});
    }
    columns.insert(columns.end(), {{"LETTER", DataType::Clob}, {"SCAN", DataType::Blob}});
    Table& table = database.createTable("BENCH", "CLAIMS", columns, {"ID"},
                                        {.supplementalLogging = SupplementalLogging::PrimaryKey});
    Session& session = database.connect({.user = "BENCH"});
    for (std::uint64_t id = 1; id <= rows; ++id) {
        ColumnValues values{id};
        for (int number = 1; number <= plainColumns; ++number) {
            values.emplace_back(number % 2 == 0 ? drawAmount(random) : random.letters(random.between(8, 32)));
        }
        if (id % 3 == 0) {
            values.emplace_back(random.letters(random.between(100, 16'000)));
            values.emplace_back(toBuffer(asBytes(random.letters(random.between(100, 32'000)))));
        }
        const Row row = session.insert(table, values);
        if (id % 4 == 0 || id == rows) {
            session.update(row, {{"FIELD_1", random.pick(statuses)}, {"FIELD_2", drawAmount(random)}});
            session.commit();
        }
        table.forget(row);
        keepPace(database, id);
    }
}

void runHugeTransaction(Database& database, std::uint64_t rows, std::uint64_t seed) {
    SeededRandom random(seed);
    Table& table = createPayments(database, "IMPORTED_PAYMENTS");
    Session& session = database.connect({.user = "BENCH", .canRollBack = false});
    for (std::uint64_t id = 1; id <= rows; ++id) {
        table.forget(session.insert(table, drawPayment(id, database, random)));
        keepPace(database, id);
    }
    session.commit();
}

void runMassDelete(Database& database, std::uint64_t rows, std::uint64_t seed) {
    SeededRandom random(seed);
    Table& table = createPayments(database, "PAYMENTS");
    Session& session = database.connect({.user = "BENCH", .canRollBack = false});
    for (std::uint64_t id = 1; id <= rows; ++id) {
        session.remove(table.preload(drawPayment(id, database, random)));
        table.state().initialRows.clear(); // Only the ledger wants them, and they would fill the memory.
        keepPace(database, id);
    }
    session.commit();
}

} // namespace redoscope::synthetic
