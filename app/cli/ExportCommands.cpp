#include "app/cli/Commands.h"
#include "core/base/Text.h"
#include "core/model/import/Import.h"
#include "core/synthetic/Sample.h"

namespace redoscope::cli {
namespace {

class SampleCommand final : public Command {
public:
    SampleCommand() : Command("sample", "Write the synthetic sample logs and their dictionary") {}

    void declare(Options& options) override {
        options.text("FOLDER", "TEXT", "It is created if need be", options.arguments().outputFile).required();
    }

    bool opensInputsItself() const override { return true; }
    ExitStatus run(Job& job) override {
        const auto paths = synthetic::writeSample(job.arguments().outputFile);
        if (!paths) {
            return job.fail(paths.error().message());
        }
        for (const std::string& path : *paths) {
            job.output().write(printable(path) + '\n');
        }
        return job.finish();
    }
};

class ExportScriptCommand final : public Command {
public:
    ExportScriptCommand() : Command("export-script", "Print a script that exports V$LOGMNR_CONTENTS for import") {}

    void declare(Options& options) override {
        options
            .choice<std::string_view>("CLIENT", "sqlplus for Oracle, disql for Dameng",
                                      {{"sqlplus", sqlPlusExportScript()}, {"disql", disqlExportScript()}}, m_script)
            .required();
        options.output("Write here");
    }

    bool opensInputsItself() const override { return true; }

    ExitStatus run(Job& job) override {
        return job.writeAndFinish([&](Output& output) { output.write(m_script); });
    }

private:
    std::string_view m_script;
};

} // namespace

void addExportCommands(Commands& commands) {
    commands.push_back(std::make_unique<SampleCommand>());
    commands.push_back(std::make_unique<ExportScriptCommand>());
}

} // namespace redoscope::cli
