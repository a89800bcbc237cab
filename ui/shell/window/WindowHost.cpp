#include "ui/shell/window/WindowHost.h"

#include "core/session/Session.h"
#include "ui/shared/base/Language.h"

namespace redoscope::ui {

WindowHost::WindowHost(const OpenRequest& request) {
    start(request);
}

void WindowHost::start(const OpenRequest& request) {
    // The old window's jobs have to end before the language changes. Hidden, it is not the last window to close.
    if (m_window != nullptr) {
        m_window->hide();
        m_window.reset();
    }
    useLanguage(languageSetting());
    m_window = std::make_unique<MainWindow>();
    connect(m_window.get(), &MainWindow::restartRequested, this, [this](const OpenRequest& reopened) {
        QMetaObject::invokeMethod(this, [this, reopened] { start(reopened); }, Qt::QueuedConnection);
    });
    m_window->show();
    if (request.sample || !request.paths.empty() || !request.dictionaries.empty()) {
        m_window->open(request);
    }
}

} // namespace redoscope::ui
