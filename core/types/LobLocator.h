#pragma once

#include "core/base/Bytes.h"
#include "core/base/Identifiers.h"

#include <array>

namespace redoscope {

/// Joins a locator to its pages, markers and index entries.
using LobId = std::array<std::uint8_t, 10>;

/// A run of consecutive blocks in a LOB segment.
struct LobExtent {
    Dba first{};
    std::uint32_t blocks = 0;
};

/// What a row holds in place of a LOB: the value itself if it is small, otherwise directions to it.
struct LobLocator {
    enum class Kind : std::uint8_t { Blob, Clob, NClob };
    enum class Storage : std::uint8_t {
        Inline,      ///< `inlineData` is the stored content; also an empty LOB.
        Blocks,      ///< In `extents`. A BasicFile lists only its first pages; its index has the rest.
        HeaderBlock, ///< A SecureFile whose extents are listed in `headerBlock`.
        IndexOnly,   ///< A BasicFile stored out of row; only its index knows the length.
    };
    enum class Compression : std::uint8_t { None, OneStream, Units };

    LobId id{};
    Kind kind = Kind::Blob;
    bool secureFile = false;
    /// How text is stored: 2 for UTF-16, 1 for the database character set.
    std::uint16_t bytesPerCharacter = 1;
    bool littleEndianText = false;
    Storage storage = Storage::Inline;
    Compression compression = Compression::None;

    /// The bytes of the value before compression. A BasicFile in blocks gives `fullPages` and `lastPageBytes` instead.
    std::uint64_t length = 0;
    /// The bytes of the stored content, which differ from `length` only with compression.
    std::uint64_t storedLength = 0;
    std::uint32_t fullPages = 0;
    std::uint16_t lastPageBytes = 0;

    /// A view into the locator.
    Bytes inlineData;
    std::vector<LobExtent> extents;
    Dba headerBlock{};
};

/// Nothing unless every byte is accounted for; encrypted and deduplicated forms are among those refused.
std::optional<LobLocator> parseLobLocator(Bytes bytes);

/// The value of a compressed LOB from its stored content. Nothing unless that gives exactly `locator.length` bytes.
std::optional<ByteBuffer> inflateLob(const LobLocator& locator, Bytes stored);

} // namespace redoscope
