#include "core/base/io/OutputFile.h"
#include "core/dictionary/loader/DictionaryLoader.h"
#include "core/dictionary/native/DictionaryFile.h"
#include "core/synthetic/Database.h"
#include "core/synthetic/DictionaryFiles.h"
#include "tests/fuzz/Consumers.h"
#include "tests/fuzz/FuzzTargets.h"
#include "tests/fuzz/Scenarios.h"
#include "tests/fuzz/TextSeeds.h"
#include "tests/support/Mined.h"
#include "tests/support/TestFiles.h"

// The input is one file or a pair of them, as its parts. The loader tells the format from the content.

namespace redoscope::fuzz {
namespace {

std::string savedForm(const Dictionary& dictionary) {
    StringOutput output;
    writeDictionaryFile(dictionary, output);
    return output.text();
}

bool runDictionary(std::string_view input) {
    const test::TemporaryFolder folder;
    const auto parts = partsOf(input);
    std::vector<std::string> paths{folder.write("first", parts.front())};
    if (parts.size() > 1) {
        paths.push_back(folder.write("second", parts.back()));
    }
    // One encoding with several bytes to a letter, and one that is not built on ASCII.
    for (const char* encoding : {"GB18030", "UTF-16LE"}) {
        useProblems(loadDictionary(paths, {.encoding = encoding}).problems);
    }
    const LoadedDictionary loaded = loadDictionary(paths);
    useProblems(loaded.problems);
    if (loaded.dictionary.sources().empty()) {
        return false;
    }
    const LoadedDictionary again = loadDictionary({folder.write("saved", savedForm(loaded.dictionary))});
    require(again.dictionary.sources().size() == loaded.dictionary.sources().size(), "what was saved can be loaded");
    return true;
}

Seeds dictionarySeeds() {
    const auto sample = [](const std::string& name) {
        return test::readFile(test::sourcePath("tests/core/dictionary/samples/" + name));
    };
    const std::string sheet = "Object Id;data_type;Column_Name;con_id;table_name;owner;segment_column_id\n"
                              "7;timestamp(3) with time zone;AT;3;T;A;1\n8;number(5,2);ID;4;U;B;1\n";
    const std::string spool =
        "SQL> select * from both;\n\n"
        " OBJECT_ID OWNER TABLE_NAME COLUMN_NAME DATA_TYPE SEGMENT_COLUMN_ID\n"
        "---------- ----- ---------- ----------- --------- -----------------\n"
        "         7 A     T          ID          NUMBER                    1\n"
        "         7 A     T          NAME        VARCHAR2                  2\n\n2 rows selected.\n";
    Seeds seeds{sample("exported-v1.txt"),
                sample("saved-v1.txt"),
                sample("flat-file.ora"),
                joinParts({sample("objects.csv"), sample("columns.csv")}),
                sheet,
                spool,
                std::string(R"({"results":[{"items":[{"object_id":7,"table_name":"T","column_name":"A",)") +
                    R"("data_type":"DATE","segment_column_id":1,"data_scale":null}]}]})",
                markedUtf16(sheet),
                gzipped(sheet)};

    synthetic::Database database({.pluggableDatabases = {"PDB"}});
    database.createTable("A", "T", {{"ID", DataType::Number}, {"DOC", DataType::Clob}}, {"ID"});
    database.createTable("A", "U", {{"ID", DataType::Number}}, {"ID"}, {.indexOrganized = true});
    for (const synthetic::SyntheticLogs& logs : {tinyLogs(), database.finish()}) {
        const auto lists = synthetic::myLogFiles(logs.schema);
        seeds.push_back(joinParts({lists.at(0).text, lists.at(1).text}));
        seeds.push_back(synthetic::checkpointFiles(logs.schema).at(0).text);
        seeds.push_back(savedForm(test::dictionaryOf(logs)));
    }
    return seeds;
}

} // namespace

const Target dictionaries{"dictionaries", runDictionary, dictionarySeeds, 8U << 10};

} // namespace redoscope::fuzz
