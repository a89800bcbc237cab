#include "ui/shared/filter/GoToBox.h"

#include "ui/shared/base/CommandRegistry.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/document/Document.h"
#include "ui/shared/document/Reveal.h"
#include "ui/shared/theme/Theme.h"

#include <QAction>
#include <QToolTip>

namespace redoscope::ui {

GoToBox::GoToBox(const Context& context) : m_context(context) {
    setObjectName("goTo");
    setAccessibleName(tr("Go to"));
    setPlaceholderText(tr("Go to SCN, time, XID…"));
    setToolTip(tr("An SCN, a time, an XID in any spelling, an RBA or a ROWID"));
    setAcceptDrops(false);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setMinimumHeight(fontMetrics().height() + 12);

    QAction* command = context.commands.add(MenuGroup::Go, "editGoTo", tr("&Go To…"), tr("Ctrl+G"));
    context.commands.enableWithLogs(command);
    connect(command, &QAction::triggered, this, [this] { setFocus(Qt::ShortcutFocusReason); });
    connect(this, &QLineEdit::returnPressed, this, &GoToBox::go);
    connect(this, &QLineEdit::textChanged, this, [this] { complain({}); });
}

QSize GoToBox::sizeHint() const {
    return {fontMetrics().horizontalAdvance(u'0') * 22, QLineEdit::sizeHint().height()};
}

void GoToBox::go() {
    const std::string wanted = text().toStdString();
    const auto kind = kindOfPlace(wanted);
    if (!kind || !m_context.document.hasLogs()) {
        complain(
            tr("This is none of these:\nan SCN, like 48211653\na time, like 2026-03-09 14:37 or 14:37\nan XID, like "
               "10.12.572 or 0A000C003C020000\nan RBA, like 0x0004b4.0000008a.0188\na ROWID, like AAARwWAAYAAAAAOAAA"));
        return;
    }
    const auto done = [this, kind](bool found) {
        const QStringList complaints{
            tr("No change is listed at or after this SCN."), tr("No change is listed at or after this time."),
            tr("No transaction in these logs has this XID."), tr("No record in these logs begins at this RBA."),
            tr("No change in these logs is to this ROWID.")};
        complain(found ? QString() : complaints[toNumber(*kind)]);
        if (found && kind == PlaceKind::RowId) {
            m_context.commands["rowHistory"].trigger();
        }
    };
    reveal(m_context, m_job, [wanted](const Inquiry& inquiry) { return findPlace(inquiry, wanted); }, done);
}

void GoToBox::complain(const QString& text) {
    QPalette colors;
    if (!text.isEmpty()) {
        colors.setColor(QPalette::Base, tint(ColorRole::Error, 0.12F));
        QToolTip::showText(mapToGlobal(rect().bottomLeft()), plainToolTip(text), this);
    } else if (!accessibleDescription().isEmpty()) {
        QToolTip::hideText();
    }
    setPalette(colors);
    setAccessibleDescription(text);
}

} // namespace redoscope::ui
