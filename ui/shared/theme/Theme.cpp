#include "ui/shared/theme/Theme.h"

#include "ui/shared/theme/FlatStyle.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPalette>
#include <QSettings>
#include <QStyleHints>
#include <QToolTip>

namespace redoscope::ui {
namespace {

constexpr auto modeKey = "view/theme";

struct Shades {
    QRgb light;
    QRgb dark;
};

Shades shadesOf(ColorRole role) {
    using enum ColorRole;
    switch (role) {
    case Window:
        return {0xf1f3f6, 0x262a31};
    case Base:
        return {0xffffff, 0x1b1e23};
    case AlternateBase:
        return {0xf7f8fa, 0x1f2329};
    case Button:
        return {0xf6f7f9, 0x333842};
    case Border:
        return {0xd3d8df, 0x3a404a};
    case Text:
        return {0x1d232b, 0xdfe3e9};
    case Muted:
        return {0x667080, 0x929baa};
    case Accent:
    case Update:
    case OddVector:
    case SqlKeyword:
        return {0x1f66c9, 0x6aa9ff};
    case OnAccent:
        return {0xffffff, 0x12151a};
    case Selection:
        return {0xd5e5fb, 0x27405f};
    case Good:
    case Insert:
    case NewValue:
        return {0x19793f, 0x5fcb8a};
    case Warning:
    case SqlNumber:
        return {0x9a5b00, 0xe8b04e};
    case Error:
    case Delete:
        return {0xc22f35, 0xff8181};
    case OldValue:
    case SqlString:
        return {0xb94a12, 0xf59a62};
    case Ddl:
    case Supplemental:
        return {0x8339c9, 0xc79bff};
    case Header:
        return {0x5b6b82, 0x8fa0b8};
    case BlockHeader:
        return {0x857000, 0xdcc83f};
    case EvenVector:
    case SqlName:
        return {0x0d6f78, 0x62c7cf};
    }
    return {};
}

QColor shade(ColorRole role, bool dark) {
    const Shades shades = shadesOf(role);
    return {dark ? shades.dark : shades.light};
}

QPalette makePalette(bool dark) {
    QPalette palette(shade(ColorRole::Button, dark), shade(ColorRole::Window, dark));
    const auto set = [&](ColorRole role, std::initializer_list<QPalette::ColorRole> targets) {
        for (const QPalette::ColorRole target : targets) {
            palette.setColor(target, shade(role, dark));
        }
    };
    set(ColorRole::Base, {QPalette::Base, QPalette::ToolTipBase});
    set(ColorRole::AlternateBase, {QPalette::AlternateBase});
    set(ColorRole::Border, {QPalette::Mid});
    set(ColorRole::Text,
        {QPalette::Text, QPalette::WindowText, QPalette::ButtonText, QPalette::ToolTipText, QPalette::HighlightedText});
    set(ColorRole::Muted, {QPalette::PlaceholderText});
    set(ColorRole::Selection, {QPalette::Highlight});
    set(ColorRole::Accent, {QPalette::Link});
    for (const QPalette::ColorRole target : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        palette.setColor(QPalette::Disabled, target, shade(ColorRole::Muted, dark).lighter(dark ? 75 : 135));
    }
    return palette;
}

} // namespace

Theme& Theme::instance() {
    static Theme theme;
    return theme;
}

Theme::Theme() : m_startedDark(QApplication::palette().color(QPalette::Window).lightnessF() < 0.5F) {
    const int stored = QSettings().value(modeKey).toInt();
    m_mode = static_cast<ThemeMode>(std::clamp(stored, 0, static_cast<int>(ThemeMode::Dark)));
    QApplication::setStyle(new FlatStyle);
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, &Theme::apply);
#endif
    apply();
}

void Theme::setMode(ThemeMode mode) {
    m_mode = mode;
    QSettings().setValue(modeKey, static_cast<int>(mode));
    apply();
}

bool Theme::systemIsDark() const {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const auto scheme = QApplication::styleHints()->colorScheme(); scheme != Qt::ColorScheme::Unknown) {
        return scheme == Qt::ColorScheme::Dark;
    }
#endif
    return m_startedDark;
}

void Theme::apply() {
    m_dark = m_mode == ThemeMode::System ? systemIsDark() : m_mode == ThemeMode::Dark;
    const QPalette palette = makePalette(m_dark);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
    Q_EMIT changed();
}

QColor color(ColorRole role) {
    return shade(role, Theme::instance().isDark());
}

QColor tint(ColorRole role, float strength) {
    const QColor full = color(role);
    const QColor base = color(ColorRole::Base);
    const auto mix = [&](float from, float to) { return from + (to - from) * strength; };
    return QColor::fromRgbF(mix(base.redF(), full.redF()), mix(base.greenF(), full.greenF()),
                            mix(base.blueF(), full.blueF()))
        .rgb();
}

QFont monospaceFont() {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setStyleHint(QFont::Monospace);
    font.setPointSizeF(QApplication::font().pointSizeF());
    return font;
}

QFont headingFont(double scale) {
    QFont font = QApplication::font();
    font.setBold(true);
    font.setPointSizeF(font.pointSizeF() * scale);
    return font;
}

} // namespace redoscope::ui
