#include "core/synthetic/Database.h"

#include "core/synthetic/engine/TableState.h"
#include "core/synthetic/engine/Transaction.h"

#include <stdexcept>

namespace redoscope::synthetic {
namespace {

constexpr std::size_t firstSessionNumber = 21;

} // namespace

struct Database::RestorePoint {
    Scn scn{};
    std::size_t ledgerTransactions = 0;
    std::vector<std::map<std::uint64_t, StoredRow>> rows;
    std::vector<UndoSegments> undoSegments;
};

Database::Database(DatabaseOptions options) : Database(std::move(options), nullptr) {}

Database::Database(DatabaseOptions options, LogFolder& folder) : Database(std::move(options), &folder) {}

Database::Database(DatabaseOptions options, LogFolder* folder)
    : m_engine(std::make_unique<Engine>(std::move(options), folder)) {}

Database::~Database() = default;

Table& Database::createTable(std::string owner, std::string name, std::vector<Column> columns,
                             const std::vector<std::string>& key, TableOptions options) {
    Container& container = m_engine->container(options.container);
    for (Column& column : columns) {
        column.lob.secureFile = column.lob.secureFile && m_engine->encoder.atLeast(Release::Oracle11);
    }
    TableSchema schema{.owner = std::move(owner),
                       .name = std::move(name),
                       .columns = std::move(columns),
                       .options = std::move(options)};
    for (const std::string& column : key) {
        schema.key.push_back(schema.columnNumber(column));
        schema.columns[schema.key.back() - 1].notNull = true;
    }
    return *m_tables.emplace_back(std::make_unique<Table>(std::make_unique<TableState>(std::move(schema), container)));
}

Session& Database::connect(const SessionOptions& options) {
    const auto number = static_cast<std::uint16_t>(firstSessionNumber + m_sessions.size());
    return *m_sessions.emplace_back(std::make_unique<Session>(*m_engine, options, number));
}

std::uint32_t Database::userId(const std::string& name, std::optional<ContainerId> container) {
    return m_engine->container(container).userId(name);
}

RedoTime Database::now() const {
    return m_engine->clock.time;
}

void Database::advanceTime(std::chrono::seconds duration) {
    // Records have no time of their own: they get that of their LWN.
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

Scn Database::createRestorePoint() {
    requireNoOpenTransaction();
    m_restorePoint = std::make_unique<RestorePoint>(RestorePoint{markScn(), m_engine->ledger.transactions.size()});
    for (const auto& table : m_tables) {
        m_restorePoint->rows.push_back(table->state().rows);
    }
    for (Container& container : m_engine->containers) {
        m_restorePoint->undoSegments.push_back(container.undoSegments());
    }
    return m_restorePoint->scn;
}

void Database::resetLogs(ResetTo target) {
    requireNoOpenTransaction();
    if (target == ResetTo::RestorePoint && !m_restorePoint) {
        throw std::logic_error("there is no restore point in this incarnation");
    }
    markScn();
    for (RedoThread& thread : m_engine->threads) {
        thread.close();
    }
    if (target == ResetTo::RestorePoint) {
        goBackToRestorePoint();
    }
    m_restorePoint.reset();

    Incarnation& incarnation = m_engine->incarnation;
    incarnation.previousResetlogsId = incarnation.resetlogsId;
    incarnation.previousResetlogsScn = incarnation.resetlogsScn;
    incarnation.resetlogsId = std::max(toNumber(now()), incarnation.resetlogsId + 1);
    incarnation.resetlogsScn = m_engine->clock.scn;
    ++incarnation.activationId;
    for (RedoThread& thread : m_engine->threads) {
        thread.open(incarnation, 1);
    }
    // The instance has restarted, so each session is a new one.
    for (const auto& session : m_sessions) {
        session->m_identity->described = false;
    }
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

    Schema schema{m_engine->options, firstActivationId(m_engine->options)};
    for (const Container& container : m_engine->containers) {
        schema.containers.push_back(container.schema());
    }
    for (const auto& table : m_tables) {
        schema.tables.push_back(table->state().firstSchema);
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

void Database::requireNoOpenTransaction() const {
    if (!m_engine->openTransactions.empty()) {
        throw std::logic_error("a transaction is open");
    }
}

void Database::goBackToRestorePoint() {
    m_engine->clock.scn = m_restorePoint->scn;
    m_restorePoint->rows.resize(m_tables.size());
    for (std::size_t i = 0; i < m_tables.size(); ++i) {
        m_tables[i]->state().rows = std::move(m_restorePoint->rows[i]);
    }
    for (std::size_t i = 0; i < m_engine->containers.size(); ++i) {
        m_engine->containers[i].undoSegments() = m_restorePoint->undoSegments[i];
    }
    for (LedgerTransaction& lost :
         std::span(m_engine->ledger.transactions).subspan(m_restorePoint->ledgerTransactions)) {
        lost.abandoned = true;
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

} // namespace redoscope::synthetic
