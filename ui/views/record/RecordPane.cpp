#include "ui/views/record/RecordPane.h"

#include "core/base/io/FileSystem.h"
#include "ui/shared/base/CommandRegistry.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/base/IconButton.h"
#include "ui/shared/base/Label.h"
#include "ui/shared/base/Language.h"
#include "ui/shared/base/PlaceholderStack.h"
#include "ui/shared/document/Document.h"
#include "ui/shared/document/ViewState.h"
#include "ui/shared/hex/HexBar.h"
#include "ui/shared/hex/HexStatus.h"
#include "ui/shared/hex/HexView.h"
#include "ui/views/record/FieldColors.h"
#include "ui/views/record/RecordView.h"

#include <QAction>
#include <QBoxLayout>
#include <QDockWidget>
#include <QScopedValueRollback>
#include <QToolButton>

#include <algorithm>
#include <functional>
#include <utility>

namespace redoscope::ui {
namespace {

/// The character set of the focus's container, or else the first that a dictionary names.
CharacterSetId characterSetAt(const Focus& focus, const Snapshot& snapshot) {
    if (const auto* change = std::get_if<ChangeId>(&focus)) {
        return snapshot.dictionary->characterSet(snapshot.index->changes().container(*change));
    }
    for (const auto& source : snapshot.dictionary->sources()) {
        if (source->origin.characterSet != CharacterSetId::Unknown) {
            return source->origin.characterSet;
        }
    }
    return CharacterSetId::Unknown;
}

} // namespace

RecordPane::RecordPane(const Context& context)
    : m_context(context), m_view(new RecordView(context.saver)), m_bar(new HexBar(m_view->hex())),
      m_legend(new ColorLegend), m_title(new Label({}, ColorRole::Muted)),
      m_previous(createIconButton("previous", tr("Previous record of this change"))),
      m_next(createIconButton("next", tr("Next record of this change"))),
      m_stack(new PlaceholderStack(createContent())) {
    addCommands();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(createToolBar());
    column->addWidget(m_stack, 1);

    connect(m_previous, &QToolButton::clicked, this, [this] { showStep(m_place - 1); });
    connect(m_next, &QToolButton::clicked, this, [this] { showStep(m_place + 1); });
    connect(m_view, &RecordView::picked, this, &RecordPane::followPick);
    connect(&context.state, &ViewState::focusChanged, this, &RecordPane::followFocus);
    connect(&context.state, &ViewState::criteriaChanged, this, [this, log = std::optional<LogId>()]() mutable {
        if (std::exchange(log, m_context.state.log()) != m_context.state.log() && m_context.state.focus() == Focus()) {
            followFocus();
        }
    });
    connect(&context.document, &Document::logsReplaced, this, [this] {
        showReason({}, {}); // A click on bytes of the old logs would lead nowhere.
        followFocus();
    });
    connect(&context.document, &Document::dictionaryReplaced, this, &RecordPane::followFocus);
    connect(&context.document, &Document::indexingEnded, this, &RecordPane::followFocus);
    connect(&m_job, &JobSlot::failed, this,
            [this](const QString& cause) { showReason(tr("The record cannot be shown"), cause); });
    followFocus();
}

QWidget* RecordPane::createContent() {
    auto* footer = new QHBoxLayout;
    footer->setContentsMargins(8, 2, 6, 2);
    footer->addWidget(m_legend);
    footer->addWidget(createHexStatus(m_view->hex()), 1);
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_view, 1);
    column->addWidget(m_bar);
    column->addLayout(footer);
    return content;
}

