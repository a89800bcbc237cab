#include "ui/shell/window/StatusBar.h"

#include "core/base/io/FileSystem.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/base/Label.h"
#include "ui/shared/base/Language.h"
#include "ui/shared/base/SeverityLook.h"
#include "ui/shared/document/Document.h"
#include "ui/shared/document/Listing.h"
#include "ui/shared/theme/Theme.h"
#include "ui/shell/commands/Actions.h"

#include <QAction>
#include <QProgressBar>
#include <QToolButton>

namespace redoscope::ui {
namespace {

QToolButton* createButton(const char* name) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setAutoRaise(true);
    button->setIconSize({14, 14});
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

} // namespace

StatusBar::StatusBar(const Context& context, const Actions& actions)
    : m_context(context), m_counts(new Label), m_hidden(createButton("hiddenSystem")),
      m_problems(createButton("problemCount")), m_dictionary(new Label({}, ColorRole::Muted)),
      m_synthetic(new Label(tr("Synthetic sample, not from a real database"), ColorRole::Warning)),
      m_activity(new Label), m_progress(new QProgressBar), m_cancel(createButton("cancel")) {
    setSizeGripEnabled(false);
    setContentsMargins(6, 0, 6, 0);
    m_counts->setObjectName("counts");
    m_synthetic->setObjectName("synthetic");
    m_synthetic->setFont(headingFont());
    m_hidden->setIcon(themedIcon("system", ColorRole::Muted));
    m_hidden->setToolTip(tr("Click to list them"));
    m_dictionary->setElided();
    m_dictionary->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_dictionary->setContentsMargins(0, 0, 8, 0);
    m_progress->setFixedSize(fontMetrics().height() * 10, fontMetrics().height() * 3 / 4);
    m_progress->setTextVisible(false);
    m_cancel->setIcon(themedIcon("close"));
    for (QWidget* part : std::initializer_list<QWidget*>{m_counts, m_hidden, m_problems, m_dictionary, m_synthetic,
                                                         m_activity, m_progress, m_cancel}) {
        addPermanentWidget(part, part == m_dictionary ? 1 : 0);
    }

    connect(m_hidden, &QToolButton::clicked, actions.showSystemChanges, &QAction::trigger);
    connect(m_problems, &QToolButton::clicked, actions.showProblems, &QAction::trigger);
    connect(m_cancel, &QToolButton::clicked, &context.document, &Document::cancel);
    connect(&context.listing, &Listing::advanced, this, &StatusBar::showCounts);
    connect(&context.listing, &Listing::advanced, this, &StatusBar::showActivity);
    connect(&context.listing, &Listing::restarted, this, &StatusBar::showSources);
    connect(&context.document, &Document::problemsChanged, this, &StatusBar::showSources);
    connect(&context.document, &Document::activityChanged, this, &StatusBar::showActivity);
}

void StatusBar::showCounts() {
    const Listing& listing = m_context.listing;
    const ListingCounts& counts = listing.counts();
    const QString pattern = listing.isComplete() ? tr("%1 of %2 changes  ·  %3 of %4 transactions")
                                                 : tr("%1 of %2 changes  ·  %3 of %4 transactions so far");
    m_counts->setText(pattern.arg(countText(listing.changes().size()), countText(counts.changes),
                                  countText(listing.transactions().size()), countText(counts.transactions)));
    m_hidden->setText(
        tr("%1 system changes hidden", nullptr, plural(counts.hiddenSystem)).arg(countText(counts.hiddenSystem)));
    m_hidden->setVisible(counts.hiddenSystem > 0);
}

void StatusBar::showSources() {
    const Document& document = m_context.document;
    const Problems& problems = document.problems();
    if (problems.empty()) {
        m_problems->setText(tr("No problems"));
        m_problems->setIcon(themedIcon("committed", ColorRole::Good));
    } else if (affectsResult(problems)) {
        m_problems->setText(tr("%1 problems", nullptr, plural(problems.size())).arg(countText(problems.size())));
        m_problems->setIcon(iconOf(Severity::Warning));
    } else {
        m_problems->setText(tr("%1 notices", nullptr, plural(problems.size())).arg(countText(problems.size())));
        m_problems->setIcon(iconOf(Severity::Notice));
    }

    const DictionaryState& dictionary = document.dictionaryState();
    QStringList names;
    for (const auto& source : dictionary.loaded().sources()) {
        names << oneLine(fileName(source->file));
    }
    if (dictionary.usesBuild()) {
        names << tr("a build in the logs");
    }
    if (!dictionary.typedNames().empty()) {
        names << tr("typed-in names");
    }
    m_dictionary->setText(names.isEmpty() ? tr("No dictionary") : tr("Dictionary: %1").arg(names.join(", ")));
    m_dictionary->setToolTip(plainToolTip(names.join(u'\n')));
    m_synthetic->setVisible(document.request().sample);
}

void StatusBar::showActivity() {
    const Document& document = m_context.document;
    const IndexProgress& progress = document.progress();
    QString activity;
    std::optional<int> percent;
    if (document.isOpening()) {
        activity = tr("Opening…");
    } else if (document.isFollowing()) {
        activity = tr("Following new redo");
    } else if (document.isIndexing()) {
        percent = static_cast<int>(progress.bytesDone * 100 / std::max<std::uint64_t>(progress.bytesTotal, 1));
        activity = tr("Indexing %1%").arg(*percent);
    } else if (document.dictionaryState().isLearning()) {
        activity = tr("Learning names…");
    } else if (!m_context.listing.isComplete()) {
        percent = m_context.listing.counts().percentDone;
        activity = tr("Filtering %1%").arg(*percent);
    }
    m_activity->setText(activity);
    m_activity->setVisible(!activity.isEmpty());
    m_progress->setVisible(!activity.isEmpty() && !document.isFollowing());
    m_progress->setMaximum(percent || activity.isEmpty() ? 100 : 0);
    m_progress->setValue(percent.value_or(0));
    m_cancel->setText(document.isFollowing() ? tr("Stop") : tr("Cancel"));
    m_cancel->setVisible(document.isOpening() || document.isIndexing() || document.isFollowing());
}

} // namespace redoscope::ui
