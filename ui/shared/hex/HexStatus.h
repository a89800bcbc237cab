#pragma once

class QLabel;

namespace redoscope::ui {

class HexView;

/// A label that says where the view's cursor is and how much is selected, or what has gone wrong.
QLabel* createHexStatus(const HexView& view);

} // namespace redoscope::ui
