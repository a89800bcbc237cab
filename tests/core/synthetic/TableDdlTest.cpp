#include "core/synthetic/TableDdl.h"

#include "tests/core/synthetic/Scenario.h"

namespace redoscope::synthetic {
namespace {

struct Reshaped {
    explicit Reshaped(TableOptions options = {})
        : table(db.createTable("APP", "T", textColumns(3), {"ID"}, std::move(options))) {
        dictionary.preload(table);
    }

    Database db;
    DataDictionary dictionary{db};
    Table& table;
    Session& session = db.connect();
    TableDdl ddl{dictionary, session};
};

TEST(TableDdl, TruncateGivesTheOldSlotsToRowsOfANewSegment) {
    Reshaped app;
    const RowId old = app.session.insert(app.table, {1, "a"}).rowId().value();
    app.ddl.truncate(app.table);
    EXPECT_TRUE(app.table.rows().empty());
    const RowId fresh = app.session.insert(app.table, {2, "b"}).rowId().value();
    EXPECT_EQ(fresh.address, old.address);
    EXPECT_NE(fresh.dataObject, old.dataObject);
    EXPECT_EQ(app.db.finish().schema.tables.back().dataObjectId, old.dataObject);
}

TEST(TableDdl, RowsTakeTheNewShapeWhereverTheyAreCut) {
    const std::string text(70, 'x');
    for (const std::string column : {"A", "B", "C"}) {
        Reshaped app({.pieceBytes = 40, .cutColumns = true});
        const Row row = app.table.preload({1, text + 'A', text + 'B', text + 'C'});
        std::vector<Cell> expected = row.values();
        expected.erase(expected.begin() + (app.table.schema().columnNumber(column) - 1));
        app.ddl.dropColumn(app.table, column);
        EXPECT_EQ(row.values(), expected);

        app.ddl.addColumn(app.table, {"D"});
        app.ddl.renameColumn(app.table, "D", "E");
        app.session.update(row, {{"E", 5}});
        expected.emplace_back(encodeNumber("5"));
        EXPECT_EQ(row.values(), expected);
    }
}

TEST(TableDdl, DropColumnLogsEachRowThatStoresTheColumn) {
    SKIP_WITHOUT_SHARED_FILES();
    Reshaped app;
    app.table.preload({1, "a", "b"});
    app.table.preload({2, "a", std::nullopt, "c"});
    app.table.preload({3, "a"});
    app.ddl.dropColumn(app.table, "B");
    EXPECT_EQ(dataOpcodes(app.db.finish()), "24.1 11.14 11.14 11.3 11.5 11.5 11.5");
}

TEST(TableDdl, RefusesWhatOracleWould) {
    Reshaped app;
    EXPECT_THROW(app.ddl.dropColumn(app.table, "ID"), std::invalid_argument);
    Session& other = app.db.connect();
    other.remove(app.table.preload({1}));
    EXPECT_THROW(app.ddl.truncate(app.table), std::logic_error);
    other.commit();
    EXPECT_NO_THROW(app.ddl.truncate(app.table));
}

} // namespace
} // namespace redoscope::synthetic
