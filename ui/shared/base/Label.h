#pragma once

#include "ui/shared/theme/ColorRole.h"

#include <QLabel>

namespace redoscope::ui {

/// A label that never takes its text for markup, in a colour that follows the theme.
class Label : public QLabel {
public:
    explicit Label(const QString& text = {}, ColorRole role = ColorRole::Text);

    void setColorRole(ColorRole role);
    /// Cuts the text short where it does not fit, rather than widen the window.
    void setElided();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    ColorRole m_role;
    bool m_elided = false;
};

} // namespace redoscope::ui
