#include "app/cli/Commands.h"

namespace redoscope::cli {

void addQueryCommands(Commands& /*commands*/) {}

} // namespace redoscope::cli