void RecordPane::addCommands() {
    m_wholeLog =
        m_context.commands.add(MenuGroup::ViewDetails, "showWholeLog", tr("&Whole Log in Hex"), tr("Ctrl+Shift+W"));
    m_wholeLog->setCheckable(true);
    m_wholeLog->setIconText(tr("Whole log"));
    connect(m_wholeLog, &QAction::toggled, this, &RecordPane::switchView);

    const auto add = [this](const char* name, const QString& text, const QString& keys, const char* icon, auto run) {
        m_byteCommands << m_context.commands.add(MenuGroup::Go, name, text, keys, icon);
        connect(m_byteCommands.back(), &QAction::triggered, this, [this, run] {
            reveal();
            run(*m_bar);
        });
    };
    add("findBytes", tr("&Find in Bytes…"), tr("Ctrl+Shift+F"), "hex-find", std::mem_fn(&HexBar::askWhatToFind));
    add("findNextBytes", tr("Find &Next"), tr("F3"), nullptr, [](HexBar& bar) { bar.find(false); });
    add("findPreviousBytes", tr("Find Pre&vious"), tr("Shift+F3"), nullptr, [](HexBar& bar) { bar.find(true); });
    add("goToOffset", tr("Go to &Offset…"), tr("Ctrl+Shift+G"), "hex-go", std::mem_fn(&HexBar::askWhereToGo));

    auto* separator = new QAction(this);
    separator->setSeparator(true);
    m_view->hex().addActions(QList{separator, m_wholeLog} + m_byteCommands);
}

QWidget* RecordPane::createToolBar() {
    m_title->setObjectName("recordTitle");
    m_title->setElided();
    m_previous->setObjectName("previousRecord");
    m_next->setObjectName("nextRecord");
    auto* bar = new QWidget;
    auto* line = new QHBoxLayout(bar);
    line->setContentsMargins(8, 0, 2, 1);
    line->setSpacing(2);
    line->addWidget(m_previous);
    line->addWidget(m_next);
    line->addWidget(m_title, 1);
    for (QAction* command : {m_wholeLog, m_byteCommands.front(), m_byteCommands.back()}) {
        QToolButton* button = createIconButton("file", command->iconText());
        button->setDefaultAction(command);
        button->setObjectName(command->objectName() + "Button");
        line->addWidget(button);
    }
    return bar;
}

void RecordPane::reveal() {
    if (auto* dock = qobject_cast<QDockWidget*>(parentWidget())) {
        dock->show();
        dock->raise();
    }
}

void RecordPane::switchView() {
    reveal();
    m_view->setShowsWholeLog(m_wholeLog->isChecked());
    if (m_context.state.focus() == Focus() || m_view->record() == nullptr) {
        followFocus();
    } else {
        m_legend->setEntries(fieldLegend(m_wholeLog->isChecked() || m_view->record()->isBlock()));
    }
}

void RecordPane::followFocus() {
    const Snapshot& snapshot = m_context.document.snapshot();
    const Catalogue* catalogue = m_context.document.hasLogs() ? &snapshot.index->catalogue() : nullptr;
    const bool hasRecords = catalogue != nullptr && snapshot.index->has(Capability::Records);
    m_job.cancel();
    m_wholeLog->setEnabled(hasRecords);
    m_steps = hasRecords ? recordSteps(m_context.state.focus(), *snapshot.index) : std::vector<RecordStep>();
    if (m_leading) {
        return;
    }
    if (m_steps.empty() && hasRecords && m_wholeLog->isChecked() && !catalogue->threads().empty()) {
        const LogId log = m_context.state.log().value_or(catalogue->threads().front().entries.front().log);
        m_steps.push_back({RecordStep::Subject::Block, {log, 1}});
    }
    std::ranges::for_each(m_steps, [this](RecordStep& step) { step.value = m_context.state.focusedValue(); });
    if (m_steps.size() > 1 && m_context.state.focusedValue()) {
        m_job.start([this, snapshot, steps = m_steps](const Job& job) {
            job.post([this, place = stepWithValue(steps, snapshot)] { showStep(place); });
        });
    } else if (!m_steps.empty()) {
        showStep(0);
    } else if (catalogue != nullptr && !hasRecords) {
        showReason(tr("An export has no redo bytes"),
                   tr("V$LOGMNR_CONTENTS holds the statements, but not the records that they were made from. "
                      "Open the redo logs themselves to see fields and bytes."));
    } else {
        showReason(tr("No record selected"),
                   tr("Select a change or a transaction to see its fields and its bytes, or choose Whole log."));
    }
}

