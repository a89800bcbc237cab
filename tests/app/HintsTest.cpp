#include "core/synthetic/Sample.h"
#include "tests/support/CommandLine.h"
#include "tests/support/TestFiles.h"

#include <gmock/gmock.h>

namespace redoscope::test {
namespace {

class Hints : public testing::Test {
protected:
    Hints() { synthetic::writeSample(m_folder.path()).value(); }

    /// What it says about the sample and its dictionary.
    std::string said(std::vector<std::string> arguments) const {
        arguments.insert(arguments.end(), {"--no-cache", "--dictionary", m_folder.path(), m_folder.path()});
        const ProcessResult result = runCli(std::move(arguments));
        EXPECT_EQ(result.status, 0);
        return result.errors;
    }

    TemporaryFolder m_folder;
};

TEST_F(Hints, DictionaryAmongTheLogsIsPointedOutUnlessNamed) {
    EXPECT_THAT(runCli({"transactions", m_folder.path()}).errors, testing::HasSubstr("lies among the logs"));
    EXPECT_EQ(said({"transactions"}), "");
}

TEST_F(Hints, EmptyResultNamesTheSlip) {
    using testing::HasSubstr;
    for (std::vector<std::string> command : {std::vector<std::string>{"changes"}, {"transactions"}, {"stats"}}) {
        command.insert(command.end(), {"--filter", "user = 'dave' and table = 'SHOP.ORDRS'"});
        const std::string errors = said(command);
        EXPECT_THAT(errors, HasSubstr("has the table ORDRS (did you mean ORDERS?)")) << command.front();
        EXPECT_THAT(errors, testing::Not(HasSubstr("has the user")));
    }
    EXPECT_THAT(said({"changes", "--end-time", "2020-01-02"}), HasSubstr("outside the logs"));
    EXPECT_EQ(said({"changes", "--filter", "table = 'ORDERS' and old.id = 3"}), "redoscope-cli: nothing matches\n");
}

TEST_F(Hints, NoneForRowsOrForPrograms) {
    EXPECT_EQ(said({"transactions", "--filter", "user in ('DAVE', 'NOBODY')"}), "");
    EXPECT_EQ(said({"changes", "--format", "jsonl", "--filter", "user = 'NOBODY'"}), "");
}

TEST(CommandName, IsExplainedWhenMissingOrWrong) {
    const ProcessResult misspelt = runCli({"chnages", "arch"});
    EXPECT_EQ(misspelt.status, 2);
    EXPECT_THAT(misspelt.errors, testing::HasSubstr("'chnages' is none (did you mean changes?)"));
    EXPECT_THAT(runCli({"arch"}).errors, testing::HasSubstr("'arch' is none\n"));
    const ProcessResult bare = runCli({});
    EXPECT_EQ(bare.status, 2);
    EXPECT_EQ(bare.errors, runCli({"--help"}).output);
}

} // namespace
} // namespace redoscope::test
