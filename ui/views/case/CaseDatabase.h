#pragma once

#include <QSqlQuery>
#include <QVariant>

namespace redoscope::ui {

/// One connection to an SQLite file, for the thread that makes it. What fails throws std::runtime_error.
class CaseDatabase {
public:
    enum class Access : std::uint8_t { Read, Write };

    CaseDatabase(const QString& path, Access access);
    CaseDatabase(const CaseDatabase&) = delete;
    CaseDatabase& operator=(const CaseDatabase&) = delete;
    ~CaseDatabase();

    /// The query must not outlive the connection.
    QSqlQuery run(const QString& sql, const QVariantList& values = {}) const;
    /// The value in the first column of the first row.
    QVariant valueOf(const QString& sql, const QVariantList& values = {}) const;
    /// All rows, in the order in which they were written.
    QSqlQuery rowsOf(const QString& table, const QString& columns) const;
    void insert(const QString& table, const QVariantList& values) const;

private:
    QString m_connection;
};

} // namespace redoscope::ui
