#include "ui/views/dictionary/DictionaryBrowser.h"

#include "ui/shared/base/CellTableModel.h"
#include "ui/shared/base/CompactTableView.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/base/Label.h"
#include "ui/shared/base/PlaceholderStack.h"
#include "ui/shared/theme/Theme.h"
#include "ui/views/dictionary/DefinitionText.h"
#include "ui/views/dictionary/TableDetails.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QSplitter>
#include <QTabBar>

#include <algorithm>

namespace redoscope::ui {
namespace {

using Cell = CellTableModel::Cell;

enum Tab { TablesTab, UnnamedTab };

Cell tableCell(const OutlinedTable& table, int column) {
    if (column == 1) {
        return {.text = QString::number(toNumber(table.object)),
                .color = ColorRole::Muted,
                .toolTip = DefinitionText::identity(table.container, table.object),
                .plain = qulonglong{toNumber(table.object)}};
    }
    const QString name = oneLine(table.latest->displayName());
    if (std::ranges::any_of(table.latest->columns, &ColumnDefinition::guessed)) {
        return {DictionaryBrowser::tr("%1 (guessed)").arg(name), ColorRole::Warning, true};
    }
    return {name, table.latest->owner == "SYS" ? ColorRole::Muted : ColorRole::Text};
}

Cell unnamedCell(const UnnamedObject& object, int column) {
    const QString name = DefinitionText::unnamed(object.key.object);
    const QString label = object.isSystem ? DictionaryBrowser::tr("%1 (system)").arg(name) : name;
    return {.text = column == 0 ? label : countText(object.changes),
            .color = object.isSystem ? ColorRole::Muted : ColorRole::Text,
            .toolTip = DefinitionText::identity(object.key.container, object.key.object),
            .plain = column == 0 ? QVariant() : qulonglong{object.changes}};
}

} // namespace

DictionaryBrowser::DictionaryBrowser()
    : m_search(new QLineEdit), m_tabs(new QTabBar), m_list(new CellTableModel(this)),
      m_listView(new CompactTableView(m_list, tr("Tables and objects"))), m_listStack(new PlaceholderStack(m_listView)),
      m_title(new Label), m_identity(new Label({}, ColorRole::Muted)), m_name(new QPushButton),
      m_details(new TableDetails), m_detailStack(new PlaceholderStack(m_details)) {
    auto* sides = new QSplitter;
    sides->addWidget(createListSide());
    sides->addWidget(createDetailSide());
    sides->setSizes({3000, 7000}); // The sizes count as proportions.
    sides->setChildrenCollapsible(false);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(sides);
    setFocusProxy(m_search);

    connect(m_search, &QLineEdit::textChanged, this, &DictionaryBrowser::refresh);
    connect(m_tabs, &QTabBar::currentChanged, this, &DictionaryBrowser::fillList);
    connect(m_listView, &CompactTableView::currentRowChanged, this, &DictionaryBrowser::showCurrent);
    connect(m_listView, &QTableView::activated, m_name, &QPushButton::click);
    connect(m_name, &QPushButton::clicked, this, [this] {
        if (m_nameable) {
            Q_EMIT namingRequested(*m_nameable);
        }
    });
    connect(&m_job, &JobSlot::failed, this,
            [this](const QString& cause) { m_listStack->showPlaceholder(tr("The tables cannot be listed"), cause); });
    fillList();
}

QWidget* DictionaryBrowser::createListSide() {
    m_search->setObjectName("dictionarySearch");
    m_search->setAccessibleName(tr("Search the dictionary"));
    m_search->setPlaceholderText(tr("Search tables, columns and ids"));
    m_search->setClearButtonEnabled(true);
    m_tabs->setObjectName("dictionaryLists");
    m_tabs->addTab(tr("Tables"));
    m_tabs->addTab(tr("No name"));
    m_tabs->setDocumentMode(true);
    m_tabs->setExpanding(false);
    m_tabs->setUsesScrollButtons(false);
    m_listView->setObjectName("dictionaryList");
    m_listView->horizontalHeader()->setStretchLastSection(false);

    auto* top = new QHBoxLayout;
    top->setContentsMargins(4, 4, 4, 2);
    top->addWidget(m_search);
    auto* side = new QWidget;
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(m_tabs);
    column->addWidget(m_listStack, 1);
    return side;
}

QWidget* DictionaryBrowser::createDetailSide() {
    m_title->setObjectName("tableTitle");
    m_title->setFont(headingFont());
    m_title->setElided();
    m_name->setObjectName("nameListed");
    QSizePolicy keepsItsPlace = m_name->sizePolicy();
    keepsItsPlace.setRetainSizeWhenHidden(true);
    m_name->setSizePolicy(keepsItsPlace);

    auto* top = new QHBoxLayout;
    top->setContentsMargins(7, 4, 4, 4);
    top->setSpacing(10);
    top->addWidget(m_title, 1);
    top->addWidget(m_identity);
    top->addWidget(m_name);
    auto* side = new QWidget;
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(m_detailStack, 1);
    return side;
}

void DictionaryBrowser::setSnapshot(Snapshot snapshot) {
    const bool otherLogs = snapshot.index != m_snapshot.index;
    m_snapshot = std::move(snapshot);
    m_upToDate = false;
    m_job.cancel();
    if (otherLogs || !isVisible()) {
        m_contents.reset();
        m_matches.reset();
        fillList();
    }
    refresh();
}

void DictionaryBrowser::listUnnamed() {
    m_search->clear();
    m_tabs->setCurrentIndex(UnnamedTab);
}

void DictionaryBrowser::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    if (!m_upToDate) {
        refresh();
    }
}

