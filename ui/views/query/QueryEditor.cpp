#include "ui/views/query/QueryEditor.h"

#include "core/logminer/functions/Functions.h"
#include "core/logminer/sql/Tokens.h"
#include "core/logminer/views/Views.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/sql/SqlHighlighter.h"
#include "ui/shared/theme/Theme.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QMimeData>
#include <QRegularExpression>
#include <QScrollBar>
#include <QStringListModel>
#include <QTextBlock>

namespace redoscope::ui {
namespace {

QStringList wordsOfTheSubset() {
    QStringList words;
    for (const logminer::View& view : logminer::views()) {
        words << fromUtf8(view.name);
        for (const logminer::ViewColumn& column : view.columns) {
            words << fromUtf8(column.name);
        }
    }
    for (const auto& list : {logminer::keywords(), logminer::functionNames()}) {
        for (const std::string_view word : list) {
            words << fromUtf8(word);
        }
    }
    words.sort();
    words.removeDuplicates();
    return words;
}

QString lastWordOf(const QString& text) {
    static const QRegularExpression word(QStringLiteral(R"((DBMS_LOGMNR\.)?[\w$#]*$)"),
                                         QRegularExpression::CaseInsensitiveOption);
    constexpr int longestName = 128;
    return word.match(text.right(longestName)).captured();
}

} // namespace

QueryEditor::QueryEditor()
    : m_words(wordsOfTheSubset()), m_offered(new QStringListModel(this)), m_completer(new QCompleter(m_offered, this)) {
    setAccessibleName(tr("Query"));
    setPlaceholderText(tr("A SELECT on V$LOGMNR_CONTENTS. Ctrl+Space completes a name."));
    setFrameShape(QFrame::NoFrame);
    setFont(monospaceFont());
    setTabChangesFocus(true);
    setMinimumHeight(fontMetrics().height() * 3);
    document()->setDocumentMargin(6);
    highlightAsSql(*document());
    m_completer->setWidget(this);
    m_completer->setCaseSensitivity(Qt::CaseInsensitive);
    m_completer->popup()->setFont(font());
    m_completer->popup()->setFrameStyle(QFrame::Box | QFrame::Plain);
    m_completer->popup()->setAccessibleName(tr("Completions"));

    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this, &QueryEditor::complete);
    connect(document(), &QTextDocument::undoCommandAdded, this, [this] {
        m_takenAt = -1;
        setExtraSelections({});
    });
}

void QueryEditor::replaceQuery(const QString& query) {
    selectAll();
    insertPlainText(query);
    moveCursor(QTextCursor::Start);
}

std::string QueryEditor::takeQuery() {
    const QTextCursor cursor = textCursor();
    m_completer->popup()->hide();
    setExtraSelections({});
    m_takenAt = cursor.hasSelection() ? cursor.selectionStart() : 0;
    m_taken =
        toPlainText().mid(m_takenAt, cursor.hasSelection() ? cursor.selectionEnd() - m_takenAt : -1).toStdString();
    return m_taken;
}

void QueryEditor::markError(std::size_t offset) {
    if (m_takenAt < 0) {
        return;
    }
    QTextEdit::ExtraSelection mark{textCursor(), {}};
    const auto place = static_cast<int>(fromUtf8(std::string_view(m_taken).substr(0, offset)).size());
    mark.cursor.setPosition(std::min(m_takenAt + place, document()->characterCount() - 1));
    if (!textCursor().hasSelection()) {
        setTextCursor(mark.cursor);
    }
    static const QRegularExpression word(QStringLiteral(R"(^[\w$#.]+|^.)"));
    const auto length = static_cast<int>(word.match(toPlainText().mid(mark.cursor.position())).capturedLength());
    mark.cursor.movePosition(length > 0 ? QTextCursor::Right : QTextCursor::Left, QTextCursor::KeepAnchor,
                             std::max(length, 1));
    mark.format.setBackground(tint(ColorRole::Error));
    mark.format.setUnderlineColor(color(ColorRole::Error));
    mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    setExtraSelections({mark});
}

void QueryEditor::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool control = event->modifiers().testFlag(Qt::ControlModifier);
    const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (enter && control) {
        m_completer->popup()->hide();
        Q_EMIT runRequested();
    } else if (key == Qt::Key_Space && control) {
        offerCompletions(true);
    } else if (m_completer->popup()->isVisible() && (enter || key == Qt::Key_Tab || key == Qt::Key_Escape)) {
        event->ignore(); // The completer takes these.
    } else {
        QPlainTextEdit::keyPressEvent(event);
        const bool typed = !control && !event->text().isEmpty() && event->text().front().isPrint();
        if (typed || m_completer->popup()->isVisible()) {
            offerCompletions(false);
        }
    }
}

bool QueryEditor::focusNextPrevChild(bool next) {
    return !m_completer->popup()->isVisible() && QPlainTextEdit::focusNextPrevChild(next);
}

bool QueryEditor::canInsertFromMimeData(const QMimeData* source) const {
    return !source->hasUrls() && QPlainTextEdit::canInsertFromMimeData(source); // Files are for the window.
}

QString QueryEditor::textBeforeCursor() const {
    return textCursor().block().text().left(textCursor().positionInBlock());
}

void QueryEditor::offerCompletions(bool asked) {
    const QString before = textBeforeCursor();
    const QString begun = lastWordOf(before);
    const QStringList& words = before.count(u'\'') % 2 == 1 ? m_objectNames : m_words;
    if (m_offered->stringList() != words) {
        m_offered->setStringList(words);
    }
    m_completer->setCompletionPrefix(begun);
    QAbstractItemView& popup = *m_completer->popup();
    // After a whole word, Enter has to begin a line.
    if (m_completer->completionCount() == 0 ||
        (!asked && (begun.size() < 2 || words.contains(begun, Qt::CaseInsensitive)))) {
        popup.hide();
        return;
    }
    QRect place = cursorRect().translated(-fontMetrics().horizontalAdvance(begun), 4);
    place.setWidth(popup.sizeHintForColumn(0) + popup.verticalScrollBar()->sizeHint().width() + 8);
    m_completer->complete(place);
    popup.setCurrentIndex(m_completer->completionModel()->index(0, 0));
}

void QueryEditor::complete(const QString& word) {
    QTextCursor cursor = textCursor();
    cursor.movePosition(QTextCursor::Left, QTextCursor::KeepAnchor,
                        static_cast<int>(lastWordOf(textBeforeCursor()).size()));
    cursor.insertText(QString(word).replace(u'\'', "''"));
    setTextCursor(cursor);
}

} // namespace redoscope::ui
