#include "ui/shared/filter/FilterSuggestions.h"

#include "ui/shared/base/DisplayText.h"
#include "ui/shared/document/Document.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QLineEdit>
#include <QSettings>
#include <QStringListModel>

namespace redoscope::ui {
namespace {

constexpr auto historyKey = "filter/history";
constexpr int mostRemembered = 30;
constexpr int mostChoices = 200;

} // namespace

FilterSuggestions::FilterSuggestions(const Context& context, QLineEdit& edit)
    : QObject(&edit), m_edit(edit), m_choices(new QStringListModel(this)),
      m_completer(new QCompleter(m_choices, this)) {
    m_completer->setWidget(&edit);
    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_completer->setMaxVisibleItems(12);
    m_completer->popup()->setAccessibleName(tr("Suggestions"));
    m_completer->popup()->installEventFilter(this);
    edit.installEventFilter(this);
    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this, &FilterSuggestions::take);
    connect(&edit, &QLineEdit::textEdited, this, &FilterSuggestions::suggest);
    // The names are complete once those in the logs have been learned, which replaces the dictionary.
    connect(&context.document, &Document::dictionaryReplaced, this,
            [this, document = &context.document] { learnNames(*document); });
}

void FilterSuggestions::learnNames(const Document& document) {
    if (!document.hasLogs()) {
        return;
    }
    m_job.start([this, snapshot = document.snapshot()](const Job& job) {
        job.post([this, names = std::make_shared<const FilterVocabulary>(FilterVocabulary::of(
                            *snapshot.index, *snapshot.dictionary, job.stopToken()))] { m_vocabulary = names; });
    });
}

void FilterSuggestions::remember(const QString& filter) {
    QStringList history = QSettings().value(historyKey).toStringList();
    history.removeAll(filter);
    history.prepend(filter);
    history.removeAll(QString());
    QSettings().setValue(historyKey, history.mid(0, mostRemembered));
}

void FilterSuggestions::showHistory() {
    m_edit.setFocus();
    offer(QSettings().value(historyKey).toStringList(), std::nullopt);
}

void FilterSuggestions::suggest() {
    const std::string typed = m_edit.text().left(m_edit.cursorPosition()).toStdString();
    const FilterCompletion completion = completeFilter(typed, *m_vocabulary);
    QStringList choices;
    for (std::size_t place = 0; place < completion.choices.size() && place < mostChoices; ++place) {
        choices << fromUtf8(completion.choices[place]);
    }
    offer(choices, static_cast<int>(fromUtf8(std::string_view(typed).substr(0, completion.start)).size()));
}

void FilterSuggestions::offer(const QStringList& choices, std::optional<int> start) {
    m_start = start;
    m_choices->setStringList(choices);
    if (choices.isEmpty()) {
        m_completer->popup()->hide();
        return;
    }
    const int left =
        start ? std::min(m_edit.inputMethodQuery(Qt::ImCursorRectangle).toRect().left(), m_edit.width() / 2) : 0;
    m_completer->complete(QRect(left, 0, start ? m_edit.width() / 2 : m_edit.width(), m_edit.height()));
    // Nothing is chosen at first, so that Enter still applies what was typed.
    m_completer->popup()->setCurrentIndex({});
}

void FilterSuggestions::take(const QString& choice) {
    if (!m_start) {
        m_edit.setText(choice);
        Q_EMIT recalled();
        return;
    }
    m_edit.setSelection(*m_start, m_edit.cursorPosition() - *m_start);
    const bool isField = !choice.startsWith('\'');
    m_edit.insert(isField && !choice.endsWith('.') ? choice + ' ' : choice);
}

bool FilterSuggestions::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    const int key = static_cast<QKeyEvent*>(event)->key();
    QAbstractItemView* popup = m_completer->popup();
    if (watched == &m_edit) {
        if (key == Qt::Key_Down && !popup->isVisible()) {
            showHistory();
            return true;
        }
        return false;
    }
    const bool enters = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (key == Qt::Key_Tab || (enters && popup->currentIndex().isValid())) {
        const QString choice = m_choices->stringList().value(std::max(popup->currentIndex().row(), 0));
        popup->hide();
        take(choice);
        return true;
    }
    if (enters) {
        popup->hide();
    }
    return false;
}

} // namespace redoscope::ui
