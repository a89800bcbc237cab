#include "core/logminer/functions/Sqlite.h"

#include "core/base/os/Paths.h"
#include "core/logminer/functions/QueryError.h"

#include <sqlite3.h>

#include <algorithm>
#include <utility>

namespace redoscope::logminer {
namespace {

/// SQLite carries only the text of an error, so the message waits here. Callbacks run on the thread of their statement.
thread_local Message callbackError;

struct AddedFunction {
    Connection::Function function;
    Connection::Nulls nulls;
};

void callAdded(sqlite3_context* context, int count, sqlite3_value** given) {
    setResult(context, [&] {
        const auto& added = *static_cast<const AddedFunction*>(sqlite3_user_data(context));
        std::vector<SqlValue> arguments(static_cast<std::size_t>(count));
        std::transform(given, given + count, arguments.begin(), readValue);
        const bool isNull =
            added.nulls == Connection::Nulls::GiveNull && std::ranges::any_of(arguments, &SqlValue::isNull);
        return isNull ? SqlValue() : added.function(arguments);
    });
}

int allowOnlyReading(void* /*data*/, int action, const char* /*first*/, const char* /*second*/,
                     const char* /*database*/, const char* /*trigger*/) {
    return action == SQLITE_SELECT || action == SQLITE_READ || action == SQLITE_FUNCTION ? SQLITE_OK : SQLITE_DENY;
}

} // namespace

Connection::Connection(const std::string& path) : m_handle(nullptr, sqlite3_close) {
    sqlite3* opened = nullptr;
    const int status = sqlite3_open_v2(path.c_str(), &opened,
                                       SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, nullptr);
    m_handle.reset(opened);
    if (status != SQLITE_OK) {
        fail();
    }
}

void Connection::fail() const {
    const std::string cause = sqlite3_errmsg(handle());
    // Every file that SQLite writes for us is a temporary one.
    if (const int code = sqlite3_errcode(handle()); code == SQLITE_FULL || code == SQLITE_IOERR) {
        const char* const file = sqlite3_db_filename(handle(), "main");
        const bool isNamed = file != nullptr && *file != '\0';
        throw QueryError(msg("a temporary file in {0}: cannot be written: {1}; TMPDIR can name another folder",
                             isNamed ? os::temporaryFolder() : os::bulkFolder(), cause));
    }
    if (Message ours = std::exchange(callbackError, {}); ours.english().starts_with(cause)) {
        throw QueryError(std::move(ours));
    }
    throw QueryError(cause == "parser stack overflow" ? Message(msg("the query is nested too deeply")) : cause);
}

void Connection::execute(const std::string& sql) const {
    if (sqlite3_exec(handle(), sql.c_str(), nullptr, nullptr, nullptr) != SQLITE_OK) {
        fail();
    }
}

void Connection::addFunction(const char* name, Function function, Nulls nulls) const {
    if (sqlite3_create_function_v2(handle(), name, -1, SQLITE_UTF8 | SQLITE_DETERMINISTIC,
                                   new AddedFunction{std::move(function), nulls}, callAdded, nullptr, nullptr,
                                   [](void* added) { delete static_cast<AddedFunction*>(added); }) != SQLITE_OK) {
        fail();
    }
}

void Connection::forbidWriting() const {
    sqlite3_set_authorizer(handle(), allowOnlyReading, nullptr);
}

void Connection::watch(std::function<bool()> goOn) {
    constexpr int instructionsBetween = 2000;
    m_goOn = std::move(goOn);
    sqlite3_progress_handler(
        handle(), instructionsBetween, [](void* self) { return static_cast<Connection*>(self)->m_goOn() ? 0 : 1; },
        this);
}

Statement::Statement(const Connection& connection, const std::string& sql)
    : m_connection(connection), m_handle(nullptr, sqlite3_finalize) {
    sqlite3_stmt* prepared = nullptr;
    if (sqlite3_prepare_v2(connection.handle(), sql.c_str(), -1, &prepared, nullptr) != SQLITE_OK) {
        connection.fail();
    }
    m_handle.reset(prepared);
}

bool Statement::step() {
    const int status = sqlite3_step(m_handle.get());
    if (status != SQLITE_ROW && status != SQLITE_DONE) {
        m_connection.fail();
    }
    return status == SQLITE_ROW;
}

SqlValue Statement::column(std::size_t place) const {
    // The connection has one thread, so the value needs no lock.
    return readValue(sqlite3_column_value(m_handle.get(), static_cast<int>(place)));
}

void Statement::run(Values parameters) {
    sqlite3_stmt* const statement = m_handle.get();
    sqlite3_clear_bindings(statement);
    int place = 0;
    for (const SqlValue& value : parameters) {
        ++place;
        int status = SQLITE_OK;
        if (const auto* whole = value.as<std::int64_t>()) {
            status = sqlite3_bind_int64(statement, place, *whole);
        } else if (const auto* text = value.as<std::string>()) {
            status = sqlite3_bind_text64(statement, place, text->data(), text->size(), SQLITE_STATIC, SQLITE_UTF8);
        }
        if (status != SQLITE_OK) {
            m_connection.fail();
        }
    }
    step();
    sqlite3_reset(statement);
}

SqlValue readValue(sqlite3_value* value) {
    const int type = sqlite3_value_type(value);
    if (type == SQLITE_NULL) {
        return {};
    }
    if (type == SQLITE_INTEGER) {
        return sqlite3_value_int64(value);
    }
    if (type == SQLITE_FLOAT) {
        return sqlite3_value_double(value);
    }
    const auto* data = static_cast<const std::uint8_t*>(sqlite3_value_blob(value));
    const Bytes bytes(data, static_cast<std::size_t>(sqlite3_value_bytes(value)));
    return type == SQLITE_TEXT ? SqlValue(asText(bytes)) : SqlValue(toBuffer(bytes));
}

const char* passToSqlite(const std::exception& error) {
    callbackError = messageOf(error);
    return error.what();
}

void setResult(sqlite3_context* context, const std::function<SqlValue()>& compute) {
    try {
        const SqlValue value = compute();
        if (const auto* whole = value.as<std::int64_t>()) {
            sqlite3_result_int64(context, *whole);
        } else if (const auto* real = value.as<double>()) {
            sqlite3_result_double(context, *real);
        } else if (const auto* text = value.as<std::string>()) {
            sqlite3_result_text64(context, text->data(), text->size(), SQLITE_TRANSIENT, SQLITE_UTF8);
        } else if (const auto* bytes = value.as<ByteBuffer>()) {
            sqlite3_result_blob64(context, bytes->data(), bytes->size(), SQLITE_TRANSIENT);
        } else {
            sqlite3_result_null(context);
        }
    } catch (const std::exception& error) {
        sqlite3_result_error(context, passToSqlite(error), -1);
    }
}

} // namespace redoscope::logminer
