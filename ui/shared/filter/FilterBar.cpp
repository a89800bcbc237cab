#include "ui/shared/filter/FilterBar.h"

#include "ui/shared/base/CommandRegistry.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/base/IconButton.h"
#include "ui/shared/base/Label.h"
#include "ui/shared/document/Document.h"
#include "ui/shared/document/Listing.h"
#include "ui/shared/document/ViewState.h"
#include "ui/shared/filter/FilterSuggestions.h"
#include "ui/shared/theme/Icons.h"
#include "ui/shared/theme/Theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QEvent>
#include <QLineEdit>
#include <QTimer>
#include <QToolButton>

#include <utility>

namespace redoscope::ui {

FilterBar::FilterBar(const Context& context)
    : m_context(context), m_edit(new QLineEdit), m_fault(new Label({}, ColorRole::Error)),
      m_logChip(createIconButton("close", tr("List all logs again"))),
      m_rangeChip(createIconButton("close", tr("List all times again"))), m_pause(new QTimer(this)) {
    QStringList fields;
    for (const std::string_view name : Filter::fieldNames()) {
        fields << (name.ends_with('.') ? fromUtf8(name) + tr("COLUMN") : fromUtf8(name));
    }
    m_edit->setObjectName("filter");
    m_edit->setAccessibleName(tr("Filter"));
    m_edit->setPlaceholderText(
        tr("Filter, such as %1, or plain words").arg("table = 'ORDERS' and operation = 'DELETE'"));
    m_edit->setToolTip(plainToolTip(
        tr("A condition as in SQL's WHERE, or words to find in values.\nFields: %1").arg(fields.join(", "))));
    m_edit->setClearButtonEnabled(true);
    m_edit->setAcceptDrops(false); // Files dropped here are for the window.
    m_edit->addAction(themedIcon("filter", ColorRole::Muted), QLineEdit::LeadingPosition);
    m_edit->setMinimumHeight(fontMetrics().height() + 12);
    setFocusProxy(m_edit);
    m_fault->setObjectName("filterFault");
    m_fault->setParent(this);
    m_fault->setWordWrap(true);
    m_fault->setMargin(4);
    m_fault->setFrameShape(QFrame::Box);
    m_fault->setBackgroundRole(QPalette::Base);
    m_fault->setAutoFillBackground(true);
    m_fault->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_edit->installEventFilter(this);
    m_logChip->setObjectName("logChip");
    m_rangeChip->setObjectName("rangeChip");
    for (QToolButton* chip : {m_logChip, m_rangeChip}) {
        chip->setAutoRaise(false);
        chip->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    auto* suggestions = new FilterSuggestions(context, *m_edit);
    QAction* history = m_edit->addAction(themedIcon("expanded", ColorRole::Muted), QLineEdit::TrailingPosition);
    history->setText(tr("Earlier filters (Down)"));
    m_pause->setSingleShot(true);
    m_pause->setInterval(350);

    auto* line = new QHBoxLayout(this);
    line->setContentsMargins(4, 0, 4, 0);
    line->addWidget(m_edit, 1);
    line->addWidget(m_logChip);
    line->addWidget(m_rangeChip);

    connect(m_edit, &QLineEdit::textChanged, this, [this] {
        m_waiting = {};
        validate();
        m_pause->start();
    });
    connect(m_edit, &QLineEdit::returnPressed, this, &FilterBar::apply);
    connect(m_edit, &QLineEdit::editingFinished, this, [this] {
        if (Filter::parse(m_edit->text().toStdString())) {
            FilterSuggestions::remember(m_edit->text().trimmed());
        }
    });
    connect(history, &QAction::triggered, suggestions, &FilterSuggestions::showHistory);
    connect(suggestions, &FilterSuggestions::recalled, this, &FilterBar::apply);
    connect(m_rangeChip, &QToolButton::clicked, this, [this] { m_context.state.setRange({}); });
    connect(m_pause, &QTimer::timeout, this, &FilterBar::apply);
    connect(m_logChip, &QToolButton::clicked, this, [this] { m_context.state.setLog(std::nullopt); });
    connect(&context.state, &ViewState::criteriaChanged, this, &FilterBar::showNarrowing);
    connect(&context.listing, &Listing::advanced, this, [this] {
        if (m_context.listing.filterFault() || !m_fault->text().isEmpty()) {
            validate();
        }
    });
    // It is queued, so that the lists have taken their last rows by then.
    connect(&context.listing, &Listing::advanced, this, &FilterBar::runWaitingCommand, Qt::QueuedConnection);
    connect(&context.document, &Document::logsReplaced, this, [this] { m_waiting = {}; });
    connect(&Theme::instance(), &Theme::changed, this, &FilterBar::validate);
    validate();
    showNarrowing();
}

void FilterBar::runWithTypedFilter(const Context& context, Command command) {
    FilterBar& bar = *context.commands["editFilter"].parent()->findChild<FilterBar*>();
    bar.apply();
    bar.m_waiting = std::move(command);
    bar.runWaitingCommand();
}

void FilterBar::runWaitingCommand() {
    if (m_waiting && m_context.listing.isComplete()) {
        std::exchange(m_waiting, {})(m_fault->text());
    }
}

bool FilterBar::eventFilter(QObject* watched, QEvent* event) {
    if (const QEvent::Type type = event->type();
        type == QEvent::Resize || type == QEvent::Show || type == QEvent::Hide) {
        placeFault();
    }
    return QWidget::eventFilter(watched, event);
}

// The fault hangs below the box and over the window, so that nothing moves while one types.
void FilterBar::placeFault() {
    if (m_fault->text().isEmpty() || !m_edit->isVisible()) {
        m_fault->hide();
        return;
    }
    m_fault->setParent(window());
    m_fault->move(m_edit->mapTo(window(), QPoint(0, m_edit->height())));
    m_fault->resize(m_edit->width(), m_fault->heightForWidth(m_edit->width()));
    m_fault->show();
    m_fault->raise();
}

void FilterBar::validate() {
    const std::string text = m_edit->text().toStdString();
    const auto filter = Filter::parse(text);
    std::optional<FilterError> fault;
    if (!filter) {
        fault = filter.error();
    } else if (filter->text() == m_context.state.filter().text()) {
        fault = m_context.listing.filterFault();
        if (fault) {
            fault->offset += text.find(filter->text());
        }
    }
    QPalette colors;
    m_fault->clear();
    if (fault) {
        const qsizetype character = fromUtf8(std::string_view(text).substr(0, fault->offset)).size() + 1;
        m_fault->setText(tr("At character %1: %2").arg(QString::number(character), translated(fault->message)));
        colors.setColor(QPalette::Base, tint(ColorRole::Error, 0.12F));
    } else if (!filter->isEmpty()) {
        colors.setColor(QPalette::Base, tint(ColorRole::Good, 0.1F));
    }
    placeFault();
    m_edit->setPalette(colors);
    m_edit->setAccessibleDescription(m_fault->text());
}

void FilterBar::apply() {
    m_pause->stop();
    if (const auto filter = Filter::parse(m_edit->text().toStdString())) {
        m_context.state.setFilter(*filter);
    }
}

void FilterBar::showRange() {
    const RedoRange& range = m_context.state.range();
    const RedoRange all;
    m_rangeChip->setVisible(range != all);
    if (range.firstTime == all.firstTime && range.lastTime == all.lastTime) {
        m_rangeChip->setText(tr("SCN %1 – %2").arg(scnText(range.firstScn), scnText(range.lastScn)));
        return;
    }
    const QString first = timeText(range.firstTime);
    const QString last = timeText(range.lastTime);
    const bool oneDay = first.section(' ', 0, 0) == last.section(' ', 0, 0);
    m_rangeChip->setText(tr("%1 – %2").arg(oneDay ? timeOfDayText(range.firstTime) : first,
                                           oneDay ? timeOfDayText(range.lastTime) : last));
    m_rangeChip->setToolTip(tr("Only from %1 to %2. Click to list all times again.").arg(first, last));
}

void FilterBar::showNarrowing() {
    if (const QString text = fromUtf8(m_context.state.criteria().filterText()); text != m_edit->text().trimmed()) {
        m_edit->setText(text);
        m_pause->stop();
    }
    showRange();
    const auto log = m_context.state.log();
    m_logChip->setVisible(log.has_value());
    if (log) {
        const Catalogue& catalogue = m_context.document.snapshot().index->catalogue();
        const LogHeader& header = catalogue.log(*log).header;
        m_logChip->setText(catalogue.threads().size() > 1
                               ? tr("Only log %1 of thread %2").arg(header.sequence).arg(header.thread)
                               : tr("Only log %1").arg(header.sequence));
    }
}

} // namespace redoscope::ui
