#pragma once

#include "core/analysis/filter/Inquiry.h"
#include "ui/shared/base/JobSlot.h"
#include "ui/shared/document/Context.h"
#include "ui/shared/document/Snapshot.h"

#include <QWidget>

namespace redoscope::ui {

class Label;
class PlaceholderStack;

/// A pane whose content takes a pass over the logs. It asks again when the logs, the names or the filter change, but
/// only while it is on screen.
class AnswerPane : public QWidget {
    Q_OBJECT

public:
    /// False while what it shows is out of date.
    bool isCurrent() const { return !m_stale && !m_working; }

protected:
    /// Runs on a worker, and returns what puts the answer on screen.
    using Question = std::function<std::function<void()>(const Inquiry&)>;

    explicit AnswerPane(const Context& context);

    /// Call it once. The controls stay visible above the content, or above the reason why there is none.
    void arrange(QLayout* controls, QWidget* content);
    void askAgain();

    /// Gives an empty function if there is nothing to ask, and then shows why.
    virtual Question question() = 0;
    /// Called when the logs are replaced, so that no id of a change or transaction is valid any more.
    virtual void forget() = 0;

    const Context& context() const { return m_context; }
    /// The logs and names from which the answer on screen was made.
    const Snapshot& snapshot() const { return m_snapshot; }
    /// One of these two has to end each answer, or the pane goes on saying that it is at work.
    void showAnswer(const QString& summary);
    void showNothing(const QString& reason, const QString& advice);

    void showEvent(QShowEvent* event) override;

private:
    void ask();

    Context m_context;
    Snapshot m_snapshot;
    PlaceholderStack* m_stack = nullptr;
    Label* m_summary;
    bool m_stale = true;
    bool m_working = false;
    JobSlot m_job;
};

} // namespace redoscope::ui
