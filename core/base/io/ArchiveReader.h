#pragma once

#include "core/base/io/ByteSource.h"

struct archive;

namespace redoscope {

class GzipReader;

enum class Packing : std::uint8_t {
    None,
    /// One file, compressed with gzip, zstd, bzip2 or xz.
    Stream,
    Tar,
    Zip,
};

/// Recognises the packing from the first 512 bytes of a file.
Packing packingOf(Bytes start);

/// Goes through a packed file from front to back, with libarchive. One reader serves one thread.
class ArchiveReader {
public:
    struct Entry {
        std::string name;
        /// Nothing if the size is known only after unpacking.
        std::optional<std::uint64_t> size;
        /// Set if its bytes are stored uncompressed, as in a tar file.
        std::optional<std::uint64_t> offset;
        bool isFile = false;
        bool isEncrypted = false;
    };

    ArchiveReader(std::shared_ptr<const ByteSource> packed, Packing packing);
    ArchiveReader(const ArchiveReader&) = delete;
    ArchiveReader& operator=(const ArchiveReader&) = delete;
    ~ArchiveReader();

    /// Moves to the next entry. Nothing at the end.
    Result<std::optional<Entry>> next();
    /// Reads from the current entry. The count is less than the buffer's size only at its end, or before a fault.
    Result<std::size_t> read(std::span<std::uint8_t> buffer);
    /// How far into the packed file it has come.
    std::uint64_t position() const;

private:
    struct Input;

    tl::unexpected<Problem> fault() const;
    /// A tar file ends in blocks of zeros. libarchive does not check for them, so it accepts a truncated file.
    Result<std::optional<Entry>> endOfTar(std::int64_t header) const;

    std::unique_ptr<Input> m_input;
    /// For gzip, in place of libarchive.
    std::unique_ptr<GzipReader> m_gzip;
    Packing m_packing;
    archive* m_archive;
    bool m_failed = false;
};

} // namespace redoscope
