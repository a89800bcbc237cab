#include "ui/shared/document/FreedAside.h"

#include <QCoreApplication>
#include <QThread>
#include <QThreadPool>

namespace redoscope::ui {

void runOffGuiThread(std::function<void()> work) {
    // The application waits for this pool before it ends.
    if (const QCoreApplication* application = QCoreApplication::instance();
        application != nullptr && application->thread() == QThread::currentThread()) {
        QThreadPool::globalInstance()->start(std::move(work));
    } else {
        work();
    }
}

} // namespace redoscope::ui
