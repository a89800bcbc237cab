#include "ui/views/query/QueryResultPane.h"

#include "ui/shared/base/CommandRegistry.h"
#include "ui/shared/base/CompactTableView.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/base/Label.h"
#include "ui/shared/base/Language.h"
#include "ui/shared/base/PlaceholderStack.h"
#include "ui/shared/document/Document.h"
#include "ui/shared/document/ViewState.h"
#include "ui/shared/lists/Highlight.h"
#include "ui/shared/saving/FileSaver.h"
#include "ui/views/query/QueryResultModel.h"

#include <QAction>
#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>

namespace redoscope::ui {

bool isReadyForQueries(const Document& document) {
    return document.hasLogs() && (!document.isIndexing() || document.isFollowing()) &&
           !document.dictionaryState().isLearning();
}

QueryResultPane::QueryResultPane(const Context& context)
    : m_context(context), m_model(new QueryResultModel(this)),
      m_table(new CompactTableView(m_model, tr("Result of the query"))), m_stack(new PlaceholderStack(m_table)),
      m_status(new Label) {
    m_table->setObjectName("queryResult");
    m_stack->setObjectName("queryStack");
    m_status->setObjectName("queryStatus");
    m_status->setElided();
    m_status->setContentsMargins(8, 3, 8, 3);
    addTableActions();
    offerHighlight(*m_table, [this](const QModelIndex& row) {
        return Highlight::of(focusAt(static_cast<std::size_t>(row.row())));
    });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_stack, 1);
    column->addWidget(m_status);

    connect(m_table, &CompactTableView::currentRowChanged, this, &QueryResultPane::followCurrentRow);
    connect(m_table, &CompactTableView::clicked, this, &QueryResultPane::followCurrentRow);
    connect(&m_job, &JobSlot::failed, this, &QueryResultPane::showError);
    connect(&context.document, &Document::logsReplaced, this, &QueryResultPane::clear);
    // Queued, since learning from the logs begins only after indexing has been seen to end.
    connect(&context.document, &Document::activityChanged, this, &QueryResultPane::startIfReady, Qt::QueuedConnection);
    clear();
}

void QueryResultPane::addTableActions() {
    const auto add = [this](const char* name, const QString& text, const std::function<void()>& perform) {
        auto* action = new QAction(text, m_table);
        action->setObjectName(name);
        action->setShortcutContext(Qt::WidgetShortcut);
        connect(action, &QAction::triggered, this, perform);
        m_table->addAction(action);
        return action;
    };
    const auto copy = [this](bool wholeRow) {
        if (const auto current = m_table->currentRow()) {
            QStringList texts;
            for (const Datum& value : m_model->row(*current).values) {
                texts << fromUtf8(value.text);
            }
            QGuiApplication::clipboard()->setText(wholeRow ? texts.join(u'\t')
                                                           : texts[m_table->currentIndex().column()]);
        }
    };
    add("copyValue", tr("&Copy Value"), [copy] { copy(false); })->setShortcut(QKeySequence::Copy);
    add("copyRow", tr("Copy &Row"), [copy] { copy(true); });
    m_export = add("exportTable", tr("Export All Rows of the &Query…"), [this] {
        m_context.saver.exportRows(
            tr("query"), [query = currentQuery()](RowPrinter& rows, const Job& job) { query.print(job, rows); });
    });
    m_table->addAction(&m_context.commands["exportUndoScript"]);
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
}

QueryJob QueryResultPane::currentQuery() const {
    return {m_sql, m_request, m_context.document.snapshot()};
}

void QueryResultPane::clear() {
    m_job.cancel();
    m_model->reset();
    m_export->setEnabled(false);
    m_stack->showPlaceholder(tr("No query has been run"),
                             tr("Type a LogMiner query above, or pick one from Examples, and press Ctrl+Enter."));
    setStatus({});
    setStage(Stage::Idle);
}

void QueryResultPane::run(std::string sql, const logminer::MiningRequest& request) {
    clear();
    m_sql = std::move(sql);
    m_request = request;
    if (const auto error = logminer::checkQuery(m_sql)) {
        finish(tl::unexpected(*error), false);
        return;
    }
    m_stack->showPlaceholder(tr("The logs are still being indexed"), tr("The query runs as soon as that is done."));
    setStage(Stage::Waiting);
    startIfReady();
}

