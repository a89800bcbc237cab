#include "core/base/Text.h"
#include "core/dictionary/native/DictionaryFile.h"
#include "tests/core/dictionary/DictionarySamples.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>

namespace redoscope::test {
namespace {

/// One row that stands for those of all views, by the expressions that the script selects.
using Row = std::map<std::string_view, std::string_view>;

Row sampleRow() {
    return {{"dbid", "77"},
            {"name", "PROD"},
            {"current_scn", "5000"},
            {"thread#", "2"},
            {"con_id", "3"},
            {"con_uid", "88"},
            {"nls_charset_id(d.value)", "178"},
            {"nls_charset_id(n.value)", "871"},
            {"dbtimezone", "UTC"},
            {"user_id", "110"},
            {"username", "SHOP"},
            {"object_id", "501"},
            {"data_object_id", "601"},
            {"object_type", "TABLE"},
            {"owner", "SHOP"},
            {"table_owner", "SHOP"},
            {"object_name", "ORDERS"},
            {"subobject_name", ""},
            {"table_name", "ORDERS"},
            {"column_name", "TOTAL"},
            {"segment_column_id", "4"},
            {"internal_column_id", "6"},
            {"column_id", "5"},
            {"data_type", "NUMBER"},
            {"data_type_owner", ""},
            {"data_length", "22"},
            {"data_precision", "9"},
            {"data_scale", "2"},
            {"nullable", "N"},
            {"default_length", "3"},
            {"hidden_column", "YES"},
            {"virtual_column", "NO"},
            {"char_used", ""},
            {"char_length", "0"},
            {"key_columns", "7"},
            {"iot_name", "ORDERS"},
            {"index_name", "BY_TOTAL"},
            {"index_type", "IOT - TOP"},
            {"column_position", "1"},
            {"constraint_type", "R"},
            {"constraint_name", "TO_SUMS"},
            {"position", "1"},
            {"validated", "VALIDATED"},
            {"r_owner", "HR"},
            {"r_constraint_name", "SUMS_PK"},
            {"delete_rule", "SET NULL"},
            {"altered", "2026-03-07:01:44:38"},
            {"secondary", "N"},
            {"maintained", ""},
            {"log_owner", "SHOP"},
            {"log_table", "ORDERS"},
            {"segment_name", "LOB1"},
            {"trigger_name", "STAMP"},
            {"trigger_type", "AFTER STATEMENT"},
            {"trim(triggering_event)", "DELETE"}};
}

/// Works out a concatenation of literals and columns.
std::string evaluate(std::string_view expression, const Row& row) {
    std::string line;
    for (std::string_view term : split(expression, '|')) {
        term = trim(term);
        if (term.starts_with('\'')) {
            line += term.substr(1, term.size() - 2);
        } else if (!term.empty()) {
            if (term.starts_with("translate(")) {
                term = term.substr(0, term.find(',')).substr(term.find('(') + 1);
            }
            line += row.at(term.substr(term[1] == '.' ? 2 : 0));
        }
    }
    return line;
}

/// What SQL*Plus would spool if each query found one row.
std::string simulatedSpool(const Row& values = sampleRow()) {
    std::string spool;
    std::optional<std::string> expression;
    bool spooling = false;
    for (const std::string_view line : split(dictionaryExportScript(), '\n')) {
        if (line.starts_with("spool ")) {
            spooling = line != "spool off";
        } else if (line.starts_with("prompt ") && spooling) {
            spool.append(line.substr(line.find(' ') + 1)).append("\n");
        } else if (line == "select replace(replace(asciistr(") {
            expression = "";
        } else if (trim(line) == R"(), chr(10), '\000A'), chr(13), '\000D'))") {
            Row row = values;
            // These two are about other objects than the table.
            if (expression->find("dba-overflow") != std::string::npos ||
                expression->find("dba-changed") != std::string::npos) {
                row["table_name"] = row["object_name"] = "OTHER";
            }
            spool += evaluate(*expression, row) + '\n';
            expression.reset();
        } else if (expression) {
            *expression += line;
        } else if (line == "union all select 'done' from dual;") {
            spool += "done\n";
        }
    }
    return spool;
}

TEST(ExportScript, LoaderFindsEachFieldWhereTheScriptPutsIt) {
    const auto loaded = loadText(simulatedSpool());
    ASSERT_EQ(problemsOf(loaded), "changed-during-export@d");
    EXPECT_EQ(loaded.problems.front().arguments.front(), "SHOP.OTHER");
    const std::string saved = savedText(loaded.dictionary);
    EXPECT_EQ(saved.substr(saved.find("database,")), R"(database,77,"PROD",,,5000
thread,2
container,3,88,"PROD"
locale,178,871,"UTC"
user,110,"SHOP"
table,"SHOP","ORDERS",index,7
altered,2026-03-07:01:44:38
oracle-maintained
column,4,"TOTAL",0,2,22,9,2,0,"",stored-as-lob encrypted default-not-stored identity identity-always not-null default
unique-key,4
foreign-key,"TO_SUMS",4,"","",SET NULL
trigger,"SHOP","STAMP","AFTER STATEMENT","DELETE"
for-object,501
end,14,
)");
}

TEST(ExportScript, LoaderFindsALengthInCharacters) {
    Row row = sampleRow();
    row["data_type"] = "VARCHAR2";
    row["char_used"] = "C";
    row["char_length"] = "11";
    const auto loaded = loadText(simulatedSpool(row));
    ASSERT_NE(tableOf(loaded, 501), nullptr);
    EXPECT_EQ(tableOf(loaded, 501)->columns.front().countsCharacters, true);
    EXPECT_EQ(tableOf(loaded, 501)->columns.front().characters, 11U);
}

TEST(ExportScript, OnlyReadsAndLeavesTheSessionOpen) {
    const std::vector<std::string_view> harmless{"set",    "whenever", "ttitle", "btitle", "clear",
                                                 "define", "undefine", "column", "spool",  "prompt"};
    bool inQuery = false;
    for (const std::string_view line : split(dictionaryExportScript(), '\n')) {
        const std::string_view command = line.substr(0, line.find(' '));
        EXPECT_TRUE(std::ranges::all_of(line, [](char character) { return character >= ' ' && character <= '~'; }));
        EXPECT_FALSE(line.ends_with('-')) << "SQL*Plus would join the next line to: " << line;
        if (inQuery || command == "select") {
            EXPECT_FALSE(line.empty()) << "a blank line ends a statement";
            EXPECT_EQ(std::ranges::count(line, '\'') % 2, 0) << line;
            inQuery = !line.ends_with(';');
        } else if (!line.empty() && command != "--") {
            EXPECT_EQ(std::ranges::count(harmless, command), 1) << line;
            EXPECT_EQ(line.find("exit"), std::string_view::npos) << "it would commit or roll back";
        }
    }
    EXPECT_FALSE(inQuery);
}

} // namespace
} // namespace redoscope::test
