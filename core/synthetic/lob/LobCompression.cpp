#include "core/synthetic/lob/LobCompression.h"

#include "core/synthetic/log/Encoder.h"

#include <zlib.h>

#include <stdexcept>

namespace redoscope::synthetic {
namespace {

// Oracle's pieces are larger. These let a value of modest size have several pieces and units.
constexpr std::size_t pieceSize = 16384;
constexpr std::size_t unitSize = 3 * pieceSize;

constexpr std::uint32_t unitMagic = 0xDEADBEEF;
constexpr std::size_t directoryOffset = 29;
constexpr std::size_t directoryEntrySize = 8;

Bytes takeFront(Bytes& bytes, std::size_t limit) {
    const Bytes front = bytes.first(std::min(limit, bytes.size()));
    bytes = bytes.subspan(front.size());
    return front;
}

void appendUnit(ByteBuffer& result, Bytes content) {
    ByteBuffer directory;
    ByteBuffer streams;
    for (Bytes rest = content; !rest.empty();) {
        const Bytes piece = takeFront(rest, pieceSize);
        const ByteBuffer stream = compressStream(piece);
        extendBigEndian(directory, directoryEntrySize).u32(piece.size()).u32(stream.size());
        streams.insert(streams.end(), stream.begin(), stream.end());
    }
    const std::size_t firstPiece = directoryOffset + directory.size();
    FieldWriter out = extendBigEndian(result, firstPiece + streams.size());
    out.u32(unitMagic).u8(1).integer(content.size(), 8).integer(firstPiece + streams.size(), 8);
    out.u16(directory.size() / directoryEntrySize).u16(firstPiece).at(directoryOffset).bytes(directory).bytes(streams);
}

} // namespace

ByteBuffer compressStream(Bytes content) {
    uLongf size = compressBound(content.size());
    ByteBuffer stream(size);
    if (compress(stream.data(), &size, content.data(), content.size()) != Z_OK) {
        throw std::runtime_error("zlib cannot compress a LOB");
    }
    stream.resize(size);
    return stream;
}

ByteBuffer compressInUnits(Bytes content) {
    ByteBuffer result;
    while (!content.empty()) {
        appendUnit(result, takeFront(content, unitSize));
    }
    return result;
}

} // namespace redoscope::synthetic
