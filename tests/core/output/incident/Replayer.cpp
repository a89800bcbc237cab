#include "tests/core/output/incident/Replayer.h"

#include "core/base/Text.h"
#include "tests/support/H2Replay.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace redoscope::test::incident {
namespace {

std::string columnList(const TableShape& shape, const Places& columns) {
    std::vector<std::string> names;
    for (const std::size_t column : columns) {
        names.push_back(enquote(shape.columns[column].name, '"'));
    }
    return join(names, ", ");
}

std::string createTable(const TableShape& shape, const Places& columns, Constraints constraints) {
    static const std::map<DataType, std::string_view> types{
        {DataType::Number, "number(10)"}, {DataType::Varchar2, "varchar2(100)"}, {DataType::Date, "date"}};
    std::string sql = fmt::format("create table {} (ROWID varchar2(18) invisible", shape.name);
    for (const std::size_t column : columns) {
        sql += fmt::format(", {} {}", columnList(shape, {column}), types.at(shape.columns[column].type));
    }
    if (constraints != Constraints::None && !shape.primaryKey.empty()) {
        sql += fmt::format(", primary key ({})", columnList(shape, shape.primaryKey));
    }
    if (constraints == Constraints::All && !shape.uniqueKey.empty()) {
        sql += fmt::format(", unique ({})", columnList(shape, shape.uniqueKey));
    }
    for (const Link& link : constraints == Constraints::All ? shape.links : std::vector<Link>()) {
        sql += fmt::format(", foreign key ({}) references {} (ID) on delete {}", columnList(shape, {link.column}),
                           shapeOf(link.parent).name, toString(link.rule));
    }
    return sql + ");\n";
}

std::string fillTable(const History& history, ShopTable table, const Rows& rows) {
    std::vector<std::string> tuples;
    for (const auto& [number, row] : rows) {
        std::string tuple = enquote(history.rowIds.at(number), '\'');
        for (const std::size_t column : history.columns[table]) {
            tuple += ", " + (row[column] ? enquote(*row[column], '\'') : "null");
        }
        tuples.push_back('(' + tuple + ')');
    }
    const TableShape& shape = shapeOf(table);
    return rows.empty() ? ""
                        : fmt::format("insert into {} (ROWID, {}) values {};\n", shape.name,
                                      columnList(shape, history.columns[table]), join(tuples, ", "));
}

Fields fieldsOf(const TableShape& shape, const nlohmann::json& row) {
    Fields fields;
    for (const ColumnShape& column : shape.columns) {
        fields.push_back(row.contains(column.name) ? Datum(row.at(column.name)) : std::nullopt);
    }
    return fields;
}

} // namespace

void Replayer::add(const History& history, const Tables& tables, Constraints constraints, std::string_view script) {
    std::string sql;
    for (const ShopTable table : shopTables) {
        if (!history.columns[table].empty()) {
            sql += createTable(shapeOf(table), history.columns[table], constraints);
            sql += fillTable(history, table, tables[table]);
        }
    }
    m_folder.write(fmt::format("{}-tables.sql", m_scripts), sql);
    m_folder.write(fmt::format("{}-script.sql", m_scripts), script);
    ++m_scripts;
}

std::vector<Replayed> Replayer::run() const {
    const ProcessResult result =
        runWithH2({sourcePath("tests/core/output/incident/Replayer.java"), m_folder.path(), std::to_string(m_scripts)});
    const std::vector<std::string> lines = result.lines();
    if (result.status != 0 || lines.size() != m_scripts) {
        throw std::runtime_error("H2 failed: " + abbreviated(result.errors, 2000));
    }
    std::vector<Replayed> all;
    for (const std::string& line : lines) {
        const auto json = nlohmann::json::parse(line);
        Replayed& replayed = all.emplace_back();
        if (json.contains("stop")) {
            replayed.stop = json.at("stop");
        }
        for (const ShopTable table : shopTables) {
            for (const nlohmann::json& row : json.value(shapeOf(table).name, nlohmann::json::array())) {
                replayed.tables[table].push_back(fieldsOf(shapeOf(table), row));
            }
        }
    }
    return all;
}

} // namespace redoscope::test::incident
