#pragma once

#include "core/base/os/File.h"
#include "core/model/index/Index.h"

#include <stop_token>

// A finished index as a file that is mapped rather than parsed. It holds the cells as they lie in memory, so only the
// program that wrote it may read it: the key has to say which that is.
namespace redoscope {

/// Writes the index into an empty file. False if the index holds something that cannot be kept, or if writing fails or
/// is stopped.
bool writeIndexFile(os::FileView file, std::string_view key, Index& index, const std::stop_token& stop);

/// Maps the file into an empty index, which others may be reading. False, and the index untouched, unless the file has
/// that key and every byte of it is as it was written.
bool mapIndexFile(os::FileView file, std::string_view key, Index& index);

} // namespace redoscope
