#include "ui/views/case/CaseTab.h"

#include "ui/shared/base/CommandRegistry.h"
#include "ui/shared/base/CompactTableView.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/base/Label.h"
#include "ui/shared/base/PlaceholderStack.h"
#include "ui/shared/document/Reveal.h"
#include "ui/shared/document/ViewState.h"
#include "ui/shared/saving/FileSaver.h"
#include "ui/views/case/Bookmarks.h"
#include "ui/views/case/CaseState.h"
#include "ui/views/case/FindingsModel.h"

#include <QAction>
#include <QBoxLayout>
#include <QFileInfo>
#include <QPlainTextEdit>
#include <QSplitter>
#include <QToolButton>

#include <algorithm>

namespace redoscope::ui {

CaseTab::CaseTab(const Context& context, CaseState& state)
    : m_context(context), m_state(state), m_model(new FindingsModel(state, this)),
      m_list(new CompactTableView(m_model, tr("Bookmarks and filters"))), m_listOrReason(new PlaceholderStack(m_list)),
      m_notes(new QPlainTextEdit), m_status(new Label({}, ColorRole::Muted)) {
    m_list->setObjectName("findings");
    m_list->setEditTriggers(QAbstractItemView::DoubleClicked);
    m_notes->setObjectName("notes");
    m_notes->setAccessibleName(tr("Notes"));
    m_notes->setPlaceholderText(tr("Notes on this case"));
    m_notes->setFrameShape(QFrame::NoFrame);
    m_notes->setTabChangesFocus(true);
    m_status->setObjectName("caseStatus");
    m_status->setElided();
    m_status->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

    const auto addToList = [this](const QString& text, const QKeySequence& keys, const std::function<void(int)>& run) {
        QAction* action = m_list->addAction(text, keys, this, [this, run] { run(m_list->currentIndex().row()); });
        action->setShortcutContext(Qt::WidgetShortcut);
    };
    addToList(tr("&Show"), Qt::Key_Return, [this](int row) { visit(row); });
    addToList(tr("&Edit the Note"), Qt::Key_Space, [this](int row) {
        m_list->setCurrentIndex(m_model->index(row, FindingsModel::Note));
        m_list->edit(m_list->currentIndex());
    });
    addToList(tr("&Remove"), QKeySequence::Delete, [this](int row) { m_model->remove(row); });
    context.saver.offerExport(tr("bookmarks"), *m_list);

    auto* split = new QSplitter(Qt::Vertical);
    split->addWidget(m_listOrReason);
    split->addWidget(m_notes);
    split->setChildrenCollapsible(false);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(createControls());
    column->addWidget(split, 1);

    connect(m_list, &QTableView::doubleClicked, this, [this](const QModelIndex& index) {
        if (index.column() != FindingsModel::Note) {
            visit(index.row());
        }
    });
    connect(m_notes, &QPlainTextEdit::textChanged, this, [this] {
        Findings findings = m_state.findings();
        findings.notes = m_notes->toPlainText();
        m_state.setFindings(findings);
    });
    connect(m_model, &QAbstractItemModel::modelReset, m_list, &CompactTableView::fitColumns);
    connect(&state, &CaseState::statusChanged, this, &CaseTab::follow);
    follow();
}

QLayout* CaseTab::createControls() {
    QAction* keep = m_context.commands.add(MenuGroup::Go, "keepFilter", tr("&Keep This Filter"), {}, "filter");
    keep->setEnabled(false);
    connect(keep, &QAction::triggered, this, &CaseTab::keepFilter);
    connect(&m_context.state, &ViewState::criteriaChanged, keep,
            [this, keep] { keep->setEnabled(!m_context.state.filter().isEmpty()); });

    auto* controls = new QHBoxLayout;
    controls->setContentsMargins(6, 4, 6, 4);
    controls->setSpacing(4);
    for (QAction* command : {&m_context.commands["bookmark"], keep, &m_context.commands["saveCase"]}) {
        auto* button = new QToolButton;
        button->setDefaultAction(command);
        button->setAutoRaise(true);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        controls->addWidget(button);
    }
    controls->addWidget(m_status, 1);
    return controls;
}

void CaseTab::keepFilter() {
    Findings findings = m_state.findings();
    const QString text = fromUtf8(m_context.state.filter().text());
    if (std::ranges::count(findings.filters, text, &NamedFilter::text) == 0) {
        findings.filters.push_back({.text = text});
        m_state.setFindings(findings);
    }
}

void CaseTab::visit(int row) {
    if (const Bookmark* mark = m_model->bookmarkAt(row)) {
        const auto done = [this](bool found) {
            if (!found) {
                m_status->setText(tr("That place is not in the open logs."));
            }
        };
        reveal(
            m_context, m_job, [wanted = *mark](const Inquiry& inquiry) { return placeOf(wanted, inquiry.index); },
            done);
    } else if (const NamedFilter* named = m_model->filterAt(row)) {
        const auto filter = Filter::parse(named->text.toStdString());
        if (!filter) {
            m_status->setText(translated(filter.error().message));
            return;
        }
        m_context.state.setFilter(*filter);
        m_context.commands["showChanges"].trigger();
    }
}

void CaseTab::follow() {
    if (m_notes->toPlainText() != m_state.findings().notes) {
        const QSignalBlocker blocker(m_notes);
        m_notes->setPlainText(m_state.findings().notes);
    }
    const bool hasRows = m_model->rowCount() > 0;
    if (hasRows) {
        m_listOrReason->showContent();
    } else {
        m_listOrReason->showPlaceholder(tr("No bookmarks yet"),
                                        tr("Select a change or a transaction, and press Ctrl+B."));
    }
    setFocusProxy(hasRows ? static_cast<QWidget*>(m_list) : m_notes);
    const QString name = QFileInfo(m_state.path()).fileName();
    if (name.isEmpty()) {
        m_status->setText(tr("Not saved yet"));
    } else {
        m_status->setText(m_state.isModified() ? tr("%1, changed since it was saved").arg(name) : name);
    }
}

} // namespace redoscope::ui
