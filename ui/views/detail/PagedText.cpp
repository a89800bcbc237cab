#include "ui/views/detail/PagedText.h"

#include "core/base/io/ByteSource.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/base/Label.h"
#include "ui/shared/theme/Theme.h"

#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QSpinBox>

#include <algorithm>

namespace redoscope::ui {
namespace {

/// A character that a page's end cuts through belongs to that page.
QString readPage(const ByteSource& text, std::uint64_t offset) {
    constexpr std::size_t longestRest = 3;
    ByteBuffer bytes(PagedText::pageSize + longestRest);
    const auto count = text.read(offset, bytes);
    if (!count) {
        return problemText(count.error());
    }
    const auto startOfCharacter = [&](std::size_t place) {
        while (place < *count && (bytes[place] & 0xC0) == 0x80) {
            ++place;
        }
        return std::min(place, *count);
    };
    return fromUtf8(asText(bytes).substr(0, startOfCharacter(PagedText::pageSize)).substr(startOfCharacter(0)));
}

} // namespace

PagedText::PagedText(std::shared_ptr<const ByteSource> text, const QString& name)
    : m_text(std::move(text)), m_editor(new QPlainTextEdit) {
    m_editor->setAccessibleName(name);
    m_editor->setReadOnly(true);
    m_editor->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_editor->setFrameShape(QFrame::NoFrame);
    m_editor->setFont(monospaceFont());
    m_editor->setPlaceholderText(m_text->size() == 0 ? tr("The value is empty.") : QString());
    setFocusProxy(m_editor);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_editor, 1);

    if (const std::uint64_t pages = (m_text->size() + pageSize - 1) / pageSize; pages > 1) {
        auto* page = new QSpinBox;
        page->setObjectName("textPage");
        page->setAccessibleName(tr("Page"));
        page->setRange(1, static_cast<int>(pages));
        connect(page, &QSpinBox::valueChanged, this, &PagedText::showPage);
        auto* line = new QHBoxLayout;
        line->setContentsMargins(8, 4, 8, 0);
        line->setSpacing(6);
        line->addWidget(new Label(tr("Page")));
        line->addWidget(page);
        line->addWidget(new Label(tr("of %1. Saving takes them all.").arg(countText(pages)), ColorRole::Muted), 1);
        column->addLayout(line);
    }
    showPage(1);
}

void PagedText::showPage(int number) {
    m_job.start([this, text = m_text, offset = static_cast<std::uint64_t>(number - 1) * pageSize](const Job& job) {
        job.post([this, page = readPage(*text, offset)] { m_editor->setPlainText(page); });
    });
}

} // namespace redoscope::ui