void RecordPane::followPick(std::uint32_t offset) {
    // In a continued index the logs can have other ids, and the record is about to be shown again.
    if (m_view->snapshot().index != m_context.document.snapshot().index) {
        return;
    }
    const FieldTree& tree = *m_view->record();
    m_job.cancel();
    if (tree.isBlock()) {
        return showTitle(subjectOf({RecordStep::Subject::Block, tree.position}));
    }
    const auto findStep = [&] { return std::ranges::find(m_steps, tree.position, &RecordStep::position); };
    const Focus focus = focusAt(tree, offset, *m_context.document.snapshot().index);
    if (std::holds_alternative<ChangeId>(focus) || findStep() == m_steps.end()) {
        const QScopedValueRollback leading(m_leading, true);
        m_context.state.setFocus(focus);
    }
    if (const auto step = findStep(); step != m_steps.end()) {
        showPlace(static_cast<std::size_t>(step - m_steps.begin()));
        showTitle(subjectOf(*step));
    }
}

void RecordPane::showStep(std::size_t place) {
    showPlace(place);
    m_job.start([this, snapshot = m_context.document.snapshot(), step = m_steps[place]](const Job& job) mutable {
        auto tree = readStep(step, snapshot);
        if (!tree) {
            job.post([this, cause = problemText(tree.error())] { showReason(tr("The record cannot be read"), cause); });
            return;
        }
        job.post([this, snapshot, step, shared = std::make_shared<const FieldTree>(std::move(*tree))] {
            m_stack->showContent();
            m_legend->setEntries(fieldLegend(m_wholeLog->isChecked() || shared->isBlock()));
            m_view->hex().setCharacterSet(characterSetAt(m_context.state.focus(), snapshot));
            m_view->showRecord(snapshot, shared, step);
            showTitle(subjectOf(step));
            for (QAction* command : m_byteCommands) {
                command->setEnabled(true);
            }
        });
    });
}

void RecordPane::showReason(const QString& reason, const QString& advice) {
    m_view->clear();
    m_title->clear();
    m_title->setToolTip({});
    showPlace(m_steps.empty() ? 0 : m_place);
    for (QAction* command : m_byteCommands) {
        command->setEnabled(false);
    }
    m_stack->showPlaceholder(reason, advice);
}

void RecordPane::showPlace(std::size_t place) {
    m_place = place;
    m_previous->setVisible(m_steps.size() > 1);
    m_next->setVisible(m_steps.size() > 1);
    m_previous->setEnabled(place > 0);
    m_next->setEnabled(place + 1 < m_steps.size());
}

void RecordPane::showTitle(const QString& subject) {
    const FieldTree& tree = *m_view->record();
    const LogFile& log = m_context.document.snapshot().index->catalogue().log(tree.position.log);
    const QString file = oneLine(fileName(log.name()));
    m_title->setText(tree.isBlock()
                         ? tr("%1 of %2").arg(subject, file)
                         : tr("%1 at %2, %3 bytes, in %4", nullptr, plural(tree.bytes.size()))
                               .arg(subject, fromUtf8(toString(tree.rba)), countText(tree.bytes.size()), file));
    m_title->setToolTip(plainToolTip(m_title->text() + u'\n' + oneLine(log.name())));
}

QString RecordPane::subjectOf(const RecordStep& step) const {
    switch (step.subject) {
    case RecordStep::Subject::TransactionEnd:
        return tr("Its closing record");
    case RecordStep::Subject::LastOfTransaction:
        return tr("Its last record in these logs");
    case RecordStep::Subject::Block:
        return tr("Block %1").arg(step.position.block);
    default:
        return m_steps.size() > 1 ? tr("Record %1 of %2").arg(m_place + 1).arg(m_steps.size()) : tr("Record");
    }
}

} // namespace redoscope::ui
