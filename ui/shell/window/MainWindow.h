#pragma once

#include "ui/shared/document/Context.h"

#include <QMainWindow>

#include <functional>
#include <memory>

class QStackedWidget;

namespace redoscope {
struct OpenRequest;
}

namespace redoscope::ui {

class StartPage;
class Workspace;

/// Puts the parts together, and takes drops.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    const Context& context() const;
    /// Opens logs, dictionaries, or one case file.
    void open(const OpenRequest& request);

Q_SIGNALS:
    /// Nothing unsaved is left, and another window is to take over.
    void restartRequested(const OpenRequest& reopened);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Shared;

    void showPage();
    void showTitle();
    void tellOfSaving();
    void tellOfFailedJobs();
    void offerRestart(bool isNeeded);
    void restart();
    /// False if the user has to be asked about unsaved work first. `retry` then runs, unless they cancel.
    bool prepareToLeave(const std::function<void()>& retry);
    void askAboutUnsavedNames(const std::function<void()>& retry);

    std::unique_ptr<Shared> m_shared;
    QStackedWidget* m_pages;
    StartPage* m_start;
    Workspace* m_workspace;
    QToolBar* m_toolBar;
    bool m_findingsSettled = false;
    bool m_discardsNames = false;
};

} // namespace redoscope::ui
