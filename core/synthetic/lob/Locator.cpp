#include "core/synthetic/lob/Locator.h"

#include "core/synthetic/log/Encoder.h"

namespace redoscope::synthetic {
namespace {

constexpr std::size_t locatorHeaderSize = 20;
constexpr std::size_t basicInodeSize = 16;
constexpr std::size_t pagesInLocator = 12;
constexpr std::size_t pagesInFirstEntry = 4;
constexpr std::size_t pagesInLaterEntry = 8;

enum class SecureKind : std::uint8_t { Inline = 0, Extents = 2, HeaderBlock = 4 };

void append(ByteBuffer& buffer, Bytes bytes) {
    buffer.insert(buffer.end(), bytes.begin(), bytes.end());
}

void appendNumber(ByteBuffer& buffer, std::size_t value, std::size_t width) {
    extendBigEndian(buffer, width).integer(value, width);
}

std::size_t widthOf(std::size_t value) {
    std::size_t width = 1;
    while (value >> 8 * width != 0) {
        ++width;
    }
    return width;
}

/// Zero stands for the positions past the last page.
void appendPages(ByteBuffer& buffer, const LobVersion& lob, std::size_t first, std::size_t count) {
    for (std::size_t number = first; number < first + count; ++number) {
        appendNumber(buffer, number < lob.pages.size() ? toNumber(lob.pages[number]) : 0, 4);
    }
}

ByteBuffer basicInode(const LobVersion& lob, bool isInline, Bytes rest) {
    constexpr std::uint8_t inlineData = 0x09;
    constexpr std::uint8_t blockList = 0x05;
    ByteBuffer inode;
    FieldWriter out = extendBigEndian(inode, basicInodeSize + rest.size());
    out.u16(basicInodeSize + rest.size()).u8(isInline ? inlineData : blockList).u8(0);
    out.u32(lob.content.size() / lob.pageSize)
        .u16(lob.content.size() % lob.pageSize)
        .integer(lob.version, 6)
        .bytes(rest);
    return inode;
}

ByteBuffer basicLocatorInode(const LobVersion& lob) {
    if (lob.pages.empty()) {
        return basicInode(lob, true, lob.content);
    }
    ByteBuffer pages;
    appendPages(pages, lob, 0, std::min(lob.pages.size(), pagesInLocator));
    return basicInode(lob, false, pages);
}

ByteBuffer transformationPart(const LobVersion& lob) {
    constexpr std::uint8_t storedPlain = 0x01;
    constexpr std::uint8_t highLevel = 0x31;
    constexpr std::uint8_t oneStream = 0x80;
    if (lob.compressed.empty()) {
        return {storedPlain};
    }
    const std::size_t width = widthOf(lob.compressed.size());
    ByteBuffer part;
    FieldWriter out = extendBigEndian(part, 3 + width);
    out.u8(highLevel)
        .u8((lob.inUnits ? 0 : oneStream) | (width - 1))
        .u8(3 + width)
        .integer(lob.compressed.size(), width);
    return part;
}

void appendExtents(ByteBuffer& part, const LobVersion& lob) {
    constexpr std::size_t lengthWidth = 3;
    const std::vector<Extent> extents = lob.extents();
    if (!extents.empty()) {
        appendNumber(part, extents.size() - 1, 1);
    }
    for (const Extent& extent : extents) {
        extendBigEndian(part, 6).u8(lengthWidth - 1).dba(extent.first).u8(extent.blocks);
        if (!lob.compressed.empty()) {
            appendNumber(part, lob.content.size(), lengthWidth);
        }
    }
}

ByteBuffer secureInodePart(const LobVersion& lob, SecureKind kind) {
    // The compressed form of each kind has the next number.
    const unsigned kindNumber = toNumber(kind) + (lob.compressed.empty() ? 0U : 1U);
    const std::size_t lengthWidth = widthOf(lob.content.size());
    const std::size_t versionWidth = std::min<std::size_t>(2, widthOf(lob.version));
    ByteBuffer part;
    FieldWriter out = extendBigEndian(part, 2 + lengthWidth + versionWidth);
    out.u8(kindNumber << 4 | (lengthWidth - 1)).u8(versionWidth - 1);
    out.integer(lob.content.size(), lengthWidth).integer(lob.version, versionWidth);
    if (kind == SecureKind::HeaderBlock) {
        appendNumber(part, toNumber(*lob.headerBlock), 4);
    } else if (kind == SecureKind::Extents) {
        appendExtents(part, lob);
    } else {
        if (!lob.compressed.empty()) {
            appendNumber(part, lob.compressed.size(), 2);
        }
        append(part, lob.stored());
    }
    return part;
}

ByteBuffer secureInode(const LobVersion& lob, const LobStorage& storage) {
    constexpr std::uint8_t usualFirstFlags = 0x40;
    constexpr std::uint8_t plainDataInline = 0x08;
    constexpr std::uint8_t usualSecondFlags = 0x90;
    constexpr std::uint8_t hasTransformation = 0x02;
    constexpr std::uint8_t hasThirdFlags = 0x40;
    constexpr std::uint8_t transformedDataInline = 0x80;

    const bool isInline = storage.inRow && lob.pages.empty();
    const bool compressedInline = isInline && !lob.compressed.empty();
    const SecureKind outOfLine = lob.headerBlock ? SecureKind::HeaderBlock : SecureKind::Extents;
    const ByteBuffer part = secureInodePart(lob, isInline ? SecureKind::Inline : outOfLine);
    const ByteBuffer transformation = storage.compressed ? transformationPart(lob) : ByteBuffer();

    ByteBuffer inode;
    FieldWriter out = extendBigEndian(inode, 4);
    out.skip(2).u8(usualFirstFlags | (isInline && !compressedInline ? plainDataInline : 0));
    out.u8(usualSecondFlags | (storage.compressed ? hasTransformation : 0) | (compressedInline ? hasThirdFlags : 0));
    if (compressedInline) {
        inode.push_back(transformedDataInline);
    }
    if (storage.compressed) {
        appendNumber(inode, transformation.size(), 2);
    }
    appendNumber(inode, part.size(), 2);
    append(inode, transformation);
    append(inode, part);
    FieldWriter(inode, ByteOrder::Big, Release::Oracle19).u16(inode.size());
    return inode;
}

ByteBuffer indexKey(const LobVersion& lob, std::size_t firstPage) {
    ByteBuffer key;
    extendBigEndian(key, 16).u8(lob.id.size()).bytes(lob.id).u8(4).u32(firstPage);
    return key;
}

} // namespace

ByteBuffer encodeLocator(const LobVersion& lob, const Column& column) {
    constexpr std::uint16_t signature = 0x0070;
    constexpr std::uint8_t initialised = 0x08;
    constexpr std::uint8_t inodeFollows = 0x04;
    constexpr std::uint8_t utf16Text = 0x80;
    constexpr std::uint8_t secureFile = 0x80;
    const LobStorage& storage = column.lob;
    const bool isClob = column.type == DataType::Clob;
    const bool hasInode = storage.secureFile || storage.inRow;

    ByteBuffer locator;
    FieldWriter out = extendBigEndian(locator, locatorHeaderSize);
    out.u16(signature).u16(1).u8(isClob ? 2 : 1).u8(initialised | (hasInode ? inodeFollows : 0));
    out.u8(isClob ? utf16Text : 0).u8(storage.secureFile ? secureFile : 0).u16(lobUnitSize(column)).bytes(lob.id);
    if (hasInode) {
        append(locator, storage.secureFile ? secureInode(lob, storage) : basicLocatorInode(lob));
    }
    return locator;
}

std::map<ByteBuffer, ByteBuffer> basicFileIndexEntries(const LobVersion& lob, const Column& column) {
    std::map<ByteBuffer, ByteBuffer> entries;
    if (!column.lob.inRow) {
        ByteBuffer pages;
        appendPages(pages, lob, 0, pagesInFirstEntry);
        entries[indexKey(lob, 0)] = basicInode(lob, false, pages);
    }
    for (std::size_t first = column.lob.inRow ? pagesInLocator : pagesInFirstEntry; first < lob.pages.size();
         first += pagesInLaterEntry) {
        appendPages(entries[indexKey(lob, first)], lob, first, pagesInLaterEntry);
    }
    return entries;
}

} // namespace redoscope::synthetic
