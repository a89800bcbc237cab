#pragma once

#include "core/analysis/filter/FilterCompletion.h"
#include "ui/shared/base/JobSlot.h"
#include "ui/shared/document/Context.h"

#include <optional>

class QCompleter;
class QLineEdit;
class QStringListModel;

namespace redoscope::ui {

/// What a filter's editor offers: the names that can finish a word, and on Down the filters used before.
class FilterSuggestions : public QObject {
    Q_OBJECT

public:
    FilterSuggestions(const Context& context, QLineEdit& edit);

    static void remember(const QString& filter);
    void showHistory();

Q_SIGNALS:
    /// A whole filter was taken from the history.
    void recalled();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void learnNames(const Document& document);
    void suggest();
    void offer(const QStringList& choices, std::optional<int> start);
    void take(const QString& choice);

    QLineEdit& m_edit;
    QStringListModel* m_choices;
    QCompleter* m_completer;
    /// From where a choice replaces the text up to the cursor; nothing if it replaces all.
    std::optional<int> m_start;
    std::shared_ptr<const FilterVocabulary> m_vocabulary = std::make_shared<FilterVocabulary>();
    JobSlot m_job;
};

} // namespace redoscope::ui
