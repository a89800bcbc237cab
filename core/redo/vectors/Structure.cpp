#include "core/redo/vectors/Structure.h"

#include "core/base/Text.h"

#include <fmt/core.h>

namespace redoscope {
namespace {

std::size_t sizeOf(As as) {
    switch (as) {
    case As::U8:
    case As::Hex8:
    case As::Letters:
    case As::Raw:
        return 1;
    case As::U16:
    case As::Signed16:
    case As::Hex16:
    case As::Opcode:
        return 2;
    case As::U32:
    case As::Hex32:
    case As::Dba:
    case As::Time:
        return 4;
    case As::RowAddress:
        return 6;
    case As::Uba:
        return 7;
    case As::Xid:
    case As::Scn:
        break;
    }
    return 8;
}

std::string rowFlagLetters(std::uint8_t flags) {
    std::string letters = "KCHDFLPN";
    for (std::size_t i = 0; i < letters.size(); ++i) {
        letters[i] = (flags & 0x80 >> i) != 0 ? letters[i] : '-';
    }
    return letters;
}

Message format(Bytes bytes, As as, const LogLayout& layout) {
    switch (as) {
    case As::U8:
        return std::to_string(bytes[0]);
    case As::U16:
        return std::to_string(layout.u16(bytes, 0));
    case As::U32:
        return std::to_string(layout.u32(bytes, 0));
    case As::Signed16:
        return std::to_string(static_cast<std::int16_t>(layout.u16(bytes, 0)));
    case As::Hex8:
        return fmt::format("0x{:02x}", bytes[0]);
    case As::Hex16:
        return fmt::format("0x{:04x}", layout.u16(bytes, 0));
    case As::Hex32:
        return fmt::format("0x{:08x}", layout.u32(bytes, 0));
    case As::Dba: {
        const std::uint32_t dba = layout.u32(bytes, 0);
        return msg("0x{0} (file {1}, block {2})", fmt::format("{:08x}", dba), dba >> 22, dba & 0x3FFFFF);
    }
    case As::Xid:
        return toString(layout.xid(bytes, 0));
    case As::Uba:
        return toString(layout.uba(bytes, 0));
    case As::Scn:
        return layout.scn(bytes, 0) == infiniteScn ? Message(msg("none")) : toString(layout.scn(bytes, 0));
    case As::RowAddress:
        return msg("0x{0}, slot {1}", fmt::format("{:08x}", layout.u32(bytes, 0)), layout.u16(bytes, 4));
    case As::Opcode:
        return toString(Opcode{bytes[0], bytes[1]});
    case As::Time:
        return toString(RedoTime{layout.u32(bytes, 0)}, ' ');
    case As::Letters:
        return rowFlagLetters(bytes[0]);
    case As::Raw:
        break;
    }
    return abbreviatedHex(bytes);
}

} // namespace

void DecodeContext::showField(MessageId label, Bytes bytes) const {
    if (sink != nullptr && !bytes.empty()) {
        sink->field(label, bytes, abbreviatedHex(bytes));
    }
}

void DecodeContext::showText(MessageId label, Bytes bytes) const {
    if (sink != nullptr && !bytes.empty()) {
        sink->field(label, bytes, printable(asText(bytes)));
    }
}

void DecodeContext::showNumbers(MessageId label, Bytes bytes) const {
    if (sink == nullptr || bytes.empty()) {
        return;
    }
    std::vector<std::string> numbers;
    for (std::size_t offset = 0; offset + 2 <= bytes.size(); offset += 2) {
        numbers.push_back(std::to_string(layout.u16(bytes, offset)));
    }
    sink->field(label, bytes, join(numbers, ", "));
}

void Structure::showIfPresent(std::size_t offset, As as, MessageId label) const {
    if (offset + sizeOf(as) <= m_bytes.size()) {
        report(m_bytes.subspan(offset, sizeOf(as)), as, label);
    }
}

void Structure::report(Bytes bytes, As as, MessageId label) const {
    m_context.sink->item(label, bytes, format(bytes, as, m_context.layout));
}

} // namespace redoscope
