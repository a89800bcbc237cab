#include "ui/views/data/DataTab.h"

#include "core/output/rows/RowsProblems.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/base/IconButton.h"
#include "ui/shared/base/Language.h"
#include "ui/shared/base/PlaceholderStack.h"
#include "ui/shared/document/Document.h"
#include "ui/shared/document/FreedAside.h"
#include "ui/shared/document/Listing.h"
#include "ui/shared/filter/FilterBar.h"
#include "ui/shared/saving/FileSaver.h"
#include "ui/shared/theme/Icons.h"
#include "ui/shared/theme/Theme.h"
#include "ui/views/data/ChangeDataRows.h"
#include "ui/views/data/DataChips.h"
#include "ui/views/data/DataGrid.h"
#include "ui/views/data/DataModel.h"
#include "ui/views/data/DataRequest.h"
#include "ui/views/data/DataSummary.h"
#include "ui/views/data/PastDataRows.h"
#include "ui/views/data/PointBar.h"
#include "ui/views/data/TableChooser.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>
#include <QTimer>
#include <QToolButton>

#include <algorithm>

namespace redoscope::ui {
namespace {

using Subject = DataPlace::Subject;

bool isSameButForPoint(const DataPlace& one, const DataPlace& other) {
    return one.table == other.table && one.subject == other.subject && one.droppedColumn == other.droppedColumn;
}

/// Ascending. Those of deleted rows are their DELETEs.
std::vector<ChangeId> changesOfRows(const OrderedRows& rows, const std::vector<std::pair<int, int>>& ranges,
                                    const std::stop_token& stop) {
    std::vector<ChangeId> changes;
    const auto reader = rows.rows->reader();
    DataRow row;
    for (const auto& [first, last] : ranges) {
        for (int at = first; at <= last && !stop.stop_requested(); ++at) {
            reader->read(rows.placeAt(at), row);
            changes.push_back(std::get<ChangeId>(row.cells.front().source));
        }
    }
    std::ranges::sort(changes);
    return changes;
}

} // namespace

DataTab::DataTab(const Context& context)
    : m_context(context), m_model(new DataModel),
      m_grid(new DataGrid(context, *m_model, [this] { return takeTyped() && hasWantedRows(); })),
      m_stack(new PlaceholderStack(m_grid)), m_chooser(new TableChooser), m_point(new PointBar), m_chips(new DataChips),
      m_summary(new DataSummary), m_restore(new QPushButton(tr("Restore…"))),
      m_export(new QAction(themedIcon("export"), tr("Export &Table…"), this)), m_delay(new QTimer(this)) {
    setObjectName("data");
    m_stack->setObjectName("dataStack");
    m_export->setObjectName("exportTable");
    m_grid->addAction(m_export);
    addAction(m_export); // The shortcut looks for it around the focus, which can be in the controls.
    m_delay->setSingleShot(true);
    m_delay->setInterval(std::chrono::milliseconds(200));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(createControls());
    column->addWidget(m_stack, 1);
    column->addWidget(m_summary);
    m_model->setParent(this); // As the last child, it outlives the grid.
    setFocusProxy(m_grid);
    connect(m_stack, &QStackedWidget::currentChanged, this, [this] { setFocusProxy(m_stack->currentWidget()); });
    offerHighlight(*m_stack, [this] { return m_grid->highlight(); });
    connectParts();
    takeSnapshot();
}

QLayout* DataTab::createControls() {
    m_restore->setObjectName("dataRestore");
    m_restore->setIcon(themedIcon("rollback", ColorRole::Accent));
    m_restore->setToolTip(tr("Write a script, or files for SQL*Loader, that bring these rows back"));
    m_export->setIconText(tr("Export…"));
    QToolButton* exportButton = createIconButton("export", m_export->iconText());
    exportButton->setDefaultAction(m_export);
    exportButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);

    auto* top = new QHBoxLayout;
    top->addWidget(m_chooser, 1);
    top->addWidget(exportButton);
    top->addWidget(m_restore);
    auto* controls = new QVBoxLayout;
    controls->setContentsMargins(8, 6, 6, 5);
    controls->setSpacing(4);
    controls->addLayout(top);
    controls->addWidget(m_point);
    controls->addWidget(m_chips);
    return controls;
}

