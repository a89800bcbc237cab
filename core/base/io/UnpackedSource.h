#pragma once

#include "core/base/io/ArchiveReader.h"

namespace redoscope {

/// Compressing unpacked bytes again takes several times longer than unpacking them, so this many stay as they are.
constexpr std::uint64_t defaultPlainUnpackBudget = std::uint64_t{2} << 30;

/// The budget is shared by the whole program.
void setPlainUnpackBudget(std::uint64_t bytes);

/// A part of a source, under a name of its own.
std::shared_ptr<const ByteSource> sliceOf(std::shared_ptr<const ByteSource> whole, std::string name,
                                          std::uint64_t offset, std::uint64_t size);

/// Random access to one entry of a packed file. It is unpacked once, and only as far as it is read; the bytes then
/// wait in a temporary file, past the budget compressed in small chunks. `size` can be a mere upper limit. A read at
/// the end fails if the packed file does not pass its own check.
std::shared_ptr<const ByteSource> unpackedEntry(std::shared_ptr<const ByteSource> packed, Packing packing,
                                                std::size_t entry, std::string name, std::uint64_t size);

} // namespace redoscope
