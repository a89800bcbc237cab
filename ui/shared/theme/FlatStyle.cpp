#include "ui/shared/theme/FlatStyle.h"

#include "ui/shared/theme/Theme.h"

#include <QPainter>
#include <QStyleOption>

namespace redoscope::ui {
namespace {

void drawUnderline(QPainter& painter, const QRect& area, ColorRole role, int thickness = 1) {
    painter.fillRect(area.left(), area.bottom() + 1 - thickness, area.width(), thickness, color(role));
}

void drawDivider(QPainter& painter, const QRect& area) {
    const bool upright = area.height() > area.width();
    painter.fillRect(area, color(ColorRole::Window));
    painter.fillRect(upright ? QRect(area.center().x(), area.top(), 1, area.height())
                             : QRect(area.left(), area.center().y(), area.width(), 1),
                     color(ColorRole::Border));
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle("Fusion") {}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    switch (element) {
    case PE_IndicatorDockWidgetResizeHandle:
        return drawDivider(*painter, option->rect);
    case PE_FrameTabBarBase:
        return drawUnderline(*painter, option->rect, ColorRole::Border);
    case PE_IndicatorCheckBox:
    case PE_IndicatorRadioButton:
        // Fusion derives their outline from the window's colour, which in the dark leaves none to see.
        if (const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
            button != nullptr && Theme::instance().isDark()) {
            QStyleOptionButton outlined = *button;
            outlined.palette.setColor(QPalette::Window, color(ColorRole::Muted));
            return QProxyStyle::drawPrimitive(element, &outlined, painter, widget);
        }
        return QProxyStyle::drawPrimitive(element, option, painter, widget);
    case PE_FrameStatusBarItem:
        return;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    const QRect& area = option->rect;
    switch (element) {
    case CE_HeaderSection:
        painter->fillRect(area, color(ColorRole::AlternateBase));
        painter->fillRect(area.right(), area.top() + 4, 1, area.height() - 8, color(ColorRole::Border));
        return drawUnderline(*painter, area, ColorRole::Border);
    case CE_ToolBar:
        painter->fillRect(area, color(ColorRole::Window));
        return drawUnderline(*painter, area, ColorRole::Border);
    case CE_TabBarTabShape:
        if (option->state.testFlag(State_Selected)) {
            return drawUnderline(*painter, area, ColorRole::Accent, 2);
        }
        return drawUnderline(*painter, area, ColorRole::Border);
    case CE_Splitter:
        return drawDivider(*painter, area);
    case CE_ProgressBarContents:
        // The palette's highlight is pale, to go behind coloured text.
        if (const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option)) {
            QStyleOptionProgressBar strong = *bar;
            strong.palette.setColor(QPalette::Highlight, color(ColorRole::Accent));
            QProxyStyle::drawControl(element, &strong, painter, widget);
        }
        return;
    default:
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_DockWidgetSeparatorExtent:
    case PM_SplitterWidth:
    case PM_HeaderMargin:
        return 5;
    case PM_FocusFrameHMargin: // Item views take the margin of their texts from it.
        return 4;
    case PM_ToolBarIconSize:
        return 18;
    case PM_TabBarTabShiftVertical:
        return 0;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* answer) const {
    // Qt's own icons for OK and Close do not follow the theme.
    return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, answer);
}

} // namespace redoscope::ui
