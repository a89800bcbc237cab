#include "ui/record/RecordPane.h"

#include "core/io/FileSystem.h"
#include "ui/base/DisplayText.h"
#include "ui/base/IconButton.h"
#include "ui/base/Label.h"
#include "ui/base/PlaceholderStack.h"
#include "ui/document/Document.h"
#include "ui/document/ViewState.h"
#include "ui/record/ColorLegend.h"
#include "ui/record/RecordView.h"

#include <QBoxLayout>
#include <QToolButton>

namespace redoscope::ui {

RecordPane::RecordPane(const Context& context)
    : m_context(context), m_view(new RecordView), m_title(new Label({}, ColorRole::Muted)),
      m_previous(createIconButton("previous", tr("Previous record of this change"))),
      m_next(createIconButton("next", tr("Next record of this change"))),
      m_stack(new PlaceholderStack(createContent())) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_stack);

    connect(m_previous, &QToolButton::clicked, this, [this] { showStep(m_place - 1); });
    connect(m_next, &QToolButton::clicked, this, [this] { showStep(m_place + 1); });
    connect(&context.state, &ViewState::focusChanged, this, &RecordPane::followFocus);
    connect(&context.document, &Document::dictionaryReplaced, this, &RecordPane::followFocus);
    connect(&context.document, &Document::indexingEnded, this, &RecordPane::followFocus);
    connect(&m_job, &JobSlot::failed, this,
            [this](const QString& cause) { m_stack->showPlaceholder(tr("The record cannot be shown"), cause); });
    followFocus();
}

QWidget* RecordPane::createContent() {
    m_title->setObjectName("recordTitle");
    m_title->setElided();
    m_next->setObjectName("nextRecord");
    auto* footer = new QHBoxLayout;
    footer->setContentsMargins(6, 3, 0, 3);
    footer->setSpacing(4);
    footer->addWidget(m_previous);
    footer->addWidget(m_next);
    footer->addWidget(m_title, 1);
    footer->addSpacing(12);
    footer->addWidget(new ColorLegend({{ColorRole::OldValue, tr("Old")},
                                       {ColorRole::NewValue, tr("New")},
                                       {ColorRole::Supplemental, tr("Supplemental"), true},
                                       {ColorRole::Header, tr("Header")}}));
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_view, 1);
    column->addLayout(footer);
    return content;
}

void RecordPane::followFocus() {
    m_steps.clear();
    if (m_context.document.hasLogs()) {
        m_steps = recordSteps(m_context.state.focus(), *m_context.document.snapshot().index);
    }
    if (m_steps.empty()) {
        m_job.cancel();
        m_stack->showPlaceholder(tr("No record selected"),
                                 tr("Select a change or a transaction to see its fields and its bytes."));
        return;
    }
    showStep(0);
}

void RecordPane::showStep(std::size_t place) {
    m_place = place;
    m_previous->setVisible(m_steps.size() > 1);
    m_next->setVisible(m_steps.size() > 1);
    m_previous->setEnabled(place > 0);
    m_next->setEnabled(place + 1 < m_steps.size());
    m_job.start([this, snapshot = m_context.document.snapshot(), step = m_steps[place]](const Job& job) mutable {
        if (auto tree = readStep(step, snapshot)) {
            job.post(
                [this, step, shared = std::make_shared<const FieldTree>(std::move(*tree))] { present(shared, step); });
        } else {
            job.post([this, cause = problemText(tree.error())] {
                m_stack->showPlaceholder(tr("The record cannot be read"), cause);
            });
        }
    });
}

void RecordPane::present(const std::shared_ptr<const FieldTree>& tree, const RecordStep& step) {
    const LogFile& log = m_context.document.snapshot().index->catalogue().log(step.position.log);
    m_title->setText(tr("%1 at %2, %3 bytes, in %4")
                         .arg(title(step), fromUtf8(toString(tree->rba)), countText(tree->bytes.size()),
                              oneLine(fileName(log.name()))));
    m_title->setToolTip(plainToolTip(m_title->text() + u'\n' + oneLine(log.name())));
    m_stack->showContent();
    m_view->showRecord(tree, step);
}

QString RecordPane::title(const RecordStep& step) const {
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