void DataTab::connectParts() {
    ViewState* state = &m_context.state;
    for (const auto signal : {&Document::logsReplaced, &Document::dictionaryReplaced}) {
        connect(&m_context.document, signal, this, &DataTab::takeSnapshot);
    }
    connect(&m_context.document, &Document::logsReplaced, this, [this] { m_unresolved.reset(); });
    connect(state, &ViewState::dataPlaceChanged, this, &DataTab::followPlace);
    connect(state, &ViewState::dataRequested, this, &DataTab::takeRequest);
    connect(&m_context.listing, &Listing::advanced, this, &DataTab::followListing);

    connect(m_chooser, &TableChooser::chosen, state, &ViewState::setDataPlace);
    connect(m_point, &PointBar::dragged, this, &DataTab::refresh);
    connect(m_point, &PointBar::chosen, this, [this, state](const DataPlace::Point& point) {
        DataPlace place = state->dataPlace();
        // A drag can end where it began, with other rows on screen.
        std::exchange(place.point, point) == point ? refresh() : state->setDataPlace(place);
    });
    connect(m_chips, &DataChips::removed, this, &DataTab::refresh);
    connect(m_summary, &DataSummary::optionsChanged, this, &DataTab::refresh);
    connect(m_grid, &DataGrid::filterRequested, this, [this](const CellFilter& filter) {
        if (isSameButForPoint(m_loadedPlace, m_place)) {
            m_chips->add(filter);
            refresh();
        }
    });
    connect(m_restore, &QPushButton::clicked, this, [this] { runWhenLoaded(Command::Restore); });
    connect(m_export, &QAction::triggered, this, &DataTab::exportRows);

    connect(m_delay, &QTimer::timeout, this, &DataTab::showDelay);
    connect(m_model, &DataModel::readFromTop, m_delay, qOverload<>(&QTimer::start));
    connect(m_model, &DataModel::loaded, this, &DataTab::showLoaded);
    const auto fail = [this](const QString& cause) { explain(tr("The rows cannot be shown"), cause); };
    connect(m_model, &DataModel::failed, this, fail);
    connect(&m_tablesJob, &JobSlot::failed, this, fail);
    connect(&m_countJob, &JobSlot::failed, this, fail);
}

bool DataTab::isCurrent() const {
    return !m_isStale && !m_isCounting && !m_model->isBusy();
}

void DataTab::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(0, m_stack->y() - 1, width(), 1, color(ColorRole::Border));
}

void DataTab::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    if (m_isStale) {
        refresh();
    } else {
        showLoaded();
        m_grid->followFocus();
    }
}

void DataTab::hideEvent(QHideEvent* event) {
    QWidget::hideEvent(event);
    m_isStale = m_point->cancel() || m_isStale || m_model->isBusy();
    m_isCounting = false;
    m_pending = Command::None;
    m_picksJob.cancel();
    m_tablesJob.cancel();
    m_countJob.cancel();
    m_model->cancel();
    m_delay->stop();
    m_context.state.setShownPoint({});
}

// Rows of an earlier snapshot would keep its index alive, and have ids and names that no longer hold.
void DataTab::takeSnapshot() {
    m_listed.reset();
    m_tablesJob.cancel();
    m_chooser->setTables({}, {});
    m_point->clear();
    explain(tr("Reading the logs…"));
    refresh();
}

void DataTab::takeRequest(const RowsRequest& request) {
    m_unresolved = request.object ? nullptr : std::make_shared<RowsRequest>(request);
    if (request.object) {
        m_place = dataPlaceOf(request);
        m_chips->takeFrom(request);
        m_summary->setOptions(request.includeIncomplete, request.confirmsDefinition);
        m_context.state.setDataPlace(m_place);
    }
    refresh();
    Q_EMIT wanted();
}

void DataTab::followPlace() {
    const DataPlace earlier = std::exchange(m_place, m_context.state.dataPlace());
    if (earlier.table != m_place.table || earlier.droppedColumn != m_place.droppedColumn) {
        m_chips->takeFrom({});
        m_summary->setOptions(false, false);
    } else if (earlier.subject != m_place.subject) {
        m_chips->keepValueFilters();
    }
    refresh();
}

void DataTab::followListing() {
    if (m_place.subject == Subject::Changes && (m_context.listing.isComplete() || !m_isStale)) {
        refresh();
    }
}

void DataTab::refresh() {
    const Document& document = m_context.document;
    const Snapshot& snapshot = document.snapshot();
    m_isStale = true;
    m_isCounting = false;
    m_countJob.cancel();
    m_picksJob.cancel();
    m_model->cancel();
    if (!isVisible()) {
        return;
    }
    m_point->setVisible(m_place.subject == Subject::Rows);
    if (snapshot.recovery == nullptr) {
        document.isFollowing()
            ? explain(tr("The logs are being followed"), tr("Stop following them to see a table as it was."))
            : explain(tr("Reading the logs…"), tr("A table can be shown once they are indexed."));
        return;
    }
    if (!m_delay->isActive()) {
        m_delay->start();
    }
    const bool isListed = m_listed.lock() == snapshot.recovery;
    if (isListed && m_chooser->tables().empty()) {
        explain(tr("These logs hold no rows of a user's table"), tr("Open the logs of another period."));
    } else if (!isListed || !m_place.table || m_unresolved != nullptr) {
        findTables();
    } else {
        loadRows();
    }
}

