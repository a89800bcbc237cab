#pragma once

#include "ui/document/Context.h"

#include <QMainWindow>

#include <memory>

class QStackedWidget;

namespace redoscope::ui {

struct OpenRequest;
class StartPage;
class Workspace;

/// Puts the parts together, and takes drops.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    const Context& context() const;
    /// Logs, dictionaries, or one case file.
    void open(const OpenRequest& request);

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
    void askAboutUnsavedNames();

    std::unique_ptr<Shared> m_shared;
    QStackedWidget* m_pages;
    StartPage* m_start;
    Workspace* m_workspace;
    QToolBar* m_toolBar;
    bool m_findingsSettled = false;
    bool m_discardsNames = false;
};

} // namespace redoscope::ui
