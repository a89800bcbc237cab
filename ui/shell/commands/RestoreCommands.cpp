#include "ui/shell/commands/RestoreCommands.h"

#include "ui/shared/base/CommandRegistry.h"
#include "ui/shared/document/Document.h"
#include "ui/shared/review/RestoreAction.h"
#include "ui/views/answers/HistoryPane.h"
#include "ui/views/answers/VersionUndo.h"
#include "ui/views/restore/RestoreDialog.h"
#include "ui/views/script/ExportDialog.h"

namespace redoscope::ui {
namespace {

void openUntilClosed(QDialog* dialog) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace

RestoreCommands::RestoreCommands(const Context& context, QWidget& window)
    : m_context(context), m_window(window), m_ofFocus(new RestoreAction(context, this)),
      m_table(context.commands.add(MenuGroup::None, "restoreTable", tr("Restore This &Table…"))),
      m_column(context.commands.add(MenuGroup::None, "restoreColumn", tr("Restore the Dropped &Column…"))),
      m_deleted(context.commands.add(MenuGroup::None, "restoreDeleted", tr("Restore to a &Side Table…"))),
      m_offered(context.commands.add(MenuGroup::None, "restoreOffered", {}, {}, "restore")) {
    // Row history enables it.
    context.commands.add(MenuGroup::None, "restoreVersion", tr("Restore This &Version…"))->setEnabled(false);
    for (const QAction* command : {m_table, m_column, m_deleted, m_offered}) {
        connect(command, &QAction::triggered, this, &RestoreCommands::restoreOffered);
    }
    connect(&context.state, &ViewState::focusChanged, this,
            [this] { m_ofFocus->lookAt(Highlight::of(m_context.state.focus()).place); });
    connect(m_ofFocus, &RestoreAction::offerChanged, this, &RestoreCommands::followOffer);
    connect(&context.document, &Document::logsReplaced, &m_job, &JobSlot::cancel);
    connect(&context.state, &ViewState::restoreRequested, this, [this](const RowsRequest& request) {
        if (m_context.document.snapshot().recovery != nullptr) {
            openUntilClosed(new RestoreDialog(request, m_context, &m_window));
        }
    });
    followOffer();
}

void RestoreCommands::connectPanes(const QWidget& workspace, std::function<Highlight()> highlight) {
    m_highlight = std::move(highlight);
    connect(workspace.findChild<HistoryPane*>(), &HistoryPane::versionWanted, this, &RestoreCommands::restoreVersion);
}

void RestoreCommands::followOffer() {
    const auto& offer = m_ofFocus->offer();
    m_table->setEnabled(offer && offer->request.kind == RowsRequest::Kind::AsOf);
    m_column->setEnabled(offer && offer->request.kind == RowsRequest::Kind::DroppedColumn);
    m_deleted->setEnabled(offer && offer->request.kind == RowsRequest::Kind::Deleted);
    m_offered->setText(m_ofFocus->text());
    m_offered->setVisible(offer.has_value());
}

// The offer is that of the current row, but a list can have more rows highlighted.
void RestoreCommands::restoreOffered() {
    Highlight highlight = m_highlight();
    if (!m_deleted->isEnabled() || highlight.picks.isEmpty()) {
        m_ofFocus->trigger();
        return;
    }
    m_job.start([this, scope = ScriptScope(m_context, std::move(highlight))](const Job& job) {
        if (auto picks = scope.selection(ScriptScope::Kind::Highlighted)) {
            job.post([this, request = RowsRequest{.kind = RowsRequest::Kind::Deleted, .selection = std::move(*picks)}] {
                m_context.state.requestRestore(request);
            });
        }
    });
}

void RestoreCommands::restoreVersion(ChangeId change, bool isFirstSight) {
    m_job.start([this, change, isFirstSight, snapshot = m_context.document.snapshot()](const Job& job) {
        job.post([this, undo = VersionUndo::of(change, isFirstSight, snapshot, job.stopToken())] {
            ScriptScope scope = undo.changes.empty() ? ScriptScope(m_context, Highlight{.whyNoChange = undo.text})
                                                     : ScriptScope(m_context, undo.changes, undo.text);
            openUntilClosed(new ExportDialog(std::move(scope), m_context, ScriptDirection::Undo, &m_window));
        });
    });
}

} // namespace redoscope::ui
