#include "core/synthetic/Database.h"
#include "tests/support/CommandLine.h"
#include "tests/support/TestFiles.h"

#include <gmock/gmock.h>

namespace redoscope::test {
namespace {

TEST(Manual, WriterExampleGivesLogsThatOpen) {
    using namespace redoscope::synthetic;

    Database db({.layout = {.release = Release::Oracle11, .byteOrder = ByteOrder::Big}});
    Table& pets = db.createTable("ZOO", "PETS", {{"ID", DataType::Number}, {"NAME", DataType::Varchar2}}, {"ID"});
    Session& ann = db.connect({.user = "ANN", .host = "desk7"});

    const Row cat = ann.insert(pets, {1, "Tom"});
    const Savepoint savepoint = ann.savepoint();
    ann.update(cat, {{"NAME", "Thomas"}});
    ann.rollbackTo(savepoint);
    db.switchLog();
    ann.commit();

    const SyntheticLogs logs = db.finish();

    const TemporaryFolder folder;
    logs.save(folder.path());
    EXPECT_THAT(runCli({"transactions", folder.path()}).output,
                testing::ContainsRegex("committed.*ANN.*1 partial rollback"));
}

} // namespace
} // namespace redoscope::test
