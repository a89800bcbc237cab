#include "ui/shell/commands/ExportCommands.h"

#include "ui/shared/base/CommandRegistry.h"
#include "ui/shared/saving/FileSaver.h"

#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QTableView>
#include <QTreeView>

namespace redoscope::ui {
namespace {

/// The action of this name in the widget or its nearest ancestor; null if there is none.
QAction* offerAround(const QWidget* widget, const char* name) {
    for (; widget != nullptr; widget = widget->parentWidget()) {
        for (QAction* action : widget->actions()) {
            if (action->objectName() == QLatin1String(name)) {
                return action;
            }
        }
    }
    return nullptr;
}

void addCommand(const Context& context, QWidget& workspace, const char* name, const char* offer, const QString& text,
                const QString& keys) {
    QAction* command = context.commands.add(MenuGroup::FileExport, name, text, keys);
    command->setEnabled(false);
    // The window keeps its focus widget while a menu is open.
    const auto current = [&workspace, offer] { return offerAround(workspace.window()->focusWidget(), offer); };
    QObject::connect(qApp, &QApplication::focusChanged, &workspace,
                     [command, current] { command->setEnabled(current() != nullptr); });
    QObject::connect(command, &QAction::triggered, &workspace, [current] {
        if (QAction* action = current()) {
            action->trigger();
        }
    });
}

} // namespace

void addExportCommands(const Context& context, QWidget& workspace) {
    for (QAbstractItemView* view : workspace.findChildren<QAbstractItemView*>()) {
        const bool isTable = qobject_cast<QTableView*>(view) != nullptr || qobject_cast<QTreeView*>(view) != nullptr;
        if (isTable && offerAround(view, "exportTable") == nullptr) {
            context.saver.offerExport(view->accessibleName().toLower(), *view);
        }
    }
    addCommand(context, workspace, "exportFocusedTable", "exportTable", FileSaver::tr("Export This &Table…"),
               FileSaver::tr("Ctrl+Shift+E"));
    addCommand(context, workspace, "saveFocusedChart", "savePicture", FileSaver::tr("Save This Chart as &PNG…"), {});
}

} // namespace redoscope::ui
