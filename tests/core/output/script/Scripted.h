#pragma once

#include "tests/support/Pets.h"

#include <map>

namespace redoscope::test {

inline const ScriptOptions plainRedo{.dialect = ScriptDialect::Plain};
inline const ScriptOptions plainUndo{.direction = ScriptDirection::Undo, .dialect = ScriptDialect::Plain};

inline Selection where(std::string_view filter) {
    return {.filter = Filter::parse(filter).value()};
}

/// The scenario's dictionary, with what a checkpoint file cannot say.
inline Dictionary dictionaryWith(const synthetic::SyntheticLogs& logs,
                                 const std::function<void(TableDefinition&)>& edit) {
    const Dictionary plain = dictionaryOf(logs);
    Dictionary dictionary;
    for (const auto& original : plain.sources()) {
        DictionarySource source = *original;
        std::map<const TableDefinition*, std::shared_ptr<TableDefinition>> edited;
        for (auto& [id, table] : source.tables) {
            auto& copy = edited[table.get()];
            if (copy == nullptr) {
                copy = std::make_shared<TableDefinition>(*table);
                edit(*copy);
            }
            table = copy;
        }
        dictionary.add(std::move(source));
    }
    return dictionary;
}

inline const Selection annsWork = where("user = 'ANN'");

inline ScriptOptions undoWith(ConflictPolicy policy) {
    ScriptOptions options = plainUndo;
    options.conflicts = policy;
    return options;
}

/// The codes of the verdict's reasons, the gravest first, with spaces between.
inline std::string reasonsOf(const Mined::Script& script) {
    std::string codes;
    for (const Problem& reason : script.report.verdict.reasons) {
        codes.append(codes.empty() ? "" : " ").append(reason.kind->code);
    }
    return codes;
}

/// A DBA runs DDL on the pets.
inline void runDdl(Pets& pets, const std::string& text) {
    pets.db.connect({.user = "DBA"}).executeDdl({.text = text, .owner = "ZOO", .objectName = "PETS"});
}

/// The pets as they are after a MOVE or a TRUNCATE.
inline synthetic::Table& sameTableIn(Pets& pets, DataObjectId segment) {
    return pets.db.createTable("ZOO", "PETS", {{"ID"}, {"NAME", DataType::Varchar2}, {"LEGS"}}, {"ID"},
                               {.objectId = pets.table.schema().objectId, .dataObjectId = segment});
}

/// With a dictionary from before sameTableIn(), which made the scenario's last table.
inline Mined minedWithoutTwin(synthetic::SyntheticLogs logs) {
    logs.schema.tables.pop_back();
    return Mined(logs);
}

/// Pets with toys, whose second column refers to their pet.
struct PetsWithToys : Pets {
    explicit PetsWithToys(synthetic::DatabaseOptions options = {})
        : Pets(std::move(options)), toys(db.createTable("ZOO", "TOYS", {{"ID"}, {"PET"}}, {"ID"})),
          bob(db.connect({.user = "BOB"})) {}

    /// Ends the scenario.
    std::unique_ptr<Mined> mine(DeleteRule rule = DeleteRule::Cascade) {
        const auto logs = db.finish();
        return std::make_unique<Mined>(catalogueOf(logs.files),
                                       dictionaryWith(logs, [rule](TableDefinition& definition) {
                                           if (definition.name == "TOYS") {
                                               definition.foreignKeys = {{"FK", {2}, "ZOO", "PETS", {"ID"}, rule}};
                                           }
                                       }));
    }

    synthetic::Table& toys;
    synthetic::Session& bob;
};

} // namespace redoscope::test
