#include "ui/base/JobFailures.h"

namespace redoscope::ui {

JobFailures& JobFailures::instance() {
    static JobFailures failures;
    return failures;
}

} // namespace redoscope::ui
