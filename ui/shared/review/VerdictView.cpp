#include "ui/shared/review/VerdictView.h"

#include "core/output/script/Script.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/base/Label.h"
#include "ui/shared/base/SeverityLook.h"
#include "ui/shared/review/OptionControls.h"
#include "ui/shared/theme/Theme.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QPainter>
#include <QRegularExpression>
#include <QTextBrowser>
#include <QTextCursor>
#include <QToolTip>
#include <QtMath>

namespace redoscope::ui {
namespace {

constexpr int verdictIconSide = 28;
constexpr int verdictMargin = 10;
constexpr int reasonIconSide = 16;
/// Reasons are laid out on the GUI thread, so a long list is cut. The gravest come first.
constexpr std::size_t mostReasons = 200;

/// Asks for the height of its text. It keeps that while it is empty, so that nothing jumps while a script is made.
class FittingBrowser final : public QTextBrowser {
public:
    FittingBrowser() {
        connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
                [this](const QSizeF& size) {
                    if (!document()->isEmpty()) {
                        m_height = qCeil(size.height());
                        updateGeometry();
                    }
                });
    }

    QSize sizeHint() const override { return {QTextBrowser::sizeHint().width(), m_height + 2}; }

private:
    int m_height = 0;
};

} // namespace

VerdictView::VerdictView() : m_word(new Label), m_meaning(new Label), m_text(new FittingBrowser) {
    m_word->setObjectName("verdict");
    m_word->setFont(headingFont(1.25));
    m_meaning->setObjectName("verdictMeaning");
    m_meaning->setWordWrap(true);
    m_meaning->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setObjectName("report");
    m_text->setAccessibleName(tr("What to know before running the script"));
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->setOpenLinks(false);
    m_text->document()->setDocumentMargin(verdictMargin);

    auto* head = new QVBoxLayout;
    head->setContentsMargins(verdictIconSide + 2 * verdictMargin, 6, verdictMargin, 8);
    head->setSpacing(0);
    head->addWidget(m_word);
    head->addWidget(m_meaning);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(1, 1, 1, 1);
    column->setSpacing(0);
    column->addLayout(head);
    column->addWidget(m_text, 1);

    connect(m_text, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) { pointTo(link.fragment()); });
    connect(&Theme::instance(), &Theme::changed, this, &VerdictView::writeNotes);
}

void VerdictView::display(const ScriptReport& report, const QString& whyEmpty) {
    display(report.verdict, report.statements == 0 ? std::optional(whyEmpty) : std::nullopt, caveatsOf(report));
}

VerdictView::Section VerdictView::caveatsOf(const ScriptReport& report) {
    QStringList caveats;
    for (const Message& caveat : report.caveats) {
        caveats << translated(caveat);
    }
    if (!report.runBefore.empty()) {
        caveats << tr("The script's header has the statements that switch these off and on again.");
    }
    for (const std::string& ddl : report.ddl) {
        caveats << tr("DDL at %1").arg(oneLine(ddl));
    }
    return {report.verdict.isRefused() || report.statements == 0 ? tr("Notes") : tr("Before you run it"), caveats};
}

void VerdictView::display(const Verdict& verdict, const std::optional<QString>& whyEmpty, Section caveats) {
    if (verdict.isRefused()) {
        announce("error", ColorRole::Error, tr("Refused"),
                 tr("Running it could destroy or falsify data, so there is no script."));
    } else if (verdict.kind() == Verdict::Kind::Incomplete) {
        announce("warning", ColorRole::Warning, tr("Incomplete"),
                 whyEmpty.value_or(tr("Each statement is right, but some of the work is, or may be, missing.")));
    } else if (whyEmpty) {
        // A green "Exact" would read as if the accident were repaired.
        announce("notice", ColorRole::Accent, tr("Nothing to export"), *whyEmpty);
    } else {
        announce("committed", ColorRole::Good, tr("Exact"),
                 tr("It does all that was asked, and nothing in the logs speaks against running it."));
    }

    m_reasons.clear();
    for (const Problem& reason : verdict.reasons) {
        if (m_reasons.size() == mostReasons) {
            m_reasons.push_back({{}, tr("and %1 more").arg(countText(verdict.reasons.size() - mostReasons))});
            break;
        }
        QString text = problemText(reason);
        if (reason.file.empty() && !text.isEmpty()) {
            text[0] = text[0].toUpper();
        }
        m_reasons.push_back({iconOf(reason.kind->severity), text});
    }
    m_caveats = std::move(caveats);
    writeNotes();
}

