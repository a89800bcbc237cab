#pragma once

#include "core/base/Bytes.h"

namespace redoscope {

/// The value of a VECTOR column.
struct DecodedVector {
    /// [1.5,2,3], or when sparse [dimensions,[indexes],[elements]]. A BINARY vector lists bytes of eight dimensions.
    std::string text;
    std::uint32_t dimensions = 0;
    /// FLOAT32, FLOAT64, INT8 or BINARY.
    std::string_view format;
    bool sparse = false;
    /// No element is infinite or NaN.
    bool finite = true;
};

std::optional<DecodedVector> decodeVector(Bytes image);

} // namespace redoscope
