#pragma once

#include "core/synthetic/log/FieldList.h"

namespace redoscope::synthetic {

struct Opcode {
    std::uint8_t layer = 0;
    std::uint8_t code = 0;

    bool operator==(const Opcode&) const = default;
};

enum class VectorType : std::uint8_t { Ordinary = 0, NewBlock = 1, Marker = 6, DirectLob = 10 };

constexpr std::uint16_t dataBlockClass = 1;

struct VectorHeader {
    Opcode opcode;
    std::uint16_t blockClass = 0;
    Dba block{};
    DataObjectId object{};
    VectorType type = VectorType::Ordinary;
    bool encrypted = false;

    /// For a vector that changes no block.
    static VectorHeader marker(Opcode opcode) { return {.opcode = opcode, .type = VectorType::Marker}; }
};

/// The vectors of one record.
class RecordBody {
public:
    /// `blockVersion` stands for the last change to each block: any SCN before the record's.
    RecordBody(Encoder& encoder, ContainerId container, Scn blockVersion)
        : m_encoder(&encoder), m_container(container), m_blockVersion(blockVersion) {}

    Encoder& encoder() const { return *m_encoder; }

    void add(const VectorHeader& header, const FieldList& fields);
    void append(const RecordBody& other);

    Bytes bytes() const { return m_bytes; }

private:
    void addHeader(const VectorHeader& header);

    Encoder* m_encoder;
    ContainerId m_container;
    Scn m_blockVersion;
    ByteBuffer m_bytes;
};

} // namespace redoscope::synthetic
