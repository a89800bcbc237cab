#pragma once

#include "core/base/Identifiers.h"
#include "core/base/RedoTime.h"

namespace redoscope::synthetic {

/// The SCN and the wall clock, which all threads of a database share.
struct Clock {
    Scn scn{};
    RedoTime time{};

    Scn tick(std::uint64_t steps = 1) { return scn = Scn{toNumber(scn) + steps}; }
};

} // namespace redoscope::synthetic
