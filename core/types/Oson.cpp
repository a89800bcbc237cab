#include "core/types/Oson.h"

#include "core/base/Flags.h"
#include "core/types/OsonScalars.h"

#include <algorithm>

namespace redoscope {
namespace {

constexpr std::uint64_t osonSignature = 0xFF4A5A;
constexpr std::uint8_t shortNamesVersion = 1;
constexpr std::uint8_t longNamesVersion = 3;
constexpr std::uint16_t narrowLongNameOffsets = 0x0100;

enum class HeaderFlag : std::uint16_t {
    RelativeOffsets = 0x0001,
    FourByteNameCount = 0x0008,
    Scalar = 0x0010,
    TwoByteNameCount = 0x0400,
    WideNameArea = 0x0800,
    WideTree = 0x1000,
};

constexpr std::uint8_t containerBit = 0x80;
constexpr std::uint8_t arrayBit = 0x40;
constexpr std::uint8_t wideOffsetsBit = 0x20;
/// Both set mean that an object borrows its count and names from another.
constexpr std::uint8_t countWidthBits = 0x18;

constexpr int maximumDepth = 1024;
constexpr std::size_t maximumOutput = std::size_t{256} << 20;
/// Names are stored once and written at every use, so honest text can be far longer than its image.
constexpr std::size_t maximumExpansion = 256;

struct Document {
    std::vector<Bytes> names;
    std::size_t nameIdWidth = 1;
    bool relativeOffsets = false;
    Bytes tree;
};

struct NameTable {
    std::uint64_t count = 0;
    std::uint64_t areaSize = 0;
    std::size_t offsetWidth = 2;
    /// Of each name's hash, and of its length.
    std::size_t prefixWidth = 1;
};

BigEndianReader readerAt(Bytes bytes, std::uint64_t offset) {
    BigEndianReader reader(bytes);
    reader.skip(offset);
    return reader;
}

bool readNames(BigEndianReader& reader, const NameTable& table, std::vector<Bytes>& names) {
    reader.skip(table.count * table.prefixWidth);
    BigEndianReader offsets(reader.take(table.count * table.offsetWidth));
    const Bytes area = reader.take(table.areaSize);
    while (offsets.remaining() > 0) {
        BigEndianReader name = readerAt(area, offsets.number(table.offsetWidth));
        names.push_back(name.take(name.number(table.prefixWidth)));
        if (name.overrun()) {
            return false;
        }
    }
    return true;
}

std::optional<Document> readDocument(Bytes image) {
    BigEndianReader reader(image);
    const bool isOson = reader.number(3) == osonSignature;
    const std::uint8_t version = reader.u8();
    if (!isOson || (version != shortNamesVersion && version != longNamesVersion)) {
        return std::nullopt;
    }
    const Flags<HeaderFlag> flags(reader.u16());
    const bool scalar = flags.has(HeaderFlag::Scalar);
    Document document{.relativeOffsets = flags.has(HeaderFlag::RelativeOffsets)};
    if (flags.has(HeaderFlag::FourByteNameCount)) {
        document.nameIdWidth = 4;
    } else if (flags.has(HeaderFlag::TwoByteNameCount)) {
        document.nameIdWidth = 2;
    }

    NameTable shortNames{.offsetWidth = flags.has(HeaderFlag::WideNameArea) ? 4U : 2U};
    NameTable longNames{.prefixWidth = 2};
    if (!scalar) {
        shortNames.count = reader.number(document.nameIdWidth);
        shortNames.areaSize = reader.number(shortNames.offsetWidth);
    }
    if (!scalar && version == longNamesVersion) {
        longNames.offsetWidth = (reader.u16() & narrowLongNameOffsets) != 0 ? 2 : 4;
        longNames.count = reader.u32();
        longNames.areaSize = reader.u32();
    }
    const std::uint64_t treeSize = reader.number(flags.has(HeaderFlag::WideTree) ? 4 : 2);
    reader.skip(scalar ? 0 : 2); // A statistics counter.
    if (!readNames(reader, shortNames, document.names) || !readNames(reader, longNames, document.names)) {
        return std::nullopt;
    }
    document.tree = reader.take(treeSize);
    // Bytes after the tree could be a partial update, which would make the tree's own content stale.
    return reader.finished() ? std::optional(std::move(document)) : std::nullopt;
}

class TreeWriter {
public:
    TreeWriter(const Document& document, std::size_t outputLimit, DecodedJson& json)
        : m_document(document), m_outputLimit(outputLimit), m_json(json) {}

