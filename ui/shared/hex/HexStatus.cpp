#include "ui/shared/hex/HexStatus.h"

#include "ui/shared/base/DisplayText.h"
#include "ui/shared/base/Label.h"
#include "ui/shared/base/Language.h"
#include "ui/shared/hex/HexText.h"
#include "ui/shared/hex/HexView.h"

namespace redoscope::ui {

QLabel* createHexStatus(const HexView& view) {
    auto* label = new Label;
    label->setObjectName("hexStatus");
    label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    label->setElided();
    const auto say = [label](const QString& text, ColorRole role) {
        label->setText(text);
        label->setToolTip(plainToolTip(text));
        label->setColorRole(role);
    };
    QObject::connect(&view, &HexView::cursorMoved, label, [say, &view] {
        const ByteRange marked = view.selection();
        say(marked.length > 1 ? HexView::tr("%1 bytes at %2", nullptr, plural(marked.length))
                                    .arg(countText(marked.length), offsetText(marked.offset))
                              : offsetText(marked.offset),
            ColorRole::Muted);
    });
    QObject::connect(&view, &HexView::failed, label, [say](const QString& cause) { say(cause, ColorRole::Error); });
    return label;
}

} // namespace redoscope::ui
