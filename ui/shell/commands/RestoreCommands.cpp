#include "ui/shell/commands/RestoreCommands.h"

#include "ui/shared/base/CommandRegistry.h"
#include "ui/shared/document/Document.h"
#include "ui/shared/document/Listing.h"
#include "ui/shared/lists/RowListView.h"
#include "ui/shared/review/RestoreAction.h"
#include "ui/views/answers/HistoryPane.h"
#include "ui/views/answers/VersionUndo.h"
#include "ui/views/data/DataTab.h"
#include "ui/views/restore/RestoreDialog.h"
#include "ui/views/script/ExportDialog.h"

#include <QApplication>
#include <QTimer>

#include <algorithm>

namespace redoscope::ui {
namespace {

void openUntilClosed(QDialog* dialog) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

/// It ends at the first DELETE and keeps no list, since Select All can pick a hundred million rows. The ranges also
/// span what is not among the listed `changes` and `transactions`.
bool picksDeleteRows(const Picks& picks, const RowSet& changes, const RowSet& transactions, const Snapshot& snapshot,
                     const std::stop_token& stop) {
    const TransactionTable& table = snapshot.index->transactions();
    const auto anyIn = [&](RowRange range, const auto& test) {
        for (std::uint32_t step = 0; step < range.count && !stop.stop_requested(); ++step) {
            if (test(range.first + step)) {
                return true;
            }
        }
        return false;
    };
    const auto hasDelete = [&](const TransactionEntry& entry, RowRange places) {
        return anyIn(places,
                     [&](std::uint32_t place) { return deletesUsersRow(table.member(entry, place), snapshot); });
    };
    const auto isListedDelete = [&](std::uint32_t id) {
        return changes.contains(id) && deletesUsersRow(ChangeId{id}, snapshot);
    };
    const auto isListedDeleter = [&](std::uint32_t place) {
        if (!transactions.contains(place)) {
            return false;
        }
        const TransactionEntry entry = table[table.settled(place)];
        return hasDelete(entry, {0, entry.members.count});
    };
    bool found = std::ranges::any_of(picks.changes, [&](RowRange range) { return anyIn(range, isListedDelete); });
    for (auto run = picks.transactions.begin(); run != picks.transactions.end() && !found && !stop.stop_requested();
         ++run) {
        found = anyIn(*run, isListedDeleter);
    }
    return found || std::ranges::any_of(picks.members, [&](const Picks::Members& members) {
               return hasDelete(table[members.transaction], members.places);
           });
}

} // namespace

RestoreCommands::RestoreCommands(const Context& context, QWidget& window)
    : m_context(context), m_window(window), m_ofFocus(new RestoreAction(context, this)),
      m_table(context.commands.add(MenuGroup::None, "restoreTable", tr("Restore This &Table…"))),
      m_column(context.commands.add(MenuGroup::None, "restoreColumn", tr("Restore the Dropped &Column…"))),
      m_deleted(context.commands.add(MenuGroup::None, "restoreDeleted", tr("Restore to a &Side Table…"))),
      m_offered(context.commands.add(MenuGroup::None, "restoreOffered", {}, {}, "restore")),
      m_followSoon(new QTimer(this)) {
    // Row history enables it.
    context.commands.add(MenuGroup::None, "restoreVersion", tr("Restore This &Version…"))->setEnabled(false);
    for (const QAction* command : {m_table, m_column}) {
        connect(command, &QAction::triggered, m_ofFocus, &QAction::trigger);
    }
    connect(m_deleted, &QAction::triggered, this, &RestoreCommands::restoreDeleted);
    connect(m_offered, &QAction::triggered, this,
            [this] { m_table->isEnabled() || m_column->isEnabled() ? m_ofFocus->trigger() : restoreDeleted(); });
    m_followSoon->setSingleShot(true);
    connect(m_followSoon, &QTimer::timeout, this, &RestoreCommands::followHighlight);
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
    m_data = workspace.findChild<DataTab*>();
    const auto followSoon = qOverload<>(&QTimer::start);
    connect(qApp, &QApplication::focusChanged, m_followSoon, followSoon);
    for (const RowListView* list : workspace.findChildren<RowListView*>()) {
        connect(list, &RowListView::selectionChanged, m_followSoon, followSoon);
    }
    connect(workspace.findChild<HistoryPane*>(), &HistoryPane::versionWanted, this, &RestoreCommands::restoreVersion);
}

void RestoreCommands::followOffer() {
    const auto& offer = m_ofFocus->offer();
    m_table->setEnabled(offer && offer->request.kind == RowsRequest::Kind::AsOf);
    m_column->setEnabled(offer && offer->request.kind == RowsRequest::Kind::DroppedColumn);
    offerDeleted(offer && offer->request.kind == RowsRequest::Kind::Deleted);
    m_highlightJob.cancel();
    m_followSoon->start();
}

void RestoreCommands::followHighlight() {
    const Snapshot& snapshot = m_context.document.snapshot();
    m_highlightJob.cancel();
    if (snapshot.recovery == nullptr || m_data == nullptr) {
        return;
    }
    Highlight highlight = m_highlight();
    if (m_data->highlightsDeletedRows()) {
        offerDeleted(true);
    } else if (highlight.picks.isEmpty()) {
        const auto& offer = m_ofFocus->offer();
        offerDeleted(highlight.whyNoChange.isEmpty() && offer && offer->request.kind == RowsRequest::Kind::Deleted);
    } else {
        m_highlightJob.start([this, snapshot, picks = std::move(highlight.picks), changes = m_context.listing.changes(),
                              transactions = m_context.listing.transactions()](const Job& job) {
            job.post([this, found = picksDeleteRows(picks, changes, transactions, snapshot, job.stopToken())] {
                offerDeleted(found);
            });
        });
    }
}

void RestoreCommands::offerDeleted(bool isOffered) {
    const bool isOfDdl = m_table->isEnabled() || m_column->isEnabled();
    m_deleted->setEnabled(isOffered);
    m_offered->setText(isOfDdl ? m_ofFocus->text() : RestoreOffer::textFor(RowsRequest::Kind::Deleted));
    m_offered->setVisible(isOfDdl || isOffered);
}

void RestoreCommands::restoreDeleted() {
    if (m_data->highlightsDeletedRows()) {
        m_data->restoreHighlighted();
        return;
    }
    Highlight highlight = m_highlight();
    if (highlight.isEmpty()) {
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
