#include "ui/shell/window/Menus.h"

#include "ui/shared/base/CommandRegistry.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/document/Document.h"
#include "ui/shared/filter/FilterBar.h"
#include "ui/shared/filter/GoToBox.h"
#include "ui/shell/commands/Actions.h"
#include "ui/shell/commands/LanguageMenu.h"
#include "ui/shell/start/RecentList.h"

#include <QActionGroup>
#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

namespace redoscope::ui {

void Menus::fillMenuBar(QMainWindow& window, const Context& context, const Actions& actions, RecentList& recent,
                        const QList<QAction*>& paneToggles) {
    const auto addGroup = [](QMenu* menu, const QList<QAction*>& group) {
        menu->addSeparator();
        menu->addActions(group);
    };
    const auto registered = [&](MenuGroup group) { return context.commands.inGroup(group); };

    QMenu* file = window.menuBar()->addMenu(tr("&File"));
    file->addActions({actions.openFiles, actions.openFolder});
    QMenu* recentMenu = file->addMenu(tr("Open &Recent"));
    file->addAction(actions.openSample);
    addGroup(file, registered(MenuGroup::FileLogs));
    addGroup(file, registered(MenuGroup::FileCase));
    addGroup(file, QList{actions.exportScript, actions.exportUndoScript} + registered(MenuGroup::FileExport));
    addGroup(file, {actions.reload, actions.closeLogs, actions.quit});
    QObject::connect(recentMenu, &QMenu::aboutToShow, &recent, [recentMenu, &recent] {
        recentMenu->clear();
        for (const RecentList::Entry& entry : recent.entries()) {
            recentMenu->addAction(withoutMnemonics(tr("%1, in %2").arg(entry.name(), entry.folder())), &recent,
                                  [&recent, entry] { Q_EMIT recent.chosen(entry.request()); });
        }
        recentMenu->addSeparator();
        recentMenu->addAction(tr("&Clear the List"), &recent, &RecentList::clear)
            ->setEnabled(!recent.entries().isEmpty());
    });

    QMenu* view = window.menuBar()->addMenu(tr("&View"));
    view->addActions({actions.showTransactions, actions.showChanges, actions.showProblems, actions.showDictionary});
    view->addActions(registered(MenuGroup::ViewTabs));
    addGroup(view, QList{actions.editFilter, actions.showSystemChanges} + registered(MenuGroup::ViewLists));
    addGroup(view, registered(MenuGroup::ViewDetails));
    view->addSeparator();
    view->addMenu(tr("T&imeline"))->addActions(registered(MenuGroup::ViewTimeline));
    view->addMenu(tr("Pa&nes"))->addActions(paneToggles);
    view->addAction(actions.resetLayout);
    view->addMenu(tr("T&heme"))->addActions(actions.themes->actions());
    view->addMenu(new LanguageMenu(view));

    window.menuBar()->addMenu(tr("&Go"))->addActions(registered(MenuGroup::Go));
    window.menuBar()->addMenu(tr("&Answers"))->addActions(registered(MenuGroup::Answers));

    QMenu* restore = window.menuBar()->addMenu(tr("&Restore"));
    for (const char* name : {"restoreTable", "restoreColumn", "restoreDeleted", "restoreVersion"}) {
        restore->addAction(&context.commands[name]);
    }

    QMenu* dictionary = window.menuBar()->addMenu(tr("&Dictionary"));
    dictionary->addActions({actions.loadDictionary, actions.unloadDictionaries, actions.saveExportScript});
    addGroup(dictionary, {actions.showUnnamed, actions.nameTable, actions.saveNames});

    QMenu* help = window.menuBar()->addMenu(tr("&Help"));
    help->addActions({actions.manual, actions.commonJobs});
    addGroup(help, {actions.about});
}

QToolBar* Menus::createToolBar(const Context& context, const Actions& actions) {
    auto* bar = new QToolBar(tr("Toolbar"));
    bar->setMovable(false);
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->addActions({actions.openFiles, actions.openFolder, actions.loadDictionary, actions.exportUndoScript});
    for (const char* name : {"goBack", "goForward"}) {
        bar->addAction(&context.commands[name]);
        static_cast<QToolButton*>(bar->widgetForAction(bar->actions().back()))
            ->setToolButtonStyle(Qt::ToolButtonIconOnly);
    }
    auto* filter = new FilterBar(context);
    filter->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(filter);
    bar->addWidget(new GoToBox(context));
    bar->addAction(actions.showSystemChanges);
    QObject::connect(actions.editFilter, &QAction::triggered, filter,
                     [filter] { filter->setFocus(Qt::ShortcutFocusReason); });
    return bar;
}

} // namespace redoscope::ui
