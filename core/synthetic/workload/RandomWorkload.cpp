#include "core/synthetic/RandomWorkload.h"

#include "core/synthetic/workload/RandomSchema.h"

#include <fmt/core.h>

#include <algorithm>

namespace redoscope::synthetic {
namespace {

constexpr int clusterKeys = 4;

struct Client {
    Session* session = nullptr;
    const std::vector<RandomTable>* tables = nullptr;
    std::vector<Savepoint> savepoints;
};

class RandomRun {
public:
    explicit RandomRun(const RandomWorkloadOptions& options);

    SyntheticLogs run();

private:
    struct Action {
        int weight;
        void (RandomRun::*perform)(Client&);
    };

    void insert(Client& client);
    void update(Client& client);
    void remove(Client& client);
    void lock(Client& client);
    void insertMany(Client& client);
    void updateMany(Client& client);
    void removeMany(Client& client);
    void directLoad(Client& client);
    void editLob(Client& client);
    void executeDdl(Client& client);
    void setSavepoint(Client& client);
    void rollBackToSavepoint(Client& client);
    void endTransaction(Client& client);
    void wait(Client& client);
    void switchLog(Client& client);

    std::vector<ColumnValues> drawRows(const RandomTable& table, int count);
    Assignments drawAssignments(const RandomTable& table, bool consecutive);
    /// Up to `count` neighbouring rows that the client may change.
    std::vector<Row> pickRows(const Client& client, const RandomTable& table, std::size_t count);