    bool writeNode(std::uint64_t offset, int depth) {
        BigEndianReader reader = readerAt(m_document.tree, offset);
        const std::uint8_t node = reader.u8();
        if (reader.overrun() || depth > maximumDepth) {
            return false;
        }
        const bool written = (node & containerBit) != 0 ? writeContainer(node, reader, offset, depth)
                                                        : appendOsonScalar(node, reader, m_json);
        return written && !reader.overrun() && m_json.text.size() <= m_outputLimit;
    }

private:
    struct Members {
        std::uint64_t count = 0;
        Bytes nameIds;
    };

    static std::size_t offsetWidth(std::uint8_t node) { return (node & wideOffsetsBit) != 0 ? 4 : 2; }
    static bool borrowsMembers(std::uint8_t node) { return (node & countWidthBits) == countWidthBits; }
    static bool isObject(std::uint8_t node) { return (node & (containerBit | arrayBit)) == containerBit; }

    std::optional<Members> readOwnMembers(std::uint8_t node, BigEndianReader& reader) const {
        const std::uint64_t count = reader.number(std::size_t{1} << ((node & countWidthBits) >> 3));
        const Bytes nameIds = reader.take(isObject(node) ? count * m_document.nameIdWidth : 0);
        return reader.overrun() ? std::nullopt : std::optional(Members{count, nameIds});
    }

    std::optional<Members> readMembers(std::uint8_t node, BigEndianReader& reader) const {
        if (!borrowsMembers(node)) {
            return readOwnMembers(node, reader);
        }
        BigEndianReader lender = readerAt(m_document.tree, reader.number(offsetWidth(node)));
        const std::uint8_t lenderNode = lender.u8();
        if (!isObject(node) || !isObject(lenderNode) || borrowsMembers(lenderNode)) {
            return std::nullopt;
        }
        return readOwnMembers(lenderNode, lender);
    }

    bool writeName(std::uint64_t id) {
        if (id == 0 || id > m_document.names.size() || !appendJsonString(m_document.names[id - 1], m_json.text)) {
            return false;
        }
        m_json.text += ':';
        return true;
    }

    bool writeContainer(std::uint8_t node, BigEndianReader& reader, std::uint64_t offset, int depth) {
        const auto members = readMembers(node, reader);
        if (!members || members->count * offsetWidth(node) > reader.remaining()) {
            return false;
        }
        BigEndianReader nameIds(members->nameIds);
        const std::uint64_t base = m_document.relativeOffsets ? offset : 0;
        m_json.text += isObject(node) ? '{' : '[';
        for (std::uint64_t i = 0; i < members->count; ++i) {
            m_json.text += i == 0 ? "" : ",";
            if ((isObject(node) && !writeName(nameIds.number(m_document.nameIdWidth))) ||
                !writeNode(base + reader.number(offsetWidth(node)), depth + 1)) {
                return false;
            }
        }
        m_json.text += isObject(node) ? '}' : ']';
        return true;
    }

    const Document& m_document;
    std::size_t m_outputLimit;
    DecodedJson& m_json;
};

} // namespace

std::optional<DecodedJson> decodeOson(Bytes image) {
    const auto document = readDocument(image);
    DecodedJson json;
    const std::size_t outputLimit = std::min(maximumOutput, image.size() * maximumExpansion);
    if (!document || !TreeWriter(*document, outputLimit, json).writeNode(0, 0)) {
        return std::nullopt;
    }
    return json;
}

} // namespace redoscope
