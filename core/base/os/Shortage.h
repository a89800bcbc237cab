#pragma once

#include "core/base/Message.h"

#include <new>
#include <system_error>

namespace redoscope::os {

/// Plain words for an exception which says that the system has run out of memory or threads.
inline std::optional<MessageId> shortageOf(const std::exception& error) {
    if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr) {
        return msg("out of memory");
    }
    const auto* refusal = dynamic_cast<const std::system_error*>(&error);
    const bool lacksThreads = refusal != nullptr && refusal->code() == std::errc::resource_unavailable_try_again;
    return lacksThreads ? std::optional(msg("out of memory or of threads")) : std::nullopt;
}

/// The shortage, or else the exception's own message.
inline Message describe(const std::exception& error) {
    const auto shortage = shortageOf(error);
    return shortage ? Message(*shortage) : messageOf(error);
}

/// The same in English, without allocating.
inline const char* causeOf(const std::exception& error) {
    const auto shortage = shortageOf(error);
    return shortage ? shortage->english() : error.what();
}

} // namespace redoscope::os
