#include "ui/shared/base/JobFailures.h"

namespace redoscope::ui {

JobFailures& JobFailures::instance() {
    static JobFailures failures;
    return failures;
}

} // namespace redoscope::ui
