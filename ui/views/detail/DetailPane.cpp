#include "ui/views/detail/DetailPane.h"

#include "core/model/changes/ChangeReader.h"
#include "core/output/rows/RowRecovery.h"
#include "core/output/script/LogMinerText.h"
#include "ui/shared/base/CommandRegistry.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/base/IconButton.h"
#include "ui/shared/base/Label.h"
#include "ui/shared/base/PlaceholderStack.h"
#include "ui/shared/document/Document.h"
#include "ui/shared/document/FocusedTransaction.h"
#include "ui/shared/document/ViewState.h"
#include "ui/shared/review/RestoreAction.h"
#include "ui/shared/sql/SqlBox.h"
#include "ui/shared/texts/ChangeText.h"
#include "ui/shared/theme/Icons.h"
#include "ui/views/detail/RowGridView.h"

#include <QAction>
#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QSettings>
#include <QSplitter>
#include <QTimer>
#include <QToolButton>

namespace redoscope::ui {
namespace {

constexpr auto prettyKey = "view/prettySql";
/// Short enough to pass for no wait at all.
constexpr std::chrono::milliseconds longestWaitForHistory{60};

/// A side table of one row is seldom what is wanted, so a single DELETE has its offer only in the menus.
Place placeToRestore(const Focus& focus, const Snapshot& snapshot) {
    if (const auto* transaction = std::get_if<TransactionId>(&focus)) {
        return *transaction;
    }
    const ChangeId change = snapshot.index != nullptr ? changeOf(focus, *snapshot.index) : ChangeId::None;
    return change != ChangeId::None && snapshot.index->changes().operation(change) == Operation::Ddl ? Place(change)
                                                                                                     : Place();
}

} // namespace

struct DetailPane::ChangeDetails {
    QString title;
    QString caution;
    QString redo;
    QString undo;
    QString whyNoUndo;
    RowGrid grid;
};

DetailPane::DetailPane(const Context& context)
    : m_context(context), m_title(new Label({}, ColorRole::Muted)), m_caution(new Label({}, ColorRole::Warning)),
      m_partnerLink(new QToolButton),
      m_pretty(context.commands.add(MenuGroup::ViewDetails, "prettySql", tr("Pretty &SQL"), tr("Ctrl+Shift+P"))),
      m_restore(new RestoreAction(context, this)), m_changeButtons(new QWidget), m_redo(new SqlBox(tr("Redo"))),
      m_undo(new SqlBox(tr("Undo"))), m_row(new RowGridView(context)), m_facts(new QPlainTextEdit),
      m_pages(new QStackedWidget), m_stack(new PlaceholderStack(createContent())), m_patience(new QTimer(this)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_stack);

    m_patience->setSingleShot(true);
    m_pretty->setCheckable(true);
    m_pretty->setChecked(QSettings().value(prettyKey).toBool());
    connect(m_pretty, &QAction::toggled, this, [this](bool pretty) {
        QSettings().setValue(prettyKey, pretty);
        followFocus();
    });
    connect(m_partnerLink, &QToolButton::clicked, this, [this] { m_context.state.setFocus(m_partner); });
    connect(&context.document, &Document::logsReplaced, this, [this] { m_row->setGrid({}); });
    connect(&context.state, &ViewState::focusChanged, this, &DetailPane::followFocus);
    connect(&context.document, &Document::dictionaryReplaced, this, &DetailPane::followFocus);
    connect(&context.document, &Document::indexingEnded, this, &DetailPane::followFocus);
    connect(&m_job, &JobSlot::failed, this,
            [this](const QString& cause) { m_stack->showPlaceholder(tr("The change cannot be shown"), cause); });
    followFocus();
}

