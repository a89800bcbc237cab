#include "core/synthetic/vectors/Supplement.h"

namespace redoscope::synthetic {
namespace {

constexpr std::size_t cutHeaderSize = 8;
constexpr std::size_t shortHeaderSize = 20;
constexpr std::size_t longHeaderSize = 28;
constexpr std::uint8_t endFlag = 0x04;
constexpr std::uint8_t startFlag = 0x08;
constexpr std::uint8_t onHeadFlag = 0x10;
constexpr std::uint16_t objectVersion = 1;
constexpr std::uint16_t compressedSpare = 0x0800;

} // namespace

void addSupplement(FieldList& fields, const Supplement& supplement, const ColumnMap& columns) {
    const int flags =
        (supplement.starts ? startFlag : 0) | (supplement.ends ? endFlag : 0) | (supplement.head ? 0 : onHeadFlag);
    const std::size_t fullSize = supplement.head ? longHeaderSize : shortHeaderSize;
    FieldWriter header = fields.add(supplement.cutShort ? cutHeaderSize : fullSize);
    header.u8(toNumber(supplement.verb)).u8(flags).u16(columns.size()).u16(objectVersion);
    header.u16(supplement.undoStart);
    if (!supplement.cutShort) {
        header.u16(supplement.redoStart).skip(2);
        header.u16(supplement.compressedRow ? compressedSpare : 0).skip(2).u16(0).skip(2);
        if (supplement.head) {
            header.address(*supplement.head);
        }
    }
    if (columns.empty()) {
        return;
    }

    FieldWriter numbers = fields.add(2 * columns.size());
    for (const auto& [number, cell] : columns) {
        numbers.u16(number);
    }
    const std::size_t nullLength = supplement.inIndex ? 0 : 0xFFFF;
    FieldWriter lengths = fields.add(2 * columns.size());
    for (const auto& [number, cell] : columns) {
        lengths.u16(cell ? cell->size() : nullLength);
    }
    for (const auto& [number, cell] : columns) {
        fields.addBytes(cell ? Bytes(*cell) : Bytes());
    }
}

} // namespace redoscope::synthetic
