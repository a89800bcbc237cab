#include "core/base/Text.h"
#include "core/types/LobLocator.h"
#include "core/types/VectorImage.h"
#include "tests/core/types/ValueSamples.h"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace redoscope::test {
namespace {

/// What we find in a sample, under the names that its expectations use.
nlohmann::json observe(const ByteBuffer& bytes, const ColumnType& type) {
    const Value value = decodeValue(bytes, type);
    nlohmann::json facts{{"value", shown(value)}};
    if (type.holdsLocator()) {
        const LobLocator locator = parseLobLocator(bytes).value();
        facts["lob_kind"] = locator.kind == LobLocator::Kind::Blob ? "BLOB" : "CLOB";
        facts["securefile"] = locator.secureFile;
        facts["in_row"] = locator.storage == LobLocator::Storage::Inline;
        facts["data_length"] = locator.length;
        facts["data_offset"] = locator.inlineData.data() - bytes.data();
    }
    if (const auto vector = decodeVector(value.image)) {
        facts["element_type"] = vector->format;
        facts["element_count"] = vector->dimensions;
        ByteBuffer packed;
        for (const std::string_view element :
             split(std::string_view(value.text).substr(1, value.text.size() - 2), ',')) {
            facts["elements"].push_back(element);
            packed.push_back(parseInteger<std::uint8_t>(element).value_or(0));
        }
        facts["packed_bits"] = toHex(packed);
    }
    return facts;
}

TEST(RealValues, GiveWhatOracleShowed) {
    SKIP_WITHOUT_SHARED_FILES();
    const auto samples = nlohmann::json::parse(readFile(sharedPath("real/records/values.json"))).at("values");
    ASSERT_FALSE(samples.empty());
    for (const auto& sample : samples) {
        ColumnType type = typeNamed(split(sample.at("type").get<std::string>(), ' ').front());
        type.characterSet = type.national ? CharacterSetId::Al16Utf16 : CharacterSetId::Al32Utf8;
        auto facts = observe(hex(sample.at("hex").get<std::string>()), type);
        for (const auto& [name, expected] : sample.at("expect").items()) {
            if (name != "stored_expression") {
                EXPECT_EQ(facts[name].dump(), expected.at("value").dump()) << sample.at("name") << ' ' << name;
            }
        }
    }
}

} // namespace
} // namespace redoscope::test
