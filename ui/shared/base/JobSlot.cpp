#include "ui/shared/base/JobSlot.h"

#include "core/base/os/Process.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/base/JobFailures.h"

#include <QThreadPool>

namespace redoscope::ui {

void Job::post(std::function<void()> deliver) const {
    QMetaObject::invokeMethod(
        &m_receiver,
        [stop = m_stop, deliver = std::move(deliver)] {
            if (!stop.stop_requested()) {
                deliver();
            }
        },
        Qt::QueuedConnection);
}

JobSlot::JobSlot() : m_pool(new QThreadPool(this)) {
    // A cancelled job can be stuck in a slow read; its successor should not wait for that.
    m_pool->setMaxThreadCount(4);
}

JobSlot::~JobSlot() {
    cancel();
    m_pool->waitForDone();
}

void JobSlot::start(std::function<void(const Job&)> work) {
    cancel();
    m_stop = {};
    m_pool->start([this, job = Job(*this, m_stop.get_token()), work = std::move(work)] {
        // Jobs fill every core, and painting would have to queue behind them. QThread's priorities do nothing on Linux.
        os::giveWayToMainThread();
        const auto report = [&](const QString& cause) {
            job.post([this, cause] {
                Q_EMIT JobFailures::instance().occurred(cause);
                Q_EMIT failed(cause);
            });
        };
        try {
            work(job);
        } catch (const std::bad_alloc&) {
            report(tr("out of memory"));
        } catch (const std::exception& error) {
            report(translated(messageOf(error)));
        } catch (...) {
            report(tr("unknown error"));
        }
    });
}

void JobSlot::cancel() {
    m_stop.request_stop();
}

} // namespace redoscope::ui
