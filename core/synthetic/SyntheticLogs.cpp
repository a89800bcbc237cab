#include "core/synthetic/SyntheticLogs.h"

#include "core/synthetic/LogFolder.h"

namespace redoscope::synthetic {

Result<std::vector<std::string>> SyntheticLogs::save(const std::string& folder) const {
    LogFolder target(folder);
    for (const LogFile& file : files) {
        target.write(file.name, asText(file.bytes));
    }
    return target.paths();
}

} // namespace redoscope::synthetic
