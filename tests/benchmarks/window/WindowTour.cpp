#include "tests/benchmarks/window/WindowTour.h"

#include "ui/shared/base/CommandRegistry.h"
#include "ui/shared/document/Document.h"
#include "ui/shared/document/Listing.h"
#include "ui/shared/document/ViewState.h"
#include "ui/shared/lists/ListPane.h"
#include "ui/shared/lists/RowListModel.h"
#include "ui/shared/lists/RowListView.h"
#include "ui/views/answers/AnswerPane.h"
#include "ui/views/data/DataTab.h"

#include <QAction>
#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScrollBar>
#include <QSlider>
#include <QTableView>
#include <QToolButton>

#include <fmt/core.h>

namespace redoscope::benchmark {
namespace {

constexpr QSize windowSize{1600, 1000};
constexpr int scrollSteps = 40;

template <typename Part>
Part& partOf(const QWidget& window, const char* name) {
    if (auto* part = window.findChild<Part*>(name)) {
        return *part;
    }
    throw std::logic_error(fmt::format("the window has no {}", name));
}

/// Not all work is of a kind that can be asked whether it is done.
std::function<bool()> after(std::chrono::milliseconds pause) {
    return [end = std::chrono::steady_clock::now() + pause] { return std::chrono::steady_clock::now() > end; };
}

} // namespace

WindowTour::WindowTour(QString pictureFolder)
    : m_pictureFolder(std::move(pictureFolder)), m_context(m_window.context()),
      m_transactions(partOf<ui::ListPane>(m_window, "transactions").view()),
      m_changes(partOf<ui::ListPane>(m_window, "changes").view()) {
    m_transactions.viewport()->installEventFilter(this);
    m_changes.viewport()->installEventFilter(this);
    connect(&m_context.document, &ui::Document::openFailed, this,
            [this](const QStringList& causes) { m_failures = causes; });
    m_window.resize(windowSize);
    m_window.show();
    m_meter.waitUntil(after(std::chrono::milliseconds(300)));
}

bool WindowTour::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Paint) {
        const ui::RowListView& list = watched == m_changes.viewport() ? m_changes : m_transactions;
        m_rowsPainted = m_rowsPainted || list.model().rowCount() > 0;
    }
    return false;
}

void WindowTour::run(const OpenRequest& request) {
    StallMeter::printHeading();
    open(request);
    const IndexProgress progress = m_context.document.progress();
    const ui::ListingCounts counts = m_context.listing.counts();
    workTheLists();
    filter();
    visitTabs();
    workTheGrid();
    phase("closing the logs", [this] {
        m_context.document.close();
        m_meter.waitUntil(after(std::chrono::milliseconds(500)));
    });
    fmt::print("  {} MB of redo, {} records, {} changes, {} transactions\n", progress.bytesTotal >> 20,
               progress.records, counts.changes, counts.transactions);
}

void WindowTour::phase(const std::string& name, const std::function<void()>& work) {
    m_meter.phase(name, work);
    if (!m_pictureFolder.isEmpty()) {
        const std::string file = fmt::format("{}/{:02} {}.png", m_pictureFolder.toStdString(), ++m_pictures, name);
        if (!m_window.grab().save(QString::fromStdString(file))) {
            throw std::runtime_error("cannot write " + file);
        }
    }
}

void WindowTour::open(const OpenRequest& request) {
    m_meter.phase("first rows", [&] {
        m_window.open(request);
        m_meter.waitUntil([this] {
            // Until a transaction has ended, the window points to the list of changes.
            if (m_transactions.model().rowCount() == 0 && m_changes.model().rowCount() > 0) {
                m_context.commands["showChanges"].trigger();
            }
            return m_rowsPainted || isIdle();
        });
    });
    if (!m_rowsPainted && m_changes.model().rowCount() == 0) {
        throw std::runtime_error("no change is listed. " + m_failures.join(u' ').toStdString());
    }
    phase("the rest of indexing", [this] { settle(); });
}

void WindowTour::workTheLists() {
    phase("scrolling and jumping in changes", [this] {
        trigger("showChanges");
        scroll(m_changes);
    });
    phase("scrolling and jumping in transactions", [this] {
        trigger("showTransactions");
        scroll(m_transactions);
    });
    phase("expanding a transaction", [this] {
        for (const Qt::Key key : {Qt::Key_Home, Qt::Key_Left, Qt::Key_Right, Qt::Key_Down, Qt::Key_End}) {
            press(m_transactions, key);
        }
    });
    phase("sorting by each column", [this] { sortByEachColumn(); });
    phase("selecting all, and copying", [this] {
        for (const auto& [command, list] :
             {std::pair("showTransactions", &m_transactions), {"showChanges", &m_changes}}) {
            trigger(command);
            press(*list, Qt::Key_A, Qt::ControlModifier);
            press(*list, Qt::Key_C, Qt::ControlModifier);
            press(*list, Qt::Key_Home);
        }
    });
    phase("each kind of transaction", [this] {
        trigger("showTransactions");
        m_transactions.model().sort(-1);
        for (const char* preset :
             {"presetOpen", "presetLong", "presetLarge", "presetRolledBack", "presetPartlyRolledBack", "presetAll"}) {
            trigger(preset);
        }
    });
}

void WindowTour::filter() {
    trigger("showChanges");
    phase("filter on keys, few rows", [this] { applyFilter("operation = 'DELETE' and user = 'NOBODY'"); });
    phase("filter on keys, many rows", [this] { applyFilter("operation = 'INSERT'"); });
    phase("filter on a value", [this] { applyFilter("new.ID = 424242"); });
    phase("clearing the filter", [this] { applyFilter({}); });
    phase("net effect, on and off", [this] {
        trigger("showNetEffect");
        trigger("showNetEffect");
    });
}