QWidget* DetailPane::createContent() {
    m_title->setElided();
    m_title->setContentsMargins(6, 3, 6, 3);
    m_caution->setObjectName("caution");
    m_caution->setWordWrap(true);
    m_caution->setContentsMargins(6, 3, 6, 3);
    m_facts->setObjectName("facts");
    m_facts->setAccessibleName(tr("Facts"));
    m_facts->setReadOnly(true);
    m_facts->setFrameShape(QFrame::NoFrame);
    m_facts->setTabStopDistance(fontMetrics().horizontalAdvance(u'0') * 16);
    m_facts->document()->setDocumentMargin(7);
    m_pages->addWidget(createChangePage());
    m_pages->addWidget(m_facts);

    m_partnerLink->setObjectName("partnerLink");
    m_partnerLink->hide();
    m_partnerLink->setAutoRaise(true);
    m_partnerLink->setIcon(themedIcon("rollback", ColorRole::Accent));
    m_partnerLink->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);

    QToolButton* restore = m_restore->createButton("restoreShown");
    restore->hide();
    connect(m_restore, &RestoreAction::offerChanged, restore,
            [this, restore] { restore->setVisible(m_restore->isEnabled()); });

    auto* header = new QHBoxLayout;
    header->addWidget(m_caution, 1);
    header->addWidget(m_partnerLink);
    auto* footer = new QHBoxLayout;
    footer->addWidget(m_title, 1);
    footer->addWidget(restore);
    footer->addWidget(createChangeButtons());
    footer->setContentsMargins(0, 0, 2, 0);
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(header);
    column->addWidget(m_pages, 1);
    column->addLayout(footer);
    return content;
}

QWidget* DetailPane::createChangePage() {
    m_redo->setObjectName("redoSql");
    m_undo->setObjectName("undoSql");
    auto* statements = new QSplitter(Qt::Vertical);
    statements->addWidget(m_redo);
    statements->addWidget(m_undo);

    auto* page = new QSplitter;
    page->addWidget(statements);
    page->addWidget(m_row);
    page->setSizes({5000, 5000}); // The sizes count as proportions.
    return page;
}

QWidget* DetailPane::createChangeButtons() {
    m_pretty->setIconText(tr("Pretty"));
    auto* line = new QHBoxLayout(m_changeButtons);
    line->setContentsMargins({});
    line->setSpacing(2);
    for (QAction* command : QList{m_pretty} + m_row->cellCommands()) {
        QToolButton* button = createIconButton("file", command->iconText());
        button->setDefaultAction(command);
        button->setObjectName(command->objectName() + "Button");
        line->addWidget(button);
    }
    return m_changeButtons;
}

DetailPane::ChangeDetails DetailPane::readDetails(ChangeId id, const Snapshot& snapshot, bool pretty) {
    ChangeReader reader(*snapshot.index, *snapshot.dictionary);
    const auto shared = std::make_shared<const NamedChange>(readNamed(reader, id));
    const NamedChange& change = *shared;
    const ChangeEntry& entry = change.raw.entry;

    QStringList title{tr("SCN %1").arg(scnText(entry.scn)), timeText(entry.time)};
    if (change.raw.rowId) {
        title << tr("ROWID %1").arg(fromUtf8(toString(*change.raw.rowId)));
    }
    if (entry.transaction != TransactionId::None) {
        title << tr("XID %1").arg(fromUtf8(toString(snapshot.index->transactions()[entry.transaction].xid)));
    }
    QStringList cautions{entry.isUndone() || entry.isRollback() ? ChangeText::explanation(entry, snapshot) : QString(),
                         translated(change.caveat())};
    QString whyNoUndo = tr("None: the logs do not hold enough to take this change back.");
    if (entry.isRollback()) {
        whyNoUndo = tr("None: this change is itself part of a rollback.");
    } else if (entry.operation == Operation::Ddl) {
        whyNoUndo = tr("None for DDL. After a DROP or TRUNCATE, use Restore.");
    } else if (entry.operation == Operation::Lock) {
        whyNoUndo = tr("None: a lock changes no value.");
    }
    return {.title = title.join(QStringLiteral("  ·  ")),
            .caution = cautions.join(u' ').trimmed(),
            .redo = fromUtf8(redoSql(change, {.pretty = pretty})),
            .undo = fromUtf8(undoSql(change, {.pretty = pretty}).value_or("")),
            .whyNoUndo = whyNoUndo,
            .grid = RowGrid::of(shared)};
}

