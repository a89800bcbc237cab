#pragma once

#include "core/logminer/functions/SqlValue.h"

#include <exception>
#include <functional>
#include <memory>

struct sqlite3;
struct sqlite3_context;
struct sqlite3_stmt;
struct sqlite3_value;

// What we use of SQLite. Its errors, and those of our own callbacks, come out as QueryError.

namespace redoscope::logminer {

using Values = std::span<const SqlValue>;

class Connection {
public:
    using Function = std::function<SqlValue(Values)>;
    enum class Nulls : std::uint8_t { GiveNull, ArePassed };

    explicit Connection(const std::string& path = ":memory:");

    sqlite3* handle() const { return m_handle.get(); }
    void execute(const std::string& sql) const;
    [[noreturn]] void fail() const;

    /// The function must give the same result for the same arguments.
    void addFunction(const char* name, Function function, Nulls nulls = Nulls::GiveNull) const;
    /// From here on, nothing but SELECT can be prepared.
    void forbidWriting() const;
    /// `goOn` is called often while a statement runs, and ends it by returning false.
    void watch(std::function<bool()> goOn);

private:
    std::function<bool()> m_goOn;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> m_handle;
};

class Statement {
public:
    Statement(const Connection& connection, const std::string& sql);

    /// False after the last row.
    bool step();
    SqlValue column(std::size_t place) const;
    /// Runs it once with these parameters.
    void run(Values parameters);

private:
    const Connection& m_connection;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> m_handle;
};

SqlValue readValue(sqlite3_value* value);
/// Returns the text that a callback has to give SQLite for what it caught. Connection::fail() then throws its message.
const char* passToSqlite(const std::exception& error);
/// Gives SQLite the result, or else the error that `compute` threw.
void setResult(sqlite3_context* context, const std::function<SqlValue()>& compute);

} // namespace redoscope::logminer
