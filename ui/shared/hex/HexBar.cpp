#include "ui/shared/hex/HexBar.h"

#include "ui/shared/base/DisplayText.h"
#include "ui/shared/base/IconButton.h"
#include "ui/shared/base/Label.h"
#include "ui/shared/hex/HexText.h"
#include "ui/shared/hex/HexView.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QRegularExpression>
#include <QToolButton>

#include <algorithm>
#include <optional>

namespace redoscope::ui {
namespace {

/// Offsets are in hex, as the margin has them; block numbers are decimal, as problems have them.
std::optional<std::int64_t> parseOffset(const QString& text, const HexView& view) {
    static const QRegularExpression form(R"(^\s*(?:block\s*(\d{1,10})|([+-]?)\s*(?:0x)?([\da-f]{1,15}))\s*$)",
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = form.match(text);
    if (match.hasCaptured(1) && view.blockSize() != 0) {
        return match.captured(1).toLongLong() * view.blockSize();
    }
    if (!match.hasCaptured(3)) {
        return std::nullopt;
    }
    const std::int64_t number = match.captured(3).toLongLong(nullptr, 16);
    const QString sign = match.captured(2);
    return sign.isEmpty() ? number : static_cast<std::int64_t>(view.cursorOffset()) + (sign == "-" ? -number : number);
}

} // namespace

HexBar::HexBar(HexView& view)
    : m_view(view), m_finder(view), m_kind(new QComboBox), m_pattern(new QLineEdit), m_offset(new QLineEdit),
      m_previous(createIconButton("hex-up", tr("Find the previous (Shift+Enter)"))),
      m_next(createIconButton("hex-down", tr("Find the next (Enter)"))), m_stop(new QToolButton), m_news(new Label) {
    m_kind->setObjectName("findKind");
    m_kind->setAccessibleName(tr("What to find"));
    m_kind->addItems({tr("Text"), tr("UTF-16"), tr("Bytes"), tr("Number")}); // As in HexFinder::Kind.
    m_pattern->setObjectName("findPattern");
    m_pattern->setAccessibleName(tr("Find"));
    m_offset->setObjectName("offset");
    m_offset->setAccessibleName(tr("Offset"));
    m_previous->setObjectName("findPrevious");
    m_next->setObjectName("findNext");
    m_stop->setObjectName("stopFinding");
    m_stop->setText(tr("Stop"));
    m_news->setObjectName("findNews");
    m_news->setElided();
    QToolButton* closeButton = createIconButton("close", tr("Close (Esc)"));

    auto* line = new QHBoxLayout(this);
    line->setContentsMargins(6, 3, 2, 0);
    line->setSpacing(4);
    line->addWidget(m_kind);
    line->addWidget(m_pattern, 1);
    line->addWidget(m_offset, 1);
    line->addWidget(m_previous);
    line->addWidget(m_next);
    line->addWidget(m_news, 1);
    line->addWidget(m_stop);
    line->addWidget(closeButton);
    hide();

    connect(m_kind, &QComboBox::currentIndexChanged, this, &HexBar::showHint);
    connect(m_previous, &QToolButton::clicked, this, [this] { find(true); });
    connect(m_next, &QToolButton::clicked, this, [this] { find(false); });
    connect(m_stop, &QToolButton::clicked, &m_finder, &HexFinder::cancel);
    connect(closeButton, &QToolButton::clicked, this, &HexBar::dismiss);
    connect(&m_finder, &HexFinder::reported, this, &HexBar::showNews);
    connect(&view, &HexView::bytesReplaced, this, &HexBar::showHint);
}

void HexBar::askWhatToFind() {
    open(*m_pattern);
    m_pattern->setFocus();
    m_pattern->selectAll();
}

void HexBar::askWhereToGo() {
    m_finder.cancel();
    open(*m_offset);
    m_offset->setFocus();
    m_offset->selectAll();
}

void HexBar::open(QLineEdit& edit) {
    const bool finding = &edit == m_pattern;
    for (QWidget* part : std::initializer_list<QWidget*>{m_kind, m_pattern, m_previous, m_next}) {
        part->setVisible(finding);
    }
    m_offset->setVisible(!finding);
    showHint();
    showNews({}, false);
    show();
}

void HexBar::dismiss() {
    m_finder.cancel();
    m_view.setFocus();
    hide();
}

void HexBar::find(bool backward) {
    if (m_pattern->text().isEmpty()) {
        return askWhatToFind();
    }
    open(*m_pattern);
    m_finder.find(static_cast<HexFinder::Kind>(m_kind->currentIndex()), m_pattern->text(), backward);
}

void HexBar::goToOffset() {
    const auto offset = parseOffset(m_offset->text(), m_view);
    const std::uint64_t size = m_view.pages().size();
    if (!offset) {
        showNews(tr("Not an offset"), true);
    } else if (*offset < 0 || static_cast<std::uint64_t>(*offset) >= size) {
        showNews(tr("The bytes are from 0 to %1").arg(offsetText(std::max<std::uint64_t>(size, 1) - 1)), true);
    } else {
        dismiss();
        m_view.choose({static_cast<std::uint64_t>(*offset), 1});
    }
}

void HexBar::showHint() {
    const QStringList hints{tr("In the database's character set"), tr("As in CLOB and NVARCHAR2"), tr("In hex: 05 01"),
                            tr("As Oracle stores it: -12.5")};
    m_pattern->setPlaceholderText(hints.value(m_kind->currentIndex()));
    m_offset->setPlaceholderText(m_view.blockSize() != 0 ? tr("Offset in hex: 1f00, +10, or block 40")
                                                         : tr("Offset in hex: 1f0, or +10"));
}

void HexBar::showNews(const QString& news, bool isFault) {
    m_news->setText(news);
    m_news->setToolTip(plainToolTip(news));
    m_news->setColorRole(isFault ? ColorRole::Error : ColorRole::Muted);
    m_stop->setVisible(m_finder.isRunning());
}

void HexBar::keyPressEvent(QKeyEvent* event) {
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (enter && m_offset->isVisible()) {
        goToOffset();
    } else if (enter) {
        find(event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (!event->matches(QKeySequence::Cancel)) {
        QWidget::keyPressEvent(event);
    } else if (m_finder.isRunning()) {
        m_finder.cancel();
    } else {
        dismiss();
    }
}

} // namespace redoscope::ui
