#pragma once

class QString;
class QToolButton;

namespace redoscope::ui {

/// A flat button with an icon. Its purpose is its tooltip, and its name for screen readers.
QToolButton* createIconButton(const char* icon, const QString& purpose);

} // namespace redoscope::ui
