#include "tests/core/output/incident/Recorder.h"

#include "core/types/TimeLiteral.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace redoscope::test::incident {
namespace {

constexpr ContainerId firstPluggable{3};

/// The same in each container.
ObjectId objectIdOf(ShopTable table) {
    return ObjectId{80'000U + table};
}

synthetic::ColumnValue storedValue(const Datum& datum, DataType type) {
    if (!datum) {
        return {};
    }
    return type == DataType::Date ? synthetic::ColumnValue(toCivilTime(parseRedoTime(*datum).value())) : *datum;
}

KeyValues locksFor(const Statement& statement) {
    KeyValues locks;
    for (const RowEvent& event : statement) {
        locks.insert(std::to_string(event.row));
        for (const RowEvent& way : {event, event.reversed()}) {
            locks.merge(keysTakenBy(way));
            locks.merge(parentsTakenBy(way));
        }
    }
    return locks;
}

} // namespace

Recorder::Recorder(synthetic::Database& database, Progress& progress, std::optional<ContainerId> container)
    : m_database(&database), m_progress(&progress), m_container(container) {
    if (container.value_or(firstPluggable) == firstPluggable) {
        m_dictionary.emplace(database);
    }
    for (const ShopTable table : shopTables) {
        Places& columns = m_history.columns[table];
        columns.resize(shapeOf(table).addedColumn());
        std::iota(columns.begin(), columns.end(), 0);
        createTable(table, DataObjectId{toNumber(objectIdOf(table))});
        if (m_dictionary) {
            m_dictionary->preload(*m_tables[table]);
        }
    }
}

std::vector<synthetic::TableSchema> Recorder::schemas() const {
    std::vector<synthetic::TableSchema> schemas;
    for (const ShopTable table : shopTables) {
        if (!m_history.columns[table].empty()) {
            schemas.push_back(m_tables[table]->schema());
        }
    }
    return schemas;
}

void Recorder::preload(const Statement& inserts) {
    if (!mayRun({}, inserts)) {
        return;
    }
    for (const RowEvent& event : inserts) {
        event.applyTo(m_history.initial);
        event.applyTo(m_history.current);
        remember(event.row, m_tables[event.table]->preload(storedValues(event.table, *event.after)));
        m_keysEverHeld.merge(keysTakenBy(event));
        tell(fmt::format("at first {} #{} {}", shapeOf(event.table).name, event.row, describeRow(*event.after)));
    }
}

bool Recorder::run(const std::string& user, const Statement& statement) {
    Client& client = clientOf(user);
    if (!mayRun(client, statement)) {
        return false;
    }
    log(client, statement);
    ++m_statements;
    for (RowEvent event : statement) {
        event.transaction = *client.transaction;
        event.statement = m_statements;
        event.log = m_progress->log;
        event.applyTo(m_history.current);
        m_history.events.push_back(std::move(event));
    }
    return true;
}

void Recorder::runAndTakeBack(const std::string& user, const Statement& statement) {
    Client& client = clientOf(user);
    if (client.transaction && mayRun(client, statement)) {
        const synthetic::Savepoint savepoint = client.session->savepoint();
        log(client, statement);
        client.session->rollbackTo(savepoint);
        tell(user + " rolls that statement back");
    }
}

void Recorder::commitAll() {
    for (auto& [user, client] : m_clients) {
        end(client, Ending::Committed);
    }
}

Recorder::Client& Recorder::clientOf(const std::string& user) {
    Client& client = m_clients[user];
    if (client.session == nullptr) {
        client.session = &m_database->connect({.user = user, .container = m_container});
    }
    return client;
}

bool Recorder::mayRun(const Client& client, const Statement& statement) const {
    const KeyValues locks = locksFor(statement);
    for (const auto& [user, other] : m_clients) {
        if (&other != &client && overlap(locks, other.locks)) {
            return false;
        }
    }
    Tables tables = m_history.current;
    for (const RowEvent& event : statement) {
        if (makesLookAlike(event) || looksLikeLateCascade(client, event)) {
            return false;
        }
        event.applyTo(tables);
    }
    return !statement.empty() && !findViolation(tables);
}

/// If one row took the key and the values of another in a gap, nothing in the logs or the tables could tell them apart.
bool Recorder::makesLookAlike(const RowEvent& event) const {
    const bool amongEqualRows = shapeOf(event.table).primaryKey.empty() && !event.isInsert();
    return m_progress->isInGap() && (amongEqualRows || overlap(keysTakenBy(event), m_keysEverHeld));
}

/// Redo does not tell a cascade from an earlier statement of the same transaction that does the same to the child.
bool Recorder::looksLikeLateCascade(const Client& client, const RowEvent& event) const {
    return event.isDelete() && std::ranges::any_of(m_history.events, [&](const RowEvent& earlier) {
               return earlier.transaction == client.transaction &&
                      overlap(parentsTakenBy(earlier.reversed()), keysOf(event.table, event.before));
           });
}

void Recorder::log(Client& client, const Statement& statement) {
    const std::string& user = client.session->options().user;
    for (const RowEvent& event : statement) {
        write(*client.session, event);
        m_keysEverHeld.merge(keysTakenBy(event));
    }
    client.locks.merge(locksFor(statement));
    if (!client.transaction) {
        client.transaction = m_history.transactions.size();
        m_history.transactions.push_back(
            {.xid = client.session->xid().value(), .user = user, .firstLog = m_progress->log});
    }
    tell(fmt::format("{} in {}:", user, toString(client.session->xid().value())));
    for (const RowEvent& event : statement) {
        tell("    " + event.describe());
    }
}

void Recorder::write(synthetic::Session& session, const RowEvent& event) {
    if (event.isInsert()) {
        if (std::vector<RowId>& free = m_freeRowIds[event.table]; !free.empty() && !m_progress->isInGap()) {
            m_tables[event.table]->reuse(free.back());
            free.pop_back();
        }
        remember(event.row, session.insert(*m_tables[event.table], storedValues(event.table, *event.after)));
    } else if (event.isDelete()) {
        session.remove(m_stored.at(event.row).first);
    } else {
        synthetic::Assignments assignments;
        for (const std::size_t place : event.assigned) {
            const ColumnShape& column = shapeOf(event.table).columns[place];
            assignments.push_back({column.name, storedValue((*event.after)[place], column.type)});
        }
        session.update(m_stored.at(event.row).first, assignments);
    }
}

void Recorder::end(Client& client, Ending ending) {
    if (!client.transaction) {
        return;
    }
    const auto isOwn = [&](const RowEvent& event) { return event.transaction == client.transaction; };
    Statement own;
    std::copy_if(m_history.events.rbegin(), m_history.events.rend(), std::back_inserter(own), isOwn);
    for (const RowEvent& event : own) {
        if (ending == Ending::RolledBack) {
            event.reversed().applyTo(m_history.current);
        } else if (event.isDelete()) {
            m_freeRowIds[event.table].push_back(m_stored.at(event.row).second);
        }
    }
    if (ending == Ending::RolledBack) {
        std::erase_if(m_history.events, isOwn);
        client.session->rollback();
    } else {
        client.session->commit();
    }
    PlayedTransaction& transaction = m_history.transactions[*client.transaction];
    transaction.ending = ending;
    transaction.lastLog = m_progress->log;
    transaction.lastStep = m_progress->step;
    tell(fmt::format("{} {} {}", transaction.user, ending == Ending::Committed ? "commits" : "rolls back",
                     toString(transaction.xid)));
    client = {.session = client.session};
}

void Recorder::runDdl(DdlKind kind, ShopTable table) {
    commitAll();
    const bool newSegment = kind == DdlKind::Truncate || kind == DdlKind::Move;
    const DataObjectId segment = newSegment ? DataObjectId{++m_lastSegment} : m_tables[table]->schema().dataObjectId;
    logDdl(kind, table, segment);
    applyDdl(kind, table, segment);
}

void Recorder::dropColumnLater(ShopTable table) {
    tell("after the last log:");
    applyDdl(DdlKind::DropColumn, table, m_tables[table]->schema().dataObjectId);
    m_history.ddl.back().time = fromWallClockSeconds(wallClockSeconds(m_database->now()) + 3600).value();
}

void Recorder::logDdl(DdlKind kind, ShopTable table, DataObjectId segment) {
    synthetic::Session& session = sessionOf(shopOwner);
    synthetic::DataDictionary& dictionary = m_dictionary.value();
    const synthetic::Table& stored = *m_tables[table];
    const TableShape& shape = shapeOf(table);
    switch (kind) {
    case DdlKind::Truncate:
        dictionary.truncate(session, stored, segment);
        break;
    case DdlKind::Drop:
        dictionary.dropTable(session, stored);
        break;
    case DdlKind::Move:
        session.executeDdl({fmt::format("alter table {} move", shape.name), synthetic::DdlCommand::AlterTable,
                            shopOwner, shape.name, objectIdOf(table)});
        break;
    case DdlKind::AddColumn:
        dictionary.addColumn(session, stored, {shape.columns[shape.addedColumn()].name});
        break;
    case DdlKind::DropColumn:
        dictionary.dropColumn(session, stored, shape.columns[shape.droppedColumn()].name);
        break;
    }
}

/// The writer cannot alter a table, so another one with the same object id takes its place and its rows.
void Recorder::applyDdl(DdlKind kind, ShopTable table, DataObjectId segment) {
    constexpr std::array names{"TRUNCATE", "DROP", "MOVE", "ADD COLUMN EXTRA to", "DROP COLUMN NOTE of"};
    tell(fmt::format("{} {}", names.at(toNumber(kind)), shapeOf(table).name));
    m_history.ddl.push_back(
        {kind, table, m_history.events.size(), m_progress->log, m_progress->step, m_database->now()});
    if (m_history.ddl.back().removesRows()) {
        m_history.current[table].clear();
    }
    if (kind == DdlKind::Drop) {
        m_history.columns[table].clear();
        return;
    }
    if (kind == DdlKind::AddColumn) {
        m_history.columns[table].push_back(shapeOf(table).addedColumn());
    } else if (kind == DdlKind::DropColumn) {
        forgetColumn(table, shapeOf(table).droppedColumn());
    }
    const bool keepsRowIds = segment == m_tables[table]->schema().dataObjectId;
    m_freeRowIds[table].clear();
    createTable(table, segment);
    for (const auto& [number, row] : m_history.current[table]) {
        if (keepsRowIds) {
            m_tables[table]->reuse(m_stored.at(number).second);
        }
        remember(number, m_tables[table]->preload(storedValues(table, row)));
    }
}

void Recorder::forgetColumn(ShopTable table, std::size_t column) {
    std::erase(m_history.columns[table], column);
    for (auto& [number, row] : m_history.current[table]) {
        row[column].reset();
    }
    for (RowEvent& event : m_history.events) {
        for (std::optional<Fields>* row : {&event.before, &event.after}) {
            if (event.table == table && *row) {
                (**row)[column].reset();
            }
        }
    }
}

void Recorder::createTable(ShopTable table, DataObjectId segment) {
    const TableShape& shape = shapeOf(table);
    std::vector<synthetic::Column> columns;
    for (const std::size_t place : m_history.columns[table]) {
        columns.push_back({shape.columns[place].name, shape.columns[place].type});
    }
    std::vector<std::string> key;
    for (const std::size_t place : shape.primaryKey) {
        key.push_back(shape.columns[place].name);
    }
    m_tables[table] =
        &m_database->createTable(shopOwner, shape.name, std::move(columns), key,
                                 {.container = m_container, .objectId = objectIdOf(table), .dataObjectId = segment});
}

synthetic::ColumnValues Recorder::storedValues(ShopTable table, const Fields& row) const {
    synthetic::ColumnValues values;
    for (const std::size_t place : m_history.columns[table]) {
        values.push_back(storedValue(row[place], shapeOf(table).columns[place].type));
    }
    return values;
}

void Recorder::remember(RowNumber number, const synthetic::Row& row) {
    m_stored[number] = {row, row.rowId().value()};
    m_history.rowIds[number] = toString(row.rowId().value());
}

void Recorder::tell(std::string_view line) {
    m_progress->story += fmt::format("{:3} {}{}\n", m_progress->step, m_dictionary ? "" : "(other container) ", line);
}

} // namespace redoscope::test::incident
