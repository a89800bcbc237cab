#include "ui/shell/help/ManualWindow.h"

#include "ui/shared/base/IconButton.h"
#include "ui/shell/help/ManualBrowser.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QScreen>
#include <QShortcut>
#include <QToolButton>

namespace redoscope::ui {

void ManualWindow::showPage(QWidget& window, const QString& path) {
    auto* manual = window.findChild<ManualWindow*>();
    if (manual == nullptr) {
        manual = new ManualWindow(window);
    }
    manual->show();
    manual->m_browser->openPage(path);
    manual->m_browser->setFocus();
    manual->raise();
    manual->activateWindow();
}

ManualWindow::ManualWindow(QWidget& window) : QDialog(&window), m_browser(new ManualBrowser) {
    setWindowTitle(tr("Redoscope Manual (in English)"));
    m_browser->setAccessibleName(windowTitle());
    QToolButton* back = createIconButton("previous", tr("Back"));
    QToolButton* forward = createIconButton("next", tr("Forward"));
    back->setEnabled(false);
    forward->setEnabled(false);
    auto* contents = new QToolButton;
    contents->setText(tr("Contents"));
    contents->setAutoRaise(true);
    auto* wanted = new QLineEdit;
    wanted->setObjectName("findInManual");
    wanted->setPlaceholderText(tr("Find on this page"));
    wanted->setAccessibleName(wanted->placeholderText());

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(6, 6, 6, 0);
    for (QToolButton* button : {back, forward, contents}) {
        bar->addWidget(button);
    }
    bar->addStretch(2);
    bar->addWidget(wanted, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(bar);
    layout->addWidget(m_browser);
    resize(QSize(ManualBrowser::pictureWidth + 70, 800).boundedTo(screen()->availableSize() * 0.9));

    connect(back, &QToolButton::clicked, m_browser, &QTextBrowser::backward);
    connect(forward, &QToolButton::clicked, m_browser, &QTextBrowser::forward);
    connect(m_browser, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(m_browser, &QTextBrowser::forwardAvailable, forward, &QWidget::setEnabled);
    connect(contents, &QToolButton::clicked, this, [this] { m_browser->openPage("README.md#manual"); });
    connect(wanted, &QLineEdit::returnPressed, this, [this, wanted] { findNext(wanted->text()); });
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, wanted, [wanted] { wanted->setFocus(); });
}

void ManualWindow::findNext(const QString& text) {
    QTextCursor found = m_browser->document()->find(text, m_browser->textCursor());
    if (found.isNull()) {
        found = m_browser->document()->find(text);
    }
    if (!found.isNull()) {
        m_browser->setTextCursor(found);
    }
}

} // namespace redoscope::ui
