#pragma once

#include "core/types/BigEndianReader.h"
#include "core/types/Oson.h"

namespace redoscope {

/// Appends a JSON string. False if the bytes are not UTF-8.
bool appendJsonString(Bytes text, std::string& json);

/// Appends the scalar that follows its node byte in the reader. False if it is damaged or of an unknown kind.
bool appendOsonScalar(std::uint8_t node, BigEndianReader& reader, DecodedJson& json);

} // namespace redoscope