void VerdictView::clear(const QString& reason) {
    announce("notice", ColorRole::Muted, tr("No script yet"), reason);
    m_reasons.clear();
    m_caveats = {};
    writeNotes();
}

void VerdictView::announce(const char* icon, ColorRole role, const QString& word, const QString& meaning) {
    m_icon = themedIcon(icon, role);
    m_role = role;
    m_word->setText(word);
    m_meaning->setText(meaning);
    update();
}

void VerdictView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), tint(m_role, 0.45F));
    painter.fillRect(rect().adjusted(1, 1, -1, -1), tint(m_role, 0.13F));
    m_icon.paint(&painter, verdictMargin + 1, (m_text->y() - verdictIconSide) / 2, verdictIconSide, verdictIconSide);
}

// The text is put in through a cursor and never as markup, since it quotes names from the logs.
void VerdictView::writeNotes() {
    m_text->clear();
    QTextDocument& document = *m_text->document();
    QTextCursor cursor(&document);
    const int indent = verdictIconSide + verdictMargin;
    const auto beginLine = [&](int gap) {
        QTextBlockFormat hanging;
        hanging.setLeftMargin(indent);
        hanging.setTextIndent(-indent);
        hanging.setTabPositions(
            {QTextOption::Tab(indent / 2.0, QTextOption::CenterTab), QTextOption::Tab(indent, QTextOption::LeftTab)});
        hanging.setTopMargin(gap);
        if (document.isEmpty()) {
            cursor.setBlockFormat(hanging);
        } else {
            cursor.insertBlock(hanging);
        }
        cursor.insertText(QStringLiteral("\t"), {});
    };
    for (const Note& reason : m_reasons) {
        beginLine(4);
        if (!reason.icon.isNull()) {
            QTextImageFormat image;
            image.setName(QStringLiteral("icon:%1").arg(cursor.blockNumber()));
            image.setWidth(reasonIconSide);
            image.setHeight(reasonIconSide);
            image.setVerticalAlignment(QTextCharFormat::AlignBottom);
            document.addResource(QTextDocument::ImageResource, QUrl(image.name()),
                                 reason.icon.pixmap(QSize(reasonIconSide, reasonIconSide), devicePixelRatio()));
            cursor.insertImage(image);
        }
        writeWithLinks(cursor, u'\t' + reason.text);
    }
    if (!m_caveats.notes.isEmpty()) {
        QTextCharFormat heading;
        heading.setFont(headingFont(0.95));
        heading.setForeground(color(ColorRole::Muted));
        beginLine(10);
        cursor.insertText(u'\t' + m_caveats.heading, heading);
    }
    for (const QString& caveat : m_caveats.notes) {
        beginLine(4);
        writeWithLinks(cursor, QStringLiteral("•\t") + caveat);
    }
    m_text->moveCursor(QTextCursor::Start);
}

void VerdictView::writeWithLinks(QTextCursor& cursor, const QString& text) const {
    static const QRegularExpression optionAndValue(QStringLiteral("(--[a-z][a-z-]*)( [a-z]+)?"));
    qsizetype written = 0;
    for (const QRegularExpressionMatch& match : optionAndValue.globalMatch(text)) {
        const QString option = match.captured(controlForOption(*window(), match.captured()) != nullptr ? 0 : 1);
        if (controlForOption(*window(), option) == nullptr) {
            continue;
        }
        QTextCharFormat link;
        link.setAnchor(true);
        link.setAnchorHref(u'#' + option);
        link.setForeground(color(ColorRole::Accent));
        link.setFontUnderline(true);
        cursor.insertText(text.mid(written, match.capturedStart() - written), {});
        cursor.insertText(option, link);
        written = match.capturedStart() + option.size();
    }
    cursor.insertText(text.mid(written), {});
}

// It only shows the control and does not set it, since each of these options is for the user to decide.
void VerdictView::pointTo(const QString& option) {
    if (QWidget* control = controlForOption(*window(), option)) {
        control->setFocus(Qt::TabFocusReason);
        QToolTip::showText(control->mapToGlobal(QPoint(0, control->height() / 2)), control->toolTip(), control);
    }
}

} // namespace redoscope::ui