void DataTab::findTables() {
    m_tablesJob.start([this, snapshot = m_context.document.snapshot(), focus = m_context.state.focus(),
                       unresolved = m_unresolved](const Job& job) {
        const auto tables = std::make_shared<std::vector<RecoverableTable>>(snapshot.recovery->tables(job.stopToken()));
        const ObjectKey table = unresolved != nullptr
                                    ? snapshot.recovery->select(*unresolved, job.stopToken()).facts().object
                                    : firstTableFor(focus, *tables, snapshot, job.stopToken());
        job.post([this, tables, table, unresolved] {
            m_listed = m_context.document.snapshot().recovery;
            m_chooser->setTables(std::move(*tables), ListFormat::of(m_context.document.snapshot()));
            if (unresolved != nullptr && unresolved == m_unresolved) {
                RowsRequest resolved = *unresolved;
                resolved.object = table;
                takeRequest(resolved);
            } else if (DataPlace place = m_place; !place.table && !m_chooser->tables().empty()) {
                place.table = table;
                m_context.state.setDataPlace(m_chooser->withRowsToShow(place));
            } else {
                refresh();
            }
        });
    });
}

void DataTab::loadRows() {
    const Snapshot& snapshot = m_context.document.snapshot();
    const Listing& listing = m_context.listing;
    const RecoverableTable* table = m_chooser->display(m_place, snapshot);
    if (table == nullptr) {
        m_point->clear();
        explain(tr("The logs hold no rows of that table"), tr("Choose another table."));
        return;
    }
    m_tableName = table->name.display();
    if (m_place.subject == Subject::Rows) {
        m_point->setTable(snapshot, *table);
    }
    if (m_place.subject != Subject::Changes) {
        m_isStale = false;
        m_model->load([snapshot, wanted = request()](const std::stop_token& stop) {
            return makeFreedAside<PastDataRows>(snapshot, wanted, stop);
        });
    } else if (listing.isComplete()) {
        m_isStale = false;
        m_model->load([snapshot, object = table->object, listed = std::make_shared<const RowSet>(listing.changes()),
                       filters = m_chips->filters()](const std::stop_token& stop) {
            return makeFreedAside<ChangeDataRows>(snapshot, object, *listed, filters, stop);
        });
    }
    m_restore->setEnabled(m_restore->isEnabled() && m_place.subject != Subject::Changes);
}

RowsRequest DataTab::request() const {
    DataPlace place = m_place;
    if (const auto dragged = m_point->draggedTo()) {
        place.point = *dragged;
    }
    RowsRequest wanted = rowsRequestOf(place);
    wanted.table = m_tableName;
    wanted.includeIncomplete = m_summary->includesIncomplete();
    wanted.confirmsDefinition = m_summary->confirmsDefinition();
    m_chips->narrow(wanted);
    return wanted;
}

void DataTab::showLoaded() {
    const std::shared_ptr<const DataRows> rows = m_model->ordered().rows;
    if (rows == nullptr || m_isStale) {
        return;
    }
    m_delay->stop();
    m_loadedPlace = m_place;

    m_export->setEnabled(rows->size() > 0);
    if (rows->size() > 0) {
        m_stack->showContent();
    }
    if (const auto past = std::dynamic_pointer_cast<const PastDataRows>(rows)) {
        showPastRows(past);
    } else {
        showChanges(static_cast<const ChangeDataRows&>(*rows));
    }
    if (m_model->ordered().places == nullptr) { // Sorted rows are read from the top.
        m_grid->followFocus();
    }
    if (m_pending != Command::None) {
        runWhenLoaded(m_pending);
    }
}

void DataTab::showPastRows(const std::shared_ptr<const PastDataRows>& rows) {
    const PastRows& past = rows->past();
    const bool isAsOf = m_place.subject == Subject::Rows;
    const auto dragged = m_point->draggedTo();
    const auto shown = shownPointOf(past);
    m_restore->setEnabled(past.size() > 0);
    m_point->display(dragged ? dataPlaceOf(past.request()).point : m_place.point, isAsOf ? shown : std::nullopt);
    m_context.state.setShownPoint(isAsOf ? std::optional(shown.value_or(ShownPoint())) : std::nullopt);
    if (past.verdict().isRefused()) {
        const Problem& reason = past.verdict().reasons.front();
        const QString advice =
            reason.is(problems::columnNotShown) ? u'\n' + tr("Click a filter above to remove it.") : QString();
        m_stack->showPlaceholder(tr("These rows cannot be shown"), DataSummary::sentenceOf(reason) + advice);
    } else if (past.size() == 0 && !m_chips->isEmpty()) {
        m_stack->showPlaceholder(tr("No row passes the filters"), tr("Click a filter above to remove it."));
    } else if (past.size() == 0 && isAsOf) {
        m_stack->showPlaceholder(past.facts().hasWholeLife ? tr("The table was empty at this point")
                                                           : tr("The logs tell of no row at this point"),
                                 tr("Move the slider, or show the table's changes."));
    } else if (past.size() == 0) {
        m_stack->showPlaceholder(tr("The logs hold no such rows"), tr("Show the table's rows, or its changes."));
    }

    const std::optional<RowCounts> counts = rows->counts();
    m_summary->describe(past, counts);
    // Counting takes all cores, which a drag needs for its next rows.
    m_isCounting = !counts && !dragged;
    if (m_isCounting) {
        m_countJob.start([this, rows](const Job& job) {
            rows->count(job.stopToken());
            job.post([this, rows] {
                m_isCounting = false;
                m_summary->describe(rows->past(), rows->counts());
            });
        });
    }
}

