#pragma once

#include "core/base/Bytes.h"

#include <string_view>

namespace redoscope {

/// The inner loops that vector instructions speed up. The program is built for any x86-64 or other processor, and
/// picks the best set for the one that it runs on.
struct Kernels {
    std::string_view name;

    /// The exclusive or of all 64-bit words. The size is a multiple of 64.
    std::uint64_t (*xorWords)(Bytes bytes);

    /// Takes printable ASCII off the front of `text`, and writes it with a backslash before each double quote and
    /// backslash. Returns the end of what it wrote. `out` has room for twice the text, and 16 bytes more.
    char* (*escapeAscii)(std::string_view& text, char* out);
};

/// The sets of kernels that this processor can run, the fastest first.
std::span<const Kernels> usableKernels();

inline const Kernels& kernels() {
    static const Kernels& fastest = usableKernels().front();
    return fastest;
}

} // namespace redoscope
