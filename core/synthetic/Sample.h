#pragma once

#include "core/synthetic/SyntheticLogs.h"

namespace redoscope::synthetic {

/// The built-in sample: a day in a small shop, as a dozen synthetic logs. It is the same on every run.
SyntheticLogs makeSample();

/// Writes the sample's logs and its dictionary into the folder, which is created if need be. Returns the paths, the
/// dictionary's last.
Result<std::vector<std::string>> writeSample(const std::string& folder);

} // namespace redoscope::synthetic
