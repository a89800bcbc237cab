#include "core/dictionary/loader/DictionaryLoader.h"
#include "core/dictionary/native/DictionaryFile.h"
#include "tests/benchmarks/Bench.h"

#include <fmt/core.h>

#include <array>

namespace redoscope::benchmark {
namespace {

constexpr std::uint32_t tableCount = 200'000;
constexpr std::uint32_t ownerCount = 200;
constexpr std::uint32_t firstObject = 100'000;

struct SampleColumn {
    std::string_view name;
    /// From DATA_TYPE to DEFAULT_LENGTH.
    std::string_view type;
};

constexpr auto columns = std::to_array<SampleColumn>({
    {"ID", R"("NUMBER","",22,12,0,N,)"},
    {"ORGANIZATION_ID", R"("NUMBER","",22,,,N,)"},
    {"NAME", R"("VARCHAR2","",240,,,N,)"},
    {"DESCRIPTION", R"("VARCHAR2","",4000,,,Y,)"},
    {"STATUS", R"("CHAR","",1,,,N,3)"},
    {"AMOUNT", R"("NUMBER","",22,18,2,Y,)"},
    {"CURRENCY_CODE", R"("VARCHAR2","",3,,,Y,)"},
    {"EFFECTIVE_START_DATE", R"("DATE","",7,,,Y,)"},
    {"EFFECTIVE_END_DATE", R"("DATE","",7,,,Y,)"},
    {"ATTRIBUTE_CATEGORY", R"("NVARCHAR2","",60,,,Y,)"},
    {"GUID", R"("RAW","",16,,,Y,)"},
    {"CREATED_BY", R"("NUMBER","",22,15,0,N,)"},
    {"CREATION_DATE", R"x("TIMESTAMP(6)","",11,,6,N,)x"},
    {"LAST_UPDATED_BY", R"("NUMBER","",22,15,0,N,)"},
    {"LAST_UPDATE_DATE", R"x("TIMESTAMP(6) WITH TIME ZONE","",13,,6,N,)x"},
});

template <typename Value>
Value valueOrThrow(Result<Value> result) {
    if (!result) {
        throw std::runtime_error(result.error().message());
    }
    if constexpr (!std::is_void_v<Value>) {
        return std::move(*result);
    }
}

/// As the export script spools it. Each table has a primary key with its index.
void writeExport(Output& output) {
    const auto forEachTable = [&](const auto& record) {
        for (std::uint32_t table = 0; table < tableCount; ++table) {
            const std::string owner = fmt::format("APP{}", table % ownerCount);
            const std::string name = fmt::format("BUSINESS_TABLE_{}", table);
            output.write(record(firstObject + 2 * table, fmt::format(R"("{}","{}")", owner, name),
                                fmt::format(R"("{}","{}_PK")", owner, name), fmt::format(R"("{}_PK")", name)));
        }
    };
    using Text = const std::string&;
    output.write("redoscope-dictionary,1\nsource,\"Redoscope export\",\"\",snapshot\nlocale,873,2000,\"+00:00\"\n");
    forEachTable([](std::uint32_t id, Text table, Text index, Text /*key*/) {
        return fmt::format("dba-object,{0},{0},TABLE,{2},\"\"\ndba-object,{1},{1},INDEX,{3},\"\"\n", id, id + 1, table,
                           index);
    });
    forEachTable([](std::uint32_t /*id*/, Text table, Text /*index*/, Text /*key*/) {
        std::string lines;
        for (std::size_t i = 0; i < columns.size(); ++i) {
            lines += fmt::format("dba-column,{0},\"{1}\",{2},{2},{2},{3},NO,NO\n", table, columns[i].name, i + 1,
                                 columns[i].type);
        }
        return lines;
    });
    forEachTable([](std::uint32_t /*id*/, Text table, Text index, Text /*key*/) {
        return fmt::format("dba-index,{},{},NORMAL\n", index, table);
    });
    forEachTable([](std::uint32_t /*id*/, Text table, Text /*index*/, Text key) {
        return fmt::format("dba-unique-index-column,{},{},1,\"ID\"\n", table, key);
    });
    forEachTable([](std::uint32_t /*id*/, Text table, Text /*index*/, Text key) {
        return fmt::format("dba-constraint-column,{},P,{},1,\"ID\",VALIDATED,\"\",\"\",\n", table, key);
    });
    output.write("end,,\n");
}

Dictionary loadAndCheck(const std::string& path) {
    LoadedDictionary loaded = loadDictionary({path});
    if (!loaded.problems.empty()) {
        throw std::runtime_error(loaded.problems.front().message());
    }
    std::size_t found = 0;
    for (const auto& [id, table] : loaded.dictionary.sources().front()->tables) {
        found += table->primaryKey.empty() ? 0 : table->columns.size();
    }
    if (found != tableCount * columns.size()) {
        throw std::runtime_error(fmt::format("{} gave only {} columns", path, found));
    }
    return std::move(loaded.dictionary);
}

void measureLoad(std::string_view form, const std::string& path) {
    Bench::measure(fmt::format("{} ({} MB)", form, std::filesystem::file_size(path) >> 20), [&] {
        // It is kept until the process ends, since freeing it is no part of loading.
        static const Dictionary loaded = loadAndCheck(path);
    });
}

} // namespace

void dictionary(const Bench& bench) {
    const std::string exported = bench.scratchPath("exported.txt");
    const auto exportFile = valueOrThrow(createFile(exported));
    writeExport(*exportFile);
    valueOrThrow(exportFile->finish());
    measureLoad("as the script exports it", exported);

    const std::string saved = bench.scratchPath("saved.txt");
    Bench::runApart([&] {
        const auto savedFile = valueOrThrow(createFile(saved));
        writeDictionaryFile(loadAndCheck(exported), *savedFile);
        valueOrThrow(savedFile->finish());
    });
    measureLoad("as Redoscope saves it", saved);
}

} // namespace redoscope::benchmark
