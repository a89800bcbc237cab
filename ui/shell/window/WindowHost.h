#pragma once

#include "ui/shell/window/MainWindow.h"

#include <QObject>

#include <memory>

namespace redoscope::ui {

/// Shows the window in the language of the settings, and replaces it when it asks for a restart.
class WindowHost : public QObject {
public:
    explicit WindowHost(const OpenRequest& request);

    MainWindow& window() { return *m_window; }

private:
    void start(const OpenRequest& request);

    std::unique_ptr<MainWindow> m_window;
};

} // namespace redoscope::ui
