#include "writer/Database.h"

#include "writer/engine/TableState.h"
#include "writer/engine/Transaction.h"

namespace redoscope::writer {
namespace {

constexpr std::size_t firstSessionNumber = 21;

} // namespace

Database::Database(DatabaseOptions options) : Database(std::move(options), nullptr) {}

Database::Database(DatabaseOptions options, LogFolder& folder) : Database(std::move(options), &folder) {}

Database::Database(DatabaseOptions options, LogFolder* folder)
    : m_engine(std::make_unique<Engine>(std::move(options), folder)) {}

Database::~Database() = default;

Table& Database::createTable(std::string owner, std::string name, std::vector<Column> columns,
                             const std::vector<std::string>& key, TableOptions options) {
    Container& container = m_engine->container(options.container);
    TableSchema schema{.owner = std::move(owner),
                       .name = std::move(name),
                       .columns = std::move(columns),
                       .options = std::move(options)};
    for (const std::string& column : key) {
        schema.key.push_back(schema.columnNumber(column));
    }
    return *m_tables.emplace_back(std::make_unique<Table>(std::make_unique<TableState>(std::move(schema), container)));
}

Session& Database::connect(const SessionOptions& options) {
    const auto number = static_cast<std::uint16_t>(firstSessionNumber + m_sessions.size());
    return *m_sessions.emplace_back(std::make_unique<Session>(*m_engine, options, number));
}

RedoTime Database::now() const {
    return m_engine->clock.time;
}

void Database::advanceTime(std::chrono::seconds duration) {
    // Records have no time of their own: they get that of their write.
    for (RedoThread& thread : m_engine->threads) {
        thread.flush();
    }
    m_engine->clock.time = fromWallClockSeconds(wallClockSeconds(now()) + duration.count()).value();
}

Scn Database::markScn() {
    flushPrivateStrands();
    return m_engine->clock.tick();
}

void Database::switchLog(std::uint16_t thread) {
    flushPrivateStrands();
    m_engine->thread(thread).switchLog();
}

SyntheticLogs Database::finish() {
    markScn();
    for (RedoThread& thread : m_engine->threads) {
        if (m_engine->options.onlineLogs == OnlineLogs::None) {
            thread.close();
        } else {
            thread.leaveOpen();
        }
    }
    if (m_engine->options.keepLedger) {
        listRows();
    }

    Schema schema{m_engine->options, m_engine->incarnation.activationId};
    for (const Container& container : m_engine->containers) {
        schema.containers.push_back(container.schema());
    }
    for (const auto& table : m_tables) {
        schema.tables.push_back(table->schema());
    }
    return {m_engine->store.finish(), std::move(schema), std::move(m_engine->ledger)};
}

void Database::flushPrivateStrands() {
    for (const auto& session : m_sessions) {
        if (session->m_transaction) {
            session->m_transaction->leavePrivateStrand();
        }
    }
}

void Database::listRows() {
    std::vector<LedgerTable>& listed = m_engine->ledger.tables;
    for (const auto& table : m_tables) {
        const TableSchema& schema = table->schema();
        listed.push_back({schema.container, schema.objectId, schema.owner, schema.name, table->state().initialRows,
                          table->state().snapshot()});
    }
    for (const auto& session : m_sessions) {
        if (session->m_transaction) {
            session->m_transaction->restoreTables();
        }
    }
    for (std::size_t i = 0; i < m_tables.size(); ++i) {
        listed[i].committedRows = m_tables[i]->state().snapshot();
    }
}

} // namespace redoscope::writer
