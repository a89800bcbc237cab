#include "ui/views/case/CaseDatabase.h"

#include "core/base/Message.h"

#include <QSqlDatabase>
#include <QSqlError>
#include <QUuid>

#include <stdexcept>

namespace redoscope::ui {

CaseDatabase::CaseDatabase(const QString& path, Access access) : m_connection(QUuid::createUuid().toString()) {
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", m_connection);
    database.setDatabaseName(path);
    database.setConnectOptions(access == Access::Read ? "QSQLITE_OPEN_READONLY" : "");
    database.open(); // The first query reports a failure, and then the destructor can tidy up.
}

CaseDatabase::~CaseDatabase() {
    QSqlDatabase::removeDatabase(m_connection);
}

QSqlQuery CaseDatabase::run(const QString& sql, const QVariantList& values) const {
    const QSqlDatabase database = QSqlDatabase::database(m_connection, false);
    if (!database.isOpen()) {
        throw std::runtime_error(database.lastError().text().toStdString());
    }
    QSqlQuery query(database);
    const bool prepared = query.prepare(sql);
    for (const QVariant& value : values) {
        query.addBindValue(value);
    }
    if (!prepared || !query.exec()) {
        throw std::runtime_error(query.lastError().databaseText().toStdString());
    }
    return query;
}

QVariant CaseDatabase::valueOf(const QString& sql, const QVariantList& values) const {
    QSqlQuery query = run(sql, values);
    return query.next() ? query.value(0) : QVariant();
}

QSqlQuery CaseDatabase::rowsOf(const QString& table, const QString& columns) const {
    // A view of that name could run for ever.
    if (valueOf("SELECT type FROM sqlite_master WHERE name = ?", {table}) != "table") {
        throw MessageError(msg("it has no table {0}", table.toStdString()));
    }
    return run(QString("SELECT %1 FROM %2 ORDER BY rowid").arg(columns, table));
}

void CaseDatabase::insert(const QString& table, const QVariantList& values) const {
    run(QString("INSERT INTO %1 VALUES (%2)").arg(table, QStringList(values.size(), "?").join(',')), values);
}

} // namespace redoscope::ui
