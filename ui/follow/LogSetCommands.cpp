#include "ui/follow/LogSetCommands.h"

namespace redoscope::ui {

void addLogSetCommands(const Context& /*context*/, QWidget& /*window*/) {}

} // namespace redoscope::ui
