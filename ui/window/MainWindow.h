#pragma once

#include "ui/document/Context.h"

#include <QMainWindow>

#include <memory>

class QStackedWidget;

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

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Shared;

    void showPage();
    void askAboutUnsavedNames();

    std::unique_ptr<Shared> m_shared;
    QStackedWidget* m_pages;
    StartPage* m_start;
    Workspace* m_workspace;
    QToolBar* m_toolBar;
    bool m_discardsNames = false;
};

} // namespace redoscope::ui
