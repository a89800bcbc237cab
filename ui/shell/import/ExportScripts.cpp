#include "ui/shell/import/ExportScripts.h"

#include "core/base/io/OutputFile.h"
#include "core/model/import/Import.h"
#include "ui/shared/base/CommandRegistry.h"
#include "ui/shared/saving/FileSaver.h"

#include <QAction>
#include <QCoreApplication>

namespace redoscope::ui {
namespace {

constexpr auto disqlCommand = "saveDisqlScript";

struct ExportScripts {
    Q_DECLARE_TR_FUNCTIONS(ExportScripts)
};

void addCommand(const Context& context, const char* name, const QString& text, const QString& fileName,
                std::string_view script) {
    FileSaver* saver = &context.saver;
    const auto save = [saver, script](const QString& path) {
        saver->save(path, [script](Output& output, const Job& /*job*/) { output.write(script); });
    };
    QObject::connect(context.commands.add(MenuGroup::FileExport, name, text), &QAction::triggered, saver, [=] {
        saver->askForPath(ExportScripts::tr("Save the LogMiner Export Script"), fileName,
                          {ExportScripts::tr("SQL script (*.sql)")}, save);
    });
}

} // namespace

void addExportScriptCommands(const Context& context) {
    addCommand(context, "saveSqlPlusScript", ExportScripts::tr("Save LogMiner Export Script for SQL*Plus…"),
               QStringLiteral("export-logminer-sqlplus"), sqlPlusExportScript());
    addCommand(context, disqlCommand, ExportScripts::tr("Save LogMiner Export Script for disql…"),
               QStringLiteral("export-logminer-disql"), disqlExportScript());
}

Banner::Message withScriptOffer(Banner::Message failure, const QWidget& place) {
    // The name of the command is the same in every language.
    auto* action = place.window()->findChild<QAction*>(disqlCommand);
    if (action != nullptr && failure.text.contains(u"export-script disql")) {
        failure.offers.push_back({ExportScripts::tr("Save the Script…"), [action] { action->trigger(); }});
    }
    return failure;
}

} // namespace redoscope::ui
