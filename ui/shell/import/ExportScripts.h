#pragma once

#include "ui/shared/base/Banner.h"
#include "ui/shared/document/Context.h"

namespace redoscope::ui {

/// The commands that save the scripts with which a DBA exports V$LOGMNR_CONTENTS.
void addExportScriptCommands(const Context& context);

/// Adds a button for the disql script to a failure that it solves. `place` is any widget of the window.
Banner::Message withScriptOffer(Banner::Message failure, const QWidget& place);

} // namespace redoscope::ui
