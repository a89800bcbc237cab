#include "core/output/bugreport/StandIns.h"

#include <algorithm>
#include <tuple>

namespace redoscope {
namespace {

/// The bytes with which a stand-in of the type begins; empty if letters will do.
ByteBuffer standInStart(DataType type, std::size_t length) {
    switch (infoOf(type).kind.value_or(ValueKind::Text)) {
    case ValueKind::Number: { // 0, 1, 1.01, 1.0101 and so on
        ByteBuffer number(length, 2);
        number.front() = length == 1 ? 0x80 : 0xC1;
        return number;
    }
    case ValueKind::WallClock:
    case ValueKind::Instant:
    case ValueKind::LocalTime: // 2000-01-01 00:00:00 +00:00
        return {120, 100, 1, 1, 1, 1, 1, 0, 0, 0, 0, 20, 60};
    case ValueKind::YearToMonth:
    case ValueKind::DayToSecond: // 0
        return {0x80, 0, 0, 0, 60, 60, 60, 0x80, 0, 0, 0};
    case ValueKind::BinaryFloat:
    case ValueKind::BinaryDouble: // 0
        return {0x80, 0, 0, 0, 0, 0, 0, 0};
    case ValueKind::Boolean:
        return {0};
    default:
        return {};
    }
}

bool leadsToSameLob(const LobLocator& one, const LobLocator& other) {
    const auto facts = [](const LobLocator& locator) {
        return std::tuple(locator.id, locator.kind, locator.secureFile, locator.bytesPerCharacter,
                          locator.littleEndianText, locator.storage, locator.compression, locator.length,
                          locator.storedLength, locator.fullPages, locator.lastPageBytes, locator.inlineData.size(),
                          locator.headerBlock);
    };
    return facts(one) == facts(other) &&
           std::ranges::equal(one.extents, other.extents, [](const LobExtent& left, const LobExtent& right) {
               return left.first == right.first && left.blocks == right.blocks;
           });
}

/// Keeps only the bytes that lead to the LOB. Those of unknown meaning are found by changing each: the parser skips
/// them.
void keepDirections(Redaction& out, Bytes value, const LobLocator& locator) {
    ByteBuffer trial = toBuffer(value);
    const auto matters = [&](std::size_t place, std::uint8_t other) {
        trial[place] = other;
        const auto parsed = parseLobLocator(trial);
        trial[place] = value[place];
        return !parsed || !leadsToSameLob(*parsed, locator);
    };
    for (std::size_t place = 0; place < value.size() - locator.inlineData.size(); ++place) {
        if (matters(place, 0) || matters(place, 0xFF)) {
            out.keep(value.subspan(place, 1));
        }
    }
    out.fill(locator.inlineData, standInLetter, ByteContent::LobData);
}

} // namespace

ByteBuffer standInValue(DataType type, std::size_t length) {
    ByteBuffer value = length > 0 ? standInStart(type, length) : ByteBuffer{};
    value.resize(length, standInLetter);
    return value;
}

void overwriteValue(Redaction& out, Bytes value, const ColumnType* type, LobIds& lobs) {
    if (const auto locator = type == nullptr || type->holdsLocator() ? parseLobLocator(value) : std::nullopt) {
        keepDirections(out, value, *locator);
        lobs.insert(locator->id);
        return;
    }
    out.put(value, standInValue(type != nullptr ? type->dataType : DataType::Unknown, value.size()),
            ByteContent::ColumnValue);
}

} // namespace redoscope