void QueryResultPane::startIfReady() {
    if (m_stage != Stage::Waiting || !isReadyForQueries(m_context.document)) {
        return;
    }
    m_queried = m_context.document.snapshot().index;
    m_stack->showPlaceholder(tr("Running…"), tr("Rows appear as they are found."));
    setStage(Stage::Running);
    m_clock.start();
    const QueryJob::Receiver receiver{
        [this](std::vector<logminer::ViewColumn> columns) { m_model->reset(std::move(columns)); },
        [this](std::vector<logminer::ResultRow> rows) { takeRows(std::move(rows)); },
        [this](const logminer::QueryOutcome& outcome, bool hasMoreRows) { finish(outcome, hasMoreRows); }};
    m_job.start([query = currentQuery(), receiver](const Job& job) { query.show(job, receiver); });
}

void QueryResultPane::takeRows(std::vector<logminer::ResultRow> rows) {
    const bool first = m_model->rowCount() == 0 && !rows.empty();
    const bool endsInNumber = first && rows.front().values.back().kind == Datum::Kind::Number;
    m_model->append(std::move(rows));
    if (first) {
        m_stack->showContent();
        m_export->setEnabled(true);
        // A stretched number would lie far from its row.
        m_table->horizontalHeader()->setStretchLastSection(false);
        m_table->fitColumns();
        m_table->resizeColumnToContents(m_model->columnCount() - 1);
        m_table->horizontalHeader()->setStretchLastSection(!endsInNumber && m_table->horizontalHeader()->length() <
                                                                                m_table->viewport()->width());
    }
    setStatus(tr("Running… %1").arg(rowsText()));
}

QString QueryResultPane::rowsText() const {
    const auto count = static_cast<std::uint64_t>(m_model->rowCount());
    return tr("%1 rows", nullptr, plural(count)).arg(countText(count));
}

void QueryResultPane::finish(const logminer::QueryOutcome& outcome, bool hasMoreRows) {
    if (!outcome) {
        showError(translated(outcome.error().message()));
        if (outcome.error().offset) {
            Q_EMIT failedAt(*outcome.error().offset);
        }
        return;
    }
    if (m_model->rowCount() == 0) {
        m_stack->showPlaceholder(tr("No rows"),
                                 tr("Names in quotes are compared exactly, and are mostly in upper case. "
                                    "The options and bounds narrow the view too."));
    }
    if (!outcome->empty()) {
        setStatus(tr("%1, but not all could be read: %2").arg(rowsText(), problemText(outcome->front())),
                  ColorRole::Warning);
    } else if (hasMoreRows) {
        setStatus(tr("Only the first %1 are shown. Export writes them all.").arg(rowsText()), ColorRole::Warning);
    } else if (m_context.document.isFollowing()) {
        setStatus(tr("%1 so far. Open transactions have no START row and no user yet.").arg(rowsText()),
                  ColorRole::Warning);
    } else if (m_context.document.progress().state == IndexState::Stopped) {
        setStatus(tr("%1 from the part of the logs that was indexed").arg(rowsText()), ColorRole::Warning);
    } else {
        setStatus(
            tr("%1 in %2 s").arg(rowsText(), locale().toString(static_cast<double>(m_clock.elapsed()) / 1000, 'f', 2)));
    }
    setStage(Stage::Idle);
}

void QueryResultPane::showError(const QString& cause) {
    clear();
    m_stack->showPlaceholder(tr("The query has no answer"), cause.left(1).toUpper() + cause.mid(1));
}

void QueryResultPane::cancel() {
    if (!isBusy()) {
        return;
    }
    m_job.cancel();
    if (m_model->rowCount() == 0) {
        m_stack->showPlaceholder(tr("Cancelled"),
                                 tr("Conditions on SCN, XID, owner, table and operation make a query fast."));
    }
    setStatus(tr("Cancelled after %1").arg(rowsText()), ColorRole::Warning);
    setStage(Stage::Idle);
}

void QueryResultPane::setStage(Stage stage) {
    m_stage = stage;
    Q_EMIT busyChanged();
}

void QueryResultPane::setStatus(const QString& text, ColorRole role) {
    m_status->setText(text);
    m_status->setToolTip(plainToolTip(text));
    m_status->setColorRole(role);
}

Focus QueryResultPane::focusAt(std::size_t row) const {
    const logminer::RowOrigin& origin = m_model->row(row).origin;
    if (const auto* change = std::get_if<ChangeId>(&origin)) {
        return *change;
    }
    if (const auto* transaction = std::get_if<TransactionId>(&origin)) {
        return *transaction;
    }
    const auto* damaged = std::get_if<logminer::DamagedBlock>(&origin);
    if (damaged != nullptr && m_queried.lock() == m_context.document.snapshot().index) {
        return BlockPosition{damaged->log, damaged->block};
    }
    return {};
}

// A row that stands for nothing clears the focus, or else the details of another row would stand beside it.
void QueryResultPane::followCurrentRow() {
    if (const auto current = m_table->currentRow()) {
        m_context.state.setFocus(focusAt(*current));
    }
}

} // namespace redoscope::ui
