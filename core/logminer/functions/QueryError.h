#pragma once

#include <optional>
#include <stdexcept>
#include <string>

namespace redoscope::logminer {

/// Why a query has no answer, in English. It is thrown inside this folder, and returned from it.
struct QueryError : std::runtime_error {
    explicit QueryError(const std::string& message, std::optional<std::size_t> place = {})
        : std::runtime_error(message), offset(place) {}

    /// Where in the query, in bytes. A value that fails while the query runs has no place.
    std::optional<std::size_t> offset;
};

/// For Oracle SQL that lies outside our subset.
inline QueryError unsupported(const std::string& what, std::optional<std::size_t> offset = {},
                              const std::string& advice = {}) {
    return QueryError(what + " is not supported" + (advice.empty() ? "" : "; " + advice), offset);
}

} // namespace redoscope::logminer
