#pragma once

#include "core/base/Problem.h"

#include <QWidget>

#include <functional>
#include <map>

namespace redoscope::ui {

/// Messages that wait in place to be read, where a box would interrupt. There is at most one on each topic.
class Banner : public QWidget {
    Q_OBJECT

public:
    enum class Topic { Failure, Job, Activity, Databases, Problems, Dictionary, Names, Saving, Case, Language };

    struct Offer {
        QString text;
        std::function<void()> accept;
    };

    struct Message {
        Topic topic;
        Severity severity;
        /// Plain text.
        QString text;
        std::vector<Offer> offers;
    };

    Banner();

    static Message failureMessage(const QStringList& causes);

    void post(const Message& message);
    void withdraw(Topic topic);
    /// Empty if there is no message on that topic.
    QString text(Topic topic) const;

private:
    std::map<Topic, QWidget*> m_strips;
};

} // namespace redoscope::ui
