#include "ui/shared/base/Label.h"

#include "ui/shared/theme/Theme.h"

#include <QPainter>

namespace redoscope::ui {

Label::Label(const QString& text, ColorRole role) : m_role(role) {
    setTextFormat(Qt::PlainText);
    setText(text);
    setColorRole(role);
    connect(&Theme::instance(), &Theme::changed, this, [this] { setColorRole(m_role); });
}

void Label::setColorRole(ColorRole role) {
    m_role = role;
    QPalette colors;
    colors.setColor(QPalette::WindowText, color(role));
    colors.setColor(QPalette::Text, color(role));
    setPalette(colors);
}

void Label::setElided() {
    m_elided = true;
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void Label::paintEvent(QPaintEvent* event) {
    if (!m_elided) {
        QLabel::paintEvent(event);
        return;
    }
    QPainter(this).drawText(contentsRect(), static_cast<int>(alignment()),
                            fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()));
}

} // namespace redoscope::ui
