#include "core/types/BigEndianReader.h"
#include "core/types/LobLocator.h"

#include <zlib.h>

namespace redoscope {
namespace {

constexpr std::uint64_t unitSignature = 0xDEADBEEF01;
constexpr std::size_t unitSignatureSize = 5;
constexpr std::size_t unitUnknownBytes = 4;
/// Deflate cannot do better. A greater claim is false, and must not make us allocate.
constexpr std::uint64_t maximumRatio = 1032;

/// Appends exactly `length` bytes from one whole zlib stream, without letting the output pass `limit`.
bool inflateStream(Bytes stream, std::uint64_t length, std::uint64_t limit, ByteBuffer& output) {
    const std::size_t start = output.size();
    if (length > limit - start || length > stream.size() * maximumRatio) {
        return false;
    }
    output.resize(start + length);
    uLongf produced = length;
    uLong consumed = stream.size();
    return uncompress2(output.data() + start, &produced, stream.data(), &consumed) == Z_OK && produced == length &&
           consumed == stream.size();
}

/// Inflates the unit that the bytes start with, and takes it off them.
bool inflateUnit(Bytes& stored, std::uint64_t limit, ByteBuffer& output) {
    BigEndianReader header(stored);
    const std::uint64_t signature = header.number(unitSignatureSize);
    const std::uint64_t length = header.number(8);
    const std::uint64_t storedSize = header.number(8);
    const std::uint16_t pieceCount = header.u16();
    const std::uint16_t firstPiece = header.u16();
    header.skip(unitUnknownBytes);
    if (signature != unitSignature || pieceCount == 0 || storedSize > stored.size() || firstPiece >= storedSize) {
        return false;
    }
    const std::size_t start = output.size();
    BigEndianReader pieces(stored.first(storedSize).subspan(firstPiece));
    for (std::uint16_t piece = 0; piece < pieceCount; ++piece) {
        const std::uint32_t pieceLength = header.u32();
        if (!inflateStream(pieces.take(header.u32()), pieceLength, limit, output)) {
            return false;
        }
    }
    stored = stored.subspan(storedSize);
    return output.size() - start == length;
}

} // namespace

std::optional<ByteBuffer> inflateLob(const LobLocator& locator, Bytes stored) {
    if (stored.size() < locator.storedLength) {
        return std::nullopt;
    }
    stored = stored.first(locator.storedLength);
    ByteBuffer output;
    bool intact = true;
    switch (locator.compression) {
    case LobLocator::Compression::None:
        output = toBuffer(stored);
        break;
    case LobLocator::Compression::OneStream:
        intact = inflateStream(stored, locator.length, locator.length, output);
        break;
    case LobLocator::Compression::Units:
        while (intact && !stored.empty()) {
            intact = inflateUnit(stored, locator.length, output);
        }
        break;
    }
    return intact && output.size() == locator.length ? std::optional(std::move(output)) : std::nullopt;
}

} // namespace redoscope
