#pragma once

#include "core/base/Problem.h"

#include <QWidget>

class QBoxLayout;

namespace redoscope::ui {

class Actions;
class Banner;
class Document;
class RecentList;

/// What the window shows while no logs are open.
class StartPage : public QWidget {
    Q_OBJECT

public:
    StartPage(Document& document, const Actions& actions, const RecentList& recent);

    /// Whether files are being dragged over the window.
    void setDropHovering(bool hovering);
    /// Does nothing unless the page is shown.
    void tellOfSaving(Severity severity, const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    static QLayout* createHeading();
    static QLayout* createCards(const Actions& actions);
    void listRecent();
    void showActivity();

    Document& m_document;
    const RecentList& m_recent;
    QBoxLayout* m_recentColumn;
    QWidget* m_dropZone;
    Banner* m_banner;
    bool m_dropHovering = false;
};

} // namespace redoscope::ui
