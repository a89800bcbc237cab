#pragma once

#include <QTextBrowser>

namespace redoscope::ui {

/// Shows the pages of the manual, which are compiled in. It opens nothing else.
class ManualBrowser : public QTextBrowser {
    Q_OBJECT

public:
    /// The widest that a picture is shown.
    static constexpr int pictureWidth = 880;

    ManualBrowser();

    /// Like "docs/jobs.md#keep-the-case".
    void openPage(const QString& path);

    QVariant loadResource(int type, const QUrl& name) override;

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override;

private:
    void dressPage();
    void dressBlock(const QTextBlock& block);
    void dressText(const QTextBlock& block);

    /// While a page is loaded, source() still gives the one before.
    QUrl m_page;
};

} // namespace redoscope::ui
