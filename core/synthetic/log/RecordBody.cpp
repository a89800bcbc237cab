#include "core/synthetic/log/RecordBody.h"

namespace redoscope::synthetic {
namespace {

constexpr std::size_t headerSize = 24;
constexpr std::size_t containerPartSize = 8;
constexpr std::uint8_t encryptedType = 0x80;
constexpr int blockNumberBits = 22;
constexpr std::size_t usualBytes = 512;
/// Each container numbers its files from 1, so absolute numbers differ from the relative ones in a DBA.
constexpr unsigned filesPerContainer = 8;

} // namespace

void RecordBody::add(const VectorHeader& header, const FieldList& fields) {
    if (m_bytes.empty()) {
        m_bytes.reserve(usualBytes);
    }
    addHeader(header);

    const std::size_t tableSize = 2 + 2 * fields.lengths().size();
    FieldWriter table = m_encoder->extend(m_bytes, tableSize);
    table.u16(tableSize);
    for (const std::uint16_t length : fields.lengths()) {
        table.u16(length);
    }
    m_encoder->pad(m_bytes);

    if (header.encrypted) {
        FieldList noise = fields;
        noise.scramble(toNumber(m_blockVersion) + m_bytes.size());
        m_bytes.insert(m_bytes.end(), noise.bytes().begin(), noise.bytes().end());
    } else {
        m_bytes.insert(m_bytes.end(), fields.bytes().begin(), fields.bytes().end());
    }
}

void RecordBody::append(const RecordBody& other) {
    m_bytes.insert(m_bytes.end(), other.m_bytes.begin(), other.m_bytes.end());
}

void RecordBody::addHeader(const VectorHeader& header) {
    const bool marker = header.type == VectorType::Marker;
    const std::uint32_t object = m_encoder->atLeast(Release::Oracle10) ? toNumber(header.object) : 0;
    const unsigned file = (toNumber(header.block) >> blockNumberBits) + filesPerContainer * toNumber(m_container);
    m_encoder->extend(m_bytes, headerSize)
        .u8(header.opcode.layer)
        .u8(header.opcode.code)
        .u16(header.blockClass)
        .u16(marker ? 0 : file)
        .u16(object >> 16)
        .dba(header.block)
        .smallScn(marker ? Scn{} : m_blockVersion)
        .u8(marker ? 0 : 1)
        .u8(toNumber(header.type) | (header.encrypted ? encryptedType : 0))
        .u16(object);
    if (m_encoder->atLeast(Release::Oracle12R1)) {
        m_encoder->extend(m_bytes, containerPartSize).u16(toNumber(m_container)).skip(2).u16(0);
    }
}

} // namespace redoscope::synthetic
