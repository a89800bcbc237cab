#include "core/output/bugreport/SplitUndo.h"

namespace redoscope {
namespace {

/// Stands for the record's header: a redactor may look a few bytes back from a value.
constexpr std::size_t roomBeforeFields = 4;

ByteBuffer joinBodies(const std::vector<SplitUndo::Part>& parts) {
    ByteBuffer bytes(roomBeforeFields);
    for (const SplitUndo::Part& part : parts) {
        for (const Bytes field : part.body) {
            bytes.insert(bytes.end(), field.begin(), field.end());
        }
    }
    return bytes;
}

} // namespace

SplitUndo::SplitUndo(std::vector<Part> parts)
    : m_parts(std::move(parts)), m_bytes(joinBodies(m_parts)), m_redaction(m_bytes, m_parts.front().out->layout()) {
    const std::uint8_t* next = m_bytes.data() + roomBeforeFields;
    bool continuesField = false;
    for (const Part& part : m_parts) {
        for (const Bytes field : part.body) {
            if (continuesField) {
                m_fields.back() = Bytes(m_fields.back().data(), m_fields.back().size() + field.size());
            } else {
                m_fields.emplace_back(next, field.size());
            }
            continuesField = false;
            next += field.size();
        }
        continuesField = part.flags.has(UndoFlag::LastFieldCut) && !m_fields.empty();
    }
}

void SplitUndo::handBack() const {
    Bytes rest = Bytes(m_bytes).subspan(roomBeforeFields);
    for (const Part& part : m_parts) {
        for (const Bytes field : part.body) {
            part.out->adopt(field, m_redaction, rest.first(field.size()));
            rest = rest.subspan(field.size());
        }
    }
}

} // namespace redoscope
