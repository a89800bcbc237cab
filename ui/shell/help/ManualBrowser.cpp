#include "ui/shell/help/ManualBrowser.h"

#include "ui/shared/theme/Theme.h"

#include <QFile>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace redoscope::ui {
namespace {

/// Anchors are made as on GitHub, since the pages are written for that too.
QString anchorOfHeading(const QString& heading) {
    static const QRegularExpression dropped(QStringLiteral(R"([^\w -])"));
    return heading.toLower().remove(dropped).replace(u' ', u'-');
}

bool isManualPage(const QUrl& url) {
    return url.scheme() == u"qrc" && url.path().endsWith(u".md") && QFile::exists(u':' + url.path());
}

void dressTable(QTextTable& table) {
    QTextTableFormat format = table.format();
    format.setBorderCollapse(true);
    format.setBorder(1);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(tint(ColorRole::Muted, 0.4F));
    format.setCellPadding(5);
    format.setTopMargin(8);
    format.setBottomMargin(8);
    table.setFormat(format);
}

} // namespace

ManualBrowser::ManualBrowser() {
    document()->setDocumentMargin(20);
    // Going back loads a page without doSetSource().
    connect(this, &QTextBrowser::sourceChanged, this, [this](const QUrl& page) {
        m_page = page;
        dressPage();
    });
    connect(&Theme::instance(), &Theme::changed, this, &ManualBrowser::dressPage);
}

void ManualBrowser::openPage(const QString& path) {
    setSource(QUrl("qrc:/manual/" + path));
}

QVariant ManualBrowser::loadResource(int type, const QUrl& name) {
    if (type != QTextDocument::ImageResource) {
        // Qt 6.4 spoils the first cell of a table that comes right after code.
        return QTextBrowser::loadResource(type, name).toByteArray().replace("```\n\n|", "```\n\n&nbsp;\n\n|");
    }
    // A picture is found by its name alone: while pages change, the base URL is still the other page's.
    QImage picture(":/manual/docs/images/" + name.fileName());
    // The document would scale it without smoothing, which makes its text unreadable.
    picture = picture.scaledToWidth(qRound(std::min(picture.width(), pictureWidth) * devicePixelRatioF()),
                                    Qt::SmoothTransformation);
    picture.setDevicePixelRatio(devicePixelRatioF());
    return picture;
}

void ManualBrowser::doSetSource(const QUrl& name, QTextDocument::ResourceType /*type*/) {
    const QUrl page = m_page.resolved(name);
    if (isManualPage(page)) {
        QTextBrowser::doSetSource(page, QTextDocument::MarkdownResource);
        scrollToAnchor(page.fragment());
    }
}

void ManualBrowser::dressPage() {
    QTextCursor whole(document());
    whole.beginEditBlock();
    // In a table a bar is escaped even within code, where Qt leaves the backslash.
    for (QTextCursor bar = document()->find("\\|"); !bar.isNull(); bar = document()->find("\\|", bar)) {
        bar.insertText("|");
    }
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        dressText(block);
        dressBlock(block);
    }
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            dressTable(*table);
        }
    }
    whole.endEditBlock();
}

void ManualBrowser::dressBlock(const QTextBlock& block) {
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (format.headingLevel() > 0) {
        format.setTopMargin(block == document()->begin() ? 0 : 18);
        format.setBottomMargin(8);
        QTextCharFormat named;
        named.setAnchor(true);
        named.setAnchorNames({anchorOfHeading(block.text())});
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(named);
    } else if (format.hasProperty(QTextFormat::BlockCodeFence)) {
        format.setBackground(tint(ColorRole::Muted, 0.12F));
        format.setNonBreakableLines(false);
    }
    cursor.setBlockFormat(format);
}

/// Code gets the window's own font, and a link to what is not compiled in becomes plain text.
void ManualBrowser::dressText(const QTextBlock& block) {
    const bool isCode = block.blockFormat().hasProperty(QTextFormat::BlockCodeFence);
    for (QTextLayout::FormatRange range : block.textFormats()) {
        QTextCharFormat& format = range.format;
        if (isCode || format.fontFixedPitch()) {
            format.setFont(monospaceFont(), QTextCharFormat::FontPropertiesSpecifiedOnly);
        }
        if (!format.anchorHref().isEmpty() && isManualPage(m_page.resolved(QUrl(format.anchorHref())))) {
            format.setForeground(color(ColorRole::Accent));
        } else if (!format.anchorHref().isEmpty()) {
            format.setAnchor(false);
            format.setAnchorHref({});
            format.setFontUnderline(false);
            format.clearForeground();
        }
        QTextCursor cursor(block);
        cursor.setPosition(block.position() + range.start);
        cursor.setPosition(block.position() + range.start + range.length, QTextCursor::KeepAnchor);
        cursor.setCharFormat(format);
    }
}

} // namespace redoscope::ui