void DictionaryBrowser::refresh() {
    if (!isVisible() || m_snapshot.dictionary == nullptr) {
        return;
    }
    m_job.start([this, snapshot = m_snapshot, known = m_upToDate ? m_contents : nullptr,
                 text = m_search->text().trimmed().toStdString()](const Job& job) {
        const auto contents = known ? known : std::make_shared<const DictionaryContents>(snapshot, job.stopToken());
        const auto matches =
            std::make_shared<const DictionaryContents::Matches>(contents->search(text, job.stopToken()));
        job.post([this, contents, matches] {
            m_contents = contents;
            m_matches = matches;
            m_upToDate = true;
            fillList();
        });
    });
}

bool DictionaryBrowser::listsUnnamed() const {
    return m_tabs->currentIndex() == UnnamedTab;
}

void DictionaryBrowser::fillList() {
    if (m_matches == nullptr) {
        m_tabs->setTabText(TablesTab, tr("Tables"));
        m_tabs->setTabText(UnnamedTab, tr("No name"));
        m_list->clear();
        m_listStack->showPlaceholder(tr("Listing the tables…"));
        showCurrent();
        return;
    }
    m_tabs->setTabText(TablesTab, tr("Tables (%1)").arg(countText(m_matches->tables.size())));
    m_tabs->setTabText(UnnamedTab, tr("No name (%1)").arg(countText(m_matches->unnamed.size())));
    int current = 0;
    if (listsUnnamed()) {
        m_list->setContent([] { return std::vector<CellTableModel::Heading>{{tr("Object")}, {tr("Changes"), true}}; },
                           m_matches->unnamed.size(),
                           [contents = m_contents, matches = m_matches](std::size_t row, int column) {
                               return unnamedCell(contents->unnamed[matches->unnamed[row]], column);
                           });
    } else {
        m_list->setContent([] { return std::vector<CellTableModel::Heading>{{tr("Table")}, {tr("Object"), true}}; },
                           m_matches->tables.size(),
                           [contents = m_contents, matches = m_matches](std::size_t row, int column) {
                               return tableCell(contents->tables[matches->tables[row]], column);
                           });
        const auto shown = std::ranges::find(m_matches->tables, m_shownTable, [&](std::uint32_t place) {
            return std::pair(m_contents->tables[place].container, m_contents->tables[place].object);
        });
        current = shown != m_matches->tables.end() ? static_cast<int>(shown - m_matches->tables.begin()) : 0;
    }
    m_listView->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_listView->setColumnWidth(1, fontMetrics().horizontalAdvance(u'0') * 10);
    m_listView->setCurrentIndex(m_list->index(current, 0));
    explainIfEmpty();
}

void DictionaryBrowser::explainIfEmpty() {
    if (m_list->rowCount() > 0) {
        m_listStack->showContent();
        return;
    }
    if (listsUnnamed() ? !m_contents->unnamed.empty() : !m_contents->tables.empty()) {
        m_listStack->showPlaceholder(tr("Nothing matches"), tr("Try a part of a name, or an object id."));
    } else if (!m_contents->indexFinished) {
        m_listStack->showPlaceholder(tr("None so far"), tr("The logs are still being read."));
    } else if (listsUnnamed()) {
        m_listStack->showPlaceholder(tr("Every object has a name"));
    } else {
        m_listStack->showPlaceholder(tr("No tables"), tr("Load a dictionary, or name an object yourself."));
    }
    showCurrent();
}

void DictionaryBrowser::showCurrent() {
    const auto row = m_listView->currentRow();
    if (!row) {
        m_title->clear();
        m_identity->clear();
        offerNaming(std::nullopt);
        m_details->setHistory({}, nullptr);
        m_detailStack->showPlaceholder(tr("No table selected"));
    } else if (listsUnnamed()) {
        showUnnamed(m_contents->unnamed[m_matches->unnamed[*row]]);
    } else {
        showTable(m_contents->tables[m_matches->tables[*row]]);
    }
}

void DictionaryBrowser::showTable(const OutlinedTable& table) {
    m_shownTable = {table.container, table.object};
    TableHistory history = historyOf(table, *m_contents->dictionary);
    const bool typedIn = table.container && m_snapshot.index != nullptr && !history.periods.empty() &&
                         history.periods.back().source->precedence == Precedence::User;
    offerNaming(typedIn ? std::optional(ObjectKey{*table.container, table.object}) : std::nullopt, tr("Edit Names…"));
    m_title->setText(oneLine(table.latest->displayName()));
    m_identity->setText(DefinitionText::identity(table.container, table.object));
    m_details->setHistory(std::move(history), m_contents->dictionary);
    m_detailStack->showContent();
}

void DictionaryBrowser::showUnnamed(const UnnamedObject& object) {
    offerNaming(object.key, tr("Name This Table…"));
    m_title->setText(DefinitionText::unnamed(object.key.object));
    m_identity->setText(DefinitionText::identity(object.key.container, object.key.object));
    m_detailStack->showPlaceholder(
        tr("No dictionary names this object"),
        object.isSystem ? tr("It has only system changes, so it is most likely not a user's table.")
                        : tr("Its values are shown in hex. Load a dictionary that has it, or name it yourself."));
}

void DictionaryBrowser::offerNaming(std::optional<ObjectKey> key, const QString& caption) {
    m_nameable = key;
    m_name->setText(key ? caption : QString());
    m_name->setVisible(key.has_value());
}

} // namespace redoscope::ui
