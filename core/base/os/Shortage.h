#pragma once

#include <new>
#include <system_error>

namespace redoscope::os {

/// what(), in plainer words where the system has run out of memory or threads. It allocates nothing.
inline const char* causeOf(const std::exception& error) {
    if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr) {
        return "out of memory";
    }
    const auto* refusal = dynamic_cast<const std::system_error*>(&error);
    return refusal != nullptr && refusal->code() == std::errc::resource_unavailable_try_again
               ? "out of memory or of threads"
               : error.what();
}

} // namespace redoscope::os
