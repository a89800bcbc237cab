#include "core/base/io/ByteSource.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/hex/HexText.h"
#include "ui/shared/hex/HexView.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QToolTip>

#include <algorithm>

// The mouse, the keyboard and the clipboard of a HexView.

namespace redoscope::ui {
namespace {

constexpr std::uint64_t mostBytesCopied = 4U << 20;

} // namespace

void HexView::addCommands() {
    const auto add = [this](const char* name, const QString& text, const QKeySequence& keys, const auto& run) {
        QAction* action = addAction(text, keys, this, run);
        action->setObjectName(name);
        action->setShortcutContext(Qt::WidgetShortcut);
    };
    add("copyHex", tr("Copy as &Hex"), QKeySequence::Copy, [this] { copy(CopyForm::Hex); });
    add("copyText", tr("Copy as &Text"), {}, [this] { copy(CopyForm::Text); });
    add("copyDump", tr("Copy as &Dump"), {}, [this] { copy(CopyForm::Dump); });
    add("selectAllBytes", tr("Select &All"), QKeySequence::SelectAll, [this] {
        if (byteCount() > 0) {
            m_cursor = 0;
            m_anchor = m_pages.size() - 1;
            viewport()->update();
            Q_EMIT cursorMoved();
        }
    });
    setContextMenuPolicy(Qt::ActionsContextMenu);
}

void HexView::choose(ByteRange range) {
    m_cursor = range.offset;
    m_anchor = range.length > 0 ? std::optional(range.end() - 1) : std::nullopt;
    bringIntoSight(range);
    Q_EMIT cursorMoved();
    Q_EMIT byteChosen(m_cursor);
}

void HexView::moveCursor(std::int64_t offset, bool extend) {
    if (byteCount() == 0) {
        return;
    }
    m_anchor = extend ? std::optional(m_anchor.value_or(m_cursor)) : std::nullopt;
    m_cursor = static_cast<std::uint64_t>(std::clamp<std::int64_t>(offset, 0, byteCount() - 1));
    const std::int64_t line = lineOf(m_cursor);
    scrollToLine(std::clamp(m_topLine, line - linesPerPage() + 1, line));
    Q_EMIT cursorMoved();
    if (!extend) {
        Q_EMIT byteChosen(m_cursor);
    }
}

void HexView::keyPressEvent(QKeyEvent* event) {
    // Alt and an arrow are the window's back and forward.
    if (event->modifiers().testFlag(Qt::AltModifier)) {
        return event->ignore();
    }
    const std::int64_t line = m_layout.bytesPerLine();
    const auto cursor = static_cast<std::int64_t>(m_cursor);
    const auto step = [&](std::int64_t by) { moveCursor(cursor + by, event->modifiers().testFlag(Qt::ShiftModifier)); };
    switch (event->key()) {
    case Qt::Key_Left:
        return step(-1);
    case Qt::Key_Right:
        return step(1);
    case Qt::Key_Up:
        return step(cursor >= line ? -line : 0);
    case Qt::Key_Down:
        return step(line);
    case Qt::Key_PageUp:
        return step(-line * linesPerPage());
    case Qt::Key_PageDown:
        return step(line * linesPerPage());
    case Qt::Key_Home:
        return step(-byteCount());
    case Qt::Key_End:
        return step(byteCount());
    default:
        QAbstractScrollArea::keyPressEvent(event);
    }
}

void HexView::mousePressEvent(QMouseEvent* event) {
    const std::int64_t offset = offsetAt(event->pos());
    if (event->button() == Qt::LeftButton && offset < byteCount()) {
        moveCursor(offset, event->modifiers().testFlag(Qt::ShiftModifier));
    }
}

void HexView::mouseMoveEvent(QMouseEvent* event) {
    // A hand that trembles during a click should not select the byte.
    const std::int64_t offset = offsetAt(event->pos());
    if (event->buttons().testFlag(Qt::LeftButton) && offset != static_cast<std::int64_t>(m_cursor)) {
        moveCursor(offset, true);
    }
}

bool HexView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QAbstractScrollArea::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::int64_t offset = offsetAt(help->pos());
    const bool known = m_describe && offset >= 0 && offset < byteCount();
    QToolTip::showText(help->globalPos(),
                       known ? plainToolTip(m_describe(static_cast<std::uint64_t>(offset))) : QString(), viewport());
    return true;
}

void HexView::copy(CopyForm form) {
    const auto format = [form, characterSet = m_characterSet](const QByteArray& part, std::uint64_t offset) {
        if (form == CopyForm::Dump) {
            return bytesAsDump(part, offset);
        }
        return form == CopyForm::Text ? bytesAsText(part, characterSet) : QString::fromLatin1(part.toHex(' '));
    };
    m_copyJob.cancel();
    const bool takesLit = !m_anchor && !m_lit.empty();
    ByteRange range = m_anchor ? selection() : ByteRange{m_cursor, 1};
    if (takesLit) {
        range = {m_lit.front().offset, m_lit.back().end() - m_lit.front().offset};
    }
    if (range.length > mostBytesCopied) {
        Q_EMIT failed(tr("Select %1 at most to copy it.").arg(sizeText(mostBytesCopied)));
        return;
    }
    if (takesLit && form != CopyForm::Dump) {
        QStringList lines;
        for (const QByteArray& part : litBytes()) {
            lines << format(part, 0);
        }
        return QGuiApplication::clipboard()->setText(lines.join(u'\n'));
    }
    m_copyJob.start([this, format, range, source = m_pages.source()](const Job& job) {
        ByteBuffer marked(range.length);
        if (const auto count = source->read(range.offset, marked)) {
            job.post([text = format(QByteArrayView(Bytes(marked).first(*count)).toByteArray(), range.offset)] {
                QGuiApplication::clipboard()->setText(text);
            });
        } else {
            job.post([this, cause = problemText(count.error())] { Q_EMIT failed(cause); });
        }
    });
}

} // namespace redoscope::ui
