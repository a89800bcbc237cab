#pragma once

#include "core/base/os/File.h"

#include <cerrno>

namespace redoscope::os {

/// Why the last call of the C library failed.
inline tl::unexpected<std::error_code> lastError() {
    return tl::unexpected(std::error_code(errno != 0 ? errno : EIO, std::generic_category()));
}

} // namespace redoscope::os
