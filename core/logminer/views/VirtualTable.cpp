#include "core/logminer/views/VirtualTable.h"

#include <fmt/core.h>
#include <sqlite3.h>

#include <algorithm>

namespace redoscope::logminer {
namespace {

struct Module {
    std::string declaration;
    std::unique_ptr<VirtualTable> rows;
};

/// A constraint that SQLite will give a value for.
struct Planned {
    Constraint constraint;
    /// The value is the whole list of an IN.
    bool isList = false;
};

struct Table : sqlite3_vtab {
    VirtualTable* rows = nullptr;
    /// SQLite hands back the place of the one that it chose.
    std::vector<std::vector<Planned>> plans;
};

struct OpenCursor : sqlite3_vtab_cursor {
    std::unique_ptr<Cursor> rows;
    bool atEnd = true;
};

/// No exception may pass through SQLite.
template <typename Work>
int guarded(sqlite3_vtab* table, Work work) {
    try {
        work();
        return SQLITE_OK;
    } catch (const std::exception& error) {
        sqlite3_free(table->zErrMsg);
        table->zErrMsg = sqlite3_mprintf("%s", passToSqlite(error));
        return SQLITE_ERROR;
    }
}

std::optional<Constraint::Test> testOf(unsigned char operation) {
    switch (operation) {
    case SQLITE_INDEX_CONSTRAINT_EQ:
        return Constraint::Test::OneOf;
    case SQLITE_INDEX_CONSTRAINT_GE:
    case SQLITE_INDEX_CONSTRAINT_GT:
        return Constraint::Test::AtLeast;
    case SQLITE_INDEX_CONSTRAINT_LE:
    case SQLITE_INDEX_CONSTRAINT_LT:
        return Constraint::Test::AtMost;
    default:
        return std::nullopt;
    }
}

// Users rely on rows coming in the order of the redo, so SQLite must never scan once for each value of an IN, or for
// each side of an OR. Hence lists are taken whole, and no plan costs less than half of another.
void plan(Table& table, sqlite3_index_info& info) {
    std::vector<Planned> planned;
    double share = 1;
    for (int i = 0; i < info.nConstraint; ++i) {
        const auto& offered = info.aConstraint[i];
        const auto test = offered.usable != 0 && offered.iColumn >= 0 ? testOf(offered.op) : std::nullopt;
        const auto column = static_cast<std::size_t>(offered.iColumn);
        if (const double selectivity = test ? table.rows->selectivity(column, *test) : 1; selectivity < 1) {
            planned.push_back({{column, *test}, sqlite3_vtab_in(&info, i, 1) != 0});
            info.aConstraintUsage[i].argvIndex = static_cast<int>(planned.size());
            share *= selectivity;
        }
    }
    const bool sorted = info.nOrderBy == 1 && info.aOrderBy[0].desc == 0 && info.aOrderBy[0].iColumn >= 0 &&
                        table.rows->ascendsBy(static_cast<std::size_t>(info.aOrderBy[0].iColumn));
    info.orderByConsumed = sorted ? 1 : 0;
    info.estimatedCost = (table.rows->rowCount() + 1000) * (0.6 + 0.4 * share);
    info.estimatedRows = static_cast<sqlite3_int64>(table.rows->rowCount() * share) + 1;
    info.idxNum = static_cast<int>(table.plans.size());
    table.plans.push_back(std::move(planned));
}

std::vector<SqlValue> listIn(sqlite3_value* list) {
    std::vector<SqlValue> values;
    sqlite3_value* value = nullptr;
    int status = sqlite3_vtab_in_first(list, &value);
    for (; status == SQLITE_OK; status = sqlite3_vtab_in_next(list, &value)) {
        values.push_back(readValue(value));
    }
    if (status != SQLITE_DONE) {
        throw QueryError(sqlite3_errstr(status));
    }
    return values;
}

int connectTable(sqlite3* connection, void* data, int /*count*/, const char* const* /*arguments*/, sqlite3_vtab** made,
                 char** /*error*/) {
    const auto& module = *static_cast<const Module*>(data);
    const int status = sqlite3_declare_vtab(connection, module.declaration.c_str());
    if (status == SQLITE_OK) {
        *made = new Table{{}, module.rows.get()};
    }
    return status;
}

int disconnectTable(sqlite3_vtab* table) {
    delete static_cast<Table*>(table);
    return SQLITE_OK;
}

int advance(sqlite3_vtab_cursor* base) {
    auto& cursor = *static_cast<OpenCursor*>(base);
    return guarded(base->pVtab, [&] { cursor.atEnd = !cursor.rows->next(); });
}

int startScan(sqlite3_vtab_cursor* base, int chosen, const char* /*text*/, int /*count*/, sqlite3_value** values) {
    const int status = guarded(base->pVtab, [&] {
        auto& table = *static_cast<Table*>(base->pVtab);
        std::vector<Constraint> constraints;
        for (const Planned& planned : table.plans.at(static_cast<std::size_t>(chosen))) {
            sqlite3_value* const value = values[constraints.size()];
            constraints.push_back(planned.constraint);
            constraints.back().values = planned.isList ? listIn(value) : std::vector{readValue(value)};
        }
        static_cast<OpenCursor*>(base)->rows = table.rows->open(constraints);
    });
    return status == SQLITE_OK ? advance(base) : status;
}

sqlite3_module makeModule() {
    sqlite3_module module{};
    module.xCreate = connectTable;
    module.xConnect = connectTable;
    module.xDisconnect = disconnectTable;
    module.xDestroy = disconnectTable;
    module.xBestIndex = [](sqlite3_vtab* table, sqlite3_index_info* info) {
        return guarded(table, [&] { plan(*static_cast<Table*>(table), *info); });
    };
    module.xOpen = [](sqlite3_vtab* table, sqlite3_vtab_cursor** made) {
        return guarded(table, [&] { *made = new OpenCursor(); });
    };
    module.xClose = [](sqlite3_vtab_cursor* cursor) {
        delete static_cast<OpenCursor*>(cursor);
        return SQLITE_OK;
    };
    module.xFilter = startScan;
    module.xNext = advance;
    module.xEof = [](sqlite3_vtab_cursor* cursor) { return static_cast<OpenCursor*>(cursor)->atEnd ? 1 : 0; };
    module.xColumn = [](sqlite3_vtab_cursor* cursor, sqlite3_context* context, int place) {
        setResult(context,
                  [&] { return static_cast<OpenCursor*>(cursor)->rows->column(static_cast<std::size_t>(place)); });
        return SQLITE_OK;
    };
    module.xRowid = [](sqlite3_vtab_cursor* cursor, sqlite3_int64* id) {
        *id = static_cast<OpenCursor*>(cursor)->rows->rowId();
        return SQLITE_OK;
    };
    return module;
}

} // namespace

void addTable(const Connection& connection, const View& view, std::unique_ptr<VirtualTable> table) {
    static const sqlite3_module callbacks = makeModule();
    std::string columns; // With no types, so that SQLite converts nothing by itself.
    for (std::size_t place = 1; place <= view.columns.size(); ++place) {
        columns += fmt::format("c{}, ", place);
    }
    const std::string name(view.table);
    if (sqlite3_create_module_v2(connection.handle(), name.c_str(), &callbacks,
                                 new Module{"CREATE TABLE x(" + columns + "r)", std::move(table)},
                                 [](void* module) { delete static_cast<Module*>(module); }) != SQLITE_OK) {
        connection.fail();
    }
    connection.execute(fmt::format("CREATE VIRTUAL TABLE {0} USING {0}", name));
}

} // namespace redoscope::logminer
