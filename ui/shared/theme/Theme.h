#pragma once

#include "ui/shared/theme/ColorRole.h"

#include <QColor>
#include <QFont>
#include <QObject>

namespace redoscope::ui {

enum class ThemeMode { System, Light, Dark };

/// The application's light or dark look. The choice is remembered, and takes effect at once.
class Theme : public QObject {
    Q_OBJECT

public:
    /// The first call installs the look, so it should come before the first widget.
    static Theme& instance();

    ThemeMode mode() const { return m_mode; }
    void setMode(ThemeMode mode);
    bool isDark() const { return m_dark; }

Q_SIGNALS:
    void changed();

private:
    Theme();

    bool systemIsDark() const;
    void apply();

    ThemeMode m_mode = ThemeMode::System;
    bool m_startedDark;
    bool m_dark = false;
};

QColor color(ColorRole role);
/// The role's colour thinned with the background, to go behind ordinary text.
QColor tint(ColorRole role, float strength = 0.2F);

QFont monospaceFont();
QFont headingFont(double scale = 1.0);

} // namespace redoscope::ui
