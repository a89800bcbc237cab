#include "tests/fuzz/Scenarios.h"

#include "core/synthetic/DictionaryBuild.h"
#include "core/synthetic/RandomWorkload.h"
#include "tests/support/Pets.h"

#include <array>

namespace redoscope::fuzz {
namespace {

synthetic::SyntheticLogs loggedDdl() {
    test::Pets pets;
    synthetic::DataDictionary dictionary(pets.db);
    dictionary.createTable(pets.ann, pets.table);
    pets.insertRows(1, 1);
    dictionary.addColumn(pets.ann, pets.table, {"BORN", DataType::Date});
    dictionary.renameColumn(pets.ann, pets.table, "NAME", "TITLE");
    dictionary.dropColumn(pets.ann, pets.table, "LEGS");
    dictionary.addPartition(pets.ann, pets.table, "P1", ObjectId{99000});
    dictionary.truncate(pets.ann, pets.table, DataObjectId{99001});
    dictionary.dropTable(pets.ann, pets.table);
    return pets.db.finish();
}

synthetic::SyntheticLogs dictionaryBuild() {
    test::Pets pets;
    synthetic::DataDictionary dictionary(pets.db);
    dictionary.preload(pets.table);
    synthetic::DictionaryBuild(pets.db, {.seed = false}).write(pets.ann, dictionary.entries());
    return pets.db.finish();
}

synthetic::SyntheticLogs logsOfScenario(std::size_t number) {
    if (number + 2 >= scenarioCount) {
        return number + 1 == scenarioCount ? dictionaryBuild() : loggedDdl();
    }
    return synthetic::runRandomWorkload({.seed = number + 1,
                                         .steps = 50,
                                         .oldReleases = true,
                                         .logSwitches = false,
                                         .onlineLogs = false,
                                         .rac = false});
}

} // namespace

const Scenario& scenario(std::size_t number) {
    static std::array<std::optional<Scenario>, scenarioCount> made;
    std::optional<Scenario>& wanted = made.at(number);
    if (!wanted) {
        synthetic::SyntheticLogs logs = logsOfScenario(number);
        Dictionary dictionary = test::dictionaryOf(logs);
        wanted = Scenario{std::move(logs), std::move(dictionary)};
    }
    return *wanted;
}

synthetic::SyntheticLogs tinyLogs(const synthetic::DatabaseOptions& options, bool switchLog) {
    test::Pets pets(options);
    const synthetic::Row cat = pets.ann.insert(pets.table, {1, "Tom", 4});
    pets.ann.commit();
    if (switchLog) {
        pets.db.switchLog();
    }
    pets.ann.update(cat, {{"NAME", "O'Malley"}, {"LEGS", "3.5"}});
    const synthetic::Savepoint before = pets.ann.savepoint();
    pets.ann.remove(cat);
    pets.ann.rollbackTo(before);
    pets.ann.commit();
    return pets.db.finish();
}

} // namespace redoscope::fuzz
