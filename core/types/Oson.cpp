#include "core/types/Oson.h"

#include "core/base/Flags.h"
#include "core/base/Text.h"
#include "core/types/BigEndianReader.h"
#include "core/types/Numbers.h"
#include "core/types/Timestamps.h"
#include "core/types/VectorImage.h"

#include <rapidjson/writer.h>

#include <algorithm>
#include <array>
#include <utility>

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

enum class Node : std::uint8_t {
    Null = 0x30,
    True = 0x31,
    False = 0x32,
    ShortString = 0x33,
    Number = 0x34,
    String = 0x37,
    LongString = 0x38,
    Binary = 0x3A,
    LongBinary = 0x3B,
    Extended = 0x7B,
    Id = 0x7E,
};

constexpr std::uint8_t longestTinyString = 0x1F;
constexpr std::uint8_t extendedVector = 0x01;

/// A scalar that is stored as in a column of its type.
struct ColumnScalar {
    std::uint8_t node;
    std::size_t size;
    std::optional<std::string> (*decode)(Bytes);
    bool numeric = false;
};

constexpr auto columnScalars = std::to_array<ColumnScalar>({
    {0x36, 8, decodeBinaryDouble, true},
    {0x7F, 4, decodeBinaryFloat, true},
    {0x3C, 7, decodeDate},
    {0x7D, 7, decodeTimestamp},
    {0x39, 11, decodeTimestamp},
    {0x7C, 13, decodeTimestampWithZone},
    {0x3D, 5, decodeYearToMonth},
    {0x3E, 11, decodeDayToSecond},
});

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
    /// The width in bytes of each name's hash, and also of its length.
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

/// The size of a NUMBER that carries it in the node byte.
std::optional<std::size_t> tinyNumberSize(std::uint8_t node) {
    switch (node >> 4) {
    case 0x2:
    case 0x6:
        return (node & 0x0FU) + 1;
    case 0x4:
    case 0x5:
        return node & 0x0FU;
    default:
        return std::nullopt;
    }
}

/// The output stream of RapidJSON. Scripts and exports spell control characters as \u0008, \u000c and \u001f, so it
/// turns the writer's \b, \f and \u001F into those.
class JsonTextStream {
public:
    using Ch = char;

    explicit JsonTextStream(std::string& text) : m_text(text) {}

    void Put(char character) { // NOLINT(readability-identifier-naming)
        if (m_hexDigitsLeft > 0) {
            --m_hexDigitsLeft;
            m_text += static_cast<char>(character | 0x20);
        } else if (!std::exchange(m_inEscape, !m_inEscape && character == '\\')) {
            m_text += character;
        } else if (character == 'b' || character == 'f') {
            m_text += character == 'b' ? "u0008" : "u000c";
        } else {
            m_hexDigitsLeft = character == 'u' ? 4 : 0;
            m_text += character;
        }
    }
    void Flush() {} // NOLINT(readability-identifier-naming)

private:
    std::string& m_text;
    bool m_inEscape = false;
    int m_hexDigitsLeft = 0;
};

/// Writes the tree of a document as JSON text. Its functions return false for a node that is damaged or unknown.
class TreeWriter {
public:
    TreeWriter(const Document& document, std::size_t outputLimit, DecodedJson& json)
        : m_document(document), m_outputLimit(outputLimit), m_json(json), m_stream(json.text), m_writer(m_stream) {}

    bool writeNode(std::uint64_t offset, int depth) {
        BigEndianReader reader = readerAt(m_document.tree, offset);
        const std::uint8_t node = reader.u8();
        if (reader.overrun() || depth > maximumDepth) {
            return false;
        }
        const bool written =
            (node & containerBit) != 0 ? writeContainer(node, reader, offset, depth) : writeScalar(node, reader);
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
        return id != 0 && id <= m_document.names.size() && writeString(m_document.names[id - 1]);
    }

    bool writeString(Bytes bytes) {
        const std::string_view text = bytes.empty() ? "" : asText(bytes); // RapidJSON takes no null pointer.
        return text.size() <= m_outputLimit && isValidUtf8(text) &&
               m_writer.String(text.data(), static_cast<rapidjson::SizeType>(text.size()));
    }

    /// Writes a decoded value as a string, unless it is a number that JSON can express.
    bool writeDecoded(const std::optional<std::string>& text, bool numeric) {
        if (text && numeric && isFiniteNumber(*text)) {
            return m_writer.RawValue(text->data(), text->size(), rapidjson::kNumberType);
        }
        m_json.standardTypesOnly = false;
        return text && writeString(asBytes(*text));
    }

    bool writeExtended(BigEndianReader& reader) {
        const auto vector = reader.u8() == extendedVector ? decodeVector(reader.take(reader.u32())) : std::nullopt;
        m_json.standardTypesOnly = false;
        return vector && vector->finite &&
               m_writer.RawValue(vector->text.data(), vector->text.size(), rapidjson::kArrayType);
    }

    bool writeScalar(std::uint8_t node, BigEndianReader& reader) {
        if (node <= longestTinyString) {
            return writeString(reader.take(node));
        }
        if (const auto size = tinyNumberSize(node)) {
            return writeDecoded(decodeNumber(reader.take(*size)), true);
        }
        if (const auto* scalar = std::ranges::find(columnScalars, node, &ColumnScalar::node);
            scalar != columnScalars.end()) {
            m_json.standardTypesOnly = false;
            return writeDecoded(scalar->decode(reader.take(scalar->size)), scalar->numeric);
        }
        switch (static_cast<Node>(node)) {
        case Node::Null:
            return m_writer.Null();
        case Node::True:
            return m_writer.Bool(true);
        case Node::False:
            return m_writer.Bool(false);
        case Node::ShortString:
            return writeString(reader.take(reader.u8()));
        case Node::String:
            return writeString(reader.take(reader.u16()));
        case Node::LongString:
            return writeString(reader.take(reader.u32()));
        case Node::Number:
            return writeDecoded(decodeNumber(reader.take(reader.u8())), true);
        case Node::Id:
            return writeDecoded(toHex(reader.take(reader.u8())), false);
        case Node::Binary:
            return writeDecoded(toHex(reader.take(reader.u16())), false);
        case Node::LongBinary:
            return writeDecoded(toHex(reader.take(reader.u32())), false);
        case Node::Extended:
            return writeExtended(reader);
        }
        return false;
    }

    bool writeContainer(std::uint8_t node, BigEndianReader& reader, std::uint64_t offset, int depth) {
        const auto members = readMembers(node, reader);
        if (!members || members->count * offsetWidth(node) > reader.remaining()) {
            return false;
        }
        BigEndianReader nameIds(members->nameIds);
        const std::uint64_t base = m_document.relativeOffsets ? offset : 0;
        isObject(node) ? m_writer.StartObject() : m_writer.StartArray();
        for (std::uint64_t i = 0; i < members->count; ++i) {
            if ((isObject(node) && !writeName(nameIds.number(m_document.nameIdWidth))) ||
                !writeNode(base + reader.number(offsetWidth(node)), depth + 1)) {
                return false;
            }
        }
        return isObject(node) ? m_writer.EndObject() : m_writer.EndArray();
    }

    const Document& m_document;
    std::size_t m_outputLimit;
    DecodedJson& m_json;
    JsonTextStream m_stream;
    rapidjson::Writer<JsonTextStream> m_writer;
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
