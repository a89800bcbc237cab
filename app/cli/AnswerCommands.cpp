#include "app/cli/Commands.h"

namespace redoscope::cli {

void addAnswerCommands(Commands& /*commands*/) {}

} // namespace redoscope::cli