    RandomWorkloadOptions m_options;
    SeededRandom m_random;
    DatabaseOptions m_databaseOptions;
    Database m_database;
    std::vector<std::vector<RandomTable>> m_containers;
    std::vector<Client> m_clients;
    int m_lastId = 0;
};

RandomRun::RandomRun(const RandomWorkloadOptions& options)
    : m_options(options), m_random(~options.seed), m_databaseOptions(drawDatabase(options, m_random)),
      m_database(m_databaseOptions) {
    using ContainerIds = std::vector<std::optional<ContainerId>>;
    const ContainerIds containers =
        m_databaseOptions.pluggableDatabases.empty() ? ContainerIds(1) : ContainerIds{ContainerId{3}, ContainerId{4}};
    for (const auto& container : containers) {
        m_containers.push_back(drawTables(m_database, container, options, m_random));
    }
    const int sessions = m_random.between(2, 5);
    for (int i = 0; i < sessions; ++i) {
        const std::size_t container = i % containers.size();
        Session& session =
            m_database.connect({.user = fmt::format("USER{}", i),
                                .host = fmt::format("host{}", i % 3),
                                .program = fmt::format("program{}", i),
                                .container = containers[container],
                                .thread = static_cast<std::uint16_t>(1 + m_random.below(m_databaseOptions.threads))});
        m_clients.push_back({&session, &m_containers[container]});
    }
}

SyntheticLogs RandomRun::run() {
    const auto actions = std::to_array<Action>({
        {26, &RandomRun::insert},
        {28, &RandomRun::update},
        {7, &RandomRun::remove},
        {m_options.locks ? 2 : 0, &RandomRun::lock},
        {m_options.arrays ? 3 : 0, &RandomRun::insertMany},
        {m_options.arrays ? 3 : 0, &RandomRun::updateMany},
        {m_options.arrays ? 1 : 0, &RandomRun::removeMany},
        {m_options.directLoads ? 1 : 0, &RandomRun::directLoad},
        {m_options.lobs && m_options.lobEdits ? 6 : 0, &RandomRun::editLob},
        {m_options.ddl ? 1 : 0, &RandomRun::executeDdl},
        {7, &RandomRun::setSavepoint},
        {7, &RandomRun::rollBackToSavepoint},
        {11, &RandomRun::endTransaction},
        {3, &RandomRun::wait},
        {m_options.logSwitches ? 1 : 0, &RandomRun::switchLog},
    });
    std::vector<const Action*> lots;
    for (const Action& action : actions) {
        lots.insert(lots.end(), action.weight, &action);
    }
    for (int step = 0; step < m_options.steps; ++step) {
        const Action& action = *m_random.pick(lots);
        (this->*action.perform)(m_random.pick(m_clients));
    }
    return m_database.finish();
}

void RandomRun::insert(Client& client) {
    const RandomTable& table = m_random.pick(*client.tables);
    client.session->insert(*table.table, drawRows(table, 1).front());
}

void RandomRun::update(Client& client) {
    using enum Movement;
    constexpr std::array movements{InPlace, InPlace, InPlace, InPlace, MoveLastPiece, SplitLastPiece, Rebuild};
    const RandomTable& table = m_random.pick(*client.tables);
    const UpdateOptions options{.movement = m_options.chaining ? m_random.pick(movements) : InPlace,
                                .lockFirst = m_options.locks && m_random.percent(10),
                                .vectorForm = m_options.vectorUpdates && m_random.percent(15)};
    Assignments assignments = drawAssignments(table, options.vectorForm);
    if (m_random.percent(8)) {
        assignments.push_back({"ID", ++m_lastId});
    }
    for (const Row& row : pickRows(client, table, 1)) {
        client.session->update(row, assignments, options);
    }
}

void RandomRun::remove(Client& client) {
    for (const Row& row : pickRows(client, m_random.pick(*client.tables), 1)) {
        client.session->remove(row);
    }
}

void RandomRun::lock(Client& client) {
    const RandomTable& table = m_random.pick(*client.tables);
    if (!table.table->schema().options.indexOrganized) {
        for (const Row& row : pickRows(client, table, 2)) {
            client.session->lock(row);
        }
    }
}

void RandomRun::insertMany(Client& client) {
    const RandomTable& table = m_random.pick(*client.tables);
    client.session->insertMany(*table.table, drawRows(table, m_random.between(1, 8)));
}

void RandomRun::updateMany(Client& client) {
    const RandomTable& table = m_random.pick(*client.tables);
    const Assignments assignments = drawAssignments(table, true);
    client.session->updateMany(pickRows(client, table, 5), assignments);
}

void RandomRun::removeMany(Client& client) {
    client.session->removeMany(pickRows(client, m_random.pick(*client.tables), 4));
}

void RandomRun::directLoad(Client& client) {
    const RandomTable& table = *std::ranges::find(*client.tables, true, &RandomTable::takesDirectLoads);
    client.session->directLoad(*table.table, drawRows(table, m_random.between(1, 120)));
    endTransaction(client);
}

void RandomRun::editLob(Client& client) {
    const std::span lobTables = std::span(*client.tables).last(2);
    const RandomTable& table = m_random.pick(lobTables);
    const TableSchema& schema = table.table->schema();
    const ColumnNumber number = schema.columnNumber(m_random.percent(50) ? "BODY" : "SCAN");
    const Column& column = schema.columns[number - 1];
    const std::vector<Row> rows = pickRows(client, table, 1);
    const Cell content = rows.empty() ? std::nullopt : rows.front().values()[number - 1];
    if (client.session->xid() || !content || content->empty()) {
        return;
    }
    const std::size_t position = m_random.below(content->size() / (column.type == DataType::Clob ? 2 : 1));
    const std::string data = m_random.letters(m_random.between(1, 6000));
    if (m_random.percent(30)) {
        client.session->trimLob(rows.front(), column.name, position);
    } else if (m_random.percent(50)) {
        client.session->writeLob(rows.front(), column.name, position, data);
    } else {
        client.session->appendLob(rows.front(), column.name, data);
    }
}

void RandomRun::executeDdl(Client& client) {
    constexpr DdlCommand comment{29};
    const TableSchema& table = m_random.pick(*client.tables).table->schema();
    const std::string padding = m_random.letters(m_random.percent(30) ? 9000 : 10);
    client.session->executeDdl({fmt::format("comment /* {} */ on table {} is 'random'", padding, table.name), comment,
                                table.owner, table.name, table.objectId});
    client.savepoints.clear();
}

void RandomRun::setSavepoint(Client& client) {
    client.savepoints.push_back(client.session->savepoint());
}

void RandomRun::rollBackToSavepoint(Client& client) {
    if (!client.savepoints.empty()) {
        client.savepoints.resize(1 + m_random.below(client.savepoints.size()));
        client.session->rollbackTo(client.savepoints.back());
    }
}

void RandomRun::endTransaction(Client& client) {
    m_random.percent(75) ? client.session->commit() : client.session->rollback();
    client.savepoints.clear();
    if (m_random.percent(10)) {
        client.session->begin(m_random.letters(m_random.below(8)));
    }
}

void RandomRun::wait(Client& /*client*/) {
    m_database.advanceTime(std::chrono::seconds(m_random.between(1, 600)));
}

void RandomRun::switchLog(Client& client) {
    m_database.switchLog(client.session->options().thread);
}

std::vector<ColumnValues> RandomRun::drawRows(const RandomTable& table, int count) {
    std::vector<ColumnValues> rows(count);
    for (ColumnValues& values : rows) {
        for (const Column& column : table.table->schema().columns) {
            if (column.name == "ID") {
                values.emplace_back(++m_lastId);
            } else if (column.name == "KIND") {
                values.emplace_back(m_random.below(clusterKeys));
            } else {
                values.push_back(drawValue(column, table.longestValue, m_random));
            }
        }
    }
    return rows;
}

Assignments RandomRun::drawAssignments(const RandomTable& table, bool consecutive) {
    const TableSchema& schema = table.table->schema();
    const std::span columns = std::span(schema.columns).subspan(schema.key.size());
    Assignments assignments;
    std::size_t index = m_random.below(columns.size());
    for (int left = m_random.between(1, 4); left > 0 && index < columns.size(); --left) {
        assignments.push_back({columns[index].name, drawValue(columns[index], table.longestValue, m_random)});
        index = consecutive ? index + 1 : m_random.below(columns.size());
    }
    return assignments;
}

std::vector<Row> RandomRun::pickRows(const Client& client, const RandomTable& table, std::size_t count) {
    std::vector<Row> rows = table.table->rows();
    std::erase_if(rows, [&client](const Row& row) { return !client.session->canChange(row); });
    const std::span picked = std::span(rows).subspan(rows.empty() ? 0 : m_random.below(rows.size()));
    return {picked.begin(), picked.begin() + static_cast<std::ptrdiff_t>(std::min(count, picked.size()))};
}

} // namespace

SyntheticLogs runRandomWorkload(const RandomWorkloadOptions& options) {
    return RandomRun(options).run();
}

} // namespace redoscope::synthetic
