#include "ui/views/answers/AnswersTab.h"

#include "ui/shared/base/CommandRegistry.h"
#include "ui/shared/document/Document.h"
#include "ui/shared/document/ViewState.h"
#include "ui/views/answers/AdvicePane.h"
#include "ui/views/answers/DdlPane.h"
#include "ui/views/answers/HistoryPane.h"
#include "ui/views/answers/VolumePane.h"

#include <QAction>
#include <QTabBar>

namespace redoscope::ui {

AnswersTab::AnswersTab(const Context& context) {
    setDocumentMode(true);
    tabBar()->setAccessibleName(tr("Questions"));
    const auto add = [&](QWidget* pane, const QString& title, const char* name, const QString& question,
                         const QString& keys) {
        QAction* command = context.commands.add(MenuGroup::Answers, name, question, keys);
        context.commands.enableWithLogs(command);
        setTabToolTip(addTab(pane, title), command->toolTip());
        connect(command, &QAction::triggered, this, [this, pane] { bringForward(pane); });
    };
    auto* history = new HistoryPane(context);
    add(new VolumePane(context), tr("Redo volume"), "showVolume", tr("What &Filled the Archive Disk?"), tr("Ctrl+6"));
    add(history, tr("Row history"), "showHistory", tr("&Who Changed This Row?"), tr("Ctrl+7"));
    add(new DdlPane(context), tr("DDL"), "showDdl", tr("When Was It &Dropped?"), tr("Ctrl+8"));
    add(new AdvicePane(context), tr("Supplemental logging"), "showAdvice", tr("Is My &Supplemental Logging Enough?"),
        tr("Ctrl+9"));

    QAction* rowHistory =
        context.commands.add(MenuGroup::Answers, "rowHistory", tr("&History of This Row"), tr("Ctrl+R"));
    const auto updateCommand = [context, rowHistory] {
        const auto* change = std::get_if<ChangeId>(&context.state.focus());
        rowHistory->setEnabled(change != nullptr && context.document.hasLogs() &&
                               context.document.snapshot().index->changes().operation(*change) != Operation::Ddl);
    };
    connect(&context.state, &ViewState::focusChanged, this, updateCommand);
    updateCommand();
    connect(rowHistory, &QAction::triggered, this, [this, history, state = &context.state] {
        history->showRowOf(std::get<ChangeId>(state->focus()));
        bringForward(history);
    });
}

void AnswersTab::bringForward(QWidget* pane) {
    setCurrentWidget(pane);
    Q_EMIT wanted();
    pane->setFocus();
}

} // namespace redoscope::ui
