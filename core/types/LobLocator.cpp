#include "core/types/LobLocator.h"

#include "core/types/BigEndianReader.h"

#include <algorithm>

namespace redoscope {
namespace {

using Storage = LobLocator::Storage;
using Compression = LobLocator::Compression;

namespace header {
constexpr std::uint16_t signature = 0x70;
constexpr std::uint16_t olderSignature = 0x54;
constexpr std::uint16_t version = 1;
constexpr std::uint8_t blob = 1;
constexpr std::uint8_t clob = 2;
constexpr std::uint8_t nclob = 4;
constexpr std::uint8_t inodeFollows = 0x04;
constexpr std::uint8_t secureFile = 0x80;
constexpr std::uint8_t littleEndianText = 0x40;
} // namespace header

namespace basic {
constexpr std::uint8_t inlineData = 0x09;
constexpr std::uint8_t blockList = 0x05;
constexpr std::size_t versionSize = 6;
} // namespace basic

namespace secure {
constexpr std::uint8_t usualFirstFlags = 0x40;
constexpr std::uint8_t plainDataInline = 0x08;
constexpr std::uint8_t usualSecondFlags = 0x90;
constexpr std::uint8_t hasTransformation = 0x02;
constexpr std::uint8_t hasThirdFlags = 0x40;

constexpr std::uint8_t storedPlain = 0x01;
constexpr std::uint8_t mediumCompression = 0x21;
constexpr std::uint8_t highCompression = 0x31;
constexpr std::uint8_t oneStream = 0x80;

constexpr std::uint8_t wideBlockCount = 0x20;

enum class Inode : std::uint8_t {
    Data,
    CompressedData,
    Extents,
    CompressedExtents,
    HeaderBlock,
    CompressedHeaderBlock
};

/// Several flag bytes give the width of a later number in their two lowest bits.
std::size_t widthIn(std::uint8_t flags) {
    return (flags & 3U) + 1;
}
} // namespace secure

bool readBasicFile(BigEndianReader& reader, LobLocator& locator) {
    const std::uint8_t form = reader.u8();
    const std::uint8_t reserved = reader.u8();
    const std::uint32_t fullPages = reader.u32();
    const std::uint16_t lastPageBytes = reader.u16();
    reader.skip(basic::versionSize);
    if (reserved != 0) {
        return false;
    }
    if (form == basic::inlineData) {
        locator.length = locator.storedLength = lastPageBytes;
        locator.inlineData = reader.take(lastPageBytes);
        return fullPages == 0;
    }
    locator.storage = fullPages == 0 && lastPageBytes == 0 ? Storage::Inline : Storage::Blocks;
    locator.fullPages = fullPages;
    locator.lastPageBytes = lastPageBytes;
    bool listEnded = false;
    while (reader.remaining() > 0) {
        const Dba block{reader.u32()};
        if (block == Dba{}) {
            listEnded = true;
        } else if (listEnded) {
            return false; // A hole would put the later pages in the wrong place.
        } else {
            locator.extents.push_back({block, 1});
        }
    }
    return form == basic::blockList;
}

bool readTransformation(Bytes part, LobLocator& locator) {
    BigEndianReader reader(part);
    const std::uint8_t method = reader.u8();
    if (method == secure::storedPlain) {
        return reader.finished();
    }
    const std::uint8_t flags = reader.u8();
    const std::uint8_t size = reader.u8();
    locator.compression = (flags & secure::oneStream) != 0 ? Compression::OneStream : Compression::Units;
    locator.storedLength = reader.number(secure::widthIn(flags));
    return (method == secure::mediumCompression || method == secure::highCompression) && size == part.size() &&
           reader.finished();
}

bool readExtents(BigEndianReader& reader, LobLocator& locator) {
    if (locator.length == 0 && reader.remaining() == 0) {
        return true;
    }
    locator.storage = Storage::Blocks;
    for (int left = reader.u8() + 1; left > 0; --left) {
        const std::uint8_t flags = reader.u8();
        const Dba first{reader.u32()};
        const std::uint32_t blocks = (flags & secure::wideBlockCount) != 0 ? reader.u16() : reader.u8();
        if (locator.compression != Compression::None) {
            reader.skip(secure::widthIn(flags)); // The extent's length before compression.
        }
        if (blocks == 0) {
            return false;
        }
        locator.extents.push_back({first, blocks});
    }
    return true;
}

bool readSecureFileInode(BigEndianReader& reader, LobLocator& locator) {
    using secure::Inode;
    const std::uint8_t kindAndWidth = reader.u8();
    const std::size_t versionWidth = (reader.u8() & 0x0FU) + 1;
    locator.length = reader.number(secure::widthIn(kindAndWidth));
    reader.skip(versionWidth);
    const bool compressed = locator.compression != Compression::None;
    if (!compressed) {
        locator.storedLength = locator.length;
    }
    if (versionWidth > 2) {
        return false;
    }
    const auto kind = static_cast<Inode>(kindAndWidth >> 4);
    switch (kind) {
    case Inode::Data:
        locator.inlineData = reader.take(locator.length);
        return !compressed;
    case Inode::CompressedData:
        locator.inlineData = reader.take(reader.u16());
        return compressed && locator.inlineData.size() == locator.storedLength;
    case Inode::Extents:
    case Inode::CompressedExtents:
        return compressed == (kind == Inode::CompressedExtents) && readExtents(reader, locator);
    case Inode::HeaderBlock:
    case Inode::CompressedHeaderBlock:
        locator.storage = Storage::HeaderBlock;
        locator.headerBlock = Dba{reader.u32()};
        return compressed == (kind == Inode::CompressedHeaderBlock);
    }
    return false;
}

bool readSecureFile(BigEndianReader& reader, LobLocator& locator) {
    const std::uint8_t firstFlags = reader.u8();
    const std::uint8_t secondFlags = reader.u8();
    // A flag that we have never seen could mean that the data is encrypted.
    if ((firstFlags & ~secure::plainDataInline) != secure::usualFirstFlags ||
        (secondFlags & ~(secure::hasTransformation | secure::hasThirdFlags)) != secure::usualSecondFlags) {
        return false;
    }
    reader.skip((secondFlags & secure::hasThirdFlags) != 0 ? 1 : 0);
    const bool transformed = (secondFlags & secure::hasTransformation) != 0;
    const std::uint16_t transformationSize = transformed ? reader.u16() : 0;
    const std::uint16_t inodeSize = reader.u16();
    if (transformed && !readTransformation(reader.take(transformationSize), locator)) {
        return false;
    }
    return inodeSize == reader.remaining() && readSecureFileInode(reader, locator);
}

std::optional<LobLocator::Kind> toKind(std::uint8_t code) {
    switch (code) {
    case header::blob:
        return LobLocator::Kind::Blob;
    case header::clob:
        return LobLocator::Kind::Clob;
    case header::nclob:
        return LobLocator::Kind::NClob;
    default:
        return std::nullopt;
    }
}

} // namespace

std::optional<LobLocator> parseLobLocator(Bytes bytes) {
    BigEndianReader reader(bytes);
    const std::uint16_t signature = reader.u16();
    const std::uint16_t version = reader.u16();
    const auto kind = toKind(reader.u8());
    const bool hasInode = (reader.u8() & header::inodeFollows) != 0;
    reader.skip(1); // Says of a CLOB what the bytes per character say too.
    const std::uint8_t storageFlags = reader.u8();

    LobLocator locator;
    locator.secureFile = (storageFlags & header::secureFile) != 0;
    locator.littleEndianText = (storageFlags & header::littleEndianText) != 0;
    locator.bytesPerCharacter = reader.u16();
    std::ranges::copy(reader.take(locator.id.size()), locator.id.begin());
    if ((signature != header::signature && signature != header::olderSignature) || version != header::version ||
        !kind || locator.bytesPerCharacter < 1 || locator.bytesPerCharacter > 2) {
        return std::nullopt;
    }
    locator.kind = *kind;

    bool understood = !locator.secureFile;
    if (hasInode) {
        const std::size_t inodeSize = reader.remaining();
        understood = reader.u16() == inodeSize &&
                     (locator.secureFile ? readSecureFile(reader, locator) : readBasicFile(reader, locator));
    } else {
        locator.storage = Storage::IndexOnly;
    }
    return understood && reader.finished() ? std::optional(std::move(locator)) : std::nullopt;
}

} // namespace redoscope
