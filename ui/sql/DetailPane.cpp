#include "ui/sql/DetailPane.h"

#include "core/changes/ChangeReader.h"
#include "core/sql/LogMinerText.h"
#include "ui/base/DisplayText.h"
#include "ui/base/Label.h"
#include "ui/base/PlaceholderStack.h"
#include "ui/changes/ChangeText.h"
#include "ui/document/Document.h"
#include "ui/document/ViewState.h"
#include "ui/row/RowGridModel.h"
#include "ui/sql/SqlBox.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QSplitter>
#include <QTableView>

namespace redoscope::ui {

struct DetailPane::ChangeDetails {
    QString title;
    QString caution;
    QString redo;
    QString undo;
    QString whyNoUndo;
    std::vector<RowGridModel::Row> rows;
};

DetailPane::DetailPane(const Context& context)
    : m_context(context), m_title(new Label({}, ColorRole::Muted)), m_caution(new Label({}, ColorRole::Warning)),
      m_redo(new SqlBox(tr("Redo"))), m_undo(new SqlBox(tr("Undo"))), m_row(new RowGridModel(this)),
      m_facts(new QPlainTextEdit), m_pages(new QStackedWidget), m_stack(new PlaceholderStack(createContent())) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_stack);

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

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_caution);
    column->addWidget(m_pages, 1);
    column->addWidget(m_title);
    return content;
}

QWidget* DetailPane::createChangePage() {
    m_redo->setObjectName("redoSql");
    m_undo->setObjectName("undoSql");
    auto* statements = new QSplitter(Qt::Vertical);
    statements->addWidget(m_redo);
    statements->addWidget(m_undo);

    auto* grid = new QTableView;
    grid->setObjectName("rowGrid");
    grid->setAccessibleName(tr("The row before and after"));
    grid->setModel(m_row);
    grid->setFrameShape(QFrame::NoFrame);
    grid->setShowGrid(false);
    grid->setWordWrap(false);
    grid->setTabKeyNavigation(false);
    grid->verticalHeader()->hide();
    grid->verticalHeader()->setMinimumSectionSize(0);
    grid->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    grid->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    grid->horizontalHeader()->setSectionResizeMode(RowGridModel::NameColumn, QHeaderView::ResizeToContents);
    grid->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    grid->horizontalHeader()->setHighlightSections(false);

    auto* page = new QSplitter;
    page->addWidget(statements);
    page->addWidget(grid);
    page->setSizes({5500, 4500}); // Taken as proportions.
    return page;
}

DetailPane::ChangeDetails DetailPane::readDetails(ChangeId id, const Snapshot& snapshot) {
    ChangeReader reader(*snapshot.index, *snapshot.dictionary);
    const NamedChange change = readNamed(reader, id);
    const ChangeEntry& entry = change.raw.entry;

    QStringList title{tr("SCN %1").arg(scnText(entry.scn)), timeText(entry.time)};
    if (change.raw.rowId) {
        title << tr("ROWID %1").arg(fromUtf8(toString(*change.raw.rowId)));
    }
    if (entry.transaction != TransactionId::None) {
        title << tr("XID %1").arg(fromUtf8(toString(snapshot.index->transactions()[entry.transaction].xid)));
    }
    QStringList cautions{entry.isUndone() || entry.isRollback() ? ChangeText::explanation(entry, snapshot) : QString(),
                         oneLine(change.caveat())};
    QString whyNoUndo = tr("None: the logs do not hold enough to take this change back.");
    if (entry.isRollback()) {
        whyNoUndo = tr("None: this change is itself part of a rollback.");
    } else if (entry.operation == Operation::Ddl) {
        whyNoUndo = tr("None: DDL cannot be taken back from the logs.");
    } else if (entry.operation == Operation::Lock) {
        whyNoUndo = tr("None: a lock changes no value.");
    }
    return {.title = title.join(QStringLiteral("  ·  ")),
            .caution = cautions.join(u' ').trimmed(),
            .redo = fromUtf8(redoSql(change)),
            .undo = fromUtf8(undoSql(change).value_or("")),
            .whyNoUndo = whyNoUndo,
            .rows = RowGridModel::rowsOf(change)};
}

void DetailPane::followFocus() {
    m_job.cancel();
    const Focus& focus = m_context.state.focus();
    const Snapshot& snapshot = m_context.document.snapshot();
    const auto xidOf = [&](TransactionId id) { return fromUtf8(toString(snapshot.index->transactions()[id].xid)); };
    if (const auto* change = std::get_if<ChangeId>(&focus)) {
        m_job.start([this, snapshot, id = *change](const Job& job) {
            job.post([this, details = readDetails(id, snapshot)] { showChange(details); });
        });
    } else if (const auto* transaction = std::get_if<TransactionId>(&focus)) {
        showFacts(tr("Transaction %1. Expand it and select a change to see SQL.").arg(xidOf(*transaction)),
                  TransactionText::facts(snapshot.index->transactions()[*transaction], snapshot));
    } else if (const auto* id = std::get_if<RollbackId>(&focus)) {
        const TransactionTable& transactions = snapshot.index->transactions();
        const RollbackRun rollback = transactions.rollback(transactions[id->transaction], id->place);
        showFacts(tr("%1 in transaction %2").arg(TransactionText::rollbackTitle(rollback), xidOf(id->transaction)),
                  TransactionText::facts(rollback, snapshot));
    } else {
        m_stack->showPlaceholder(tr("No change selected"),
                                 tr("Expand a transaction and select a change to see its SQL and its row."));
    }
}

void DetailPane::showChange(const ChangeDetails& details) {
    m_title->setText(details.title);
    m_caution->setText(details.caution);
    m_caution->setVisible(!details.caution.isEmpty());
    m_redo->setStatement(details.redo);
    if (details.undo.isEmpty()) {
        m_undo->setAbsent(details.whyNoUndo);
    } else {
        m_undo->setStatement(details.undo);
    }
    m_row->setRows(details.rows);
    m_pages->setCurrentIndex(0);
    m_stack->showContent();
}

void DetailPane::showFacts(const QString& title, const TransactionText::Facts& facts) {
    QStringList lines;
    for (const auto& [name, value] : facts) {
        lines << name + u'\t' + value;
    }
    m_title->setText(title);
    m_caution->hide();
    m_facts->setPlainText(lines.join(u'\n'));
    m_pages->setCurrentWidget(m_facts);
    m_stack->showContent();
}

} // namespace redoscope::ui
