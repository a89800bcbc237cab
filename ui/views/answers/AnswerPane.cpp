#include "ui/views/answers/AnswerPane.h"

#include "ui/shared/base/DisplayText.h"
#include "ui/shared/base/Label.h"
#include "ui/shared/base/PlaceholderStack.h"
#include "ui/shared/document/Document.h"
#include "ui/shared/document/ViewState.h"

#include <QBoxLayout>

namespace redoscope::ui {

AnswerPane::AnswerPane(const Context& context) : m_context(context), m_summary(new Label({}, ColorRole::Muted)) {
    m_summary->setObjectName("summary");
    m_summary->setElided();
    m_summary->setContentsMargins(6, 3, 6, 3);

    const Document* document = &context.document;
    connect(document, &Document::logsReplaced, this, [this] {
        forget();
        m_snapshot = {};
        showNothing(tr("Going through the logs…"), {});
        askAgain();
    });
    connect(document, &Document::dictionaryReplaced, this, &AnswerPane::askAgain);
    connect(document, &Document::indexingEnded, this, &AnswerPane::askAgain);
    connect(document, &Document::activityChanged, this, &AnswerPane::ask, Qt::QueuedConnection);
    connect(&context.state, &ViewState::criteriaChanged, this, &AnswerPane::askAgain);
    connect(&m_job, &JobSlot::failed, this, [this](const QString& cause) {
        m_working = false;
        showNothing(tr("The answer could not be worked out"), cause);
    });
}

void AnswerPane::arrange(QLayout* controls, QWidget* content) {
    m_stack = new PlaceholderStack(content);
    controls->setContentsMargins(6, 4, 6, 4);
    controls->setSpacing(4);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(controls);
    column->addWidget(m_stack, 1);
    column->addWidget(m_summary);
}

void AnswerPane::askAgain() {
    m_job.cancel();
    m_working = false;
    m_stale = true;
    // Queued, so that several changes at once cost one pass.
    QMetaObject::invokeMethod(this, &AnswerPane::ask, Qt::QueuedConnection);
}

void AnswerPane::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    ask();
}

void AnswerPane::ask() {
    const Document& document = m_context.document;
    if (!m_stale || !isVisible() || !document.hasLogs() || document.dictionaryState().isLearning()) {
        return;
    }
    if (document.isFollowing()) {
        showNothing(tr("New redo is being followed"), tr("The answer comes when you stop that, with F9."));
        return;
    }
    if (document.isIndexing()) {
        showNothing(tr("Reading the logs…"), tr("The answer comes when all are indexed."));
        return;
    }
    m_stale = false;
    const Question work = question();
    if (!work) {
        return;
    }
    m_working = true;
    if (!m_stack->reason().isEmpty()) {
        m_stack->showPlaceholder(tr("Going through the logs…"));
    }
    m_summary->setText(tr("Going through the logs…"));
    m_job.start([this, work, asked = document.snapshot(), selection = m_context.state.shown()](const Job& job) {
        if (const auto fault = selection.filter.check(*asked.index, *asked.dictionary)) {
            job.post([this, message = fault->message] {
                m_working = false;
                showNothing(tr("The filter does not fit these tables"), translated(message));
            });
            return;
        }
        job.post([this, asked, deliver = work({*asked.index, *asked.dictionary, selection, job.stopToken()})] {
            m_snapshot = asked;
            m_working = false;
            deliver();
        });
    });
}

void AnswerPane::showAnswer(const QString& summary) {
    m_stack->showContent();
    m_summary->setText(summary);
    m_summary->setToolTip(plainToolTip(summary));
}

void AnswerPane::showNothing(const QString& reason, const QString& advice) {
    m_stack->showPlaceholder(reason, advice);
    m_summary->clear();
}

} // namespace redoscope::ui
