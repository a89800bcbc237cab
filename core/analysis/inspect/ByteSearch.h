#pragma once

#include "core/base/io/ByteSource.h"

#include <functional>
#include <stop_token>

namespace redoscope {

struct ByteSearch {
    /// The pattern must not be empty.
    ByteBuffer pattern;
    /// Only a match that begins at or after `first`, and before `end`, counts.
    std::uint64_t first = 0;
    std::uint64_t end = 0;
    /// Finds the last such match, not the first.
    bool backward = false;
    /// The block size of a redo log, so that a match can also run across block headers; otherwise 0.
    std::uint32_t blockSize = 0;
};

/// A match includes the block headers that cut through it.
struct ByteMatch {
    std::uint64_t offset = 0;
    std::uint64_t end = 0;

    bool operator==(const ByteMatch&) const = default;
};

/// Reads a megabyte at a time, and tells `onProgress` how many bytes it has been through. Once stopped, it gives
/// nothing.
Result<std::optional<ByteMatch>> findBytes(const ByteSource& source, const ByteSearch& search,
                                           const std::stop_token& stop = {},
                                           const std::function<void(std::uint64_t)>& onProgress = {});

} // namespace redoscope
