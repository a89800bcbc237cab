#pragma once

#include <QDialog>

namespace redoscope::ui {

class ManualBrowser;

/// The manual, beside the window that it explains.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    /// Creates the window's manual at first use. The path is as for ManualBrowser::openPage().
    static void showPage(QWidget& window, const QString& path);

private:
    explicit ManualWindow(QWidget& window);

    void findNext(const QString& text);

    ManualBrowser* m_browser;
};

} // namespace redoscope::ui