void DetailPane::followFocus() {
    m_job.cancel();
    m_historyJob.cancel();
    m_patience->stop();
    const Focus& focus = m_context.state.focus();
    const Snapshot& snapshot = m_context.document.snapshot();
    m_restore->lookAt(placeToRestore(focus, snapshot));
    const auto xidOf = [&](TransactionId id) { return fromUtf8(toString(snapshot.index->transactions()[id].xid)); };
    if (const auto* change = std::get_if<ChangeId>(&focus)) {
        m_job.start([this, snapshot, id = *change, pretty = m_pretty->isChecked()](const Job& job) {
            job.post([this, details = readDetails(id, snapshot, pretty)] { complete(details); });
        });
    } else if (const auto* transaction = std::get_if<TransactionId>(&focus)) {
        showFacts(tr("Transaction %1. Expand it and select a change to see SQL.").arg(xidOf(*transaction)),
                  TransactionText::facts(snapshot.index->transactions()[*transaction], snapshot));
    } else if (const auto* id = std::get_if<RollbackId>(&focus)) {
        const TransactionTable& transactions = snapshot.index->transactions();
        const RollbackRun rollback = transactions.rollback(transactions[id->transaction], id->place);
        showFacts(tr("%1 in transaction %2").arg(TransactionText::rollbackTitle(rollback), xidOf(id->transaction)),
                  TransactionText::facts(rollback, snapshot));
    } else if (!std::holds_alternative<std::monostate>(focus)) {
        m_stack->showPlaceholder(tr("A place in a log is selected"),
                                 tr("Fields and Bytes shows what lies there. Select a change to see SQL and a row."));
    } else {
        m_stack->showPlaceholder(tr("No change selected"),
                                 tr("Expand a transaction and select a change to see its SQL and its row."));
    }
}

void DetailPane::complete(const ChangeDetails& details) {
    const Snapshot& snapshot = m_context.document.snapshot();
    if (snapshot.recovery == nullptr || !details.grid.hasBlanks()) {
        showChange(details);
        return;
    }
    m_patience->disconnect(this);
    connect(m_patience, &QTimer::timeout, this, [this, details] { showChange(details); });
    m_patience->start(longestWaitForHistory);
    m_historyJob.start([this, snapshot, filled = details](const Job& job) mutable {
        auto known = snapshot.recovery->rowBefore(filled.grid.change->raw.id, job.stopToken());
        filled.grid.recall(std::make_shared<const RowGrid::History>(std::move(known)), *snapshot.index);
        job.post([this, filled] {
            if (m_patience->isActive()) {
                m_patience->stop();
                showChange(filled);
            } else {
                m_row->fillIn(filled.grid);
            }
        });
    });
}

void DetailPane::showChange(const ChangeDetails& details) {
    m_title->setText(details.title);
    m_title->setToolTip(plainToolTip(details.title));
    m_caution->setText(details.caution);
    m_caution->setVisible(!details.caution.isEmpty());
    m_redo->setStatement(details.redo);
    if (details.undo.isEmpty()) {
        m_undo->setAbsent(details.whyNoUndo);
    } else {
        m_undo->setStatement(details.undo);
    }
    m_row->setGrid(details.grid);
    if (const auto& value = m_context.state.focusedValue()) {
        m_row->pointOut(value->column, value->isAfterImage);
    }
    const ChangeEntry& entry = details.grid.change->raw.entry;
    m_partner = entry.partner;
    m_partnerLink->setText(entry.isRollback() ? tr("Go to the undone change") : tr("Go to the compensation"));
    m_partnerLink->setVisible(m_partner != ChangeId::None);
    m_changeButtons->show();
    m_pages->setCurrentIndex(0);
    m_stack->showContent();
}

void DetailPane::showFacts(const QString& title, const TransactionText::Facts& facts) {
    QStringList lines;
    for (const auto& [name, value] : facts) {
        lines << name + u'\t' + value;
    }
    m_title->setText(title);
    m_title->setToolTip({});
    m_caution->hide();
    m_partnerLink->hide();
    m_changeButtons->hide();
    m_facts->setPlainText(lines.join(u'\n'));
    m_pages->setCurrentWidget(m_facts);
    m_stack->showContent();
}

} // namespace redoscope::ui
