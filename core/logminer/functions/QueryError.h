#pragma once

#include "core/base/Message.h"

#include <optional>

namespace redoscope::logminer {

/// Why a query has no answer. It is thrown inside this layer, and returned from it.
struct QueryError : MessageError {
    explicit QueryError(Message cause, std::optional<std::size_t> place = {})
        : MessageError(std::move(cause)), offset(place) {}

    /// Where in the query, in bytes. A value that fails while the query runs has no place.
    std::optional<std::size_t> offset;
};

/// For Oracle SQL that lies outside our subset.
inline QueryError unsupported(const Message& what, std::optional<std::size_t> offset = {}, const Message& advice = {}) {
    return QueryError(joinMessages({msg("{0} is not supported", what), advice}, "; "), offset);
}

} // namespace redoscope::logminer
