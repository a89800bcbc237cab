#pragma once

#include <QObject>

#include <functional>
#include <stop_token>

class QThreadPool;

namespace redoscope::ui {

/// The link from work on another thread back to the window.
class Job {
public:
    Job(QObject& receiver, std::stop_token stop) : m_receiver(receiver), m_stop(std::move(stop)) {}

    const std::stop_token& stopToken() const { return m_stop; }
    bool isCancelled() const { return m_stop.stop_requested(); }

    /// Runs `deliver` on the GUI thread, unless the job has been cancelled by then.
    void post(std::function<void()> deliver) const;

private:
    QObject& m_receiver;
    std::stop_token m_stop;
};

/// Runs work off the GUI thread. The newest job wins: starting one cancels the one before, whose results are dropped.
/// Work must own what it reads; only what it posts may touch the slot's owner.
class JobSlot : public QObject {
    Q_OBJECT

public:
    JobSlot();
    /// Cancels the running job, and waits for it to end.
    ~JobSlot() override;

    void start(std::function<void(const Job&)> work);
    void cancel();

Q_SIGNALS:
    /// The work threw, most likely for lack of memory. The window shows the cause in any case (see JobFailures), so
    /// an owner needs this only to tidy up, or to say so in its own place as well.
    void failed(const QString& cause);

private:
    QThreadPool* m_pool;
    std::stop_source m_stop;
};

} // namespace redoscope::ui
