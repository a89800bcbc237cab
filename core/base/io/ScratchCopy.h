#pragma once

#include "core/base/io/OutputFile.h"
#include "core/base/io/ScratchFile.h"

#include <algorithm>

namespace redoscope {

/// Passes on a file that a library has written by name. It stops once the output has failed.
inline Result<void> copyScratchFile(const ScratchFile& file, Output& output) {
    constexpr std::uint64_t chunkSize = 1U << 20;
    return file.size().and_then([&](std::uint64_t size) -> Result<void> {
        ByteBuffer chunk;
        for (std::uint64_t offset = 0; offset < size && !output.failed(); offset += chunk.size()) {
            chunk.resize(std::min(size - offset, chunkSize));
            if (auto read = file.read(offset, chunk); !read) {
                return read;
            }
            output.write(asText(chunk));
        }
        return {};
    });
}

} // namespace redoscope
