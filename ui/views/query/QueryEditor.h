#pragma once

#include <QPlainTextEdit>

class QCompleter;
class QStringListModel;

namespace redoscope::ui {

/// Where a query is typed: highlighted, with the names of the subset and of the dictionary offered as one types.
class QueryEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    QueryEditor();

    /// Owners and tables, which are offered within quotes.
    void setObjectNames(QStringList names) { m_objectNames = std::move(names); }
    /// Replaces the text in one step, which Undo takes back.
    void replaceQuery(const QString& query);

    /// The selected text, or else all.
    std::string takeQuery();
    /// Underlines the word at this byte of the query taken last, unless the text has changed since.
    void markError(std::size_t offset);

Q_SIGNALS:
    /// Sent for Ctrl+Enter.
    void runRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    bool canInsertFromMimeData(const QMimeData* source) const override;

private:
    QString textBeforeCursor() const;
    void offerCompletions(bool asked);
    void complete(const QString& word);

    QStringList m_words;
    QStringList m_objectNames;
    QStringListModel* m_offered;
    QCompleter* m_completer;
    std::string m_taken;
    /// Where the query that was taken last begins; negative once the text has changed.
    int m_takenAt = -1;
};

} // namespace redoscope::ui
