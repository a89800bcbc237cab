#include "core/analysis/inspect/JsonIndenter.h"
#include "core/synthetic/ColumnValue.h"
#include "core/synthetic/lob/LobCompression.h"
#include "core/synthetic/lob/Locator.h"
#include "core/types/LobLocator.h"
#include "core/types/Oson.h"
#include "tests/core/types/ValueSamples.h"
#include "tests/fuzz/Consumers.h"
#include "tests/fuzz/FuzzTargets.h"

#include <algorithm>

namespace redoscope::fuzz {
namespace {

std::string fromDigits(std::string_view digits) {
    return std::string(asText(test::hex(digits)));
}

struct TypeWithSamples {
    ColumnType type;
    /// In hex.
    std::vector<std::string> samples;
};

std::vector<TypeWithSamples> makeTypes() {
    const auto number = [](std::string_view text) { return toHex(synthetic::encodeNumber(text)); };
    const auto scalar = [](std::string_view tree) {
        return fmt::format("ff4a5a01 0010 {:04x} {}", test::hex(tree).size(), tree);
    };
    const std::string timestamp = toHex(synthetic::encodeTimestamp({2026, 10, 25, 0, 30, 0}, 250'000'000));
    const std::vector<std::pair<std::string_view, std::vector<std::string>>> named{
        {"NUMBER", {number("0"), number("-123.45"), number("1E125"), number("1E-130")}},
        {"BINARY_FLOAT", {"bfddb3d7"}},
        {"BINARY_DOUBLE", {"bffbb67ae8584caa"}},
        {"DATE",
         {toHex(synthetic::encodeDate({2026, 3, 9, 8, 0, 0})), toHex(synthetic::encodeDate({-44, 3, 15, 0, 0, 0}))}},
        {"TIMESTAMP", {timestamp}},
        {"TIMESTAMP WITH TIME ZONE", {timestamp + "195a", timestamp + "899c"}},
        {"TIMESTAMP WITH LOCAL TIME ZONE", {timestamp}},
        {"INTERVAL YEAR TO MONTH", {"800007e546"}},
        {"INTERVAL DAY TO SECOND", {"800000053c3c4680000000"}},
        {"ROWID", {"00011df6 01c0015c 0000"}},
        {"UROWID", {"01 00011df6 0007 0000015c 0000", "02 04 01c0015c 02c102 fe"}},
        {"BOOLEAN", {"01"}},
        {"RAW", {"beef"}},
        {"NVARCHAR2", {"0027000ad83dde00"}},
        {"VECTOR", {"db 02 0020 03 0000000a 0001 00000007 bff8000000000000", "db0000000400000002 01ff"}},
        {"JSON",
         {"ff4a5a01 2106 02 0004 0012 0000 2ce5 00000002 01610162 c0020006000b 8401020010 9c00060011 3132",
          scalar("06 225c0a01c3bc"), scalar("34 02 c033"), scalar("7c 787c0101071f0100000000195a"),
          scalar("7b01 0000000b db0000000400000002 01ff"),
          "ff4a5a03 2106 00 0000 0100 00000001 00000102 0006 0000 abcd 0000 0100" + test::repeated("6e", 256) +
              "84 01 01 0005 31"}}};
    std::vector<TypeWithSamples> types;
    for (const auto& [name, samples] : named) {
        types.push_back({test::typeNamed(name), samples});
        types.back().type.databaseZone = "Europe/Berlin";
    }
    for (const int id : {0, 1, 31, 178, 830, 832, 852, 854, 860, 868, 871, 873, 2000}) {
        types.push_back(
            {{DataType::Varchar2, static_cast<CharacterSetId>(id)}, {toHex(asBytes("{\"it's\":[1.5, \"a&b\"]}\n"))}});
    }
    return types;
}

const std::vector<TypeWithSamples>& valueTypes() {
    static const std::vector<TypeWithSamples> types = makeTypes();
    return types;
}

/// The first byte chooses the type, and the rest is the stored value; of JSON and VECTOR, the content of the LOB.
bool runValue(std::string_view input) {
    static const ByteBuffer locator = test::hex(test::inlineLob(test::blobHeader, "00"));
    const ColumnType& type = valueTypes()[takeChoice(input, valueTypes().size())].type;
    const Value value =
        type.holdsLocator() ? decodeLobValue(locator, asBytes(input), type) : decodeValue(asBytes(input), type);
    useValue(value, type);
    if (value.decoded()) {
        const bool isJson = indentJson(*memorySource("", toBuffer(asBytes(value.text))), [](std::string_view) {});
        // The indenter takes no scalar, and no more than 200 levels.
        const auto opened = std::ranges::count(value.text, '{') + std::ranges::count(value.text, '[');
        const bool nested = value.text.starts_with('{') || value.text.starts_with('[');
        require(isJson || type.dataType != DataType::Json || !nested || opened > 200, "OSON gives JSON");
    }
    return value.decoded();
}

Seeds valueSeeds() {
    Seeds seeds;
    for (std::size_t choice = 0; choice < valueTypes().size(); ++choice) {
        for (const std::string& sample : valueTypes()[choice].samples) {
            seeds.push_back(withChoice(choice, fromDigits(sample)));
        }
    }
    return seeds;
}

/// The first part is a locator, and the last what its blocks hold.
bool runLob(std::string_view input) {
    static const std::vector<ColumnType> types{
        test::typeNamed("BLOB"),    test::typeNamed("CLOB"), test::typeNamed("NCLOB"),
        test::typeNamed("XMLTYPE"), test::typeNamed("JSON"), {.dataType = DataType::Varchar2, .storedAsLob = true}};
    const ColumnType& type = types[takeChoice(input, types.size())];
    const auto parts = partsOf(input);
    const ByteBuffer bytes = toBuffer(asBytes(parts.front()));
    useValue(decodeValue(bytes, type), type);
    const auto locator = parseLobLocator(bytes);
    if (const auto content = locator ? inflateLob(*locator, asBytes(parts.back())) : std::nullopt) {
        require(content->size() == locator->length, "a LOB inflates to the length that its locator gives");
        useValue(decodeLobValue(bytes, *content, type), type);
    }
    return locator.has_value();
}

void addLobSeeds(const synthetic::LobVersion& lob, const synthetic::LobStorage& storage, Seeds& seeds) {
    for (const DataType type : {DataType::Blob, DataType::Clob}) {
        const ByteBuffer locator = encodeLocator(lob, {.type = type, .lob = storage});
        seeds.push_back(withChoice(type == DataType::Clob ? 1 : 0,
                                   joinParts({std::string(asText(locator)), std::string(asText(lob.compressed))})));
    }
}

Seeds lobSeeds() {
    Seeds seeds;
    for (const std::size_t size : {0, 20, 600}) {
        synthetic::LobVersion inRow{.version = 1, .content = ByteBuffer(size, 'a')};
        inRow.pageSize = 256;
        synthetic::LobVersion inBlocks = inRow;
        for (std::uint32_t page = 0; page * inBlocks.pageSize < size; ++page) {
            inBlocks.pages.push_back(Dba{0x0100'0200 + page * page});
        }
        for (synthetic::LobVersion lob : {inRow, inBlocks}) {
            addLobSeeds(lob, {.secureFile = false}, seeds);
            addLobSeeds(lob, {.secureFile = false, .inRow = false}, seeds);
            addLobSeeds(lob, {}, seeds);
            if (size < 600) {
                continue;
            }
            lob.pages.resize(std::min<std::size_t>(lob.pages.size(), 1));
            lob.compressed = synthetic::compressStream(lob.content);
            addLobSeeds(lob, {.compressed = true}, seeds);
            if (!lob.pages.empty()) {
                lob.compressed = synthetic::compressInUnits(lob.content);
                lob.inUnits = true;
                addLobSeeds(lob, {.compressed = true}, seeds);
                lob.headerBlock = Dba{0x0100'0100};
                addLobSeeds(lob, {.compressed = true, .headerBlock = true}, seeds);
            }
        }
    }
    return seeds;
}

} // namespace

const Target values{"values", runValue, valueSeeds, 1U << 10};
const Target lobs{"lobs", runLob, lobSeeds, 2U << 10};

} // namespace redoscope::fuzz