void DataTab::showChanges(const ChangeDataRows& rows) {
    m_restore->setEnabled(false);
    m_context.state.setShownPoint({});
    const std::uint64_t hidden = rows.unfilteredCount() - rows.size();
    m_summary->describe(
        hidden > 0 ? tr("%1 more are hidden by filters.", nullptr, plural(hidden)).arg(countText(hidden)) : QString(),
        tr("%1 changes to %2", nullptr, plural(rows.size())).arg(countText(rows.size()), oneLine(m_tableName)));
    if (const auto& fault = m_context.listing.filterFault()) {
        m_stack->showPlaceholder(tr("The filter does not fit these tables"), translated(fault->message));
    } else if (rows.size() == 0 && hidden > 0) {
        m_stack->showPlaceholder(tr("Nothing matches the filter"), tr("Change the filter, or clear it."));
    } else if (rows.size() == 0) {
        m_stack->showPlaceholder(tr("The logs hold no change to this table's rows"), tr("Choose another table."));
    }
}

// Until now the earlier rows have stayed, so that a quick answer does not flicker.
void DataTab::showDelay() {
    if (m_model->ordered().rows != nullptr && isSameButForPoint(m_loadedPlace, m_place)) {
        m_summary->showWork(tr("Reading the rows…"));
    } else {
        m_stack->showPlaceholder(tr("Reading the rows…"));
        m_summary->hide();
    }
}

void DataTab::explain(const QString& reason, const QString& advice) {
    m_isStale = m_isCounting = false;
    m_pending = Command::None;
    m_delay->stop();
    m_countJob.cancel();
    m_model->clear();
    m_stack->showPlaceholder(reason, advice);
    m_summary->hide();
    m_restore->setEnabled(false);
    m_export->setEnabled(false);
    m_context.state.setShownPoint({});
}

bool DataTab::takeTyped() {
    return m_place.subject != Subject::Rows || m_point->takeTyped();
}

bool DataTab::hasWantedRows() const {
    return !m_isStale && !m_model->isBusy() && (m_place.subject != Subject::Changes || m_context.listing.isComplete());
}

void DataTab::exportRows() {
    if (m_place.subject != Subject::Changes) {
        runWhenLoaded(Command::Export);
        return;
    }
    FilterBar::runWithTypedFilter(m_context, [this](const QString& fault) {
        fault.isEmpty() && isVisible() ? runWhenLoaded(Command::Export) : QApplication::beep();
    });
}

// The earlier rows would pass for those that are typed in, or on their way.
void DataTab::runWhenLoaded(Command command) {
    m_pending = Command::None;
    if (!takeTyped()) {
        QApplication::beep();
    } else if (!hasWantedRows()) {
        m_pending = command;
    } else if (command == Command::Export && m_model->rowCount() > 0) {
        m_context.saver.exportRows(oneLine(m_tableName).replace(u'.', u'-'), m_model->rowWriter());
    } else if (command == Command::Restore && m_restore->isEnabled()) {
        m_context.state.requestRestore(request());
    }
}

bool DataTab::highlightsDeletedRows() const {
    return m_grid->isVisible() && m_place.subject == Subject::Deleted && hasWantedRows() &&
           !m_grid->selectedRanges().empty();
}

void DataTab::restoreHighlighted() {
    m_picksJob.start(
        [this, rows = m_model->ordered(), ranges = m_grid->selectedRanges(), all = request()](const Job& job) {
            RowsRequest wanted = all;
            wanted.selection = {.pickedChanges = changesOfRows(rows, ranges, job.stopToken())};
            if (wanted.selection.hasPicks()) { // A selection without picks takes everything.
                job.post([this, wanted = std::move(wanted)] { m_context.state.requestRestore(wanted); });
            }
        });
}

} // namespace redoscope::ui
