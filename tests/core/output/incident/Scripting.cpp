#include "tests/core/output/incident/Scripting.h"

#include "core/dictionary/loader/DictionaryLoader.h"
#include "core/dictionary/native/DictionaryFile.h"
#include "core/model/ddl/DictionaryFit.h"
#include "core/output/script/Script.h"
#include "core/synthetic/DictionaryFiles.h"
#include "tests/support/Mined.h"
#include "tests/support/TestFiles.h"

#include <algorithm>

namespace redoscope::test::incident {
namespace {

LoadedDictionary loadFiles(const std::vector<synthetic::TextFile>& files) {
    const TemporaryFolder folder;
    std::vector<std::string> paths;
    paths.reserve(files.size());
    for (const synthetic::TextFile& file : files) {
        paths.push_back(folder.write(file.name, file.text));
    }
    return loadDictionary(paths);
}

/// Adds what only our own export knows.
void addExportedFacts(TableDefinition& definition, const std::vector<PlayedDdl>& ddl) {
    const ShopTable table =
        *std::ranges::find(shopTables, definition.name, [](ShopTable each) { return shapeOf(each).name; });
    const TableShape& shape = shapeOf(table);
    for (const std::size_t column : shape.uniqueKey) {
        definition.uniqueKeys.push_back({static_cast<ColumnNumber>(column + 1)});
    }
    for (const Link& link : shape.links) {
        definition.foreignKeys.push_back({"FK_" + shape.columns[link.column].name,
                                          {static_cast<ColumnNumber>(link.column + 1)},
                                          shopOwner,
                                          shapeOf(link.parent).name,
                                          {"ID"},
                                          link.rule});
    }
    definition.alteredAt = toRedoTime({.year = 2025});
    for (const PlayedDdl& statement : ddl) {
        if (statement.table == table) {
            definition.alteredAt = statement.time;
        }
    }
}

synthetic::TextFile ownDictionaryFile(const Incident& incident) {
    const Dictionary checkpoints = loadFiles(synthetic::checkpointFiles(incident.schema)).dictionary;
    Dictionary dictionary;
    for (const auto& checkpoint : checkpoints.sources()) {
        DictionarySource source = *checkpoint;
        source.kind = "Redoscope export";
        const bool sawDdl =
            incident.circumstances.age != DictionaryAge::BeforeTheLogs && source.origin.container != ContainerId{4};
        for (auto& [id, table] : source.tables) {
            TableDefinition definition = *table;
            addExportedFacts(definition, sawDdl ? incident.history.ddl : std::vector<PlayedDdl>());
            table = std::make_shared<const TableDefinition>(std::move(definition));
        }
        dictionary.add(std::move(source));
    }
    StringOutput output;
    writeDictionaryFile(dictionary, output);
    return {"names.txt", output.text()};
}

std::vector<synthetic::TextFile> dictionaryFiles(const Incident& incident) {
    switch (incident.circumstances.source) {
    case NameSource::OwnFile:
        return {ownDictionaryFile(incident)};
    case NameSource::Checkpoint:
        return synthetic::checkpointFiles(incident.schema);
    case NameSource::Lists:
        return synthetic::myLogFiles(incident.schema);
    case NameSource::RedoBuild:
        break;
    }
    return {};
}

} // namespace

Scripting::Scripting(const Incident& incident) : m_moments(incident.moments), m_index(catalogueOf(incident.logs)) {
    LoadedDictionary loaded = loadFiles(dictionaryFiles(incident));
    buildIndex(m_index, {});
    LearnedDictionary learned = fitDictionary(m_index, loaded.dictionary);
    m_dictionary = std::move(learned.dictionary);
    m_dictionaryProblems = std::move(loaded.problems);
    std::ranges::copy(learned.problems, std::back_inserter(m_dictionaryProblems));
}

MadeScript Scripting::make(const Request& request) const {
    Selection selection{.filter = Filter::parse(request.filter()).value()};
    if (request.steps) {
        const Moment& first = m_moments.at(request.steps->first);
        const Moment& next = m_moments.at(request.steps->second);
        const RedoTime lastTime = fromWallClockSeconds(wallClockSeconds(next.time) - 1).value();
        selection.range = request.boundsAreTimes ? RedoRange{.firstTime = first.time, .lastTime = lastTime}
                                                 : RedoRange{.firstScn = first.scn, .lastScn = next.scn};
    }
    ScriptOptions options{
        .direction = request.direction, .dialect = ScriptDialect::Plain, .dictionaryProblems = m_dictionaryProblems};
    options.conflicts = request.conflicts.value_or(options.conflicts);

    const PreparedScript script = PreparedScript::prepare(m_index, m_dictionary, selection, options).value();
    StringOutput output;
    for (std::size_t part = 0; part < script.partCount(); ++part) {
        if (const auto written = script.write(part, output); !written) {
            throw std::runtime_error(written.error().message());
        }
    }
    return {script.report(), output.text()};
}

} // namespace redoscope::test::incident
