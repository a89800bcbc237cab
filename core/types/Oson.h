#pragma once

#include "core/base/Bytes.h"

namespace redoscope {

struct DecodedJson {
    /// The text has no blanks between its tokens.
    std::string text;
    /// False if the document has dates, binary floats or other scalars for which JSON text has no type of their own.
    bool standardTypesOnly = true;
};

/// Reads OSON, Oracle's binary JSON. Depth and output are bounded, since the offsets in an image can form a circle.
std::optional<DecodedJson> decodeOson(Bytes image);

} // namespace redoscope
