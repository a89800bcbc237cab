#pragma once

#include "core/base/Bytes.h"

namespace redoscope::synthetic {

/// One zlib stream.
ByteBuffer compressStream(Bytes content);

/// The form of large SecureFiles: units, each with a directory of zlib streams.
ByteBuffer compressInUnits(Bytes content);

} // namespace redoscope::synthetic