void WindowTour::visitTabs() {
    phase("tab of redo volume, sorted", [this] {
        trigger("showVolume");
        partOf<QToolButton>(m_window, "by-minute").click();
        m_meter.letPaint();
        partOf<QTableView>(m_window, "volumeTable").horizontalHeader()->setSortIndicator(2, Qt::DescendingOrder);
        m_meter.waitUntil(after(std::chrono::milliseconds(300)));
    });
    phase("tab of row history", [this] {
        m_changes.choose(m_changes.model().rowCount() / 2);
        trigger("rowHistory");
    });
    phase("tab of DDL", [this] { trigger("showDdl"); });
    phase("tab of supplemental logging", [this] { trigger("showAdvice"); });
    phase("the other tabs, and each timeline", [this] {
        for (const char* command :
             {"showQuery", "showDictionary", "showCase", "timelineSwitches", "timelineByScn", "timelineByTime"}) {
            trigger(command);
            m_meter.waitUntil(after(std::chrono::milliseconds(500)));
        }
    });
}

void WindowTour::workTheGrid() {
    auto& grid = partOf<ui::RowListView>(m_window, "dataGrid");
    const auto sortBy = [&](int column) {
        grid.model().sort(column, Qt::DescendingOrder);
        settle();
    };
    phase("data: the first rows of a table", [&] {
        m_context.commands["showData"].trigger();
        m_meter.waitUntil(
            [&] { return grid.model().rowCount() > 0 || partOf<ui::DataTab>(m_window, "data").isCurrent(); });
    });
    phase("data: counting the whole rows", [this] { settle(); });
    const int rows = grid.model().rowCount();
    if (rows == 0) {
        fmt::print("  the grid has no rows to work with\n");
        return;
    }
    phase("data: scrolling and jumping", [&] { scroll(grid); });
    phase("data: dragging the point", [this] { dragThePoint(); });
    phase("data: sorting by the first column", [&] { sortBy(1); });
    phase("data: scrolling the sorted rows", [&] { scroll(grid); });
    phase("data: selecting all, and copying", [&] {
        press(grid, Qt::Key_A, Qt::ControlModifier);
        press(grid, Qt::Key_C, Qt::ControlModifier);
        m_meter.waitUntil(after(std::chrono::milliseconds(1000)));
        sortBy(-1);
    });
    phase("data: the table's changes", [&] {
        m_context.state.setDataPlace({m_context.state.dataPlace().table, ui::DataPlace::Subject::Changes});
        settle();
        scroll(grid);
    });
    fmt::print("  {} rows and {} changes in the grid\n", rows, grid.model().rowCount());
}

void WindowTour::dragThePoint() {
    auto& slider = partOf<QSlider>(m_window, "pointSlider");
    m_meter.waitUntil([&] { return slider.isEnabled(); });
    const int end = slider.value();
    slider.setSliderDown(true);
    for (int step = 0; step <= scrollSteps; ++step) {
        slider.setSliderPosition(static_cast<int>(std::int64_t{end} * step / scrollSteps));
        m_meter.waitUntil(after(std::chrono::milliseconds(30)));
    }
    slider.setSliderDown(false);
    settle();
}

void WindowTour::scroll(ui::RowListView& list) {
    QScrollBar& bar = *list.verticalScrollBar();
    for (int step = 0; step < scrollSteps; ++step) {
        press(list, Qt::Key_PageDown);
    }
    for (int step = 1; step <= scrollSteps; ++step) {
        bar.setValue(static_cast<int>(std::int64_t{bar.maximum()} * step / scrollSteps));
        list.choose(bar.value());
        m_meter.letPaint();
    }
    press(list, Qt::Key_End);
    m_meter.waitUntil(after(std::chrono::milliseconds(300)));
    if (list.currentRow() != list.model().rowCount() - 1) {
        throw std::runtime_error("End did not reach the last row");
    }
}

void WindowTour::sortByEachColumn() {
    ui::RowListModel& model = m_transactions.model();
    for (int column = 0; column < model.columnCount(); ++column) {
        model.sort(column, Qt::DescendingOrder);
        settle();
    }
}

void WindowTour::applyFilter(const QString& text) {
    auto& edit = partOf<QLineEdit>(m_window, "filter");
    edit.setText(text);
    press(edit, Qt::Key_Return);
    if (m_context.state.filter().text() != text.toStdString()) {
        throw std::runtime_error("the filter was refused: " + text.toStdString());
    }
    settle();
}

void WindowTour::press(QWidget& widget, Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QKeyEvent event(QEvent::KeyPress, key, modifiers);
    QCoreApplication::sendEvent(&widget, &event);
    m_meter.letPaint();
}

void WindowTour::trigger(const char* command) {
    m_context.commands[command].trigger();
    settle();
}

void WindowTour::settle() {
    const QList<ui::AnswerPane*> answers = m_window.findChildren<ui::AnswerPane*>();
    const auto isBehind = [](const ui::AnswerPane* pane) { return pane->isVisible() && !pane->isCurrent(); };
    const auto& data = partOf<ui::DataTab>(m_window, "data");
    m_meter.waitUntil(
        [&] { return isIdle() && std::ranges::none_of(answers, isBehind) && (!data.isVisible() || data.isCurrent()); });
}

bool WindowTour::isIdle() const {
    const ui::Document& document = m_context.document;
    return !document.isOpening() && !document.dictionaryState().isLearning() && m_context.listing.isComplete() &&
           !m_transactions.model().isBusy();
}

} // namespace redoscope::benchmark
